//! Vertex geography.
