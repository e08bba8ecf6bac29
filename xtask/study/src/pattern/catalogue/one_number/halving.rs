//! Recurrences that give g(2k) and g(2k + 1) from k, or from the values near g(k).

use super::exceptions;
use super::row::Row;
use crate::pattern::catalogue::formula::{FEW_EXCEPTIONS, Formula, n};
use crate::pattern::catalogue::line::Line;
use crate::pattern::expression::{
    At, Choice, Comparison, Expr, Match, NUMBER, Need, Operation, Parity, Set, Text, Variable,
    Writer, bits_of, grouped, joined,
};
use crate::pattern::language::Language;

/// What the value of `n = 2k` or `n = 2k + 1` is made from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    K,
    /// g(k - 1), g(k) or g(k + 1).
    Value(i64),
}

#[derive(Clone, Copy)]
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

    fn at(self, n: u64, value: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        match self {
            Self::K => Some(n / 2),
            Self::Value(shift) => value((n / 2).checked_add_signed(shift).filter(|&k| k < n)?),
        }
    }
}

/// The recurrence for one parity.
struct Branch {
    source: Source,
    map: Expr,
}

impl Branch {
    fn at(&self, n: u64, value: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        match self.map.as_number() {
            Some(constant) => constant.try_into().ok(),
            None => self.map.on(&[self.source.at(n, value)?]),
        }
    }

    /// Its map of a source that is at most `most`, inside the definition of the function `name`.
    fn inside(&self, name: &str, k: Text, most: u128) -> Expr {
        self.map.with(Variable::N, &Expr::written(self.source.text(name, k), most))
    }
}

/// A branch that a row obeys, but for the `bases`.
struct Fit {
    source: Source,
    map: Map,
    bases: Vec<(u64, u64)>,
}

/// The fit for one parity that leaves the fewest values to be listed.
fn fit_parity(half: Row, parity: u64) -> Option<Fit> {
    let points = half.points().rev().filter(move |(n, _)| n % 2 == parity);
    let mut fits = Vec::new();
    for source in [Source::K, Source::Value(0), Source::Value(-1), Source::Value(1)] {
        let pairs = points.clone().map_while(|(n, y)| Some((source.at(n, |k| half.get(k))?, y)));
        // A value that only fell at each halving would run out.
        let line = Line::through(pairs.clone())
            .filter(|line| source == Source::K || line.scale > 1 || line.scale > line.lowered);
        let choices = if source == Source::K { None } else { choices(pairs) };
        for map in line.map(Map::Line).into_iter().chain(choices.into_iter().flatten()) {
            let branch = Branch { source, map: map.expr(false) };
            let wrong = points.clone().filter(|&(n, y)| branch.at(n, |k| half.get(k)) != Some(y));
            fits.push(Fit { source, map, bases: wrong.take(FEW_EXCEPTIONS + 1).collect() });
        }
    }
    fits.into_iter()
        .min_by_key(|fit| fit.bases.len())
        .filter(|fit| fit.bases.len() <= FEW_EXCEPTIONS)
}

fn choices(mut pairs: impl Iterator<Item = (u64, u64)>) -> Option<[Map; 2]> {
    let one = pairs.next()?;
    let other = pairs.find(|&(_, y)| y != one.1)?;
    let choice = |(when, then), (_, otherwise)| Map::Choice { when, then, otherwise };
    Some([choice(one, other), choice(other, one)])
}

pub(super) fn fit(half: Row) -> Option<Formula> {
    if half.first > FEW_EXCEPTIONS as u64 {
        return None;
    }
    let fits = [fit_parity(half, 0)?, fit_parity(half, 1)?];
    if fits.iter().all(|fit| fit.source == Source::K) {
        return None;
    }
    let mut bases = [&fits[0].bases[..], &fits[1].bases].concat();
    bases.sort_unstable();
    let maps = fits.map(|fit| (fit.source, fit.map));
    let recurrence = Recurrence::new(half.first, bases.clone(), maps, Need::Nothing);
    Some(exceptions::having_read(Expr::new(recurrence, [n()]).into(), half, &bases))
}

/// A bound on its values up to `last`. Each comes from a base by one step a digit, or one more.
fn bound(bases: &[(u64, u64)], maps: [(Source, Map); 2], last: u128) -> u128 {
    let mut most = bases.iter().map(|&(_, value)| value.into()).max().unwrap_or(0);
    for _ in 0..=u64::BITS {
        let next = maps.map(|(source, map)| match map {
            Map::Line(line) => line.bound(if source == Source::K { last / 2 } else { most }),
            Map::Choice { then, otherwise, .. } => then.max(otherwise).into(),
        });
        most = next.into_iter().fold(most, u128::max);
    }
    most
}

struct Recurrence {
    first: u64,
    bases: Vec<(u64, u64)>,
    /// For even `n`, and for odd.
    maps: [(Source, Map); 2],
    branches: [Branch; 2],
    /// Whether it gives `u64::MAX` for whatever is larger.
    saturates: bool,
    /// What is wanted of it past 64 bits.
    need: Need,
}

impl Recurrence {
    fn new(first: u64, bases: Vec<(u64, u64)>, maps: [(Source, Map); 2], need: Need) -> Self {
        // A choice makes a small value even of one that is too large for a `u64`.
        let has_choice = maps.iter().any(|(_, map)| matches!(map, Map::Choice { .. }));
        let is_bounded = bound(&bases, maps, u64::MAX.into()) < u64::MAX.into();
        let need = if is_bounded { Need::Nothing } else { need };
        let saturates = !is_bounded && (has_choice || need == Need::Capped);
        let branches = maps.map(|(source, map)| Branch { source, map: map.expr(saturates) });
        Self { first, bases, maps, branches, saturates, need }
    }

    /// It recurses once for each binary digit of `n`.
    fn at(&self, n: u64) -> Option<u64> {
        match self.bases.binary_search_by_key(&n, |&(n, _)| n) {
            Ok(index) => Some(self.bases[index].1),
            Err(_) if n < self.first => Some(0),
            Err(_) => self.branches[(n % 2) as usize].at(n, |k| self.at(k)),
        }
    }

    /// The positions that its code lists, by their values.
    fn arms(&self) -> impl Iterator<Item = (Set, u64)> {
        let before = (0..self.first).map(|n| (n, 0));
        let arms = grouped(before.chain(self.bases.iter().copied())).into_iter();
        arms.map(|(positions, value)| (Set::Numbers(positions), value))
    }

    /// A sum of two games has one function for each.
    fn name(operand: &Expr) -> &'static str {
        if operand.uses(Variable::Parameter(1)) { "h" } else { "g" }
    }
}

impl Operation for Recurrence {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let value = self.at(operands[0].natural_at(at)?)?;
        (value < u64::MAX || !self.saturates).then_some(value.into())
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        bound(&self.bases, self.maps, operands[0].most())
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let recurrence = Self::new(self.first, self.bases.clone(), self.maps, need);
        Expr::new(recurrence, [node.operands()[0].typed_u64()])
    }

    fn cost(&self) -> u32 {
        let branches: u32 = self.branches.iter().map(|branch| branch.map.cost()).sum();
        20 + branches + 2 * self.bases.len() as u32
    }

    fn bits(&self) -> f64 {
        let arms = self.arms().flat_map(|(set, value)| set.stated().into_iter().chain([value]));
        // Choosing one of four sources takes two bits.
        let branches: f64 = self.branches.iter().map(|branch| 2.0 + branch.map.bits()).sum();
        bits_of(arms.chain([2, 0])) + branches
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let g = Self::name(&operands[0]);
        let [even, odd] =
            [0, 1].map(|parity| self.branches[parity].inside(g, Text::atom("k"), 0).words().text);
        let bases = joined(self.bases.iter().map(|(n, value)| format!(", {g}({n}) = {value}")), "");
        let definition = format!("{g}(2k) = {even}, {g}(2k + 1) = {odd}{bases}");
        Text::loose(match operands[0].uses(Variable::N) {
            true => definition,
            false => format!("{g}({}), where {definition}", operands[0].words().text),
        })
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let (largest, most) = (writer.largest(), self.most(operands));
        let is_wide = writer.language == Language::Cpp && writer.is_wide(most);
        let g = Self::name(&operands[0]);
        let half = writer.spell(["n / 2", "n / 2", "n // 2"], &[]);
        let value = if is_wide && !self.saturates {
            most
        } else if is_wide {
            u64::MAX.into()
        } else {
            largest
        };
        let [even, odd] = [0, 1].map(|parity| {
            let branch = &self.branches[parity];
            let most = if branch.source == Source::K { largest / 2 } else { value };
            branch.inside(g, half.clone(), most)
        });
        let n = Expr::named_variable(Variable::N, "n", largest);
        let by_parity = Choice::of([[Parity::Even.of(n.clone()), even]], odd);
        let rule =
            Match::of([n], self.arms().map(|(set, value)| (set, Expr::number(value))), by_parity);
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
