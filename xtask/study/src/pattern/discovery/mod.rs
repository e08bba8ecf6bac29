//! The search for an expression that gives a table's entries.
//!
//! A round enumerates terms on a sample of the small positions, and joins them into rules. A rule that
//! the table refutes adds its counterexamples to the sample, and the round is run again. Each later
//! round has more terms.
//!
//! The longest lists and the top quarter of each number's range are held back, and a rule must predict
//! them. A few of those positions may be revealed, to choose between rules that the small ones cannot
//! tell apart, and the rule must then be simpler. A table with no simple part that shows looks like
//! noise, so the search stops early unless it is given more effort.
//!
//! Where the rules can be asked, and so a bolder guess can be tested, a table with no rule is restated:
//! by the few `statistics` that decide its entries, and with the entries of smaller positions as
//! inputs, for `recurrences`.
//!
//! | made of | which are |
//! |---|---|
//! | Inputs | The position's numbers, your features, and small constants |
//! | Arithmetic | `+ - * / %`, `min`, `max`, distance, gcd, square and triangular roots |
//! | Digits and primes | `& \| ^`, trailing zeros and ones, set bits, bit length, lowest bit, the number of prime factors, the greatest proper divisor |
//! | Conditions | Comparisons, parity, and, or, `if` |
//! | Folds of a list | Some steps, and then a count, sum, min, max, first, last, middle, XOR, OR, gcd, mex or running distance (`fold(0, abs_diff)`) |
//! | A fold's steps, in this order | Keep the odd or the even, or take the places of the odd, the zeros or the greatest; sort; take a view; reverse; drop an end; take some places; map each element; keep those that pass a test, or stop at the first that fails |
//! | Views of a list | Distinct, single or unpaired values, counts of values or of bits, one of each run, stretches of zeros, gaps, rises and falls, the least, greatest or sum of neighbours, records, inversions, distances across the middle |

mod candidates;
mod cases;
mod conditions;
mod folds;
mod inequalities;
mod leads;
mod recipe;
mod recurrences;
mod rounds;
mod rows;
mod split;
mod statistics;
mod terms;

#[cfg(test)]
pub use folds::samples as sample_folds;
pub use rounds::{Effort, find};
pub use rows::scrambled;
pub use statistics::find_again;
