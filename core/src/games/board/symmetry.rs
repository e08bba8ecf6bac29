//! One name for all the ways that a shape can lie on a grid.

use super::grid::Grid;
use super::word::Word;

/// A shape in the grid's first corner, with the size of its box.
struct Boxed<W> {
    shape: W,
    mirrored: W,
    height: u32,
    width: u32,
}

impl<W: Word> Grid<W> {
    /// A copy of `set` in a corner of the grid, in O(shorter side) steps. Two sets have the same
    /// copy exactly when one can be shifted, turned or mirrored into the other, so the rules must
    /// treat all those alike.
    #[inline]
    pub fn least_form(&self, set: W) -> W {
        self.check(set);
        if set == W::EMPTY {
            return set;
        }
        let boxed = self.boxed(set);
        // Every shape fits upright, so only a square box leaves the choice of a quarter turn.
        if boxed.height > boxed.width {
            return self.least_image(&boxed);
        }
        let turned = self.least_image(&self.boxed(self.transposed(boxed.shape)));
        if boxed.height < boxed.width { turned } else { turned.min(self.least_image(&boxed)) }
    }

    #[inline]
    fn boxed(&self, set: W) -> Boxed<W> {
        let mut shape = set >> (self.line_of(set.first_index()) * self.width);
        while shape & self.left_edge == W::EMPTY {
            shape = shape >> 1;
        }
        let (mut rest, mut mirrored, mut width) = (shape, W::EMPTY, 0);
        while rest != W::EMPTY {
            let column = rest & self.left_edge;
            mirrored = mirrored << 1 | column;
            rest = (rest ^ column) >> 1;
            width += 1;
        }
        Boxed { shape, mirrored, height: self.line_of(shape.last_index()) + 1, width }
    }

    /// The least of the shape, its two mirror images and its half turn.
    #[inline]
    fn least_image(&self, &Boxed { shape, mirrored, height, width }: &Boxed<W>) -> W {
        // A half turn reverses the bits up to the far corner of the box.
        let beyond = W::BITS - (height - 1) * self.width - width;
        shape.min(mirrored).min(shape.reversed().min(mirrored.reversed()) >> beyond)
    }

    /// Swaps each diagonal of the grid's first square with its image in the main one.
    #[inline]
    fn transposed(&self, mut shape: W) -> W {
        let mut diagonal = self.diagonal;
        for offset in 1..self.width {
            diagonal = (diagonal & !self.right_edge) << 1;
            let distance = offset * (self.width - 1);
            let differing = (shape ^ shape >> distance) & diagonal;
            shape = shape ^ differing ^ differing << distance;
        }
        shape
    }
}
