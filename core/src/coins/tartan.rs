//! Tartan products.
