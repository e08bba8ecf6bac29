//! Values as text, without the time and the code size of `std::fmt`.

use crate::theory::{Nimber, Outcome};
use std::fmt;

/// What [`Output`](super::Output) prints directly: integers, nimbers, outcomes, `bool`s, characters
/// and strings, and slices, arrays, `Vec`s and tuples of them. For anything else, use `write!`.
///
/// Items have a space between them, but a row of `char`s is text, and so is a [`Text`],
/// which [`Input::row`](super::Input::row) reads.
///
/// ```
/// use sg_core::{Nimber, Outcome};
///
/// let printed = sg_core::io::simulate("#..#", |input, output| {
///     output.line((Outcome::N, [Nimber(3), Nimber(0)]));
///     output.line(input.row(4, ".#")?);
///     Ok(())
/// });
/// assert_eq!(printed.unwrap(), "N 3 0\n#..#\n");
/// ```
///
/// A row of plain `u8`s could be either, so it fails to build. Write `output.list(&bytes)` for
/// numbers, or `output.line(Text(&bytes))` for text.
///
/// ```compile_fail,E0080
/// let heaps: Vec<u8> = vec![1, 2, 65];
/// sg_core::io::run(|_, output| Ok(output.line(&heaps)));
/// ```
pub trait Print {
    /// Appends the value to `text`, as UTF-8.
    fn print(&self, text: &mut Vec<u8>);

    /// Appends a row of values to `text`, with a space between them unless the type says otherwise.
    fn print_row<R: AsRef<[Self]> + ?Sized>(row: &R, text: &mut Vec<u8>)
    where
        Self: Sized,
    {
        for (index, value) in row.as_ref().iter().enumerate() {
            if index > 0 {
                text.push(b' ');
            }
            value.print(text);
        }
    }
}

macro_rules! print_integers {
    ($($integer:ty),*) => {$(
        impl Print for $integer {
            #[allow(unused_comparisons)]
            fn print(&self, text: &mut Vec<u8>) {
                if *self < 0 {
                    text.push(b'-');
                }
                let mut digits = [0; <$integer>::MAX.ilog10() as usize + 1];
                let (mut start, mut rest) = (digits.len(), self.abs_diff(0));
                loop {
                    start -= 1;
                    digits[start] = b'0' + (rest % 10) as u8;
                    rest /= 10;
                    if rest == 0 {
                        break;
                    }
                }
                text.extend_from_slice(&digits[start..]);
            }
        }
    )*};
}
print_integers!(u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Print for u8 {
    fn print(&self, text: &mut Vec<u8>) {
        u32::from(*self).print(text);
    }

    fn print_row<R: AsRef<[u8]> + ?Sized>(_: &R, _: &mut Vec<u8>) {
        R::REFUSED
    }
}

/// A generic constant is evaluated only for the types that a program uses it with.
trait RowOfBytes {
    const REFUSED: () = panic!(
        "bytes may be numbers or text: write output.list(&bytes) or output.line(io::Text(&bytes))"
    );
}

impl<R: AsRef<[u8]> + ?Sized> RowOfBytes for R {}

impl Print for char {
    fn print(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).print(text);
    }

    fn print_row<R: AsRef<[char]> + ?Sized>(row: &R, text: &mut Vec<u8>) {
        for character in row.as_ref() {
            character.print(text);
        }
    }
}

impl Print for str {
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

impl Print for String {
    fn print(&self, text: &mut Vec<u8>) {
        self[..].print(text);
    }
}

impl Print for bool {
    fn print(&self, text: &mut Vec<u8>) {
        if *self { "true" } else { "false" }.print(text);
    }
}

impl Print for Nimber {
    fn print(&self, text: &mut Vec<u8>) {
        self.0.print(text);
    }
}

impl Print for Outcome {
    fn print(&self, text: &mut Vec<u8>) {
        text.push(if self.wins() { b'N' } else { b'P' });
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}

impl<T: Print> Print for [T] {
    fn print(&self, text: &mut Vec<u8>) {
        T::print_row(self, text);
    }
}

impl<T: Print, const N: usize> Print for [T; N] {
    fn print(&self, text: &mut Vec<u8>) {
        T::print_row(self, text);
    }
}

impl<T: Print> Print for Vec<T> {
    fn print(&self, text: &mut Vec<u8>) {
        T::print_row(self, text);
    }
}

macro_rules! print_tuple {
    ($($part:ident . $index:tt),*) => {
        impl<A: Print, $($part: Print),*> Print for (A, $($part),*) {
            fn print(&self, text: &mut Vec<u8>) {
                self.0.print(text);
                $(
                    text.push(b' ');
                    self.$index.print(text);
                )*
            }
        }
    };
}
print_tuple!(B.1);
print_tuple!(B.1, C.2);
print_tuple!(B.1, C.2, D.3);
print_tuple!(B.1, C.2, D.3, E.4);
print_tuple!(B.1, C.2, D.3, E.4, F.5);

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

impl<B: fmt::Debug> fmt::Debug for Text<B> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::ops::Deref for Text {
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
