//! Euclid's game.
