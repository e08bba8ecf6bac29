//! The stack of a depth-first search, holding each position at most once.
//!
//! A plain stack would hold a position once for each move that leads to it: 5 * 10^9 entries for a
//! Nim heap of 10^5. Here, a position that comes again moves to the top.

use std::collections::TryReserveError;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Links {
    below: u32,
    above: u32,
}

const UNLINKED: Links = Links { below: NONE, above: NONE };

pub(super) struct Worklist {
    links: Vec<Links>,
    top: u32,
}

impl Worklist {
    pub(super) fn new() -> Self {
        Self { links: Vec::new(), top: NONE }
    }

    pub(super) fn top(&self) -> Option<usize> {
        (self.top != NONE).then_some(self.top as usize)
    }

    pub(super) fn put_on_top(&mut self, id: usize) -> Result<(), TryReserveError> {
        if id >= self.links.len() {
            self.links.try_reserve(id + 1 - self.links.len())?;
            self.links.resize(id + 1, UNLINKED);
        }
        self.unlink(id);
        if let Some(top) = self.top() {
            self.links[top].above = id as u32;
        }
        self.links[id].below = self.top;
        self.top = id as u32;
        Ok(())
    }

    pub(super) fn unlink(&mut self, id: usize) {
        let Links { below, above } = std::mem::replace(&mut self.links[id], UNLINKED);
        if below != NONE {
            self.links[below as usize].above = above;
        }
        if above != NONE {
            self.links[above as usize].below = below;
        } else if self.top() == Some(id) {
            self.top = below;
        }
    }
}
