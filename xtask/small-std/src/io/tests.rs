use super::{BufRead, BufReader, Error, ErrorKind, Read, Write};
use fastrand::Rng;
use std::{format, io as real, string::String, vec::Vec};

/// What a reader yields, errors included, for a mix of its methods.
macro_rules! transcript {
    ($reader:expr) => {{
        let (mut line, mut pair, mut text) = (String::from("kept"), [0; 2], String::new());
        let mut reader = $reader;
        let first = (reader.read_line(&mut line), reader.skip_until(b' '));
        let exact = reader.read_exact(&mut pair).map(|()| pair);
        let whole = $reader.read_to_string(&mut text);
        let lines = Vec::from_iter($reader.lines());
        let pieces = Vec::from_iter($reader.split(b' '));
        let rest = Vec::from_iter(reader.bytes());
        format!("{:?}", (first, line, exact, whole, text, lines, pieces, rest))
    }};
}

#[test]
fn readers_agree_with_the_real_ones() {
    let mut random = Rng::with_seed(1);
    for _ in 0..2000 {
        let input =
            Vec::from_iter((0..random.u8(..16)).map(|_| b"ab \r\n\n\xc3\xa9"[random.usize(..8)]));
        let capacity = random.usize(1..6);
        let expected = {
            use real::{BufRead, Read};
            transcript!(real::BufReader::with_capacity(capacity, &input[..]))
        };
        assert_eq!(transcript!(BufReader::with_capacity(capacity, &input[..])), expected);
    }
}

#[test]
fn a_full_slice_reports_a_short_write() {
    let mut bytes = [0; 3];
    let number = 12345;
    assert_eq!(write!(&mut bytes[..], "{number}").unwrap_err().kind(), ErrorKind::WriteZero);
    assert_eq!(&bytes, b"123");
}

#[test]
fn errors_print_like_the_real_ones() {
    let errors = [Error::other("no moves"), ErrorKind::UnexpectedEof.into()];
    let expected = [real::Error::other("no moves"), real::ErrorKind::UnexpectedEof.into()];
    for (error, expected) in errors.iter().zip(expected) {
        assert_eq!(format!("{error} {error:?}"), format!("{expected} {expected:?}"));
    }
}
