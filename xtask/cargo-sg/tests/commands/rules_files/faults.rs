//! Rules that are wrong, or that do not stop.

use super::{HALVES, Rules};
use predicates::str::contains;

#[test]
fn an_error_is_shown_as_the_language_gives_it() {
    let cases: [(_, _, &[_]); _] = [
        ("a.py", "\ndef moves(n)\n", &["File \"a.py\", line 2", "SyntaxError"]),
        (
            "a.py",
            "def moves(n):\n    return [0] * (1 // (n - 3))",
            &["failed at 3", "File \"a.py\", line 2, in moves", "ZeroDivisionError"],
        ),
        ("a.rs", "fn main() {}\nfn moves(n: u8) -> Vec<u8> { m }", &["--> a.rs:2:30", "E0425"]),
        ("a.rs", "fn moves(n: u8) -> Vec<u8> { vec![n - 1] }", &["at 0", "a.rs:1:35", "overflow"]),
        ("a.cpp", "\nbool answer(int n) { return m; }", &["does not compile", "a.cpp:2:29: error"]),
    ];
    for (name, source, messages) in cases {
        Rules::new(name, source).assert_refuses("values", messages);
    }
}

#[test]
fn rules_that_state_no_game_are_told_why() {
    for (source, message) in [
        ("def move(n): return []", "it needs a function `moves`"),
        ("def moves(n): pass\ndef answer(n): pass", "both `moves` and `answer`"),
        ("def moves(n): return [n / 2]", "it gave [0.0], and must give a list of positions"),
        ("def moves(heaps): return [h for h in heaps]", "A list is `*heaps`"),
        ("def moves(s: str): return []", "needs a constant ALPHABET"),
        ("def moves(a, b): pass\ndef legal(a): pass", "`legal` must take the same position"),
        ("S = []\nS.append(int(input()))\ndef moves(n): return S", "Rules get no input"),
    ] {
        Rules::new("a.py", source).assert_refuses("values", &[message]);
    }
}

#[test]
fn a_missing_tool_is_named() {
    for (name, tool) in [("a.py", "`python3`"), ("a.rs", "`rustc`"), ("a.cpp", "`c++`")] {
        let rules = Rules::new(name, "");
        rules.sg("values").env("PATH", rules.folder.path()).assert().code(1).stderr(contains(tool));
    }
}

#[test]
fn a_bad_position_or_flag_is_named() {
    let rules = Rules::new("a.py", "def legal(a, b): return a <= b\ndef moves(a, b): return []");
    rules.assert_refuses("move 1", &["a position is 2 numbers, not 1"]);
    rules.assert_refuses("move 2 1", &["(2, 1) is no position"]);
    rules.assert_refuses("values -n 1e9", &["more than"]);
    rules.assert_refuses("values --save table.sg", &["--save is for heap games"]);
    crate::sg::sg("values missing.py").assert().code(1).stderr(contains("no file missing.py"));
    Rules::new("a.txt", HALVES).sg("values").assert().code(2).stderr(contains("ends in .py"));
}

#[test]
fn rules_that_do_not_stop_are_stopped() {
    let refuses = |source, flags: &str, messages: &[&str]| {
        Rules::new("a.py", source).assert_refuses(&format!("move 5 {flags}"), messages);
    };
    refuses("def moves(n):\n while True: pass", "--time-limit 0.2", &["time ran out", "at 5"]);
    refuses("def moves(n): return [n + 1]", "--time-limit 0.2", &["--time-limit"]);
    refuses("def answer(n): return answer(n)", "--time-limit 600", &["the recursion is too deep"]);
    refuses(
        "import time\ndef answer(n):\n memo = b'x' * 10**8\n time.sleep(600)",
        "--time-limit 600 --memory-limit 50MiB",
        &["stopped at 5", "--memory-limit"],
    );
}

#[cfg(unix)]
#[test]
fn no_process_outlives_a_signal() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    // The rules and their child hold a pipe, which ends when both have.
    let source = "import subprocess\ndef moves(n):\n pipe = open('pipe', 'w')\n \
        child = subprocess.Popen(['sleep', '600'], stdout=pipe)\n \
        print('started', file=pipe, flush=True)\n child.wait()";
    for signal in ["-INT", "-KILL"] {
        let rules = Rules::new("a.py", source);
        let pipe = rules.folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut command = rules.process("move 5 --time-limit 600");
        let mut program = command.stderr(Stdio::null()).spawn().unwrap();
        let mut pipe = BufReader::new(fs_err::File::open(pipe).unwrap());
        assert_eq!(pipe.read_line(&mut String::new()).unwrap(), "started\n".len());

        let kill = format!("kill {signal} {}", program.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(!program.wait().unwrap().success());
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(pipe.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(120)), Ok(true), "{signal}");
    }
}
