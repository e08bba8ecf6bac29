//! Values as text, without the time and the code size of `std::fmt`.

use crate::Nimber;

/// What [`Output`](super::Output) prints directly: integers, nimbers, characters and strings.
/// For anything else, use `write!`.
pub trait Print {
    /// Appends the value to `text`, as UTF-8.
    fn print(&self, text: &mut Vec<u8>);
}

pub fn text(parts: &[&dyn Print]) -> String {
    let mut text = Vec::new();
    parts.iter().for_each(|part| part.print(&mut text));
    String::from_utf8(text).unwrap_or_default()
}

impl Print for str {
    fn print(&self, text: &mut Vec<u8>) {
        text.extend(self.as_bytes());
    }
}

impl Print for String {
    fn print(&self, text: &mut Vec<u8>) {
        self[..].print(text);
    }
}

impl Print for char {
    fn print(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).print(text);
    }
}

impl Print for Nimber {
    fn print(&self, text: &mut Vec<u8>) {
        self.0.print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}
