//! References that know nothing of mex or XOR.

use fastrand::Rng;
use sg_core::Game;
use std::collections::HashMap;
use std::hash::Hash;

/// Runs `property` once for each seed. The output of a failure ends with its seed.
pub fn for_seeds(count: u64, mut property: impl FnMut(&mut Rng)) {
    for seed in 0..count {
        println!("seed {seed}");
        property(&mut Rng::with_seed(seed));
    }
}

/// A game given by a function from a position to what each of its moves leaves.
pub struct Rules<P, F>(F, std::marker::PhantomData<P>);

pub fn rules<P, F: Fn(&P) -> Vec<Vec<P>>>(options: F) -> Rules<P, F> {
    Rules(options, std::marker::PhantomData)
}

impl<P, F: Fn(&P) -> Vec<Vec<P>>> Game for Rules<P, F> {
    type Position = P;
    /// The index in the list of options.
    type Move = usize;

    fn moves(&self, from: &P, visit: &mut impl FnMut(usize, &[P])) {
        for (index, components) in self.0(from).iter().enumerate() {
            visit(index, components);
        }
    }
}

/// Decides a sum of games by playing out all of it.
pub struct Exhaustive<G: Game> {
    game: G,
    known: HashMap<Vec<G::Position>, bool>,
}

impl<G: Game> Exhaustive<G>
where
    G::Position: Clone + Ord + Hash,
{
    pub fn new(game: G) -> Self {
        Self { game, known: HashMap::new() }
    }

    pub fn wins(&mut self, sum: &[G::Position]) -> bool {
        if let Some(&wins) = self.known.get(sum) {
            return wins;
        }
        let wins = self.options(sum).iter().any(|(_, _, after)| !self.wins(after));
        self.known.insert(sum.to_vec(), wins);
        wins
    }

    pub fn winning_moves(&mut self, sum: &[G::Position]) -> Vec<(usize, G::Move)> {
        let winning = self.options(sum).into_iter().filter(|(_, _, after)| !self.wins(after));
        winning.map(|(component, play, _)| (component, play)).collect()
    }

    fn options(&self, sum: &[G::Position]) -> Vec<(usize, G::Move, Vec<G::Position>)> {
        let mut options = Vec::new();
        for (component, position) in sum.iter().enumerate() {
            self.game.moves(position, &mut |play, parts| {
                let mut after = [&sum[..component], parts, &sum[component + 1..]].concat();
                after.sort();
                options.push((component, play, after));
            });
        }
        options
    }
}

/// The subtraction game with these amounts, whose moves are the amounts taken.
pub struct Subtraction(pub Vec<u64>);

impl Game for Subtraction {
    type Position = u64;
    type Move = u64;

    fn moves(&self, &heap: &u64, visit: &mut impl FnMut(u64, &[u64])) {
        for &amount in self.0.iter().filter(|&&amount| amount <= heap) {
            visit(amount, &[heap - amount]);
        }
    }
}

pub fn random_amounts(rng: &mut Rng) -> Vec<u64> {
    (0..rng.u8(..6)).map(|_| rng.u64(1..=12)).collect()
}

pub fn random_octal_digits(rng: &mut Rng) -> Vec<u8> {
    let before_point = if rng.u8(..4) == 0 { 4 } else { 0 };
    std::iter::once(before_point).chain((0..rng.u8(..5)).map(|_| rng.u8(..8))).collect()
}
