//! The allocator.

mod blocks;
#[cfg(target_arch = "wasm64")]
mod global;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm64")]
pub use global::last_request_failed;
