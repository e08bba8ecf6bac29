//! `--save`, Ctrl-C, and many games at once.

use crate::sg::{json_of, sg};
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;
use std::path::Path;

/// Version 1 of the format, with the heaps 0 to 5 of Kayles. Python's `zlib.crc32` gave its checksum.
const KAYLES: &[u8] =
    b"sg-table 1\ngame 0.77\nheaps 6\nbytes-a-value 1\n\0\x01\x02\x03\x01\x04\x10\x36\xc3\x45";

fn saving(arguments: &str, file: &Path) -> assert_cmd::Command {
    let mut command = sg(arguments);
    command.arg("--save").arg(file);
    command
}

fn stdout_of(mut command: assert_cmd::Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn the_first_format_is_written_and_read() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kayles.sg");
    saving("values kayles -n 5", &file).assert().success().stderr("");
    assert_eq!(fs_err::read(&file).unwrap(), KAYLES);
    let resumed = saving("period 0.77", &file).assert().success();
    resumed.stdout(contains("period 12 and preperiod 71")).stderr(contains("from the 6 heaps"));
}

#[test]
fn the_values_come_from_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("edited.sg");
    let mut edited = KAYLES[..KAYLES.len() - 5].to_vec();
    edited.push(0);
    edited.extend(crc32fast::hash(&edited).to_le_bytes());
    fs_err::write(&file, edited).unwrap();
    saving("values kayles -n 5 --format bfile", &file).assert().stdout(contains("\n5 0\n"));
}

#[test]
fn every_command_prints_the_same_with_a_shorter_file_or_a_longer_and_loses_no_heap() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.sg");
    for command in [
        "stats 0.564 -n 300",
        "values 0.564 -n 3000",
        "period 0.564 -n 6000",
        "guess 0.564 -n 50",
        "move 0.564 70 900",
        "period 0.564 -n 100",
    ] {
        assert_eq!(stdout_of(saving(command, &file)), stdout_of(sg(command)), "{command}");
    }
    saving("stats 0.564 -n 1", &file).assert().stderr(contains("from the 6001 heaps"));
}

#[test]
fn a_foreign_or_damaged_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.sg");
    let refused = |game: &str, contents: &[u8], reason: &str| {
        fs_err::write(&file, contents).unwrap();
        saving(&format!("stats {game} -n 99"), &file).assert().code(1).stderr(contains(reason));
        assert_eq!(fs_err::read(&file).unwrap(), contents);
    };
    refused("0.07", KAYLES, "it holds the game 0.77, not 0.07");
    refused("0.77", b"my notes\n", "not a saved run");
    refused("0.77", &[b"sg-table 2", &KAYLES[10..]].concat(), "version 2");
    refused("0.77", &[KAYLES, b"\n"].concat(), "damaged");
    for place in 0..KAYLES.len() {
        let mut flipped = KAYLES.to_vec();
        flipped[place] ^= 2;
        refused("0.77", &flipped, "leaves it alone");
        refused("0.77", &KAYLES[..place], "leaves it alone");
    }
    saving("stats 0.77 -n 9", folder.path()).assert().code(1).stderr(contains("not a file"));
    let nowhere = folder.path().join("no/such/folder");
    saving("stats 0.007 -n 1e9", &nowhere).assert().code(1).stderr(contains("cannot write"));
    saving("period 0.7?", &file).assert().code(1).stderr(contains("one game"));
    saving("period 0.77 --misere", &file).assert().code(2);
}

#[test]
fn many_games_get_a_row_each_in_order() {
    let rows = stdout_of(sg("period kayles 0.1? sub:2,5 -n 500 --format jsonl"));
    let rows: Vec<Value> = rows.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let games = "kayles 0.10 0.11 0.12 0.13 0.14 0.15 0.16 0.17 sub:2,5".split(' ');
    assert_eq!(
        rows,
        games.map(|game| json_of(&format!("period {game} -n 500"))).collect::<Vec<_>>()
    );

    let table = "\
game  last heap  preperiod     period     saltus  result
0.77        150         71         12          -  a guess
0.3          15          0          2          -  proved
0.6         150          -          -          -  no period
";
    sg("period kayles 0.3 0.6 -n 150").assert().success().stdout(table);
    let csv = stdout_of(sg("period sub:1,3 nim --format csv"));
    assert!(csv.starts_with("game,last_heap,proved,preperiod,period,guess_preperiod,"), "{csv}");
    assert!(csv.contains("\n\"sub:1,3\",") && csv.ends_with(",false,,,,,0,1,1,true,\n"), "{csv}");
    // Plambeck and Siegel give misère 0.75 a quotient of order 8.
    sg("period 0.75 0.3 --misere --format csv")
        .assert()
        .stdout(contains("\n0.75,21,true,8,2,8,2,,\n"));

    assert_eq!(stdout_of(sg("period ?.? -n 9 --format json")).lines().count(), 2 * 8);
    assert_eq!(stdout_of(sg("period 0.? --hexadecimal -n 9 --format json")).lines().count(), 16);
    sg("period 0.???????").assert().code(1).stderr(contains("more than 1048576 games"));
    sg("period sub:?").assert().code(2).stderr(contains("digit of a code"));
}

#[test]
fn a_game_that_fails_stops_no_other() {
    let rows = contains("error: the table would take").and(contains("12          -  proved"));
    let run = sg("period 0.6 kayles -n 1e6 --memory-limit 100KB").assert().code(1);
    run.stdout(rows).stderr(contains("1 of 2 games failed"));
}

#[cfg(unix)]
mod signals {
    use super::*;
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Command, Output, Stdio};
    use std::time::Duration;

    /// It would take days.
    const ENDLESS: &str = "stats 0.007 -n 1e8";

    fn start(arguments: &str, folder: &Path) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        command.args(arguments.split(' ')).current_dir(folder);
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn interrupt(child: Child, signal: &str) -> Output {
        Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        output
    }

    fn heaps_in(file: &Path) -> u64 {
        let text = String::from_utf8_lossy(&fs_err::read(file).unwrap_or_default()).into_owned();
        text.lines().find_map(|line| line.strip_prefix("heaps ")?.parse().ok()).unwrap_or(0)
    }

    #[test]
    fn a_run_survives_a_kill_and_saves_on_ctrl_c_and_sigterm() {
        let folder = tempfile::tempdir().unwrap();
        let (file, command) = (folder.path().join("run.sg"), format!("{ENDLESS} --save run.sg"));
        let mut killed = start(&command, folder.path());
        while heaps_in(&file) == 0 {
            assert_eq!(killed.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(20));
        }
        killed.kill().unwrap();
        killed.wait().unwrap();

        for signal in ["-INT", "-TERM"] {
            let mut resumed = start(&command, folder.path());
            let mut said =
                BufReader::new(resumed.stderr.take().unwrap()).lines().map(Result::unwrap);
            assert!(said.next().unwrap().starts_with("Resuming"));
            interrupt(resumed, signal);
            let heaps = heaps_in(&file);
            assert!(said.next().unwrap().contains(&format!("with {heaps} heaps saved in run.sg")));
        }
        let heaps = heaps_in(&file);
        let further = format!("stats 0.007 -n {}", heaps.min(20_000) + 100);
        assert_eq!(stdout_of(saving(&further, &file)), stdout_of(sg(&further)));
    }

    #[test]
    fn a_checkpoint_that_cannot_be_written_leaves_the_last_one() {
        let folder = tempfile::tempdir().unwrap();
        fs_err::write(folder.path().join("run.sg"), KAYLES).unwrap();
        let full_disk = "trap '' XFSZ; ulimit -f 0; exec \"$0\" sg period kayles --save run.sg";
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", full_disk, env!("CARGO_BIN_EXE_cargo-sg")]).current_dir(folder.path());
        shell.assert().code(1).stderr(contains("cannot write run.sg"));
        assert_eq!(fs_err::read(folder.path().join("run.sg")).unwrap(), KAYLES);
        assert_eq!(fs_err::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn ctrl_c_says_how_far_many_games_got() {
        let mut child = start("period kayles 0.007 -n 1e8 --format json", Path::new("."));
        let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(rows.next().unwrap().unwrap().contains("0.77"));
        let said = String::from_utf8(interrupt(child, "-INT").stderr).unwrap();
        assert!(said.contains("after 1 of 2 games. The first without a row is 0.007"), "{said}");
    }
}
