// Answers questions about the Rust rules that it follows. `process.rs` describes the protocol.
// Macros have their whole paths, since the rules may define others of the same names.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::time::{Duration, Instant};

const MOST_MOVES: usize = 1 << 21;
const STACK_BYTES: usize = 255 << 20;

/// What can be made from the first of a position's numbers.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a position",
    note = "a position is made of integers, tuples, arrays, a `Vec` or a `String`"
)]
pub trait Part {
    const LARGEST: u128;
    fn layout() -> String;
    fn read(numbers: &mut &[u64]) -> Self;
}

#[diagnostic::on_unimplemented(
    message = "rules cannot give a `{Self}`",
    note = "they give `bool`s, integers, tuples, arrays, `Vec`s and `String`s"
)]
pub trait Reply {
    fn write(&self, line: &mut String);
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Part for $integer {
            const LARGEST: u128 = <$integer>::MAX as u128;
            fn layout() -> String {
                "n".to_owned()
            }
            fn read(numbers: &mut &[u64]) -> Self {
                let first = numbers[0];
                *numbers = &numbers[1..];
                first as Self
            }
        }
        impl Reply for $integer {
            fn write(&self, line: &mut String) {
                display(self, line);
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! tuples {
    ($(($($index:tt $part:ident)*))*) => {$(
        impl<$($part: Part),*> Part for ($($part,)*) {
            const LARGEST: u128 = {
                let mut least = u128::MAX;
                $(if $part::LARGEST < least { least = $part::LARGEST })*
                least
            };
            fn layout() -> String {
                String::new() $(+ &$part::layout())*
            }
            fn read(numbers: &mut &[u64]) -> Self {
                ($($part::read(numbers),)*)
            }
        }
        impl<$($part: Reply),*> Reply for ($($part,)*) {
            fn write(&self, line: &mut String) {
                write_list([$(&self.$index as &dyn Reply),*], line);
            }
        }
    )*};
}
tuples!((0 A) (0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D) (0 A 1 B 2 C 3 D 4 E));

macro_rules! lists {
    ($($list:ty),*) => {$(
        impl<T: Reply> Reply for $list {
            fn write(&self, line: &mut String) {
                write_list(self, line);
            }
        }
    )*};
}
lists!([T], Vec<T>, VecDeque<T>, BTreeSet<T>, HashSet<T>);

impl<T: Part, const N: usize> Part for [T; N] {
    const LARGEST: u128 = T::LARGEST;
    fn layout() -> String {
        T::layout().repeat(N)
    }
    fn read(numbers: &mut &[u64]) -> Self {
        std::array::from_fn(|_| T::read(numbers))
    }
}

impl<T: Part> Part for Vec<T> {
    const LARGEST: u128 = T::LARGEST;
    fn layout() -> String {
        std::format!("[{}]", T::layout())
    }
    fn read(numbers: &mut &[u64]) -> Self {
        let mut list = Vec::new();
        while !numbers.is_empty() {
            list.push(T::read(numbers));
        }
        list
    }
}

impl Part for String {
    const LARGEST: u128 = u128::MAX;
    fn layout() -> String {
        "s".to_owned()
    }
    fn read(numbers: &mut &[u64]) -> Self {
        std::mem::take(numbers).iter().filter_map(|&code| char::from_u32(code as u32)).collect()
    }
}

impl<T: Reply, const N: usize> Reply for [T; N] {
    fn write(&self, line: &mut String) {
        write_list(self, line);
    }
}

impl<T: Reply + ?Sized> Reply for &T {
    fn write(&self, line: &mut String) {
        (**self).write(line);
    }
}

impl Reply for bool {
    fn write(&self, line: &mut String) {
        display(self, line);
    }
}

impl Reply for str {
    fn write(&self, line: &mut String) {
        line.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' | ..' ' => line.push_str(&std::format!("\\u{:04x}", letter as u32)),
                _ => line.push(letter),
            }
        }
        line.push('"');
    }
}

impl Reply for String {
    fn write(&self, line: &mut String) {
        self.as_str().write(line);
    }
}

impl Reply for char {
    fn write(&self, line: &mut String) {
        self.to_string().write(line);
    }
}

fn display(value: &dyn std::fmt::Display, line: &mut String) {
    let _ = std::fmt::write(line, std::format_args!("{value}"));
}

pub fn write_list(items: impl IntoIterator<Item = impl Reply>, line: &mut String) {
    line.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index == MOST_MOVES {
            *line = std::format!("?there are more than {MOST_MOVES} moves");
            return;
        }
        if index > 0 {
            line.push(',');
        }
        item.write(line);
    }
    line.push(']');
}

pub fn greet<P: Part>(function: &str, names: &str, line: &mut String) {
    let largest = P::LARGEST.min(u64::MAX.into());
    line.push_str(&std::format!("{function} {} {largest} {names}\n", P::layout()));
}

/// `call` writes what the function of that name gives for a position.
pub fn serve(greeting: String, call: fn(&str, &[u64], &mut String)) {
    let [requests, replies] = take_streams();
    let panics = replies.try_clone().unwrap();
    std::panic::set_hook(Box::new(move |panic| {
        send(&panics, &mut std::format!("!{panic}"));
        std::process::exit(0);
    }));
    let work = move || {
        send(&replies, &mut (greeting + "."));
        let (mut requests, mut line) = (BufReader::new(requests), String::new());
        let (mut request, mut numbers) = (String::new(), Vec::new());
        while requests.read_line(&mut request).unwrap() > 0 {
            let (function, rest) = request.split_once(' ').unwrap();
            let (milliseconds, positions) = rest.split_once(' ').unwrap();
            let deadline = Instant::now() + Duration::from_millis(milliseconds.parse().unwrap());
            let mut number = None;
            for &byte in &positions.as_bytes()[..positions.len() - "]\n".len()] {
                if byte.is_ascii_digit() {
                    number = Some(number.unwrap_or(0) * 10 + u64::from(byte - b'0'));
                } else if let Some(number) = number.take() {
                    numbers.push(number);
                }
                if byte == b']' {
                    call(function, &numbers, &mut line);
                    send(&replies, &mut line);
                    numbers.clear();
                    if Instant::now() > deadline {
                        break;
                    }
                }
            }
            send(&replies, &mut ".".to_owned());
            request.clear();
        }
    };
    let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work).unwrap().join();
}

fn send(mut replies: &File, line: &mut String) {
    line.push('\n');
    if replies.write_all(line.as_bytes()).is_err() {
        std::process::exit(0);
    }
    line.clear();
}

/// Keeps standard input and output for the protocol, and gives the rules the null device for both.
#[cfg(unix)]
fn take_streams() -> [File; 2] {
    use std::os::fd::{AsFd, AsRawFd};
    unsafe extern "C" {
        safe fn dup2(from: i32, to: i32) -> i32;
    }
    let nowhere = File::options().read(true).write(true).open("/dev/null").unwrap();
    let input = std::io::stdin().as_fd().try_clone_to_owned().unwrap();
    let output = std::io::stdout().as_fd().try_clone_to_owned().unwrap();
    dup2(nowhere.as_raw_fd(), 0);
    dup2(nowhere.as_raw_fd(), 1);
    [input.into(), output.into()]
}

#[cfg(windows)]
fn take_streams() -> [File; 2] {
    use std::os::windows::io::{AsHandle, IntoRawHandle, RawHandle};
    unsafe extern "system" {
        safe fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }
    const STD_INPUT_HANDLE: i32 = -10;
    const STD_OUTPUT_HANDLE: i32 = -11;
    let nowhere = File::options().read(true).write(true).open("NUL").unwrap().into_raw_handle();
    let input = std::io::stdin().as_handle().try_clone_to_owned().unwrap();
    let output = std::io::stdout().as_handle().try_clone_to_owned().unwrap();
    SetStdHandle(STD_INPUT_HANDLE, nowhere);
    SetStdHandle(STD_OUTPUT_HANDLE, nowhere);
    [input.into(), output.into()]
}
