//! Bytes that are known to be text.

use super::print::Print;
use std::fmt::{self, Debug};
use std::ops::Deref;

/// Bytes that print as text, such as a row from [`Input::row`](super::Input::row). It reads as the
/// bytes that it holds.
///
/// ```
/// use sg_core::io::{self, Text};
///
/// let printed = io::simulate("#..#", |input, output| {
///     let row = input.row(4, ".#")?;
///     assert!(row == b"#..#" && row[1] == b'.');
///     assert_eq!(format!("{row:?}"), "[35, 46, 46, 35]");
///     output.line(row);
///     output.line(Text(&row[1..]));
///     Ok(())
/// });
/// assert_eq!(printed.unwrap(), "#..#\n..#\n");
/// ```
#[derive(Clone)]
pub struct Text<B = Vec<u8>>(pub B);

impl<B: AsRef<[u8]>> Print for Text<B> {
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.0.as_ref());
    }
}

impl<B: Debug> Debug for Text<B> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Text {
    type Item = &'a u8;
    type IntoIter = std::slice::Iter<'a, u8>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<B: AsRef<[u8]> + ?Sized> PartialEq<B> for Text {
    fn eq(&self, other: &B) -> bool {
        self.0 == other.as_ref()
    }
}
