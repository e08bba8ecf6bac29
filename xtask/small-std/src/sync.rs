//! The types that let a program keep changing or lazy values in a `static`.

use crate::one_thread::OneThread;
use core::cell::{LazyCell, OnceCell, RefCell};
use core::convert::Infallible;
use core::ops::Deref;

pub use alloc_crate::sync::{Arc, Weak};
pub use core::cell::RefMut as MutexGuard;
pub use core::sync::atomic;

/// A panic ends the program, so no lock is ever poisoned.
pub type LockResult<T> = Result<T, Infallible>;

pub struct Mutex<T>(OneThread<RefCell<T>>);

impl<T> Mutex<T> {
    pub const fn new(value: T) -> Self {
        Self(OneThread(RefCell::new(value)))
    }

    /// Panics where the real one would deadlock.
    pub fn lock(&self) -> LockResult<MutexGuard<'_, T>> {
        Ok(self.0.borrow_mut())
    }

    pub fn get_mut(&mut self) -> LockResult<&mut T> {
        Ok(self.0.0.get_mut())
    }

    pub fn into_inner(self) -> LockResult<T> {
        Ok(self.0.0.into_inner())
    }
}

impl<T: Default> Default for Mutex<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

pub struct OnceLock<T>(OneThread<OnceCell<T>>);

impl<T> OnceLock<T> {
    pub const fn new() -> Self {
        Self(OneThread(OnceCell::new()))
    }

    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    pub fn set(&self, value: T) -> Result<(), T> {
        self.0.set(value)
    }

    pub fn get_or_init(&self, initial: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(initial)
    }
}

impl<T> Default for OnceLock<T> {
    fn default() -> Self {
        Self::new()
    }
}

pub struct LazyLock<T, F = fn() -> T>(OneThread<LazyCell<T, F>>);

impl<T, F: FnOnce() -> T> LazyLock<T, F> {
    pub const fn new(initial: F) -> Self {
        Self(OneThread(LazyCell::new(initial)))
    }

    pub fn force(this: &Self) -> &T {
        this
    }
}

impl<T, F: FnOnce() -> T> Deref for LazyLock<T, F> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
