//! The start of the program, and its end by a panic.

use crate::one_thread::OneThread;
use crate::process::Termination;
use core::cell::Cell;
use core::ptr::NonNull;

/// A step that the program sets when it first needs it. If it never can, the step's code is dropped.
pub(crate) type Step = OneThread<Cell<Option<fn()>>>;

pub(crate) static INSTEAD_OF_MAIN: Step = OneThread(Cell::new(None));
pub(crate) static AFTER_MAIN: Step = OneThread(Cell::new(None));
pub(crate) static AFTER_PANIC: Step = OneThread(Cell::new(None));

/// Runs `main` and returns the exit status. The host comes here again for a thread with its own stack.
pub fn start<T: Termination>(main: impl FnOnce() -> T) -> i32 {
    if let Some(thread) = INSTEAD_OF_MAIN.get() {
        thread();
        return 0;
    }
    let status = main().report().0.into();
    if let Some(step) = AFTER_MAIN.get() {
        step();
    }
    status
}

#[cfg_attr(not(target_arch = "wasm64"), allow(dead_code))]
struct Hook<'a> {
    cleanup: &'a dyn Fn(),
    outer: Option<NonNull<Hook<'static>>>,
}

static INNERMOST_HOOK: OneThread<Cell<Option<NonNull<Hook>>>> = OneThread(Cell::new(None));

/// Runs `body`, and `cleanup` if it panics, since no destructor will run.
///
/// Nested cleanups run from the inside out. A panic in one ends the program at once.
pub fn on_panic<T>(cleanup: &dyn Fn(), body: impl FnOnce() -> T) -> T {
    let hook = Hook { cleanup, outer: INNERMOST_HOOK.get() };
    INNERMOST_HOOK.set(Some(NonNull::from(&hook).cast()));
    let result = body();
    INNERMOST_HOOK.set(hook.outer);
    result
}

/// Never looks at the message, so that the linker drops every message and the code to format it.
#[cfg(target_arch = "wasm64")]
#[panic_handler]
#[allow(unsafe_code)]
fn exit_after_cleanup(_: &core::panic::PanicInfo) -> ! {
    use crate::host::{self, Stream};

    if crate::heap::last_request_failed() {
        host::write(Stream::Error, b"out of memory\n");
        crate::process::abort();
    }
    let mut next = INNERMOST_HOOK.take();
    while let Some(hook) = next {
        // SAFETY: nothing unwinds, so a listed hook's `on_panic` frame is still on the stack.
        let hook = unsafe { hook.as_ref() };
        (hook.cleanup)();
        next = hook.outer;
    }
    if let Some(step) = AFTER_PANIC.get() {
        step();
    }
    host::write(Stream::Error, b"panicked\n");
    host::exit(101)
}
