//! Numbers made of a list: some steps that each give another list, and then a reduction.

mod enumeration;
mod fold;
mod reduction;
mod spelling;
mod step;
mod vocabulary;

pub use enumeration::Folds;
