//! Entries that depend only on two remainders.

use super::plane::{LARGEST_MODULUS, Pair, Plane, parameters};
use crate::pattern::catalogue::formula::{
    FEW_EXCEPTIONS, Formula, constant, remainder, remainder_test,
};
use crate::pattern::entry::Kind;
use crate::pattern::expression::{Binary, Connective, Expr, Lookup, Set};

/// The tables of remainders that nearly all of `corner` obeys: of `a` and `b`, or of the lesser and
/// the greater.
pub(super) fn fit(corner: &Plane) -> Vec<Formula> {
    let mut formulas = Vec::new();
    for axes in [parameters(), [Binary::Min, Binary::Max].map(|end| Expr::new(end, parameters()))] {
        for p in 1..=LARGEST_MODULUS {
            for q in 1..=LARGEST_MODULUS {
                let table = table(corner, &axes, [p, q]);
                formulas.extend(table.map(|table| formula(corner.kind, &axes, [p, q], table)));
            }
        }
    }
    formulas
}

/// The last entry of `corner` with each pair of remainders, unless the others disagree too often.
fn table(corner: &Plane, axes: &[Expr; 2], [p, q]: Pair) -> Option<Vec<Vec<u64>>> {
    let mut table = vec![vec![None; q as usize]; p as usize];
    let place = |(pair, entry): (Pair, u64)| Some((axes[0].on(&pair)?, axes[1].on(&pair)?, entry));
    let mut disagreements = corner.points().rev().filter_map(place).filter(|&(x, y, entry)| {
        *table[(x % p) as usize][(y % q) as usize].get_or_insert(entry) != entry
    });
    if disagreements.nth(FEW_EXCEPTIONS).is_some() {
        return None;
    }
    let table: Vec<Vec<u64>> =
        table.into_iter().map(|row| row.into_iter().collect()).collect::<Option<_>>()?;
    let columns: Vec<Vec<u64>> =
        (0..q as usize).map(|y| table.iter().map(|row| row[y]).collect()).collect();
    (!repeats(&table) && !repeats(&columns)).then_some(table)
}

/// Whether a smaller modulus would do.
fn repeats(lines: &[Vec<u64>]) -> bool {
    let count = lines.len();
    (1..count).any(|step| count % step == 0 && lines[step..] == lines[..count - step])
}

fn formula(kind: Kind, axes: &[Expr; 2], [p, q]: Pair, table: Vec<Vec<u64>>) -> Formula {
    if (p, q) == (1, 1) {
        return constant(kind, table[0][0]).into();
    }
    let remainders = [remainder(axes[0].clone(), p), remainder(axes[1].clone(), q)];
    let expr = match kind {
        Kind::Outcomes => separately(axes, &table).unwrap_or_else(|| {
            let cells = (0..p).flat_map(|x| (0..q).map(move |y| [x, y]));
            let lost = cells.filter(|&[x, y]| table[x as usize][y as usize] == 0);
            Set::of(lost.map(Vec::from).collect()).test(&remainders)
        }),
        _ => Lookup::in_rows(table, remainders),
    };
    Formula::reading((p * q) as usize, expr)
}

/// A test of each remainder, if the lost cells are where some rows cross some columns.
fn separately(axes: &[Expr; 2], table: &[Vec<u64>]) -> Option<Expr> {
    let rows: Vec<bool> = table.iter().map(|row| row.contains(&0)).collect();
    let columns: Vec<bool> =
        (0..table[0].len()).map(|y| table.iter().any(|row| row[y] == 0)).collect();
    let count = |lines: &[bool]| lines.iter().filter(|&&is_lost| is_lost).count();
    if table.iter().flatten().filter(|&&mark| mark == 0).count() != count(&rows) * count(&columns) {
        return None;
    }
    let tested = axes.iter().zip([rows, columns]).filter(|(_, lines)| lines.contains(&false));
    let tests = tested.map(|(axis, lines)| remainder_test(axis.clone(), &lines));
    tests.reduce(|one, other| Connective::And.of(one, other))
}
