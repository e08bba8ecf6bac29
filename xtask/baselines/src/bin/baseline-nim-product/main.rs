//! Times `sg_core::field::product` and Karatsuba's method, in turns, on the same pairs.
//!
//! The input is little-endian `u64`s: the number of rounds, and then the pairs. Each round prints a
//! line: the nanoseconds and the checksum of ours, of the textbook form, and of the fused form.

mod karatsuba;

use karatsuba::Karatsuba;
use sg_core::{Nimber, field};
use std::error::Error;
use std::hint::black_box;
use std::io::{Read, Write, stdin, stdout};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    stdin().read_to_end(&mut bytes)?;
    let words: Vec<u64> = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
    let (&rounds, factors) = words.split_first().ok_or("the input is empty")?;
    let pairs = factors.as_chunks().0;

    let karatsuba = Karatsuba::new();
    let mut output = Vec::new();
    for _ in 0..rounds {
        let ours = measure(pairs, |a, b| field::product(Nimber(a), Nimber(b)).0);
        let textbook = measure(pairs, |a, b| karatsuba.product(a, b));
        let fused = measure(pairs, |a, b| karatsuba.fused_product(a, b));
        writeln!(output, "{ours} {textbook} {fused}")?;
    }
    Ok(stdout().write_all(&output)?)
}

#[inline(never)]
fn measure(pairs: &[[u64; 2]], product: impl Fn(u64, u64) -> u64) -> String {
    let checksum = || {
        let products = black_box(pairs).iter().map(|&[a, b]| product(a, b));
        black_box(products.fold(0, u64::wrapping_add))
    };
    // Another contender has just had the cache.
    checksum();
    let start = Instant::now();
    let checksum = checksum();
    format!("{} {checksum}", start.elapsed().as_nanos())
}
