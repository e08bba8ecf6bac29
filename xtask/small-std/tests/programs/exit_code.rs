//! Grows and drops vectors by the integers of the input, and exits with a status made of them.

use std::cell::Cell;
use std::io::{Read, stdin};
use std::process::ExitCode;

thread_local!(static CHECKSUM: Cell<u64> = const { Cell::new(0) });

#[derive(Clone)]
#[repr(align(256))]
struct Aligned(u64);

fn main() -> ExitCode {
    let bytes: Vec<u8> = stdin().bytes().map(Result::unwrap).collect();
    let mut piles = vec![Vec::new(); 7];
    for word in bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
        let number = std::str::from_utf8(word).unwrap().parse::<i64>().unwrap().unsigned_abs();
        let pile = &mut piles[(number % 7) as usize];
        pile.extend((0..number % 50).map(Aligned));
        assert_eq!(std::hint::black_box(pile.as_ptr()) as usize % 256, 0);
        if number % 3 == 0 {
            let sum: u64 = std::mem::take(pile).iter().map(|item| item.0).sum();
            CHECKSUM.set(CHECKSUM.get().wrapping_mul(31).wrapping_add(sum));
        }
    }
    print!("{:#x}", CHECKSUM.get());
    println!();
    ExitCode::from(2 + (CHECKSUM.get() % 50) as u8)
}
