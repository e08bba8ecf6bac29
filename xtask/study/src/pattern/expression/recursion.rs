//! A function `g` of some numbers, which calls itself on numbers of a smaller sum.

use super::function::NUMBER;
use super::lines::indented;
use super::logic::{Choice, Comparison};
use super::named::most_in_type_of;
use super::text::{Text, joined};
use super::tree::{At, Expr, Form, Operation};
use super::types::{Need, Variable};
use super::writer::Writer;
use std::cell::Cell;

/// Python allows a depth of 1000.
const MOST_CALLS: u32 = 900;

/// Past so many turns of a loop, a test would take too long.
const MOST_TURNS: u32 = 1 << 17;

/// Its operands are the arguments.
pub struct Call;

/// The same from outside, with the definition.
pub struct Recursion {
    parameters: Vec<Variable>,
    /// Always a choice, even of no cases.
    body: Expr,
}

fn call(arguments: impl Iterator<Item = Text>) -> Text {
    Text::atom(format!("g({})", joined(arguments.map(|it| it.text), ", ")))
}

fn numbers_at(arguments: &[Expr], at: At) -> Option<Vec<u64>> {
    arguments.iter().map(|it| it.natural_at(at)).collect()
}

fn has_call(node: &Expr) -> bool {
    node.form() == Form::Call || node.operands().iter().any(has_call)
}

impl Call {
    /// Whether `g` may call itself on `inner`. So every recursion ends.
    fn descends(outer: &[u64], inner: &[u64]) -> bool {
        let sum = |numbers: &[u64]| numbers.iter().copied().map(u128::from).sum::<u128>();
        sum(inner) < sum(outer)
    }
}

impl Operation for Call {
    fn form(&self) -> Form {
        Form::Call
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        at.callee?(&numbers_at(operands, at).filter(|inner| Self::descends(at.numbers, inner))?)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        most_in_type_of(operands)
    }

    fn cost(&self) -> u32 {
        2
    }

    fn words(&self, operands: &[Expr]) -> Text {
        call(operands.iter().map(Expr::words))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        call(operands.iter().map(|it| it.code(writer)))
    }
}

impl Recursion {
    /// `g` of its own `parameters`. The first of the `cases` that holds gives its value, or else `rest`.
    pub fn of(parameters: Vec<Variable>, mut cases: Vec<[Expr; 2]>, rest: &Expr) -> Expr {
        let mut otherwise = rest.simplified();
        if let Some(mut operands) = otherwise.cases() {
            otherwise = operands.pop().expect("a choice has a last result");
            cases.extend(operands.chunks(2).map(|case| [case[0].clone(), case[1].clone()]));
        }
        // A call that comes last can be a loop.
        if let Some([test, result]) = cases.last_mut().filter(|case| case[1].form() == Form::Call) {
            if let Some(opposite) = test.negated() {
                *test = opposite;
                std::mem::swap(result, &mut otherwise);
            }
        }
        let arguments = Vec::from_iter(parameters.iter().copied().map(Expr::variable));
        Expr::new(Self { parameters, body: Choice::of(cases, otherwise) }, arguments)
    }

    /// That a recursive function is 0. It reads as a definition, which can be no operand.
    pub fn zeros_of(function: Expr) -> Expr {
        let zeros = Comparison::Equal.of(function.clone(), Expr::number(0));
        zeros.worded([function], |[it]| Text::loose(format!("the zeros of {}", it.text)))
    }

    /// The last result, and each condition and result before it.
    fn split(&self) -> (&Expr, &[Expr]) {
        self.body.operands().split_last().expect("a choice has a last result")
    }

    /// If its one call comes last and changes one number: the place of that number.
    fn looping_place(&self) -> Option<usize> {
        let (last, cases) = self.split();
        let is_last = last.form() == Form::Call && !cases.is_empty() && !cases.iter().any(has_call);
        let arguments = last.operands().iter().zip(&self.parameters).enumerate();
        let mut changed = arguments.filter(|(_, (it, &own))| it.form() != Form::Variable(own));
        changed.next().filter(|_| is_last && changed.next().is_none()).map(|it| it.0)
    }

    fn by_calls(&self, numbers: &[u64], calls_left: &Cell<u32>) -> Option<i128> {
        calls_left.set(calls_left.get().checked_sub(1)?);
        let callee = |inner: &[u64]| self.by_calls(inner, calls_left);
        let at = At { numbers, features: &[], callee: Some(&callee) };
        self.body.natural_at(at).map(i128::from)
    }

    fn by_loop(&self, mut numbers: Vec<u64>, place: usize) -> Option<i128> {
        for _ in 0..MOST_TURNS {
            let at = At::new(&numbers, &[]);
            let result = Choice::chosen(self.body.operands(), at)?;
            if result.form() != Form::Call {
                return result.natural_at(at).map(i128::from);
            }
            numbers[place] =
                result.operands()[place].natural_at(at).filter(|&it| it < numbers[place])?;
        }
        None
    }
}

impl Operation for Recursion {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let numbers = numbers_at(operands, at)?;
        match self.looping_place() {
            Some(place) => self.by_loop(numbers, place),
            None => self.by_calls(&numbers, &Cell::new(MOST_CALLS)),
        }
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        most_in_type_of(operands)
    }

    fn cost(&self) -> u32 {
        self.body.cost()
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let mut arguments = Vec::from_iter(self.parameters.iter().copied().zip(operands.to_vec()));
        let are_plain = arguments.iter().all(|(own, it)| it.form() == Form::Variable(*own));
        let mut outer = String::new();
        if !are_plain {
            outer = format!("{}, where ", call(operands.iter().map(Expr::words)));
            arguments.iter_mut().for_each(|(own, it)| *it = Expr::variable(*own));
        }
        let head = call(arguments.iter().map(|(_, it)| it.words()));
        let body = self.body.with_each(&arguments).phrased();
        Text::loose(format!("{outer}{head} = {}", body.text))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let named = |&it: &Variable| (it, Expr::named_variable(it, it.name(), writer.largest()));
        let names = Vec::from_iter(self.parameters.iter().map(named));
        let prepared = |it: &Expr| writer.prepared(&it.with_each(&names), 0, Need::Exact);
        let ((last, cases), place) = (self.split(), self.looping_place());
        let cases = Vec::from_iter(cases.chunks(2).map(|case| [&case[0], &case[1]].map(prepared)));
        let last = prepared(place.map_or(last, |it| &last.operands()[it]));
        let whole = Choice::of(cases.clone(), last.clone());
        let body = if let Some(place) = place {
            let cases = writer.returning(&Choice::of(cases, Expr::number(0)));
            let cases = cases.rsplit_once('\n').expect("a loop has a case").0;
            let (name, next) = (self.parameters[place].name(), last.code(writer).text);
            let turn =
                indented(&format!("{cases}\n{name} = {next}{}", writer.pick([";", ";", ""])));
            writer.pick([
                format!("loop {{\n{turn}\n}}"),
                format!("while (true) {{\n{turn}\n}}"),
                format!("while True:\n{turn}"),
            ])
        } else {
            writer.returning(&whole)
        };
        let parameters = self.parameters.iter().enumerate().map(|(index, &it)| {
            let mutable = if place == Some(index) { writer.pick(["mut ", "", ""]) } else { "" };
            mutable.to_owned() + &writer.parameter(NUMBER, it.name(), whole.uses(it))
        });
        let function =
            writer.function("g", &joined(parameters, ", "), writer.type_name(false), &body);
        writer.item("g", |_| function.clone());
        call(operands.iter().map(|it| it.code(writer)))
    }
}
