//! Lets the rules return any iterator, and still end in a bare `.collect()`.
//!
//! Such a closure leaves its return type `I` to be inferred, and Rust has no defaults for the type
//! parameters of a function. But asked whether an `impl MayBe<Vec<T>>` is `MayBe<I>` for an unknown
//! `I`, the compiler takes the declared bound for the answer, just as `.into()` on an `impl Into<u32>`
//! gives a `u32`. A function makes its callers ask that by naming [`Infer`] in its return type.

use std::marker::PhantomData;

/// Makes `I`, which the closure `F` returns, the type that `V` suggests, unless `F` names another.
#[derive(Debug)]
pub struct Infer<F: Returns<I, V>, I, V>(PhantomData<fn(F, I, V)>);

/// Every type may be any other, so this refuses nothing.
pub trait MayBe<I> {}

impl<V, I> MayBe<I> for V {}

/// Puts the question off until the type of the closure is known, and so its body has been read.
pub trait Returns<I, V> {}

impl<F, I, V: MayBe<I>> Returns<I, V> for F {}
