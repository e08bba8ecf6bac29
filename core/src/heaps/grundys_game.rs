//! Grundy's game.
