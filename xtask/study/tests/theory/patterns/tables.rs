use crate::support::{Subtraction, rules};
use sg_core::{Nimber, SolveError};
use sg_study::pattern::Table;
use sg_study::small;

fn assert_lines(table: impl ToString, lines: &[&str]) {
    assert_eq!(table.to_string(), lines.join("\n"));
}

#[test]
fn a_folded_table_has_a_column_for_each_remainder() {
    let table = Table::of_game(Subtraction(vec![1, 2]), 8..=13).unwrap();
    let [head, rule] = [" + |  0  1  2", "---+---------"];
    assert_lines(table.folded(3), &[head, rule, " 6 |        2", " 9 | *0  1  2", "12 | *0  1"]);
    let outcomes = table.outcomes();
    assert_lines(outcomes.folded(3), &[head, rule, " 6 |        N", " 9 | *P  N  N", "12 | *P  N"]);
}

#[test]
fn a_table_that_fits_a_line_starts_at_its_first_position() {
    let table =
        Table::of_heaps(u64::MAX - 1, [Nimber(100), Nimber(0)]).folded(usize::MAX).to_string();
    assert_eq!(table.lines().last(), Some("18446744073709551614 |  100   *0"));
}

#[test]
fn a_grid_is_as_wide_as_its_labels_and_entries() {
    assert_lines(
        Table::of(small::pairs(999..=1000, 9..=10), |(a, b)| Nimber(a % b)).grid(),
        &[r" a\b |   9  10", "-----+--------", " 999 |  *0   9", "1000 |   1  *0"],
    );
}

#[test]
fn a_grid_has_blanks_for_absent_positions_and_no_star_for_a_bare_zero() {
    let triangle = small::pairs(0..2, 0..2).filter(|(a, b)| a <= b);
    let table = Table::of(triangle, |(a, b)| a - b).named(&["x", "y"]);
    assert_lines(
        table.grid(),
        &[r"x\y |   0   1", "----+--------", "  0 |   0  -1", "  1 |       0"],
    );
}

#[test]
fn a_rule_for_a_long_table_holds_past_the_part_that_is_searched() {
    let guess = |fault| {
        Table::of(0..40_000_u32, |&n| (f64::from(n).sqrt() as u32) % 2 + u32::from(n == fault))
            .guess()
    };
    assert!(guess(u32::MAX).values().is_some());
    assert_eq!(guess(39_000).values(), None);
}

#[test]
fn empty_tables_have_no_rule() {
    let sequence = Table::of(0..0, |&n| Nimber(n));
    let grid = Table::of(small::pairs(0..3, 0..0), |_| true);
    for text in [sequence.folded(9).to_string(), grid.grid().to_string()] {
        assert_eq!(text.lines().count(), 2);
    }
    assert!(sequence.guess().losing().is_none() && grid.guess().losing().is_none());
}

#[test]
fn the_solver_says_why_there_is_no_table() {
    let endless = rules(|&position: &u8| vec![vec![position]]);
    assert_eq!(Table::of_game(endless, 3..5).unwrap_err(), SolveError::Cycle(3));
}

#[test]
#[should_panic = "steps of 1"]
fn a_range_with_gaps_is_not_folded() {
    Table::of((0..10).step_by(2), |&n| Nimber(n)).folded(2).to_string();
}
