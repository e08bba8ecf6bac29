//! A table as its watcher sees it, and as bytes and back, so that `--save` can carry a run on. Nothing
//! here checks the values, and proofs rest on them, so the bytes are hidden from the documentation.

use super::cells::{Cell, Cells, with_values};
use std::fmt;
use std::io::{self, Read, Write};
use std::mem::size_of;

/// The values that are turned into bytes at once.
const CHUNK: usize = 1 << 16;

/// An engine's table so far, as its [watcher](super::Engine::with_watcher) sees it.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint<'a> {
    pub(super) cells: &'a Cells,
    /// How many values, from heap 0, were worked out from the rules and not from a period.
    pub heaps: usize,
}

impl Checkpoint<'_> {
    /// How many heaps the table holds, from heap 0.
    pub fn heaps_known(self) -> usize {
        self.cells.len()
    }

    /// 1, 2 or 4.
    #[doc(hidden)]
    pub fn bytes_a_value(self) -> u8 {
        self.cells.bytes_a_cell() as u8
    }

    /// Writes each value with its lowest byte first.
    #[doc(hidden)]
    pub fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        with_values!(self.cells, values => write(&values[..self.heaps], out))
    }
}

fn write<C: Cell>(values: &[C], out: &mut dyn Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    for chunk in values.chunks(CHUNK) {
        bytes.clear();
        for value in chunk {
            bytes.extend_from_slice(&value.get().to_le_bytes()[..size_of::<C>()]);
        }
        out.write_all(&bytes)?;
    }
    Ok(())
}

/// What a [`Checkpoint`] wrote, in an earlier run of the same game.
#[doc(hidden)]
pub struct Earlier {
    /// 1, 2 or 4.
    pub bytes_a_value: u8,
    /// The values, and nothing after them.
    pub bytes: Box<dyn Read + Send>,
}

impl fmt::Debug for Earlier {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Earlier").finish_non_exhaustive()
    }
}

impl Earlier {
    pub(super) fn empty_cells(&self) -> Cells {
        let mut cells = Cells::U8(Vec::new());
        while cells.bytes_a_cell() < self.bytes_a_value.into() {
            cells.widen();
        }
        cells
    }

    /// Reads on until there are `length` values, and says whether there were so many.
    pub(super) fn extend<C: Cell>(&mut self, values: &mut Vec<C>, length: usize) -> bool {
        let mut bytes = Vec::new();
        let wanted = (length - values.len()) * size_of::<C>();
        // What cannot be read is computed again.
        let _ = self.bytes.by_ref().take(wanted as u64).read_to_end(&mut bytes);
        for value in bytes.chunks_exact(size_of::<C>()) {
            values.push(C::of(value.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte))));
        }
        values.len() == length
    }
}
