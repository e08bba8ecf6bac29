//! The commands, run as a user runs them, on a small workspace of right and wrong solutions.

mod bundle;
mod c;
mod fixture;
mod list;
mod sg;
mod test;
