//! Small projects whose bundles must print what `cargo run` prints.

mod cfg;
mod editions;
mod fixture;
mod impls;
mod macro_cuts;
mod macros;
mod made_items;
mod modules;
mod on_demand;
mod packages;
mod paths;
mod platforms;
mod printing;
mod pruning;
mod published;
mod refusals;
mod unreached;
