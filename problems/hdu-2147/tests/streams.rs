//! How a solution behaves on real pipes. `sg_core::io` does the work, so one problem stands for all.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

fn start(stdout: impl Into<Stdio>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hdu-2147"));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_case_is_answered_while_the_input_is_still_open() {
    let mut child = start(Stdio::piped());
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });

    for (case, answer) in [("3 3\n", "What a pity!"), ("3 4\r\n", "Wonderful!")] {
        stdin.write_all(case.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    stdin.write_all(b"0 0\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(Stdio::piped());
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"2 2\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let mut child = start(std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap());
    child.stdin.take().unwrap().write_all(b"2 2\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"cannot write the output: "));
}

#[test]
#[cfg(target_os = "linux")]
fn ten_million_cases_take_under_4_mb() {
    use std::io::Read;

    const CASES: usize = 10_000_000;
    let mut child = start(Stdio::piped());
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let feeder = thread::spawn(move || {
        stdin.write_all("1999 2000\n".repeat(CASES).as_bytes()).map(|()| stdin)
    });
    let expected = (CASES * "Wonderful!\n".len()) as u64;
    assert_eq!(std::io::copy(&mut stdout.take(expected), &mut std::io::sink()).unwrap(), expected);

    // The input is still open, so the process is there to be measured.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(feeder.join().unwrap().unwrap());
    assert!(child.wait().unwrap().success());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 < 4_000_000,
        "{peak}"
    );
}
