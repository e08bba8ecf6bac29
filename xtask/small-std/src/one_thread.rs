//! Statics that need no synchronisation.

use core::ops::Deref;

/// Lets any value stand in a `static`.
pub struct OneThread<T>(pub T);

// SAFETY: neither the target nor this crate can start a second thread.
#[allow(unsafe_code)]
unsafe impl<T> Sync for OneThread<T> {}

impl<T> Deref for OneThread<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
