//! Selective compounds.
