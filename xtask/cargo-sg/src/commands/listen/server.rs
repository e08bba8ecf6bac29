//! Serves every connection on one thread, so problems are made one at a time and nobody who is
//! silent holds up another.

use super::companion::Importer;
use super::connections::{Connections, Share};
use super::http::{self, Reply};
use super::say;
use anyhow::{Context, Result};
use hyper::StatusCode;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use std::cell::RefCell;
use std::io::ErrorKind;
use std::net::{self, Ipv4Addr, Ipv6Addr};
use std::rc::Rc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{LocalSet, spawn_local, yield_now};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// For each connection. The headers must fit in it.
const BUFFER_BYTES: usize = 64 << 10;

/// Returns only if it cannot start.
pub fn serve(sockets: Vec<net::TcpListener>, importer: Importer) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (importer, connections) = (Rc::new(RefCell::new(importer)), Connections::default());
    LocalSet::new().block_on(&runtime, async {
        for socket in sockets {
            socket.set_nonblocking(true)?;
            spawn_local(accept(
                TcpListener::from_std(socket)?,
                Rc::clone(&importer),
                connections.clone(),
            ));
        }
        std::future::pending().await
    })
}

async fn accept(socket: TcpListener, importer: Rc<RefCell<Importer>>, connections: Connections) {
    loop {
        match socket.accept().await {
            Ok((stream, _)) => {
                connections.add(|share| serve_connection(stream, Rc::clone(&importer), share))
            }
            // The system may allow fewer open files.
            Err(_) if connections.close_oldest() => {}
            Err(error) => {
                say(&format!("cannot accept a connection: {error}"));
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
        // A request is read before a crowd behind it can push it out.
        yield_now().await;
    }
}

async fn serve_connection(stream: TcpStream, importer: Rc<RefCell<Importer>>, share: Share) {
    let answer = service_fn(|request| async {
        let reply = match http::read_json(request, &share).await {
            Ok(task) => importer.borrow_mut().receive(task),
            Err(refusal) => refusal,
        };
        say(&reply.text);
        reply.into_response()
    });
    let mut options = http1::Builder::new();
    options.max_buf_size(BUFFER_BYTES);
    // The extension hangs up after half a second, and still wants its problem.
    options.half_close(true);
    // With a timer, hyper closes a connection that has been idle for 30 s.
    options.timer(TokioTimer::new());
    if let Err(error) = options.serve_connection(TokioIo::new(stream), answer).await
        && error.is_parse()
    {
        say(&Reply::refusal(StatusCode::BAD_REQUEST, error).text);
    }
}

/// The extension posts to `localhost`, which a browser may take for 127.0.0.1 or for `[::1]`. So this
/// binds one port at both, or at the first on a machine without IPv6. Port 0 is any free one.
pub fn bind(port: u16) -> Result<Vec<net::TcpListener>> {
    loop {
        let first = net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).context("127.0.0.1")?;
        match net::TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
            Ok(second) => return Ok(vec![first, second]),
            Err(error) if error.kind() != ErrorKind::AddrInUse => return Ok(vec![first]),
            Err(error) if port != 0 => return Err(error).context("[::1]"),
            Err(_) => continue,
        }
    }
}
