//! The rules of a game as closures.

use super::inquiry::Inquiry;
use super::owned::OwnedPosition;
use super::report::{Claim, Report};
use super::solver::Solver;
use crate::pattern::entry::{Answer, Kind};
use crate::pattern::oracle::{Entry, Function, Move, Oracle, Replies, RulesError, Signature};
use std::fmt::{self, Debug, Display};
use std::time::Instant;

/// The rules for the values and the lost positions of the game that has these `moves`. It chooses the
/// positions, and shows no rule that it can refute. [`Rules`] has the other ways to state a game.
///
/// # Errors
///
/// As for [`Rules::guess`].
///
/// ```
/// // A move takes 2 to 5.
/// let report = sg_study::pattern::guess(|&n: &u64| (2..=n.min(5)).map(|it| n - it).collect())?;
/// assert_eq!(report.losing().unwrap().description(), "n mod 7 < 2");
/// # Ok::<(), sg_study::pattern::oracle::RulesError>(())
/// ```
pub fn guess<P: OwnedPosition>(moves: impl FnMut(&P) -> Vec<P>) -> Result<Report, RulesError> {
    Rules::moves(moves).guess()
}

/// Gives a `claim` about the game that has these `moves` the tests of a guess.
///
/// # Errors
///
/// As for [`Rules::check`].
///
/// ```
/// let moves = |&n: &u64| [1, 700].iter().filter_map(|&taken| n.checked_sub(taken)).collect();
/// let checked = sg_study::pattern::check(moves, |n| n % 2 == 1)?;
/// assert_eq!(checked.counterexample(), Some(&700));
/// # Ok::<(), sg_study::pattern::oracle::RulesError>(())
/// ```
pub fn check<P: OwnedPosition, A: Answer>(
    moves: impl FnMut(&P) -> Vec<P>,
    claim: impl FnMut(&P) -> A,
) -> Result<Checked<P>, RulesError> {
    Rules::moves(moves).check(claim)
}

type Closure<'a, P, T> = Box<dyn FnMut(&P) -> T + 'a>;

/// A game as closures, to [`guess`](Self::guess) its rule or [`check`](Self::check) your own.
///
/// Positions grow step by step until the closures get slow, but no call is interrupted. So bound
/// with [`legal`](Self::legal) whatever would overflow, or take too long all at once.
///
/// ```
/// use sg_study::pattern::Rules;
///
/// let brute_force = |&(a, b): &(u32, u32)| (b - a) % 3 != 0;
/// let report = Rules::answer(brute_force).legal(|&(a, b)| a < b).guess()?;
/// assert!(report.losing().is_some());
/// # Ok::<(), sg_study::pattern::oracle::RulesError>(())
/// ```
#[must_use = "ask it to guess or to check"]
pub struct Rules<'a, P> {
    signature: Signature,
    moves: Closure<'a, P, Vec<(i128, Vec<P>)>>,
    answer: Option<Closure<'a, P, Entry>>,
    legal: Closure<'a, P, bool>,
    claim: Option<Closure<'a, P, Entry>>,
    features: Vec<Closure<'a, P, u64>>,
    is_misere: bool,
    effort: u32,
}

impl<P> Debug for Rules<'_, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Rules").field("signature", &self.signature).finish_non_exhaustive()
    }
}

impl<'a, P: OwnedPosition> Rules<'a, P> {
    /// By the positions that a move can leave. Play may cycle.
    pub fn moves(mut moves: impl FnMut(&P) -> Vec<P> + 'a) -> Self {
        Self::new(Function::Moves, move |it| {
            moves(it).into_iter().map(|it| (0, vec![it])).collect()
        })
    }

    /// By the independent parts that each move leaves.
    pub fn splits(mut splits: impl FnMut(&P) -> Vec<Vec<P>> + 'a) -> Self {
        Self::new(Function::Splits, move |it| splits(it).into_iter().map(|it| (0, it)).collect())
    }

    /// By the gain of each move, and the position that it leaves. An entry is the mover's lead.
    pub fn scores(mut scores: impl FnMut(&P) -> Vec<(i64, P)> + 'a) -> Self {
        let played = |(gain, left): (i64, P)| (gain.into(), vec![left]);
        Self::new(Function::Scores, move |it| scores(it).into_iter().map(played).collect())
    }

    /// By a brute force, which says whether the player to move wins, or gives a number.
    pub fn answer<A: Answer>(mut answer: impl FnMut(&P) -> A + 'a) -> Self {
        let rules = Self::new(Function::Answer, |_| Vec::new());
        Self { answer: Some(Box::new(move |position| entry(answer(position)))), ..rules }
    }

    fn new(function: Function, moves: impl FnMut(&P) -> Vec<(i128, Vec<P>)> + 'a) -> Self {
        let signature = Signature {
            function,
            shape: P::SHAPE,
            names: Vec::new(),
            alphabet: None,
            largest: P::LARGEST,
            features: Vec::new(),
            has_claim: false,
            constants: Vec::new(),
        };
        Self {
            signature,
            moves: Box::new(moves),
            answer: None,
            legal: Box::new(|_| true),
            claim: None,
            features: Vec::new(),
            is_misere: false,
            effort: 1,
        }
    }

    /// Says what is a position. No other is asked about, and a move to another is no move.
    pub fn legal(self, legal: impl FnMut(&P) -> bool + 'a) -> Self {
        Self { legal: Box::new(legal), ..self }
    }

    /// Whoever moves last loses.
    pub fn misere(self) -> Self {
        Self { is_misere: true, ..self }
    }

    /// Searches and tests about `effort` times as long.
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// The letters that a position is made of, which a string must be given.
    pub fn alphabet(mut self, letters: &str) -> Self {
        self.signature.alphabet = Some(letters.chars().collect()).filter(|_| P::IS_TEXT);
        self
    }

    /// Gives a name to each part of a position, its list included, for the rules to use.
    pub fn named(mut self, names: &[&str]) -> Self {
        self.signature.names = names.iter().map(|&name| name.to_owned()).collect();
        self
    }

    /// Adds a number that a rule may use as the variable `name`.
    pub fn feature(mut self, name: &str, value: impl FnMut(&P) -> u64 + 'a) -> Self {
        self.signature.features.push(name.to_owned());
        self.features.push(Box::new(value));
        self
    }

    /// The rules that passed every test.
    ///
    /// # Errors
    ///
    /// If no small position is legal or can be solved, or play seems never to end. If scores or
    /// splits meet a cycle. If a move leaves a negative number, or a letter outside the alphabet.
    pub fn guess(mut self) -> Result<Report, RulesError> {
        let inquiry = Inquiry { effort: self.effort, ..Inquiry::default() };
        inquiry.guess(&mut self.solver()?)
    }

    /// Tests a formula of your own, which says whether the player to move wins, or gives the entry.
    ///
    /// # Errors
    ///
    /// As for [`guess`](Self::guess), and if it gives a `bool` where the entries are scores.
    pub fn check<A: Answer>(
        mut self,
        mut claim: impl FnMut(&P) -> A + 'a,
    ) -> Result<Checked<P>, RulesError> {
        self.signature.has_claim = true;
        self.claim = Some(Box::new(move |position| entry(claim(position))));
        let inquiry = Inquiry { effort: self.effort, ..Inquiry::default() };
        let claim = inquiry.check(&mut self.solver()?)?;
        let counterexample = claim.counterexample().and_then(|it| read(&self.signature, it));
        Ok(Checked { claim, counterexample })
    }

    pub(super) fn solver(&mut self) -> Result<Solver<'_>, RulesError> {
        if P::IS_TEXT && self.signature.alphabet.is_none() {
            return Err(RulesError("a game of strings needs `Rules::alphabet`".to_owned()));
        }
        let is_misere = self.is_misere;
        Solver::new(self, is_misere)
    }

    /// The replies for the positions that are reached by the deadline.
    fn each<T>(
        &mut self,
        positions: &[Vec<u64>],
        deadline: Instant,
        mut reply: impl FnMut(&mut Self, &P) -> Result<T, RulesError>,
    ) -> Replies<T> {
        let mut replies = Vec::new();
        for numbers in positions.iter().take_while(|_| Instant::now() < deadline) {
            let position = read(&self.signature, numbers).expect("the position is legal");
            replies.push(reply(self, &position)?);
        }
        Ok(replies)
    }
}

impl<P: OwnedPosition> Oracle for Rules<'_, P> {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn legal(&mut self, positions: &[Vec<u64>], _: Instant) -> Replies<bool> {
        let positions = positions.iter().map(|numbers| read(&self.signature, numbers));
        Ok(positions.map(|position| position.is_some_and(|it| (self.legal)(&it))).collect())
    }

    fn moves(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<Move>> {
        self.each(positions, deadline, |rules, position| {
            let mut moves = (rules.moves)(position);
            moves.retain(|(_, parts)| parts.iter().all(&mut rules.legal));
            let played = |(gain, parts): (i128, Vec<P>)| {
                let parts = parts.iter().map(|part| write(&rules.signature, position, part));
                Ok(Move { gain, parts: parts.collect::<Result<_, _>>()? })
            };
            moves.into_iter().map(played).collect()
        })
    }

    fn answers(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Entry> {
        self.each(positions, deadline, |rules, it| {
            Ok(rules.answer.as_mut().expect("it has one")(it))
        })
    }

    fn claims(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Entry> {
        self.each(positions, deadline, |rules, it| {
            Ok(rules.claim.as_mut().expect("it has one")(it))
        })
    }

    fn features(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<u64>> {
        self.each(positions, deadline, |rules, position| {
            Ok(rules.features.iter_mut().map(|feature| feature(position)).collect())
        })
    }
}

fn entry<A: Answer>(answer: A) -> Entry {
    match A::KIND {
        Kind::Outcomes => Entry::Wins(answer.number() == 1),
        _ => Entry::Number(answer.number()),
    }
}

fn read<P: OwnedPosition>(signature: &Signature, mut numbers: &[u64]) -> Option<P> {
    let Some(letters) = &signature.alphabet else { return P::read(&mut numbers) };
    let codes = numbers.iter().map(|&place| Some(u64::from(*letters.get(place as usize)?)));
    P::read(&mut &codes.collect::<Option<Vec<u64>>>()?[..])
}

fn write<P: OwnedPosition>(
    signature: &Signature,
    from: &P,
    to: &P,
) -> Result<Vec<u64>, RulesError> {
    let fault = |what| RulesError(format!("a move from {from:?} leaves {to:?}, which has {what}"));
    let mut numbers = Vec::new();
    to.write(&mut numbers).ok_or_else(|| fault("a number outside 0 to 2^64 - 1"))?;
    if let Some(letters) = &signature.alphabet {
        for code in &mut numbers {
            let place = letters.iter().position(|&letter| u64::from(letter) == *code);
            *code = place.ok_or_else(|| fault("a letter outside the alphabet"))? as u64;
        }
    }
    Ok(numbers)
}

/// What [`check`] found. It prints as its [`Claim`].
#[derive(Clone, Debug)]
#[must_use = "print it, or ask for its counterexample"]
pub struct Checked<P> {
    claim: Claim,
    counterexample: Option<P>,
}

impl<P> Checked<P> {
    /// The least position found at which the claim fails.
    pub fn counterexample(&self) -> Option<&P> {
        self.counterexample.as_ref()
    }

    /// How it was tested, and how it failed.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }
}

impl<P> Display for Checked<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.claim, formatter)
    }
}
