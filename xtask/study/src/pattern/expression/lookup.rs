//! An entry of a written table.

use super::text::{Preamble, Text, array, joined, listed};
use super::tree::{At, Expr, Operation, bits_of};
use super::types::{Offset, Type};

/// The last operand picks the column. With more than one row, the first picks the row.
pub struct Lookup {
    rows: Vec<Vec<i128>>,
    /// Whether its one row is a turn of a period.
    is_period: bool,
}

impl Lookup {
    pub fn in_row(row: Vec<u64>, index: Expr) -> Expr {
        Expr::new(Self::of(vec![row]), [index])
    }

    pub fn in_period(turn: Vec<u64>, remainder: Expr) -> Expr {
        Expr::new(Self { is_period: true, ..Self::of(vec![turn]) }, [remainder])
    }

    pub fn in_rows(rows: Vec<Vec<u64>>, indices: [Expr; 2]) -> Expr {
        Expr::new(Self::of(rows), indices)
    }

    fn of(rows: Vec<Vec<u64>>) -> Self {
        let rows = rows.into_iter().map(|row| row.into_iter().map(i128::from).collect());
        Self { rows: rows.collect(), is_period: false }
    }
}

impl Operation for Lookup {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let index = |operand: &Expr| usize::try_from(operand.at(at)?).ok();
        let row = if let [row, _] = operands { index(row)? } else { 0 };
        self.rows.get(row)?.get(index(operands.last()?)?).copied()
    }

    fn most(&self, _: &[Expr]) -> u128 {
        self.rows.iter().flatten().map(|entry| entry.unsigned_abs()).max().unwrap_or(0)
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        let is_signed = self.rows.iter().flatten().any(|&entry| entry < 0);
        (if is_signed { Type::signed } else { Type::unsigned })(self.most(operands))
    }

    fn with_scores(&self, node: &Expr, offset: Offset) -> Option<Expr> {
        let rows = self.rows.iter().map(|row| row.iter().map(|&it| offset.score(it)).collect());
        Some(Expr::new(Self { rows: rows.collect(), ..*self }, node.operands().to_vec()))
    }

    fn cost(&self) -> u32 {
        6 + self.rows.iter().map(|row| row.len() as u32).sum::<u32>()
    }

    fn bits(&self) -> f64 {
        bits_of(self.rows.iter().flatten().map(|&entry| entry as u64))
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let entries = match operands {
            [_] => listed(&self.rows[0]),
            _ => listed(&self.rows.iter().map(|row| format!("{row:?}")).collect::<Vec<_>>()),
        };
        let by = format!("by {}: {entries}", Text::tuple(operands.iter().map(Expr::words)).text);
        Text::loose(if self.is_period {
            format!("period {}, {by}", self.rows[0].len())
        } else {
            by
        })
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let mut table = array(&self.rows[0], self.ty(operands));
        if operands.len() > 1 {
            let rest = self.rows[1..].iter().map(|row| format!(", {row:?}"));
            table = format!("[{table}{}]", joined(rest, ""));
        }
        let indices = operands.iter().map(|index| format!("[{} as usize]", index.rust(preamble)));
        Text::atom(table + &joined(indices, ""))
    }
}
