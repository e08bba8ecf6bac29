//! Small projects whose bundles must print what `cargo run` prints.

mod cfg;
mod editions;
mod fixture;
mod macros;
mod modules;
mod packages;
mod paths;
mod printing;
mod pruning;
mod published;
mod refusals;
