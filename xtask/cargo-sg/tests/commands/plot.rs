use assert_cmd::Command;
use itertools::Itertools;
use predicates::str::contains;
use std::path::Path;

pub const LOSING: &str = "#D53E1F";
const CYCLE: &str = "#FDE9B0";

fn plot(game: &str, last_heap: &str, file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
    command.args(["plot", game, "-n", last_heap, "-o"]).arg(file);
    command
}

fn svg_of(game: &str, last_heap: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    plot(game, last_heap, Path::new("plot.svg")).current_dir(&folder).assert().success().stderr("");
    fs_err::read_to_string(folder.path().join("plot.svg")).unwrap()
}

pub fn elements<'a>(svg: &'a str, tag: &'a str) -> impl Iterator<Item = &'a str> {
    svg.lines().filter(move |line| line.starts_with(&format!("<{tag} ")))
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

pub fn number(element: &str, name: &str) -> i32 {
    attribute(element, name).parse().unwrap()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter(|line| !line.starts_with('<')).collect()
}

#[test]
fn each_heap_of_a_short_table_is_a_dot_at_its_value() {
    let svg = svg_of("dawsons-kayles", "10");
    let dots: Vec<_> = elements(&svg, "circle").collect();
    assert!(dots.iter().map(|dot| number(dot, "cx")).is_sorted_by(|left, right| left < right));

    // OEIS A002187
    let values = [0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3];
    let levels = dots.iter().map(|dot| number(dot, "cy")).sorted().rev().dedup().collect_vec();
    let level = |dot: &&str| levels.iter().position(|&y| y == number(dot, "cy")).unwrap();
    assert_eq!(dots.iter().map(level).collect_vec(), values);
    assert!(dots.iter().map(|dot| dot.contains(LOSING)).eq(values.map(|value| value == 0)));
}

#[test]
fn the_axes_are_named_and_have_whole_ticks() {
    for (last_heap, ticks) in [("0", "0 1 0 1"), ("3", "0 1 2 3 0 1 2 3")] {
        let svg = svg_of("nim", last_heap);
        let (numbers, words): (Vec<_>, Vec<_>) =
            texts(&svg).into_iter().partition(|text| text.parse::<f64>().is_ok());
        assert_eq!(numbers.join(" "), ticks);
        for label in ["Grundy values of nim", "heap size", "Grundy value"] {
            assert!(words.contains(&label), "{label}");
        }
    }
}

#[test]
fn only_a_proved_period_is_marked() {
    let svg = svg_of("kayles", "200");
    assert!(svg.contains("proved period 12 from heap 71"));
    let band = elements(&svg, "rect").filter(|rect| rect.contains(CYCLE)).last().unwrap();
    let band = number(band, "x")..number(band, "x") + number(band, "width");
    assert!(elements(&svg, "circle").positions(|dot| band.contains(&number(dot, "cx"))).eq(71..83));

    let unproved = svg_of("kayles", "150");
    assert!(!unproved.contains("period") && !unproved.contains(CYCLE));
}

#[test]
fn bins_keep_a_lone_heap() {
    // Kayles has the values 0 to 8, and only heap 0 has 0, and only heap 28 has 5.
    let svg = svg_of("kayles", "1e6");
    let top = |outline| attribute(outline, "points").split([',', ' ']).nth(1).unwrap();
    assert_eq!(elements(&svg, "polygon").map(top).unique().count(), 9);
    assert_eq!(elements(&svg, "polygon").filter(|outline| outline.contains(LOSING)).count(), 1);
}

#[test]
fn a_million_heaps_stay_under_two_megabytes() {
    for game in ["nim", "grundy", "sub:1..5000"] {
        assert!(svg_of(game, "1e6").len() < 2_000_000, "{game}");
    }
}

#[test]
fn a_long_name_is_cut_to_fit() {
    let svg = svg_of(&format!("sub:{}", (1..1000).step_by(2).join(",")), "10");
    let title = texts(&svg)[0];
    assert!(title.starts_with("Grundy values of sub:1,3,5") && title.ends_with('…'));
    assert!(title.chars().count() < 70);
}

#[test]
fn a_bad_destination_is_refused_before_the_table() {
    let folder = tempfile::tempdir().unwrap();
    fs_err::create_dir(folder.path().join("folder.svg")).unwrap();
    for (name, message) in [
        ("plot.png", "must end in .svg"),
        ("plot.svg/", "must end in .svg"),
        ("missing/plot.svg", "there is no folder"),
        ("folder.svg", "is a folder"),
    ] {
        // This table would be refused too, with another message.
        plot("0.007", "1e15", &folder.path().join(name))
            .assert()
            .failure()
            .stderr(contains(message));
    }
    assert_eq!(fs_err::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn only_a_finished_picture_replaces_a_file_and_a_foreign_one_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Old & <new>.SVG");
    fs_err::write(&file, "old").unwrap();
    plot("0.007", "10", &file).assert().code(1).stderr(contains("--force"));
    plot("0.007", "1e15", &file).arg("--force").assert().failure();
    assert_eq!(fs_err::read_to_string(&file).unwrap(), "old");
    plot("0.007", "10", &file).arg("--force").assert().success();
    plot("nim", "10", &file).assert().success();
    assert!(texts(&fs_err::read_to_string(&file).unwrap()).contains(&"Grundy values of nim"));
}

#[test]
fn the_picture_in_the_docs_is_what_its_command_draws() {
    let docs = crate::fixture::repository().join("docs");
    let command = "cargo sg plot 0.644 -n 8000 -o docs/pictures/0.644.svg";
    assert!(fs_err::read_to_string(docs.join("heap-games.md")).unwrap().contains(command));
    let stored = fs_err::read_to_string(docs.join("pictures/0.644.svg")).unwrap();
    assert!(stored.lines().eq(svg_of("0.644", "8000").lines()), "run `{command}`");
}
