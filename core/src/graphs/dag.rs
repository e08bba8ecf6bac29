//! Grundy values on a DAG.
