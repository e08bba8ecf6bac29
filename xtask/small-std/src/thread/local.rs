//! The type behind `thread_local!`.

use crate::one_thread::OneThread;
use crate::rt;
use alloc_crate::{boxed::Box, rc::Rc, vec::Vec};
use core::cell::{Cell, RefCell};

/// How many threads are running inside the main one.
static DEPTH: OneThread<Cell<usize>> = OneThread(Cell::new(0));

/// Drops a value of the running thread, and puts back that of the thread outside it.
type Destructor = Box<dyn FnOnce()>;

static DESTRUCTORS: OneThread<RefCell<Vec<Destructor>>> = OneThread(RefCell::new(Vec::new()));

/// Runs a thread, in which every key starts anew.
pub fn with_fresh_values<T>(work: impl FnOnce() -> T) -> T {
    let outer = DESTRUCTORS.take();
    DEPTH.set(DEPTH.get() + 1);
    let result = work();
    drop_values();
    DEPTH.set(DEPTH.get() - 1);
    DESTRUCTORS.replace(outer);
    result
}

fn drop_values() {
    // The list is not borrowed while a destructor runs, since that may use another key.
    let next = || DESTRUCTORS.borrow_mut().pop();
    while let Some(destructor) = next() {
        destructor();
    }
}

/// A value, and the depth of the thread that it belongs to.
type Owned<T> = (Rc<T>, usize);

pub struct LocalKey<T: 'static> {
    initial: fn() -> T,
    /// The value of the innermost thread that has one.
    innermost: OneThread<RefCell<Option<Owned<T>>>>,
}

impl<T> LocalKey<T> {
    #[doc(hidden)]
    pub const fn new(initial: fn() -> T) -> Self {
        Self { initial, innermost: OneThread(RefCell::new(None)) }
    }

    pub fn with<R>(&'static self, action: impl FnOnce(&T) -> R) -> R {
        action(&self.value())
    }

    fn value(&'static self) -> Rc<T> {
        let innermost = self.innermost.borrow().clone();
        match innermost {
            Some((value, depth)) if depth == DEPTH.get() => value,
            outer => {
                let value = Rc::new((self.initial)());
                self.innermost.replace(Some((Rc::clone(&value), DEPTH.get())));
                DESTRUCTORS.borrow_mut().push(Box::new(|| drop(self.innermost.replace(outer))));
                rt::AFTER_MAIN.set(Some(drop_values));
                value
            }
        }
    }
}

impl<T> LocalKey<Cell<T>> {
    pub fn get(&'static self) -> T
    where
        T: Copy,
    {
        self.value().get()
    }

    pub fn set(&'static self, value: T) {
        self.value().set(value)
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.value().take()
    }

    pub fn replace(&'static self, value: T) -> T {
        self.value().replace(value)
    }
}

impl<T> LocalKey<RefCell<T>> {
    pub fn with_borrow<R>(&'static self, action: impl FnOnce(&T) -> R) -> R {
        action(&self.value().borrow())
    }

    pub fn with_borrow_mut<R>(&'static self, action: impl FnOnce(&mut T) -> R) -> R {
        action(&mut self.value().borrow_mut())
    }

    pub fn set(&'static self, value: T) {
        self.value().replace(value);
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.value().take()
    }

    pub fn replace(&'static self, value: T) -> T {
        self.value().replace(value)
    }
}
