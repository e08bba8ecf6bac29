//! The user's Cargo workspace: its problems and binaries, and where a new one goes.

pub mod binary;
pub mod cargo;
pub mod problem;
pub(crate) mod start;
pub mod target;
pub(crate) mod text;
pub mod workspace;
