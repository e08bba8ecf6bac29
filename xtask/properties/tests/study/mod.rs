//! `sg-study`.

mod boards;
mod first_tries;
mod patterns;
mod quotients;
mod rising_heaps;
mod small;
