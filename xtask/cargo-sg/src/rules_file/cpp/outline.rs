//! The global definitions of a C++ file, as far as its tokens show them.

use crate::rules_file::tokens::is_in_word;
use itertools::Itertools;

/// A function, a declaration of variables, a type or the like.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub code: &'a [&'a str],
    /// Where its name stands, if it defines a function or a lambda.
    name_at: Option<usize>,
}

/// The source without its directives, since a macro may open a brace that it does not close.
pub fn without_directives(source: &str) -> String {
    let joined = source.replace("\\\r\n", "").replace("\\\n", "");
    joined.lines().filter(|line| !line.trim_start().starts_with('#')).join("\n")
}

pub fn items<'a>(mut code: &'a [&'a str]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    loop {
        code = match code {
            [] => return items,
            // What a nameless namespace holds is global too.
            ["namespace", "{", rest @ ..] | ["}" | ";", rest @ ..] => rest,
            _ => {
                items.push(first_item(code));
                &code[items[items.len() - 1].code.len()..]
            }
        };
    }
}

fn first_item<'a>(code: &'a [&'a str]) -> Item<'a> {
    let (mut name_at, mut ends_in_a_block) = (None, code[0] == "namespace");
    for at in outer_places(code) {
        match code[at..] {
            [";", ..] => return Item { code: &code[..=at], name_at: None },
            ["{", ..] if ends_in_a_block => {
                return Item { code: &code[..at + group_length(&code[at..])], name_at };
            }
            ["(", ..] => ends_in_a_block = true,
            ["decltype" | "noexcept" | "__attribute__", ..] => {}
            // The last one counts, since a macro with arguments may spell the type.
            [name, "(", ..] | [name, "=", "[", "]", "(", ..]
                if is_name(name) && !code[..at].windows(3).any(|it| it == [")", "-", ">"]) =>
            {
                name_at = Some(at);
            }
            _ => {}
        }
    }
    Item { code, name_at: None }
}

/// The places of the tokens that stand in no brackets, and of the brackets that open there.
pub fn outer_places(code: &[&str]) -> impl Iterator<Item = usize> {
    let next = |&at: &usize| Some(at + group_length(&code[at..]));
    std::iter::successors(Some(0), next).take_while(|&at| at < code.len())
}

/// That of the first token or, if it is a bracket, of all up to its partner.
pub fn group_length(code: &[&str]) -> usize {
    let mut depth = 0;
    let closes = |token: &&str| {
        depth += i32::from("{([".contains(token)) - i32::from("})]".contains(token));
        depth <= 0
    };
    code.iter().position(closes).map_or(code.len(), |last| last + 1)
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| is_in_word(first) && !first.is_numeric())
}

impl<'a> Item<'a> {
    /// The name of the function that it defines, unless that is a class's or a namespace's.
    pub fn function(self) -> Option<&'a str> {
        let at = self.name_at?;
        (!self.code[..at].ends_with(&[":"])).then_some(self.code[at])
    }

    /// The names of the function's parameters, up to the first that has a default.
    pub fn parameters(self) -> Vec<&'a str> {
        let rest = self.code[self.name_at.unwrap_or(0)..].iter().skip_while(|&&it| it != "(");
        let (mut depth, mut names) = (0, Vec::new());
        for (&token, &next) in rest.skip(1).tuple_windows() {
            match token {
                ")" | "=" if depth == 0 => break,
                "<" | "(" => depth += 1,
                ">" | ")" => depth -= 1,
                _ if depth == 0 && is_name(token) && [",", ")"].contains(&next) => {
                    names.push(token);
                }
                _ => {}
            }
        }
        names
    }
}

#[test]
fn each_global_function_is_found_whatever_comes_before_it() {
    let source = "
        template <class T = int> bool lower(T &a, T b) { return a > b; }
        ostream &operator<<(ostream &out, P p) { return out; }
        V(int) moves(const pair<int, int> &p, int n, int depth = f(0, x)) noexcept(true) {}
        struct P { int answer(int n) {} } p = {1}; int legal(int); int P::claim(int n) {}
        namespace other { int scores(int n) {} }
        namespace { auto claim = [](int k) -> V(int) {}; }
        auto legal(int m) -> decltype(m) {}";
    let code = crate::rules_file::tokens::tokens(source, sg_study::pattern::Language::Cpp);
    let spelled = |it: Item| Some(format!("{}({})", it.function()?, it.parameters().join(" ")));
    let found = items(&code).into_iter().filter_map(spelled).join(" ");
    assert_eq!(found, "lower(a b) moves(p n) claim(k) legal(m)");
}
