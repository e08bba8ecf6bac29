//! The nimber field.
