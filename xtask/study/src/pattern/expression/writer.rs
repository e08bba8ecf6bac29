//! The one way from a node to its code: a row of three spellings, of which a writer fills in one.

use super::helpers::widened;
use super::text::{Precedence, Text, joined};
use super::tree::Expr;
use super::types::{Need, Type};
use crate::pattern::language::Language;

/// A word in Rust, C++ and Python. `$0`, `$1` and so on are its operands, which get the brackets that
/// they need. It may call the functions of `helpers.txt`, and names its numbers `u64` or `long long`.
pub type Spelling<'a> = [&'a str; 3];

/// Collects the definitions that the code of a rule needs.
pub struct Writer {
    pub language: Language,
    /// The tables and functions that stand before the rule's function.
    pub(super) items: Vec<Definition>,
    /// The variables at its start.
    pub(super) locals: Vec<Definition>,
}

pub(super) struct Definition {
    name: String,
    pub text: String,
}

impl Writer {
    pub fn new(language: Language) -> Self {
        Self { language, items: Vec::new(), locals: Vec::new() }
    }

    /// Of something in Rust, C++ and Python, the one for its language.
    pub fn pick<T>(&self, [rust, cpp, python]: [T; 3]) -> T {
        match self.language {
            Language::Rust => rust,
            Language::Cpp => cpp,
            Language::Python => python,
        }
    }

    /// The largest number that a parameter can be.
    pub fn largest(&self) -> u128 {
        self.pick([Type::U64, Type::I64, Type::U64]).largest()
    }

    /// Whether numbers up to `most` need a type of 128 bits.
    pub fn is_wide(&self, most: u128) -> bool {
        self.language != Language::Python && most > self.largest()
    }

    pub fn type_name(&self, is_wide: bool) -> &'static str {
        self.pick(if is_wide { ["u128", "__int128", ""] } else { ["u64", "long long", ""] })
    }

    /// A tree as its language prints it, where its value is wanted in the type that `most` needs.
    pub fn prepared(&self, expr: &Expr, most: u128, need: Need) -> Expr {
        match self.language {
            Language::Rust if expr.ty().is_signed() => expr.typed(need),
            Language::Rust => expr.typed(need).cast(Type::unsigned(most), need),
            Language::Cpp if need == Need::Nothing => expr.fitting(),
            _ => expr.clone(),
        }
    }

    pub fn spell(&mut self, spelling: Spelling, operands: &[Expr]) -> Text {
        self.spell_in(false, spelling, operands)
    }

    /// The same in 64 bits or in 128.
    pub fn spell_in(&mut self, is_wide: bool, spelling: Spelling, operands: &[Expr]) -> Text {
        let operands = Vec::from_iter(operands.iter().map(|operand| operand.code(self)));
        self.fill(is_wide, spelling, &operands)
    }

    pub fn fill(&self, is_wide: bool, spelling: Spelling, operands: &[Text]) -> Text {
        let form = self.pick(spelling);
        let form = if is_wide { widened(form, self.language) } else { form.to_owned() };
        let mut pieces = form.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (operand, after) =
                (&operands[usize::from(piece.as_bytes()[0] - b'0')], &piece[1..]);
            let opens = text.is_empty() || text.ends_with(['(', '[']) || text.ends_with(", ");
            if opens && (after.is_empty() || after.starts_with([')', ']', ','])) {
                text += &operand.text;
            } else if after.starts_with('.') && operand.text.parse::<u128>().is_ok() {
                let ty = self.type_name(is_wide);
                let number = &operand.text;
                text +=
                    &self.pick([format!("{number}{ty}"), number.clone(), format!("({number})")]);
            } else {
                text += &operand.at(Precedence::Atom);
            }
            text += after;
        }
        Text::new(precedence_of(&form), text)
    }

    /// Fills in a word whose operand is a list.
    pub fn of_list(&self, is_wide: bool, spelling: Spelling, list: &str) -> Text {
        let [rust, cpp, python] = spelling;
        // A list that the code made itself is a `Vec`, and not a slice.
        let rust = match self.locals.iter().any(|local| local.name == list) {
            true => rust.replace("($0)", "(&$0)").replace("($0,", "(&$0,"),
            false => rust.to_owned(),
        };
        self.fill(is_wide, [&rust, cpp, python], &[Text::atom(list)])
    }

    /// Defines a variable by some statements, given its name. It returns that name.
    pub fn local(&mut self, name: &str, statements: impl Fn(&str) -> String) -> String {
        define(&mut self.locals, name, &statements)
    }

    /// Defines a variable as the value of some code.
    pub fn bind(&mut self, name: &str, value: &str) -> String {
        let (start, end) = self.pick([("let ", ";"), ("auto ", ";"), ("", "")]);
        self.local(name, |name| format!("{start}{name} = {value}{end}"))
    }

    /// Defines a function or a constant, given its name. It returns that name.
    pub fn item(&mut self, name: &str, text: impl Fn(&str) -> String) -> String {
        define(&mut self.items, name, &text)
    }

    /// Defines a constant list, where `@` in the `opening` is its name. It returns that name.
    pub fn table(
        &mut self,
        name: &str,
        [opening, closing]: [Spelling; 2],
        entries: &[String],
    ) -> String {
        let (opening, closing) = (self.pick(opening), self.pick(closing));
        let entries = joined(entries, ", ");
        self.item(name, |name| {
            let opening = opening.replace('@', name);
            match opening.len() + entries.len() + closing.len() <= super::lines::WIDTH {
                true => format!("{opening}{entries}{closing}"),
                false => format!("{opening}\n{}\n{closing}", super::lines::filled(&entries)),
            }
        })
    }

    /// A written number. In C++, the largest of them need a suffix.
    pub fn number(&self, number: i128) -> String {
        match self.language == Language::Cpp && self.is_wide(number.unsigned_abs()) {
            true if number < 0 => format!("-{}", self.number(-number)),
            true if number > u64::MAX.into() => {
                format!("((__int128({}ULL) << 64) + {}ULL)", number >> 64, number as u64)
            }
            true => format!("__int128({number}ULL)"),
            false => number.to_string(),
        }
    }
}

/// The same definition is made once, and another of the same name gets a number.
fn define(all: &mut Vec<Definition>, stem: &str, text: &dyn Fn(&str) -> String) -> String {
    for count in 1.. {
        let name = if count == 1 { stem.to_owned() } else { format!("{stem}_{count}") };
        let text = text(&name);
        match all.iter().find(|it| it.name == name) {
            Some(other) if other.text != text => continue,
            Some(_) => {}
            None => all.push(Definition { name: name.clone(), text }),
        }
        return name;
    }
    unreachable!("there are more names than definitions")
}

/// That of the loosest operator outside all brackets.
pub(super) fn precedence_of(code: &str) -> Precedence {
    let mut depth = 0;
    let mut loosest = Precedence::Atom;
    for word in code.split(' ') {
        if depth == 0 {
            loosest = loosest.min(precedence_of_sign(word));
        }
        depth += word.matches(['(', '[', '{']).count();
        depth -= word.matches([')', ']', '}']).count();
    }
    loosest
}

pub(super) fn precedence_of_sign(sign: &str) -> Precedence {
    match sign {
        "as" | "if" | "else" | "for" | "?" | ":" => Precedence::Loose,
        "||" | "or" => Precedence::Or,
        "&&" | "and" => Precedence::And,
        "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" => Precedence::Comparison,
        "&" | "|" | "^" | "<<" | ">>" => Precedence::Bits,
        "+" | "-" => Precedence::Sum,
        "*" | "/" | "//" | "%" | "**" => Precedence::Product,
        _ => Precedence::Atom,
    }
}
