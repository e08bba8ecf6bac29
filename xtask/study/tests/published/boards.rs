use crate::rows;
use sg_study::boards::{BoardGame, Study};

fn value(game: BoardGame, rows: u32, columns: u32) -> String {
    Study::new(game, rows, columns).value().unwrap().0.to_string()
}

#[test]
#[ignore = "needs the published tables"]
fn cram_to_42_cells_and_on_even_sides() {
    let mut checked = 0;
    for row in rows("cram_normal.tsv") {
        let [height, width] = [0, 1].map(|field| row[field].parse::<u32>().unwrap());
        if height * width <= 42 && height < 6 || height % 2 == 0 && width % 2 == 0 {
            assert_eq!(value(BoardGame::Cram, height, width), row[2], "{row:?}");
            checked += 1;
        }
    }
    assert!(checked > 25);
}

#[test]
#[ignore = "needs the published tables"]
fn node_kayles_on_three_rows_and_queens_to_11() {
    let table = rows("node_kayles.tsv");
    let terms = |graph: &str| {
        let row = table.iter().find(|row| row[0] == graph).unwrap();
        (row[2].parse::<u32>().unwrap()..).zip(row[3].split(','))
    };
    for (n, expected) in terms("grid_3xn") {
        assert_eq!(value(BoardGame::NodeKayles, 3, n), expected, "3x{n}");
    }
    for (n, expected) in terms("queens_nxn").filter(|(n, _)| (1..=11).contains(n)) {
        assert_eq!(value(BoardGame::Queens, n, n), expected, "{n}x{n}");
    }
}

#[test]
#[ignore = "needs the published tables"]
fn chomp_on_three_rows_has_the_published_winning_bite() {
    for row in rows("chomp_3_rows.tsv") {
        let [n, whole_rows, columns] = [0, 1, 2].map(|field| row[field].parse::<u32>().unwrap());
        let bite = Study::new(BoardGame::Chomp, 3, n).winning_move().unwrap();
        assert_eq!(bite, Some(vec![(whole_rows, columns)]), "3x{n}");
    }
}
