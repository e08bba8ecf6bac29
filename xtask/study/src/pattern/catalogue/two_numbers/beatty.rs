//! Lost pairs that follow an irrational slope, tested with integers alone and exact for every `u64`.

use super::plane::parameters;
use crate::pattern::expression::{
    At, Binary, Comparison, Connective, Expr, Named, Need, Operation, Precedence, Text, Type,
    Variable, Writer,
};

pub(super) fn all() -> impl Iterator<Item = Expr> {
    let [a, b] = parameters();
    let cone = CONE.of(parameters());
    // Equal heaps are won if a move may empty one.
    let unequal = Connective::And.of(Comparison::Unequal.of(a, b), cone.clone());
    (1..=16).map(|gap| pairs(parameters(), Expr::number(gap))).chain([cone, unequal])
}

/// For three numbers, of which the first or the last sets the gap.
pub fn with_any_gap() -> Vec<Expr> {
    let [a, b, c] = [0, 1, 2].map(|place| Expr::variable(Variable::Parameter(place)));
    let mut rules = Vec::new();
    for (heaps, gap) in [([a.clone(), b.clone()], c.clone()), ([b, c], a)] {
        let [plain, next] =
            [Binary::Max, Binary::Add].map(|it| it.of(gap.clone(), Expr::number(1)));
        rules.extend([plain.worded_as(gap), next].map(|gap| pairs(heaps.clone(), gap)));
    }
    rules
}

fn pairs([a, b]: [Expr; 2], gap: Expr) -> Expr {
    Expr::new(Pairs, [a, b, gap])
}

/// The pairs (⌊kr⌋, ⌊kr⌋ + k·gap) in either order, where r = 1 + s and s(s + gap) = 1. Wythoff's
/// game has the gap 1, and a move that may take amounts that differ by less than `gap` gives the rest.
///
/// With d = k·gap, a number x is at most ks exactly when x(x + d) ≤ k².
struct Pairs;

impl Operation for Pairs {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let (a, b) = (operands[0].natural_at(at)?, operands[1].natural_at(at)?);
        let (d, gap) = (u128::from(a.abs_diff(b)), operands[2].wide_at(at)?);
        let k = d / gap;
        let brackets = |x: u128| x * (x + d) <= k * k && k * k < (x + 1) * (x + 1 + d);
        let x = u128::from(a.min(b)).checked_sub(k);
        Some((d == k * gap && x.is_some_and(brackets)).into())
    }

    fn typed(&self, node: &Expr, _: Need) -> Expr {
        let mut operands = node.operands().to_vec();
        operands[2] = operands[2].typed(Need::Exact).cast_beside(Type::U128, Need::Exact);
        node.with_operands(operands)
    }

    fn cost(&self) -> u32 {
        36
    }

    fn bits(&self) -> f64 {
        2.0
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let (difference, r) = match (operands[2].as_number(), operands[2].words()) {
            (Some(1), _) => ("k".to_owned(), "(1 + sqrt(5)) / 2".to_owned()),
            (number, gap) => {
                let square = number.map_or(format!("{gap}^2 + 4"), |it| (it * it + 4).to_string());
                (format!("{gap} * k"), format!("1 + (sqrt({square}) - {gap}) / 2"))
            }
        };
        let subject = Text::tuple(operands[..2].iter().map(Expr::words));
        let pair = format!("(floor(k * r), floor(k * r) + {difference})");
        Text::loose(format!("{subject} is a Beatty pair {pair} in either order, where r = {r}"))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        writer.spell(["is_beatty_pair($0, $1, $2)"; 3], operands)
    }
}

/// The pairs between Wythoff's two lines, which Euclid's game loses.
const CONE: Named<2> = Named {
    cost: 20,
    words: |[a, b]| {
        let words = format!("max({a}, {b}) / min({a}, {b}) < (1 + sqrt(5)) / 2");
        Text::new(Precedence::Comparison, words)
    },
    code: ["is_within_golden_ratio($0, $1)"; 3],
    value: |[a, b]| {
        let [least, most] = [a.min(b), a.max(b)].map(u128::from);
        Some((most * (most - least) < least * least).into())
    },
};
