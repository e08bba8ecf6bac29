//! Recurrences on the last digit in some base: g(base * k + digit) from k, or from the values near g(k).

use super::exceptions;
use super::row::Row;
use crate::pattern::catalogue::formula::{FEW_EXCEPTIONS, Formula, n, quotient, remainder_test};
use crate::pattern::catalogue::line::Line;
use crate::pattern::expression::{
    At, Choice, Comparison, Expr, Match, NUMBER, Need, Operation, Recursion, Set, Text, Variable,
    Writer, bits_of, grouped, joined, runs,
};
use crate::pattern::language::Language;

/// Games that multiply or divide by 2 to 9 need 18.
const LARGEST_BASE: u64 = 20;

/// What the value of `n = base * k + digit` is made from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    K,
    /// g(k - 1), g(k) or g(k + 1).
    Value(i64),
}

#[derive(Clone, Copy, PartialEq)]
enum Map {
    Line(Line),
    /// `then` from `when`, and `otherwise` from anything else.
    Choice {
        when: u64,
        then: u64,
        otherwise: u64,
    },
}

impl Map {
    /// It reads its source as `n`.
    fn expr(self, saturates: bool) -> Expr {
        match self {
            Self::Line(line) if saturates => line.saturating_of(n()),
            Self::Line(line) => line.of(n()),
            Self::Choice { when, then, otherwise } => {
                let case = [Comparison::Equal.of(n(), Expr::number(when)), Expr::number(then)];
                Choice::of([case], Expr::number(otherwise)).worded([n()], move |[x]| {
                    Text::atom(format!("({then} if {x} = {when}, or else {otherwise})"))
                })
            }
        }
    }
}

impl Source {
    /// How it reads inside the definition of the function `name`.
    fn text(self, name: &str, k: Text) -> Text {
        let Self::Value(shift) = self else { return k };
        let shift = [" - 1", "", " + 1"][(shift + 1) as usize];
        Text::atom(format!("{name}({}{shift})", k.text))
    }

    fn at(self, n: u64, base: u64, value: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        match self {
            Self::K => Some(n / base),
            Self::Value(shift) => value((n / base).checked_add_signed(shift).filter(|&k| k < n)?),
        }
    }
}

/// The recurrence for one digit.
struct Branch {
    source: Source,
    map: Expr,
}

impl Branch {
    fn at(&self, n: u64, base: u64, value: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        match self.map.as_number() {
            Some(constant) => constant.try_into().ok(),
            None => self.map.on(&[self.source.at(n, base, value)?]),
        }
    }

    /// Its map of a source that is at most `most`, inside the definition of the function `name`.
    fn inside(&self, name: &str, k: Text, most: u128) -> Expr {
        self.map.with(Variable::N, &Expr::written(self.source.text(name, k), most))
    }
}

/// A branch that a row obeys, but for the `starts`.
struct Fit {
    source: Source,
    map: Map,
    starts: Vec<(u64, u64)>,
}

/// The fit for one digit that leaves the fewest values to be listed.
fn fit_digit(half: Row, base: u64, digit: u64) -> Option<Fit> {
    let points = half.points().rev().filter(move |(n, _)| n % base == digit);
    let mut fits = Vec::new();
    for source in [Source::K, Source::Value(0), Source::Value(-1), Source::Value(1)] {
        let known = |k| half.get(k);
        let pairs = points.clone().map_while(|(n, y)| Some((source.at(n, base, known)?, y)));
        // A value that only fell at each digit would run out.
        let line = Line::through(pairs.clone())
            .filter(|line| source == Source::K || line.scale > 1 || line.scale > line.lowered);
        let choices = if source == Source::K { None } else { choices(pairs) };
        for map in line.map(Map::Line).into_iter().chain(choices.into_iter().flatten()) {
            let branch = Branch { source, map: map.expr(false) };
            let wrong = points.clone().filter(|&(n, y)| branch.at(n, base, known) != Some(y));
            fits.push(Fit { source, map, starts: wrong.take(FEW_EXCEPTIONS + 1).collect() });
        }
    }
    fits.into_iter()
        .min_by_key(|fit| fit.starts.len())
        .filter(|fit| fit.starts.len() <= FEW_EXCEPTIONS)
}

fn choices(mut pairs: impl Iterator<Item = (u64, u64)>) -> Option<[Map; 2]> {
    let one = pairs.next()?;
    let other = pairs.find(|&(_, y)| y != one.1)?;
    let choice = |(when, then), (_, otherwise)| Map::Choice { when, then, otherwise };
    Some([choice(one, other), choice(other, one)])
}

/// The recurrence in the least base that has one.
pub(super) fn fit(half: Row) -> Option<Formula> {
    let mut bases = (2..=LARGEST_BASE).filter(|_| half.first <= FEW_EXCEPTIONS as u64);
    bases.find_map(|base| fit_base(half, base))
}

fn fit_base(half: Row, base: u64) -> Option<Formula> {
    let fits: Vec<Fit> = (0..base).map(|it| fit_digit(half, base, it)).collect::<Option<_>>()?;
    let mut starts = Vec::from_iter(fits.iter().flat_map(|fit| fit.starts.iter().copied()));
    starts.sort_unstable();
    let is_recursive = fits.iter().any(|fit| fit.source != Source::K);
    // Each digit may need a start of its own, and one more if it reads g(k - 1).
    if !is_recursive || starts.len() > 2 * (FEW_EXCEPTIONS.max(base as usize)) {
        return None;
    }
    let maps = fits.iter().map(|fit| (fit.source, fit.map)).collect();
    let values = Expr::new(Recurrence::new(half.first, starts.clone(), maps, Need::Nothing), [n()]);
    let rule = if half.kind.has_numbers() { values } else { Recursion::zeros_of(values) };
    Some(exceptions::having_read(rule.into(), half, &starts))
}

/// A bound on its values up to `last`. Each comes from a start by one step a digit, or one more.
fn bound(starts: &[(u64, u64)], maps: &[(Source, Map)], last: u128) -> u128 {
    let mut most = starts.iter().map(|&(_, value)| value.into()).max().unwrap_or(0);
    for _ in 0..=u64::BITS {
        let next = maps.iter().map(|&(source, map)| match map {
            Map::Line(line) => line.bound(if source == Source::K { last / 2 } else { most }),
            Map::Choice { then, otherwise, .. } => then.max(otherwise).into(),
        });
        most = next.fold(most, u128::max);
    }
    most
}

struct Recurrence {
    first: u64,
    starts: Vec<(u64, u64)>,
    /// One for each digit.
    maps: Vec<(Source, Map)>,
    branches: Vec<Branch>,
    /// Whether it gives `u64::MAX` for whatever is larger.
    saturates: bool,
    /// What is wanted of it past 64 bits.
    need: Need,
}

impl Recurrence {
    fn new(first: u64, starts: Vec<(u64, u64)>, maps: Vec<(Source, Map)>, need: Need) -> Self {
        // A choice makes a small value even of one that is too large for a `u64`.
        let has_choice = maps.iter().any(|(_, map)| matches!(map, Map::Choice { .. }));
        let is_bounded = bound(&starts, &maps, u64::MAX.into()) < u64::MAX.into();
        let need = if is_bounded { Need::Nothing } else { need };
        let saturates = !is_bounded && (has_choice || need == Need::Capped);
        let branch = |&(source, map): &(Source, Map)| Branch { source, map: map.expr(saturates) };
        let branches = maps.iter().map(branch).collect();
        Self { first, starts, maps, branches, saturates, need }
    }

    fn base(&self) -> u64 {
        self.maps.len() as u64
    }

    /// Each branch with its digits. The one with most comes last.
    fn cases(&self) -> Vec<(Vec<u64>, &Branch)> {
        let mut groups = grouped((0..).zip(&self.maps));
        groups.sort_by_key(|(digits, _)| digits.len());
        let branch = |digits: &[u64]| &self.branches[digits[0] as usize];
        groups.into_iter().map(|(digits, _)| (digits.clone(), branch(&digits))).collect()
    }

    /// It recurses once for each digit of `n`.
    fn at(&self, n: u64) -> Option<u64> {
        match self.starts.binary_search_by_key(&n, |&(n, _)| n) {
            Ok(index) => Some(self.starts[index].1),
            Err(_) if n < self.first => Some(0),
            Err(_) => self.branches[(n % self.base()) as usize].at(n, self.base(), |k| self.at(k)),
        }
    }

    /// The positions that its code lists, by their values.
    fn arms(&self) -> impl Iterator<Item = (Set, u64)> {
        let before = (0..self.first).map(|n| (n, 0));
        let arms = grouped(before.chain(self.starts.iter().copied())).into_iter();
        arms.map(|(positions, value)| (Set::Numbers(positions), value))
    }

    /// A sum of games has one function for each.
    fn name(operand: &Expr) -> &'static str {
        ["g", "h", "u", "v"][(1..4).find(|&it| operand.uses(Variable::Parameter(it))).unwrap_or(0)]
    }
}

impl Operation for Recurrence {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let value = self.at(operands[0].natural_at(at)?)?;
        (value < u64::MAX || !self.saturates).then_some(value.into())
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        bound(&self.starts, &self.maps, operands[0].most())
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let recurrence = Self::new(self.first, self.starts.clone(), self.maps.clone(), need);
        Expr::new(recurrence, [node.operands()[0].typed_u64()])
    }

    fn cost(&self) -> u32 {
        let branches: u32 = self.cases().iter().map(|(_, branch)| branch.map.cost()).sum();
        20 + branches + 2 * self.starts.len() as u32
    }

    fn bits(&self) -> f64 {
        let arms = self.arms().flat_map(|(set, value)| set.stated().into_iter().chain([value]));
        // Choosing one of four sources takes two bits.
        let branches: f64 = self.branches.iter().map(|branch| 2.0 + branch.map.bits()).sum();
        bits_of(arms.chain([self.base(), 0])) + branches
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let g = Self::name(&operands[0]);
        let (base, mut clauses) = (self.base(), Vec::new());
        for (digits, branch) in self.cases() {
            let value = branch.inside(g, Text::atom("k"), 0).words().text;
            clauses.push(match digits[..] {
                [0] => format!("{g}({base}k) = {value}"),
                [digit] => format!("{g}({base}k + {digit}) = {value}"),
                _ => format!("{g}({base}k + r) = {value} for r = {}", in_runs(&digits)),
            });
        }
        for (positions, value) in grouped(self.starts.iter().copied()) {
            clauses.push(match positions[..] {
                [only] => format!("{g}({only}) = {value}"),
                _ => format!("{g} = {value} at {}", in_runs(&positions)),
            });
        }
        let definition = clauses.join(", ");
        Text::loose(match operands[0].uses(Variable::N) {
            true => definition,
            false => format!("{g}({}), where {definition}", operands[0].words().text),
        })
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let (largest, most) = (writer.largest(), self.most(operands));
        let is_wide = writer.language == Language::Cpp && writer.is_wide(most);
        let g = Self::name(&operands[0]);
        let n = Expr::named_variable(Variable::N, "n", largest);
        let k = quotient(n.clone(), self.base()).code(writer);
        let value = if is_wide && !self.saturates {
            most
        } else if is_wide {
            u64::MAX.into()
        } else {
            largest
        };
        let result = |branch: &Branch| {
            branch.inside(
                g,
                k.clone(),
                if branch.source == Source::K { largest / 2 } else { value },
            )
        };
        let mut cases = self.cases();
        let mut by_digit = result(cases.pop().expect("a base has a digit").1);
        for (digits, branch) in cases.into_iter().rev() {
            let is_member = Vec::from_iter((0..self.base()).map(|it| digits.contains(&it)));
            by_digit =
                Choice::of([[remainder_test(n.clone(), &is_member), result(branch)]], by_digit);
        }
        let rule =
            Match::of([n], self.arms().map(|(set, value)| (set, Expr::number(value))), by_digit);
        let need = writer.pick([
            self.need,
            if is_wide { Need::Exact } else { Need::Nothing },
            Need::Exact,
        ]);
        let body = writer.returning(&writer.prepared(&rule, 0, need));
        let parameter = writer.parameter(NUMBER, "n", true);
        let function = writer.function(g, &parameter, writer.type_name(is_wide), &body);
        writer.item(g, |_| function.clone());

        let call = [writer.spell([format!("{g}($0)").as_str(); 3], operands)];
        match self.saturates && writer.pick([self.need == Need::Exact, is_wide, false]) {
            true => writer.fill(
                false,
                ["Some($0).filter(|&x| x < u64::MAX).unwrap()", "unsaturated($0)", "$0"],
                &call,
            ),
            false => call[0].clone(),
        }
    }
}

/// Rising numbers, such as "0 to 3 and 7".
fn in_runs(numbers: &[u64]) -> String {
    let run = |(first, last)| {
        if first == last { format!("{first}") } else { format!("{first} to {last}") }
    };
    joined(runs(numbers).into_iter().map(run), " and ")
}
