//! Misère play.
