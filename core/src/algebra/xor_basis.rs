//! XOR basis.
