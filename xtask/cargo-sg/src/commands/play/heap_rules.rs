//! A heap game as an [`Oracle`], so that it is played as a rules file is.

use sg_core::HeapGame;
use sg_study::pattern::Shape;
use sg_study::pattern::oracle::{Entry, Function, Move, Oracle, Replies, Signature};
use std::time::Instant;

/// A heap of this size has a few million moves at most, even where a move leaves three heaps.
pub const LARGEST_HEAP: u64 = 2000;

pub struct HeapRules {
    game: HeapGame,
    signature: Signature,
}

impl HeapRules {
    pub fn new(game: &HeapGame) -> Self {
        let signature = Signature {
            function: Function::Splits,
            shape: Shape::Numbers(1),
            names: Vec::new(),
            alphabet: None,
            largest: LARGEST_HEAP,
            features: Vec::new(),
            has_claim: false,
            constants: Vec::new(),
        };
        Self { game: game.clone(), signature }
    }
}

impl Oracle for HeapRules {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn legal(&mut self, positions: &[Vec<u64>], _: Instant) -> Replies<bool> {
        Ok(vec![true; positions.len()])
    }

    fn moves(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<Move>> {
        let rules = self.game.rules(LARGEST_HEAP);
        let moves = |heap: &Vec<u64>| {
            let mut moves = Vec::new();
            rules.for_each_move(heap[0], |parts| {
                moves.push(Move { gain: 0, parts: parts.iter().map(|&part| vec![part]).collect() });
            });
            moves
        };
        Ok(positions.iter().take_while(|_| Instant::now() < deadline).map(moves).collect())
    }

    fn answers(&mut self, _: &[Vec<u64>], _: Instant) -> Replies<Entry> {
        Ok(Vec::new())
    }

    fn claims(&mut self, _: &[Vec<u64>], _: Instant) -> Replies<Entry> {
        Ok(Vec::new())
    }

    fn features(&mut self, positions: &[Vec<u64>], _: Instant) -> Replies<Vec<u64>> {
        Ok(vec![Vec::new(); positions.len()])
    }
}
