//! Solutions start a thread for its large stack, and join it at once. Such a thread runs in place, to
//! its end, which is one of the orders that real threads may take.

mod local;

pub use local::LocalKey;

use crate::one_thread::OneThread;
use crate::{host, io, rt};
use alloc_crate::boxed::Box;
use alloc_crate::rc::Rc;
use alloc_crate::string::String;
use core::any::Any;
use core::cell::Cell;

pub type Result<T> = core::result::Result<T, Box<dyn Any + Send>>;

pub struct JoinHandle<T>(T);

impl<T> JoinHandle<T> {
    /// It never fails, since a panic ends the whole program.
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}

pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(local::with_fresh_values(work))
}

type Task = Box<dyn FnOnce()>;

/// Waits for the host to start the program again.
static TASK: OneThread<Cell<Option<Task>>> = OneThread(Cell::new(None));

fn on_own_stack<T: 'static>(bytes: usize, work: impl FnOnce() -> T + 'static) -> T {
    let result = Rc::new(Cell::new(None));
    let shared = Rc::clone(&result);
    TASK.set(Some(Box::new(move || shared.set(Some(work())))));
    rt::INSTEAD_OF_MAIN.set(Some(|| TASK.take().expect("a task waits")()));
    host::start_on_stack(bytes);
    result.take().expect("the task has run")
}

#[derive(Default)]
pub struct Builder {
    stack_size: Option<usize>,
}

impl Builder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn name(self, _: String) -> Self {
        self
    }

    pub fn stack_size(self, bytes: usize) -> Self {
        Self { stack_size: Some(bytes) }
    }

    pub fn spawn<F: FnOnce() -> T + 'static, T: 'static>(
        self,
        work: F,
    ) -> io::Result<JoinHandle<T>> {
        Ok(match self.stack_size {
            Some(bytes) => on_own_stack(bytes, || spawn(work)),
            None => spawn(work),
        })
    }
}
