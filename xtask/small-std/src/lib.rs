//! The stand-in for `std` in a solution that is bundled as C.
//!
//! A solution is compiled to `wasm64-unknown-unknown` with this crate as `--extern std=`. It gets
//! `core` and `alloc` under their usual paths, the standard streams, and hash tables, at a fraction
//! of the code of the real `std`. Whatever needs more of an operating system does not resolve.
//!
//! The program has one thread. On other targets the crate builds only to be linted and tested.

#![no_std]
#![cfg_attr(target_arch = "wasm64", feature(simd_wasm64))]
// Older solutions write `std::i64::MAX`.
#![allow(clippy::legacy_numeric_constants)]

extern crate alloc as alloc_crate;
#[cfg(test)]
extern crate std;

pub mod collections;
pub mod hash;
#[cfg(any(target_arch = "wasm64", test))]
mod heap;
mod host;
pub mod io;
mod macros;
mod one_thread;
pub mod prelude;
pub mod process;
pub mod rt;
pub mod sort;
pub mod sync;
pub mod thread;

pub use alloc_crate::{alloc, borrow, boxed, fmt, format, rc, slice, str, string, vec};
pub use core::{
    any, arch, array, ascii, cell, char, clone, cmp, convert, default, error, f32, f64, ffi,
    future, hint, i8, i16, i32, i64, i128, isize, iter, marker, mem, num, ops, option, panic, pin,
    primitive, ptr, result, task, u8, u16, u32, u64, u128, usize,
};
#[allow(deprecated)]
pub use core::{
    assert, assert_eq, assert_ne, cfg, column, compile_error, concat, debug_assert,
    debug_assert_eq, debug_assert_ne, env, file, format_args, include, include_bytes, include_str,
    line, matches, module_path, option_env, stringify, todo, r#try, unimplemented, unreachable,
    write, writeln,
};
