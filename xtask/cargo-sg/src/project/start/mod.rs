//! Starts a problem. `new` and `listen` each fill in a [`draft::Draft`]; the project's layout gives it
//! a [`home::Home`]; the two make a [`plan::Plan`] of files, which [`create::create`] carries out.

pub mod create;
pub mod draft;
pub mod home;
pub mod id;
pub mod manifest;
pub mod page;
pub mod plan;
pub mod siblings;
pub mod steps;
pub mod taken;
