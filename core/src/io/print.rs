//! Values as text, without the time and the code size of `std::fmt`.

use crate::Nimber;

/// What [`Output`](super::Output) prints directly: integers, nimbers, characters and strings.
/// For anything else, use `write!`.
pub trait Print {
    /// Hands the text to `sink` as UTF-8, in one or more pieces.
    fn print(&self, sink: &mut dyn FnMut(&[u8]));
}

pub(super) fn text(parts: &[&dyn Print]) -> String {
    let mut bytes = Vec::new();
    for part in parts {
        part.print(&mut |piece| bytes.extend_from_slice(piece));
    }
    String::from_utf8(bytes).unwrap_or_default()
}

impl Print for str {
    fn print(&self, sink: &mut dyn FnMut(&[u8])) {
        sink(self.as_bytes());
    }
}

impl Print for String {
    fn print(&self, sink: &mut dyn FnMut(&[u8])) {
        sink(self.as_bytes());
    }
}

impl Print for char {
    fn print(&self, sink: &mut dyn FnMut(&[u8])) {
        sink(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

impl Print for Nimber {
    fn print(&self, sink: &mut dyn FnMut(&[u8])) {
        self.0.print(sink);
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, sink: &mut dyn FnMut(&[u8])) {
        (**self).print(sink);
    }
}

macro_rules! print_integers {
    ($($integer:ty),*) => {$(
        impl Print for $integer {
            fn print(&self, sink: &mut dyn FnMut(&[u8])) {
                let mut text = [b'-'; 41];
                let mut start = text.len();
                let mut rest = self.abs_diff(0);
                // Two digits a step halve the chain of divisions.
                loop {
                    let pair = (rest % 100) as u8;
                    rest /= 100;
                    start -= 1;
                    text[start] = b'0' + pair % 10;
                    if rest > 0 || pair >= 10 {
                        start -= 1;
                        text[start] = b'0' + pair / 10;
                    }
                    if rest == 0 {
                        break;
                    }
                }
                sink(&text[start - usize::from(self.cmp(&0).is_lt())..]);
            }
        }
    )*};
}
print_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
