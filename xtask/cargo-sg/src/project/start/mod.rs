//! Starts a problem. `new` and `listen` each fill in a [`draft::Draft`]. With the project's
//! [`layout::Layout`], it makes a [`plan::Plan`] of files, which [`create::create`] carries out.

pub mod create;
pub mod dependencies;
pub mod draft;
pub mod first_package;
pub mod id;
pub mod layout;
mod manifest;
pub mod page;
pub mod plan;
pub mod scratch_pad;
pub mod used_names;
