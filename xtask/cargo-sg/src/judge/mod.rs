//! The online judges, and building and running a solution under their conditions.

pub mod build;
pub mod c;
pub(crate) mod checking;
pub(crate) mod conditions;
pub(crate) mod crates;
pub mod judges;
pub(crate) mod runnable;
pub mod rustc;
