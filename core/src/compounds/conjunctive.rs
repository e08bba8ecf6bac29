//! Conjunctive compounds.
