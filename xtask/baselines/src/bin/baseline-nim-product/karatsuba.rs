//! The usual fast nim product: Karatsuba's method over logarithms of 16-bit nimbers.
//!
//! There is no bounds check and no reduction of exponents. Multiplying by 2^15, as Conway's rule
//! keeps asking, only moves a look-up along the table of powers.

const ORDER: usize = 65_535;
const TOP_BIT: u16 = 1 << 15;
/// The logarithm of `TOP_BIT`. It is a cube, so no generator gives it a smaller one.
const STEP: usize = 3;
/// Where a zero factor leads: past every sum of two logarithms and two steps.
const ZEROS: usize = 2 * (ORDER + STEP) + 1;
const POWERS: usize = ZEROS + 2 * STEP + 1;

pub struct Karatsuba {
    logarithms: [u16; ORDER + 1],
    powers: [u16; POWERS],
}

impl Karatsuba {
    pub fn new() -> Box<Self> {
        let cube = |x| slow_product(x, slow_product(x, x, 16), 16);
        let mut cube_roots = (2..=u16::MAX).filter(|&x| cube(x) == TOP_BIT);
        cube_roots.find_map(Self::with_generator).expect("a cube root of 2^15 generates the field")
    }

    fn with_generator(generator: u16) -> Option<Box<Self>> {
        let mut tables = Box::new(Self { logarithms: [0; ORDER + 1], powers: [0; POWERS] });
        let mut power = 1;
        for exponent in 0..ORDER {
            if exponent > 0 && power == 1 {
                return None;
            }
            tables.logarithms[usize::from(power)] = exponent as u16;
            tables.powers[exponent..ZEROS].iter_mut().step_by(ORDER).for_each(|it| *it = power);
            power = slow_product(power, generator, 16);
        }
        Some(tables)
    }

    /// The textbook recursion: three products of halves, and then one of them times 2^31. It takes
    /// 20 logarithms and 11 powers.
    #[inline]
    pub fn product(&self, a: u64, b: u64) -> u64 {
        self.join_halves(a, b, |a, b| self.times_top_bit(self.product_of_32_bits(a, b)))
    }

    /// The same with 2^31 folded into the exponents, so that no logarithm waits for a power. It
    /// takes 18 logarithms and 10 powers.
    #[inline]
    pub fn fused_product(&self, a: u64, b: u64) -> u64 {
        self.join_halves(a, b, |a, b| self.product_times_top_bit(a, b))
    }

    #[inline(always)]
    fn join_halves(&self, a: u64, b: u64, high_term: impl Fn(u32, u32) -> u32) -> u64 {
        let [a_low, a_high, b_low, b_high] = [a, a >> 32, b, b >> 32].map(|half| half as u32);
        let low = self.product_of_32_bits(a_low, b_low);
        let mixed = self.product_of_32_bits(a_low ^ a_high, b_low ^ b_high);
        u64::from(mixed ^ low) << 32 | u64::from(low ^ high_term(a_high, b_high))
    }

    /// `a * 2^31`.
    #[inline(always)]
    fn times_top_bit(&self, a: u32) -> u32 {
        let shifted = |half: u32, steps| match half as u16 {
            0 => 0,
            half => self.power(self.logarithm(half) + steps * STEP),
        };
        shifted(a ^ a >> 16, 1) << 16 | shifted(a >> 16, 2)
    }

    #[inline(always)]
    fn product_of_32_bits(&self, a: u32, b: u32) -> u32 {
        let [low, mixed, high] = self.exponents(a, b);
        (self.power(mixed) ^ self.power(low)) << 16 | (self.power(low) ^ self.power(high + STEP))
    }

    /// `a * b * 2^31`.
    #[inline(always)]
    fn product_times_top_bit(&self, a: u32, b: u32) -> u32 {
        let [low, mixed, high] = self.exponents(a, b);
        (self.power(mixed + STEP) ^ self.power(high + 2 * STEP)) << 16
            | (self.power(mixed + 2 * STEP) ^ self.power(low + 2 * STEP))
    }

    /// The logarithms of Karatsuba's three products.
    #[inline(always)]
    fn exponents(&self, a: u32, b: u32) -> [usize; 3] {
        let exponent = |a: u32, b: u32| match (a as u16, b as u16) {
            (0, _) | (_, 0) => ZEROS,
            (a, b) => self.logarithm(a) + self.logarithm(b),
        };
        [exponent(a, b), exponent(a ^ a >> 16, b ^ b >> 16), exponent(a >> 16, b >> 16)]
    }

    #[inline(always)]
    fn logarithm(&self, value: u16) -> usize {
        self.logarithms[usize::from(value)].into()
    }

    #[inline(always)]
    fn power(&self, exponent: usize) -> u32 {
        self.powers[exponent].into()
    }
}

/// Shares nothing with `sg_core`, so that equal checksums mean something.
fn slow_product(a: u16, b: u16, width: u32) -> u16 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = width / 2;
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> half, x % (1 << half)));
    let times = |x, y| slow_product(x, y, half);
    let low = times(a0, b0);
    (times(a0 ^ a1, b0 ^ b1) ^ low) << half | (low ^ times(times(a1, b1), 1 << (half - 1)))
}
