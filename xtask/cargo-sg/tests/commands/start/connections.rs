//! `listen` beside other clients and servers, and when it is stopped.

use super::Scratch;
use super::listener::{Listener, status, task};
use predicates::str::contains;
use serde_json::json;
use std::io::{ErrorKind, Read};
use std::net::{Ipv6Addr, TcpListener, TcpStream};
use std::time::Duration;

/// It waits for less than the 30 s after which any idle connection is closed.
fn assert_closed(mut stream: &TcpStream) {
    stream.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
    let end = stream.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)), "{end:?}");
}

#[test]
fn the_oldest_stalled_body_makes_room() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    let start = " ".repeat(15 << 20);
    let stalled = [(); 3].map(|()| listener.open("Content-Length: 16000000", &start));
    assert_closed(&stalled[0]);
    assert_eq!(listener.post_text(&(start + &task("A", json!({})).to_string())), 200);
}

#[test]
fn idle_connections_and_odd_headers_stop_no_problem() {
    let scratch = Scratch::new();
    let listener = Listener::start(&scratch);
    let idle: Vec<_> = (0..100).map(|_| listener.connect("")).collect();
    assert_closed(&idle[0]);
    let body = task("A", json!({})).to_string();
    let headers = format!("User-Agent: 取石子\r\nContent-Length: {}", body.len());
    assert_eq!(status(&listener.open(&headers, &body)), 200);
    assert_eq!(status(&listener.open("Origin: https://取石子.cn", "")), 403);
    assert_eq!(status(&listener.connect("not HTTP\r\n\r\n")), 400);
}

#[test]
fn a_client_that_hangs_up_at_once_still_gets_its_problem() {
    let scratch = Scratch::new();
    let mut listener = Listener::start(&scratch);
    for index in ["A", "B", "C"] {
        listener.send(&task(index, json!({})));
    }
    for _ in 0..3 {
        listener.wait_for("made ");
    }
    assert_eq!(scratch.names_in("testdata"), ["codeforces-7a", "codeforces-7b", "codeforces-7c"]);
}

#[test]
fn both_loopbacks_are_served_and_both_must_be_free() {
    let Ok(other_tool) = TcpListener::bind((Ipv6Addr::LOCALHOST, 0)) else {
        // This machine has no IPv6.
        return;
    };
    let scratch = Scratch::new();
    let port = other_tool.local_addr().unwrap().port().to_string();
    let refusal = scratch.cargo_sg(&["listen", "--port", &port]).assert().failure();
    refusal.stderr(contains(format!("cannot listen on port {port} of [::1]")));

    let mut listener = Listener::start(&scratch);
    assert_eq!(listener.post(&task("A", json!({}))), 200);
    listener.address.set_ip(Ipv6Addr::LOCALHOST.into());
    assert_eq!(listener.post(&task("A", json!({}))), 409);
}

/// Its Cargo sends the signal, at each step in turn.
#[cfg(unix)]
#[test]
fn ctrl_c_leaves_a_whole_problem_or_nothing() {
    use std::os::unix::fs::PermissionsExt;

    for call in 2..=4 {
        let (scratch, tools) = (Scratch::new(), tempfile::tempdir().unwrap());
        let cargo = tools.path().join("cargo");
        let script = format!(
            "#!/bin/sh\necho >> \"$0.calls\"\n\
             if [ $(wc -l < \"$0.calls\") -eq {call} ]; then kill -INT $PPID $$; fi\n\
             exec '{}' \"$@\"\n",
            env!("CARGO")
        );
        fs_err::write(&cargo, script).unwrap();
        fs_err::set_permissions(&cargo, PermissionsExt::from_mode(0o755)).unwrap();
        let listener = Listener::start_with(&scratch, cargo.as_os_str());
        let _client = listener.send(&task("A", json!({})));
        assert_eq!(listener.exit_code(), Some(130));

        let mut expected =
            vec!["Cargo.lock", "Cargo.toml", "core", "problems", "rustfmt.toml", "xtask"];
        // By the last call, only Cargo.lock is left to do.
        if call == 4 {
            expected.insert(5, "testdata");
        }
        assert_eq!(scratch.names_in(""), expected);
        assert_eq!(scratch.path("problems/codeforces-7a").exists(), call == 4);
    }
}
