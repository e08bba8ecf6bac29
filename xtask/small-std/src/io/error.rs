//! The errors of input and output.

use alloc_crate::boxed::Box;
use core::{error, fmt};

pub type Result<T> = core::result::Result<T, Error>;

type Cause = Box<dyn error::Error + Send + Sync>;

macro_rules! error_kinds {
    ($($kind:ident: $description:literal,)*) => {
        #[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
        #[non_exhaustive]
        pub enum ErrorKind { $($kind,)* }

        impl fmt::Display for ErrorKind {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(match self { $(Self::$kind => $description,)* })
            }
        }
    };
}

error_kinds! {
    NotFound: "entity not found",
    BrokenPipe: "broken pipe",
    WouldBlock: "operation would block",
    InvalidInput: "invalid input parameter",
    InvalidData: "invalid data",
    TimedOut: "timed out",
    WriteZero: "write zero",
    Interrupted: "operation interrupted",
    Unsupported: "unsupported",
    UnexpectedEof: "unexpected end of file",
    OutOfMemory: "out of memory",
    Other: "other error",
}

pub struct Error {
    kind: ErrorKind,
    detail: Detail,
}

enum Detail {
    None,
    Message(&'static str),
    Cause(Cause),
}

impl Error {
    pub(super) const NOT_UTF8: Self =
        Self::with_message(ErrorKind::InvalidData, "stream did not contain valid UTF-8");
    pub(super) const SHORT_READ: Self =
        Self::with_message(ErrorKind::UnexpectedEof, "failed to fill whole buffer");
    pub(super) const SHORT_WRITE: Self =
        Self::with_message(ErrorKind::WriteZero, "failed to write whole buffer");

    const fn with_message(kind: ErrorKind, message: &'static str) -> Self {
        Self { kind, detail: Detail::Message(message) }
    }

    pub fn new<E: Into<Cause>>(kind: ErrorKind, cause: E) -> Self {
        Self { kind, detail: Detail::Cause(cause.into()) }
    }

    pub fn other<E: Into<Cause>>(cause: E) -> Self {
        Self::new(ErrorKind::Other, cause)
    }

    #[inline]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, detail: Detail::None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.detail {
            Detail::None => self.kind.fmt(formatter),
            Detail::Message(message) => formatter.write_str(message),
            Detail::Cause(cause) => cause.fmt(formatter),
        }
    }
}

/// Prints what the real one does for `{:?}`, without the code of `debug_struct`.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind;
        match &self.detail {
            Detail::None => write!(formatter, "Kind({kind:?})"),
            Detail::Message(message) => {
                write!(formatter, "Error {{ kind: {kind:?}, message: \"")?;
                formatter.write_str(message)?;
                formatter.write_str("\" }")
            }
            Detail::Cause(cause) => {
                write!(formatter, "Custom {{ kind: {kind:?}, error: {cause:?} }}")
            }
        }
    }
}

impl error::Error for Error {}

/// Repeats an operation for as long as it is interrupted.
#[inline]
pub(super) fn retry<T>(mut operation: impl FnMut() -> Result<T>) -> Result<T> {
    loop {
        match operation() {
            Err(error) if error.kind == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
