//! Starts a problem: `new` and `listen` each fill in a [`draft::Draft`], which [`create::create`] turns
//! into a crate and its testdata folder.

mod create;
mod draft;
mod id;
pub mod listen;
pub mod new;
mod page;
mod taken;
