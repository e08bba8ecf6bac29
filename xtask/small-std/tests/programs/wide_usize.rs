//! Everything that would come out otherwise if `usize` had 32 bits.

use std::hint::black_box;

#[derive(Debug)]
struct Best(#[allow(dead_code)] usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n = text.len() + 100_000;
    let large = black_box(7_000_000_123_u64);
    println!("{} {} {}", n * (n + 1) / 2, (0..n).sum::<usize>(), n.pow(3));
    println!("{}", (n..n + 3).product::<usize>());
    println!("{} {} {}", large as usize, -(large as i64) as isize, black_box(-1_i32) as usize);
    println!("{} {} {}", 1_usize << 40, n << 20, black_box(usize::MAX) >> 33);
    println!("{:?} {:?}", black_box("9876543210").parse::<usize>(), usize::try_from(large));
    println!("{} {} {} {}", usize::MAX, isize::MIN, usize::BITS, size_of::<usize>());
    println!("{} {} {} {}", !n, n.leading_zeros(), n.count_zeros(), n.rotate_right(9));
    println!("{} {}", n.wrapping_neg(), n.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    println!("{:?} {:?} {}", n.checked_mul(n), n.checked_pow(4), n.saturating_pow(2));
    println!("{} {:?} {}", n.wrapping_add(!0), Best(usize::MAX / 2), usize::MAX % n);
    println!("{:?} {:?}", (0..usize::MAX).nth(n << 20), cfg!(target_pointer_width = "64"));
}
