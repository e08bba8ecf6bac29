//! A running `listen`, and a client for it.

use super::Scratch;
use serde_json::{Value, json};
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

/// Only a guard against a hang.
const TIMEOUT: Duration = Duration::from_secs(120);

pub struct Listener {
    pub address: SocketAddr,
    process: Child,
    terminal: BufReader<ChildStdout>,
}

impl Listener {
    pub fn start(scratch: &Scratch) -> Self {
        Self::start_with(scratch, env!("CARGO").as_ref())
    }

    pub fn start_with(scratch: &Scratch, cargo: &OsStr) -> Self {
        let mut command =
            scratch.command(env!("CARGO_BIN_EXE_cargo-sg"), &["listen", "--port", "0"]);
        let mut process = command.env("CARGO", cargo).stdout(Stdio::piped()).spawn().unwrap();
        let mut terminal = BufReader::new(process.stdout.take().unwrap());
        let line = first_line(&mut terminal);
        let address =
            line.trim_end().strip_prefix("listening on http://").unwrap().parse().unwrap();
        Self { address, process, terminal }
    }

    /// Sends a POST with these header lines, and leaves the connection open.
    pub fn open(&self, headers: &str, body: &str) -> TcpStream {
        self.connect(&format!("POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}"))
    }

    pub fn connect(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn post_text(&self, body: &str) -> u16 {
        status(&self.open(&format!("Content-Length: {}", body.len()), body))
    }

    pub fn post(&self, task: &Value) -> u16 {
        status(&self.send(task))
    }

    /// Does not wait for the answer.
    pub fn send(&self, task: &Value) -> TcpStream {
        let body = task.to_string();
        self.open(&format!("Content-Length: {}", body.len()), &body)
    }

    pub fn wait_for(&mut self, start: &str) {
        while !first_line(&mut self.terminal).starts_with(start) {}
    }

    pub fn exit_code(mut self) -> Option<i32> {
        self.process.wait().unwrap().code()
    }

    /// All that it printed after its address.
    pub fn stop(mut self) -> String {
        self.process.kill().unwrap();
        let mut text = String::new();
        self.terminal.read_to_string(&mut text).unwrap();
        text
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A problem of one Codeforces contest, with these fields changed.
pub fn task(index: &str, changes: Value) -> Value {
    let mut task = json!({
        "name": format!("{index}. Game"),
        "group": "Codeforces - Round 1",
        "url": format!("https://codeforces.com/contest/7/problem/{index}"),
        "interactive": false,
        "memoryLimit": 256,
        "timeLimit": 2000,
        "tests": [{"input": "1 2\n", "output": "Alice\n"}, {"input": "3 3\n", "output": "Bob\n"}],
        "testType": "single",
        "input": {"type": "stdin"},
        "output": {"type": "stdout"},
        "languages": {"java": {"mainClass": "Main", "taskClass": "Game"}},
        "batch": {"id": index, "size": 1},
    });
    task.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    task
}

pub fn status(stream: &TcpStream) -> u16 {
    first_line(BufReader::new(stream)).split(' ').nth(1).unwrap().parse().unwrap()
}

fn first_line(reader: impl BufRead) -> String {
    reader.lines().next().unwrap().unwrap()
}
