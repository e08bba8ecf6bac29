//! Chooses the instructions that the splitting loops run on.
//!
//! The loops are safe code that the compiler vectorises. They are inlined into each branch here, so
//! one source gives the AVX2 kernel and its portable version.

use super::cells::{Cell, TooNarrow};
use super::splitting::Splitter;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    Fastest,
    Portable,
}

impl Kernel {
    #[allow(unsafe_code)]
    pub(super) fn extend<C: Cell>(
        self,
        splitter: &mut Splitter,
        values: &mut Vec<C>,
        length: usize,
    ) -> Result<(), TooNarrow> {
        #[cfg(target_arch = "x86_64")]
        if matches!(self, Self::Fastest)
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: both features were just detected.
            return unsafe { extend_with_avx2(splitter, values, length) };
        }
        splitter.extend(values, length)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
#[allow(unsafe_code)]
unsafe fn extend_with_avx2<C: Cell>(
    splitter: &mut Splitter,
    values: &mut Vec<C>,
    length: usize,
) -> Result<(), TooNarrow> {
    splitter.extend(values, length)
}
