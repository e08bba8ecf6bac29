//! Serves every connection on one thread, so problems are made one at a time and nobody who is
//! silent holds up another.

use super::connections::{Connections, Share};
use super::desk::Desk;
use super::http::{self, Reply};
use super::say;
use anyhow::Result;
use hyper::StatusCode;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{LocalSet, spawn_local, yield_now};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// For each connection. The headers must fit in it.
const BUFFER_BYTES: usize = 64 << 10;

/// Returns only if it cannot start.
pub fn serve(sockets: Vec<std::net::TcpListener>, desk: Desk) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (desk, connections) = (Rc::new(RefCell::new(desk)), Connections::default());
    LocalSet::new().block_on(&runtime, async {
        for socket in sockets {
            socket.set_nonblocking(true)?;
            spawn_local(accept(
                TcpListener::from_std(socket)?,
                Rc::clone(&desk),
                connections.clone(),
            ));
        }
        std::future::pending().await
    })
}

async fn accept(socket: TcpListener, desk: Rc<RefCell<Desk>>, connections: Connections) {
    loop {
        match socket.accept().await {
            Ok((stream, _)) => connections.add(|share| converse(stream, Rc::clone(&desk), share)),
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

async fn converse(stream: TcpStream, desk: Rc<RefCell<Desk>>, share: Share) {
    let answer = service_fn(|request| async {
        let reply = match http::read_json(request, &share).await {
            Ok(task) => desk.borrow_mut().receive(task),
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
