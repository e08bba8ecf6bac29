//! An entry of a written table.

use super::text::{Text, joined, listed};
use super::tree::{At, Expr, Operation, bits_of};
use super::types::{Offset, Type};
use super::writer::Writer;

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

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let is_wide = writer.is_wide(self.most(operands));
        let ty = writer.pick([
            self.ty(operands).to_string(),
            writer.type_name(is_wide).to_owned(),
            String::new(),
        ]);
        let numbers = |row: &[i128]| Vec::from_iter(row.iter().map(|&it| writer.number(it)));
        let (width, [open, close]) =
            (self.rows[0].len(), writer.pick([["[", "]"], ["{", "}"], ["[", "]"]]));
        let (entries, rust, cpp) = match operands {
            [_] => (numbers(&self.rows[0]), format!("[{ty}; {width}]"), String::new()),
            _ => {
                let row = |row: &Vec<i128>| format!("{open}{}{close}", joined(numbers(row), ", "));
                let rust = format!("[[{ty}; {width}]; {}]", self.rows.len());
                (self.rows.iter().map(row).collect(), rust, format!("[{width}]"))
            }
        };
        let (rust, cpp) = (format!("static @: {rust} = ["), format!("const {ty} @[]{cpp} = {{"));
        let table = writer.table("TABLE", [[&rust, &cpp, "@ = ["], ["];", "};", "]"]], &entries);
        let index = ["[$0 as usize]", "[$0]", "[$0]"];
        let indices = operands.chunks(1).map(|operand| writer.spell(index, operand).text);
        Text::atom(table + &joined(indices, ""))
    }
}
