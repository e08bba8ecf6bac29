//! The nim product by PCLMULQDQ: change to polynomials, multiply without carries, and change back.
//!
//! It is assembly because the number of instructions decides the speed. A function with
//! `target_feature` cannot be inlined into its caller, and compilers pick bytes apart less tightly.

#![allow(unsafe_code)]
#![deny(unsafe_op_in_unsafe_fn)]

use super::polynomial::{ByteTables, FROM_NIMBER, OVERFLOW, TO_NIMBER};
use std::arch::asm;
use std::arch::x86_64::__m128i;

/// `None` if the processor lacks the instructions.
#[inline]
pub fn product(a: u64, b: u64) -> Option<u64> {
    if !is_supported() {
        return None;
    }
    // SAFETY: the processor has AVX and PCLMULQDQ, as was just checked.
    Some(unsafe {
        let polynomial = multiply(look_up(&FROM_NIMBER, a), look_up(&FROM_NIMBER, b));
        low_half(look_up(&TO_NIMBER, low_half(polynomial)))
    })
}

#[inline]
fn is_supported() -> bool {
    std::is_x86_feature_detected!("avx") && std::is_x86_feature_detected!("pclmulqdq")
}

/// Its low half is the XOR of the entries for the bytes of `word`, and its high half means nothing.
///
/// # Safety
///
/// The processor must have AVX.
#[inline(always)]
unsafe fn look_up(tables: &ByteTables, word: u64) -> __m128i {
    let sum;
    // SAFETY: each index is a byte, so the furthest load covers the last two entries of `tables`.
    unsafe {
        asm!(
            "movzx {byte:e}, {word:l}",
            "vmovq {sum}, qword ptr [{tables} + 8 * {byte}]",
            "movzx {byte:e}, {word:h}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048]",
            "shr {word}, 16",
            "movzx {byte:e}, {word:l}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048 * 2]",
            "movzx {byte:e}, {word:h}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048 * 3]",
            "shr {word}, 16",
            "movzx {byte:e}, {word:l}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048 * 4]",
            "movzx {byte:e}, {word:h}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048 * 5]",
            "shr {word}, 16",
            "movzx {byte:e}, {word:l}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048 * 6]",
            "movzx {byte:e}, {word:h}",
            "vpxor {sum}, {sum}, [{tables} + 8 * {byte} + 2048 * 7]",
            tables = in(reg) tables,
            word = inout(reg_abcd) word => _,
            byte = out(reg_abcd) _,
            sum = out(xmm_reg) sum,
            options(readonly, nostack),
        );
    }
    sum
}

/// Its low half is the product of the polynomials in the low halves of `a` and `b`.
///
/// # Safety
///
/// The processor must have AVX and PCLMULQDQ.
#[inline(always)]
unsafe fn multiply(a: __m128i, b: __m128i) -> __m128i {
    let product;
    // SAFETY: this touches only the registers that it names.
    unsafe {
        asm!(
            "vpclmulqdq {product}, {a}, {b}, 0",
            // Folding the high half down overflows by a few bits, and folding those does not.
            "vpclmulqdq {folded}, {product}, {overflow}, 1",
            "vpxor {product}, {product}, {folded}",
            "vpclmulqdq {folded}, {folded}, {overflow}, 1",
            "vpxor {product}, {product}, {folded}",
            a = in(xmm_reg) a,
            b = in(xmm_reg) b,
            overflow = in(xmm_reg) OVERFLOW,
            folded = out(xmm_reg) _,
            product = out(xmm_reg) product,
            options(nomem, nostack, preserves_flags),
        );
    }
    product
}

#[inline(always)]
fn low_half(register: __m128i) -> u64 {
    // SAFETY: any 16 bytes are two valid integers.
    unsafe { std::mem::transmute::<__m128i, [u64; 2]>(register)[0] }
}

#[cfg(test)]
mod tests {
    use super::super::portable;

    #[test]
    fn the_kernel_agrees_with_its_portable_version() {
        let mut rng = fastrand::Rng::with_seed(0);
        for (i, j) in itertools::iproduct!(0..64, 0..64) {
            let (a, b) = (rng.u64(..), rng.u64(..));
            for (a, b) in [(1 << i, 1 << j), (a >> i, b >> j), (a, b)] {
                let expected = super::is_supported().then(|| portable::product(a, b));
                assert_eq!(super::product(a, b), expected, "{a} * {b}");
            }
        }
    }
}
