//! The only place where `sg-core` meets the operating system.

use std::io::{ErrorKind, Read, Write, stderr, stdin, stdout};
use std::process::exit;

/// It is no multiple of a page, since some AMD processors copy four times slower to a buffer that
/// starts just past the source's place in its page, as a large allocation then does at every read.
const READ_SIZE: usize = 60_000;

/// Waits until some input arrives, and appends it. At the end of the input it appends nothing.
pub fn receive(bytes: &mut Vec<u8>) {
    let kept = bytes.len();
    bytes.resize(kept + READ_SIZE, 0);
    loop {
        match stdin().read(&mut bytes[kept..]) {
            Ok(count) => return bytes.truncate(kept + count),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => fail(format!("cannot read the input: {error}")),
        }
    }
}

pub fn send(bytes: &[u8]) {
    match stdout().write_all(bytes).and_then(|()| stdout().flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(format!("cannot write the output: {error}")),
    }
}

pub fn fail(message: String) -> ! {
    // With stderr closed too, the status is all that is left to say.
    let _ = stderr().write_all((message + "\n").as_bytes());
    exit(1)
}
