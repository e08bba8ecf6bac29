//! Taking L to R stones.
