//! `cargo sg listen`

mod companion;
mod connections;
mod http;
mod server;

use crate::interruption;
use crate::project::start::layout::Layout;
use crate::project::workspace::Workspace;
use anyhow::{Result, anyhow};
use companion::Importer;
use std::io::{Write, stdout};

/// Start each problem that the Competitive Companion browser extension sends, with its samples
///
/// Run this, open a problem or a whole contest in the browser, and click the extension's button.
/// Each is laid out as by `new`. It listens on 127.0.0.1 and [::1] until Ctrl-C, and refuses web
/// pages' requests and bodies over 16 MiB.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} listen --port 27121"))]
pub struct Arguments {
    /// The extension posts to 1327, 4244, 6174, 10042, 10043, 10045, 27121, and any port in its
    /// settings; 0 picks a free one
    #[arg(long, default_value_t = 10043)]
    port: u16,
}

pub fn run(workspace: Workspace, &Arguments { port }: &Arguments) -> Result<()> {
    // Better now than at the first problem.
    Layout::find(&workspace, &std::env::current_dir()?)?;
    let sockets = server::bind(port).map_err(|error| {
        anyhow!(
            "cannot listen on port {port} of {error:#}; choose another with --port (see --help)"
        )
    })?;
    interruption::catch()?;
    for socket in &sockets {
        say(&format!("listening on http://{}", socket.local_addr()?));
    }
    say("click Competitive Companion's button on a problem or a contest; Ctrl-C stops");
    server::serve(sockets, Importer::new(workspace))
}

/// Problems are still wanted when nobody reads about them.
fn say(text: &str) {
    let _ = writeln!(stdout(), "{text}");
}
