//! `cargo xtask listen`

mod companion;
mod desk;
mod http;

use crate::workspace::Workspace;
use anyhow::{Context, Result, anyhow};
use desk::Desk;
use std::io::{Write, stdout};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use tiny_http::{Request, Server};

/// Start each problem that the Competitive Companion browser extension sends, with its samples
///
/// Run this, open a problem or a whole contest in the browser, and click the extension's button.
/// It listens on 127.0.0.1 until Ctrl-C, and refuses web pages' requests and bodies over 16 MiB.
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask listen --port 27121")]
pub struct Arguments {
    /// The extension posts to 1327, 4244, 6174, 10042, 10043, 10045, 27121, and any port in its
    /// settings; 0 picks a free one
    #[arg(long, default_value_t = 10043)]
    port: u16,
}

pub fn run(workspace: &Workspace, &Arguments { port }: &Arguments) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}; choose another with --port (see --help)")
    })?;
    say(&format!("listening on http://{}", server.server_addr()));
    say("click Competitive Companion's button on a problem or a contest; Ctrl-C stops");

    let desk = Arc::new(Mutex::new(Desk::new(workspace.root())));
    loop {
        let request = server.recv().context("cannot accept a connection")?;
        let desk = Arc::clone(&desk);
        // A client that stalls holds up its own thread alone.
        thread::spawn(move || serve(request, &desk));
    }
}

fn serve(mut request: Request, desk: &Mutex<Desk>) {
    match http::read_json(&mut request) {
        Ok(task) => {
            let mut desk = desk.lock().unwrap_or_else(PoisonError::into_inner);
            let reply = desk.receive(task);
            say(&reply.text);
            drop(desk);
            reply.send(request);
        }
        Err(refusal) => {
            say(&refusal.text);
            refusal.send(request);
        }
    }
}

/// Problems are still wanted when nobody reads about them.
fn say(text: &str) {
    let _ = writeln!(stdout(), "{text}");
}
