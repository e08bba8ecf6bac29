use super::listener::{Listener, status, task};
use super::{ODD_TITLE, Scratch};
use predicates::str::contains;
use serde_json::json;
use std::net::Shutdown;

const LARGEST_BODY: usize = 16 << 20;

#[test]
fn a_problem_arrives_with_its_samples_limits_and_title() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    assert!(listener.address.ip().is_loopback());
    assert_eq!(listener.post(&task("A", json!({"name": ODD_TITLE}))), 200);

    let expected = json!({
        "title": ODD_TITLE,
        "url": "https://codeforces.com/contest/7/problem/A",
        "judge": "codeforces",
        "techniques": [],
        "time-limit-ms": 2000,
        "memory-limit-kb": 262_144,
    });
    assert_eq!(scratch.metadata("codeforces-7a"), expected);
    let files = ["sample-1.ans", "sample-1.in", "sample-2.ans", "sample-2.in"];
    assert_eq!(scratch.names_in("testdata/codeforces-7a"), files);
    assert_eq!(
        files.map(|file| scratch.read(&format!("testdata/codeforces-7a/{file}"))),
        ["Alice\n", "1 2\n", "Bob\n", "3 3\n"]
    );
    let terminal = listener.stop();
    assert!(terminal.contains("escaped 取石子, with 2 samples\n  next: "), "{terminal}");
    assert!(!terminal.contains(['\x1B', '\r', '\0', '\u{202E}']), "{terminal:?}");
}

#[test]
fn a_binary_in_a_new_package_keeps_what_the_browser_sent() {
    let scratch = Scratch::with(&[]);
    let listener = Listener::start(&scratch);
    assert_eq!(listener.post(&task("A", json!({"interactive": true}))), 200);
    let kept = "// https://codeforces.com/contest/7/problem/A\n// Time limit: 2000 ms\n\
                // Memory limit: 262144 KiB\n// Interactive: yes\n";
    assert!(scratch.read("src/bin/codeforces-7a.rs").starts_with(kept));
    let listed = scratch.cargo_sg(&["list", "--format", "markdown"]).assert().success();
    listed.stdout(contains("https://codeforces.com/contest/7/problem/A"));
}

#[test]
fn a_contest_arrives_whole_and_overwrites_nothing() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    let file = json!({"type": "file", "fileName": "game.in"});
    let contest = [
        task("A", json!({"timeLimit": 1100.0000000000002, "memoryLimit": 62.5, "input": file})),
        task("A", json!({"name": "Again", "tests": []})),
        task("B", json!({"timeLimit": null, "memoryLimit": 0, "interactive": true})),
        json!({"name": "Bare", "url": "http://poj.org/problem?id=1067"}),
    ];
    let statuses = contest.map(|mut task| {
        task["batch"] = json!({"id": "round", "size": 4});
        listener.post(&task)
    });
    assert_eq!(statuses, [200, 409, 200, 200]);

    let facts = |id| {
        let about = scratch.metadata(id);
        json!(["title", "time-limit-ms", "memory-limit-kb", "interactive"].map(|key| &about[key]))
    };
    assert_eq!(facts("codeforces-7a"), json!(["A. Game", 1100, 64_000, null]));
    assert_eq!(facts("codeforces-7b"), json!(["B. Game", null, null, true]));
    assert_eq!(facts("poj-1067"), json!(["Bare", null, null, null]));
    let terminal = listener.stop();
    for part in ["a file (game.in)", "[2/4] refused Again", "is interactive", "[4/4] made poj-1067"]
    {
        assert!(terminal.contains(part), "{terminal}");
    }
}

#[test]
fn extensions_are_heard_and_web_pages_are_not() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    let from = |origin: &str, index| {
        let body = task(index, json!({})).to_string();
        status(
            &listener.open(&format!("origin: {origin}\r\nContent-Length: {}", body.len()), &body),
        )
    };
    for page in ["http://localhost", "HTTPS://a.b", "https://moz-extension:1", "null", "NULL", ""] {
        assert_eq!(from(page, "X"), 403, "{page}");
    }
    assert_eq!(from("chrome-extension://abc", "A"), 200);
    assert_eq!(from("moz-extension://a-b-c", "B"), 200);
    assert_eq!(scratch.names_in("problems"), ["codeforces-7a", "codeforces-7b", "old_one"]);
}

#[test]
fn a_body_is_taken_up_to_the_limit_and_no_further() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    for declared in [LARGEST_BODY + 1, 1 << 46, usize::MAX / 2] {
        assert_eq!(status(&listener.open(&format!("Content-Length: {declared}"), "{")), 413);
    }
    let task = task("A", json!({})).to_string();
    let fullest = " ".repeat(LARGEST_BODY - task.len()) + &task;
    let endless = format!("{:x}\r\n{fullest} ", 2 * LARGEST_BODY);
    assert_eq!(status(&listener.open("Transfer-Encoding: chunked", &endless)), 413);
    assert_eq!(listener.post_text(&fullest), 200);
}

#[test]
fn no_bad_request_holds_up_the_next_problem() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    let stalled = listener.open("Content-Length: 5000", "{");
    assert_eq!(status(&listener.connect("GET / HTTP/1.1\r\n\r\n")), 405);
    for not_a_task in ["", "{", "[]", r#"{"name": "No URL"}"#] {
        assert_eq!(listener.post_text(not_a_task), 400);
    }
    let samples = vec![json!({"input": "", "output": ""}); 1001];
    for changes in [json!({"url": "../.."}), json!({"url": "file:///a"}), json!({"tests": samples})]
    {
        assert_eq!(listener.post(&task("A", changes)), 422);
    }
    assert_eq!(listener.post(&task("A", json!({}))), 200);
    stalled.shutdown(Shutdown::Write).unwrap();
    assert_eq!(status(&stalled), 400);
    assert_eq!(listener.stop().lines().filter(|line| line.starts_with("refused")).count(), 9);
}

#[test]
fn a_busy_port_is_an_error() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    let port = listener.address.port().to_string();
    let second = scratch.cargo_sg(&["listen", "--port", &port]).assert().failure();
    second.stderr(contains(format!("cannot listen on port {port}")));
}

#[test]
fn in_a_package_a_problem_arrives_as_a_binary() {
    let scratch = Scratch::with(&[("Cargo.toml", "package.name = 'mine'"), ("src/lib.rs", "")]);
    let listener = Listener::start(&scratch);
    assert_eq!(listener.post(&task("A", json!({"timeLimit": 1500}))), 200);
    assert_eq!(scratch.read("testdata/codeforces-7a/sample-2.ans"), "Bob\n");
    assert!(scratch.read("src/bin/codeforces-7a.rs").contains("// Time limit: 1500 ms\n"));
    scratch.cargo("check --bin codeforces-7a").assert().success();
    let terminal = listener.stop();
    let step = "`cargo sg test codeforces-7a`";
    assert!(terminal.contains(step), "{terminal}");
}
