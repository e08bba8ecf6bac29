use crate::support::{Subtraction, rules};
use sg_core::{Nimber, SolveError};
use sg_study::pattern::{Grid, Sequence};

fn assert_lines(table: impl ToString, lines: &[&str]) {
    assert_eq!(table.to_string(), lines.join("\n"));
}

#[test]
fn a_folded_table_has_a_column_for_each_remainder() {
    let table = Sequence::of_game(Subtraction(vec![1, 2]), 8..=13).unwrap();
    let [head, rule] = [" + |  0  1  2", "---+---------"];
    assert_lines(table.folded(3), &[head, rule, " 6 |        2", " 9 | *0  1  2", "12 | *0  1"]);
    let outcomes = table.outcomes();
    assert_lines(outcomes.folded(3), &[head, rule, " 6 |        N", " 9 | *P  N  N", "12 | *P  N"]);
}

#[test]
fn a_table_that_fits_a_line_starts_at_its_first_position() {
    let table =
        Sequence::new(u64::MAX - 1, [Nimber(100), Nimber(0)]).folded(usize::MAX).to_string();
    assert_eq!(table.lines().last(), Some("18446744073709551614 |  100   *0"));
}

#[test]
fn a_grid_is_as_wide_as_its_labels_and_entries() {
    assert_lines(
        Grid::from_fn(999..=1000_u64, 9..=10_u64, |a, b| a % b),
        &[r" a\b |   9  10", "-----+--------", " 999 |  *0   9", "1000 |   1  *0"],
    );
}

#[test]
fn empty_tables_have_no_rule() {
    let (sequence, grid) = (Sequence::from_fn(0..0, Nimber), Grid::from_fn(0..3, 0..0, u64::min));
    assert_eq!([sequence.to_string().lines().count(), grid.to_string().lines().count()], [2, 5]);
    assert!(sequence.guess().losing().is_none() && grid.guess().losing().is_none());
}

#[test]
fn the_solver_says_why_there_is_no_table() {
    let endless = rules(|&position: &u8| vec![vec![position]]);
    assert_eq!(Sequence::of_game(endless, 3..5).unwrap_err(), SolveError::Cycle(3));
}

#[test]
#[should_panic = "steps of 1"]
fn a_range_with_gaps_is_refused() {
    Sequence::from_fn((0..10).step_by(2), Nimber);
}
