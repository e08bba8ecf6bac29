//! Keeps the open connections within bounds. The extension sends each request at once and whole,
//! so when room is needed, the oldest connection is the one that has stalled.

use super::say;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use tokio::task::{JoinHandle, spawn_local};

/// Well below the 256 open files that macOS allows by default.
const MOST_CONNECTIONS: usize = 64;
pub const LARGEST_BODY: usize = 16 << 20;
const MOST_BYTES_IN_BODIES: usize = 2 * LARGEST_BODY;

/// From the oldest to the newest.
#[derive(Clone, Default)]
pub struct Connections(Rc<RefCell<VecDeque<Connection>>>);

struct Connection {
    task: JoinHandle<()>,
    body_bytes: Rc<Cell<usize>>,
}

/// One connection's share of the memory for bodies.
pub struct Share {
    all: Connections,
    body_bytes: Rc<Cell<usize>>,
}

impl Connections {
    pub fn add<F: Future<Output = ()> + 'static>(&self, serve: impl FnOnce(Share) -> F) {
        self.0.borrow_mut().retain(|connection| !connection.task.is_finished());
        if self.0.borrow().len() == MOST_CONNECTIONS {
            self.close_oldest();
        }
        let body_bytes = Rc::default();
        let share = Share { all: self.clone(), body_bytes: Rc::clone(&body_bytes) };
        self.0.borrow_mut().push_back(Connection { task: spawn_local(serve(share)), body_bytes });
    }

    /// Returns whether there was one.
    pub fn close_oldest(&self) -> bool {
        self.0.borrow_mut().pop_front().inspect(Connection::close).is_some()
    }
}

impl Connection {
    fn close(&self) {
        self.task.abort();
        if self.body_bytes.take() > 0 {
            say("dropped a request whose body had stalled");
        }
    }
}

impl Share {
    /// Says how much of a body the connection holds now, and makes room for that.
    pub fn hold(&self, bytes: usize) {
        self.body_bytes.set(bytes);
        let all = self.all.0.borrow();
        let mut newer = 0;
        for connection in all.iter().rev().filter(|it| it.body_bytes.get() > 0) {
            newer += connection.body_bytes.get();
            if newer > MOST_BYTES_IN_BODIES {
                connection.close();
            }
        }
    }
}
