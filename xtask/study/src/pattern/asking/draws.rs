//! Random positions past a table, of the kinds at which wrong rules fail.

use super::growth::Growth;
use crate::pattern::data::Shape;
use crate::pattern::discovery::scrambled;
use crate::pattern::oracle::Signature;

const LONGEST_LIST: usize = 120;

/// How many values of one number are tried beside a position.
const SCANNED: u64 = 48;

/// A direction in which positions grow, and how far they have come.
#[derive(Clone)]
pub struct Direction {
    /// For each axis, how far above its least a number may be, and whether that grows.
    spans: Vec<(u64, bool)>,
    /// The same for the length of the list.
    length: (usize, bool),
}

/// The same seed draws the same positions.
pub struct Draws {
    shape: Shape,
    firsts: Vec<u64>,
    constants: Vec<u64>,
    /// No number is greater.
    ceiling: u64,
    drawn: usize,
}

/// Each number alone and all at once; or short lists of large numbers, long lists of small ones, and
/// lists that grow in both ways.
pub fn directions(shape: Shape, growth: &Growth) -> Vec<Direction> {
    let axes = &growth.axes;
    if !shape.has_list() {
        let open = Vec::from_iter((0..axes.len()).filter(|&it| !axes[it].is_bounded()));
        let all = axes.iter().map(|axis| (axis.span, !axis.is_bounded() || axes.len() == 1));
        let mut spans = vec![Vec::from_iter(all)];
        for &alone in open.iter().filter(|_| open.len() > 1) {
            let span = |it: usize| if it == alone { axes[it].span } else { axes[it].span.min(9) };
            spans.push((0..axes.len()).map(|it| (span(it), it == alone)).collect());
        }
        return spans.into_iter().map(|spans| Direction { spans, length: (0, false) }).collect();
    }
    let direction = |length, span| {
        // Parameters grow in every direction, since they may have to pass the elements.
        let mut spans = vec![(4, true); axes.len() - 1];
        spans.push(span);
        Direction { spans, length }
    };
    let lengths = growth.lengths();
    let longest = |span| lengths.iter().rfind(|it| it.1 >= span).map_or(3, |it| it.0);
    let mut directions = vec![direction((longest(4), true), (4, true))];
    directions.extend([1, 2, 4].map(|span| direction((longest(span), true), (span, false))));
    for &(length, span) in lengths.iter().filter(|it| it.0 > 1 || lengths.len() == 1).take(4) {
        directions.push(direction((length, false), (span, true)));
    }
    directions
}

/// For lists that are at most one longer than those of the table, with small elements.
pub fn beside(shape: Shape, growth: &Growth) -> Direction {
    let longest = growth.positions.iter().map(|it| shape.length(it.len())).max().unwrap_or(0);
    let spans = growth.axes.iter().map(|axis| (axis.span.max(longest as u64), false)).collect();
    Direction { spans, length: (longest, false) }
}

impl Draws {
    pub fn new(signature: &Signature, growth: &Growth, seed: usize) -> Self {
        let Signature { shape, largest, ref alphabet, ref constants, .. } = *signature;
        // Rules that overflow give wrong answers in silence, so there is room for a product of two.
        let safe = (largest as f64).sqrt() as u64 / 2;
        let named = constants.iter().map(|it| it.saturating_mul(4).min(largest / 4));
        let in_table = growth.axes.iter().map(|axis| axis.first + axis.span);
        let past_table = in_table.map(|it| it.saturating_mul(4).min(largest / 4).max(it));
        let ceiling = match alphabet {
            Some(letters) => letters.len().max(1) as u64 - 1,
            None => named.chain(past_table).fold(safe, u64::max),
        };
        let firsts = growth.axes.iter().map(|axis| axis.first).collect();
        Self { shape, firsts, constants: constants.clone(), ceiling, drawn: seed << 24 }
    }

    /// Goes on by `percent`. Returns whether there was room.
    pub fn widen(&self, direction: &mut Direction, percent: u64) -> bool {
        let before = (direction.spans.clone(), direction.length);
        for ((span, grows), first) in direction.spans.iter_mut().zip(&self.firsts) {
            let step =
                if *grows { (u128::from(*span) * u128::from(percent) / 100).max(1) } else { 0 };
            let room = self.ceiling.saturating_sub(*first);
            *span = (u128::from(*span) + step).min(room.into()) as u64;
        }
        if let (length, true) = &mut direction.length {
            // The cost of a list may double with each element.
            *length = LONGEST_LIST.min(*length + (*length * percent as usize / 300).max(1));
        }
        before != (direction.spans.clone(), direction.length)
    }

    /// About `count` positions that may not be legal. Some are changes to the legal `parents`.
    pub fn batch(&mut self, to: &Direction, parents: &[Vec<u64>], count: usize) -> Vec<Vec<u64>> {
        let mut batch = Vec::new();
        for turn in 0..count {
            let position = match self.pick(parents).filter(|_| turn % 3 == 0) {
                Some(parent) => self.changed(parent.clone(), to),
                None => self.fresh(to),
            };
            batch.push(position);
        }
        // Lost positions are rare, but a line through any position is likely to meet one.
        let base = self.pick(parents).cloned().unwrap_or_else(|| self.fresh(to));
        if !base.is_empty() {
            let place = self.below(base.len() as u64) as usize;
            let start = self.number(to, place, &base).saturating_sub(SCANNED / 2);
            for number in start..start.saturating_add(SCANNED) {
                batch.push([&base[..place], &[number], &base[place + 1..]].concat());
            }
        }
        batch.retain(|it| self.is_within(to, it));
        batch
    }

    /// Positions at which one number, or all, are just past `constant` or twice as far.
    pub fn around(&mut self, constant: u64) -> Vec<Vec<u64>> {
        let count = self.firsts.len() + usize::from(self.shape.has_list());
        let mut positions = Vec::new();
        for number in [1, 0, 2, constant.saturating_add(2)].map(|it| constant.saturating_add(it)) {
            for place in 0..=count {
                for spread in [1, 3] {
                    let mut small = |it| self.firsts[self.axis(it)] + self.below(spread);
                    let value = |it| if it == place || place == count { number } else { small(it) };
                    positions.push(Vec::from_iter((0..count).map(value)));
                }
            }
        }
        positions.retain(|it| it.iter().all(|&number| number <= self.ceiling));
        positions
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len().max(1) as u64) as usize)
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.drawn += 1;
        scrambled(self.drawn) % bound
    }

    fn axis(&self, place: usize) -> usize {
        place.min(self.firsts.len() - 1)
    }

    /// How many numbers an element of the list has.
    fn width(&self) -> usize {
        if self.shape == Shape::Pairs { 2 } else { 1 }
    }

    fn is_within(&self, to: &Direction, position: &[u64]) -> bool {
        let fits = |(place, &number): (usize, &u64)| {
            let axis = self.axis(place);
            let offset = number.checked_sub(self.firsts[axis]);
            number <= self.ceiling && offset.is_some_and(|it| it <= to.spans[axis].0)
        };
        let has_length = !self.shape.has_list()
            || (1..=to.length.0 + 1).contains(&self.shape.length(position.len()));
        has_length && position.iter().enumerate().all(fits)
    }

    /// A number for a place: any, or one near an end, a power of two, a constant or the `others`.
    fn number(&mut self, to: &Direction, place: usize, others: &[u64]) -> u64 {
        let (first, span) = (self.firsts[self.axis(place)], to.spans[self.axis(place)].0);
        let any = first + self.below(span.saturating_add(1));
        let other = self.pick(others).copied().unwrap_or(any);
        let constants = std::mem::take(&mut self.constants);
        let constant = self.pick(&constants).copied().unwrap_or(any);
        self.constants = constants;
        let special = match self.below(16) {
            0 => first + 1,
            1 => first + span,
            2 => 1 << any.max(1).ilog2(),
            3 => constant,
            4 => any - any % constant.max(1),
            5 | 6 => other,
            7 => any - any % other.max(1),
            8 => others.iter().fold(0, |xor, number| xor ^ number),
            9 => others.iter().fold(0, |sum: u64, &number| sum.saturating_add(number)),
            10 => first + (span >> self.below(u64::from(span.max(1).ilog2()) + 1)) / 2,
            _ => return any,
        };
        let near = special.saturating_add_signed([0, 0, 0, 1, -1][self.below(5) as usize]);
        if (first..=first + span).contains(&near) { near } else { any }
    }

    fn fresh(&mut self, to: &Direction) -> Vec<u64> {
        let (start, count) = match self.shape {
            Shape::Numbers(count) => (0, count),
            shape => {
                let length = to.length.0 + self.below(2) as usize;
                (shape.parameters(), shape.parameters() + length * self.width())
            }
        };
        let (style, mut position) = (self.below(10), Vec::new());
        for place in 0..count {
            let list = position.get(start..).unwrap_or_default();
            let is_in_list = self.shape.has_list() && place >= start;
            position.push(match style {
                0 if is_in_list && list.len() % 2 == 1 => list[list.len() - 1],
                1 if is_in_list && list.len() >= 2 => list[self.below(2) as usize],
                2 if is_in_list => self.firsts[self.axis(place)] + list.len() as u64,
                _ => self.number(to, place, &position),
            });
        }
        let list = &mut position[start..];
        match self.below(6) {
            0 | 1 => list.sort_unstable(),
            2 => list.sort_unstable_by(|one, other| other.cmp(one)),
            3 => {}
            _ if self.shape.has_list() => {
                (1..list.len()).for_each(|it| list.swap(it, self.below(it as u64 + 1) as usize));
            }
            _ => {}
        }
        position
    }

    /// A small change often keeps a position legal where few are, and lost where few are.
    fn changed(&mut self, mut position: Vec<u64>, to: &Direction) -> Vec<u64> {
        if position.len() <= self.shape.parameters() {
            return self.fresh(to);
        }
        let start = self.shape.parameters();
        let [place, other] =
            [(); 2].map(|()| start + self.below((position.len() - start) as u64) as usize);
        let number = self.number(to, place, &position);
        let step = 1 + self.below(4);
        match self.below(if self.shape.has_list() { 9 } else { 5 }) {
            0 => position[place] = number,
            1 => position[place] = position[place].saturating_add(step),
            2 => position.swap(place, other),
            3 => position.iter_mut().for_each(|it| *it = it.saturating_add(step)),
            4 => position.iter_mut().for_each(|it| *it = it.saturating_mul(step + 1)),
            5 | 6 => _ = position.splice(place..place, [number, number]),
            choice => {
                let above = position[start..].iter().max().map_or(0, |it| it.saturating_add(1));
                let new = if choice == 7 { number } else { above };
                position.splice(place..place, vec![new; self.width()]);
            }
        }
        position
    }
}

/// Positions that are like `position` but smaller, and may not be legal. The smallest come first.
pub fn smaller(shape: Shape, position: &[u64]) -> Vec<Vec<u64>> {
    let mut smaller = Vec::new();
    if shape.has_list() {
        let (start, width) = (shape.parameters(), if shape == Shape::Pairs { 2 } else { 1 });
        let length = shape.length(position.len());
        for dropped in [length / 2, 2, 1].into_iter().filter(|it| (1..length).contains(it)) {
            for place in (0..=length - dropped).map(|it| start + it * width) {
                smaller.push([&position[..place], &position[place + dropped * width..]].concat());
            }
        }
    }
    let lower = |number: u64| {
        let steps = (1..u64::BITS).map(move |bit| number >> bit).chain(1..=4);
        let lower = steps.flat_map(move |step| [step, number.saturating_sub(step)]);
        lower.chain([0]).filter(move |&it| it < number)
    };
    for (place, &number) in position.iter().enumerate() {
        for less in lower(number) {
            smaller.push([&position[..place], &[less], &position[place + 1..]].concat());
            smaller.push(position.iter().map(|&it| if it == number { less } else { it }).collect());
        }
    }
    for step in lower(position.iter().min().map_or(0, |least| least.saturating_add(1))) {
        smaller.push(position.iter().map(|it| it - step).collect());
    }
    smaller.push(position.iter().map(|it| it / 2).collect());
    smaller.retain(|it| it != position);
    smaller.sort_by(|one, other| rank(one).cmp(&rank(other)));
    smaller.dedup();
    smaller
}

/// The least position is the shortest, then the one of least sum, then the first in a dictionary.
pub fn rank(position: &[u64]) -> (usize, u128, &[u64]) {
    (position.len(), super::solver::size(position), position)
}
