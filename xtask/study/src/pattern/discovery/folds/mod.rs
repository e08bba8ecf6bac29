//! Numbers made of a list: some steps that each give another list, and then a reduction.

mod enumeration;
mod fold;
mod loops;
mod reduction;
mod spelling;
mod step;
mod vocabulary;

pub use enumeration::Folds;

/// Folds that take each step of the vocabulary and each reduction, for the tests of their code.
#[cfg(test)]
pub fn samples(
    rng: &mut fastrand::Rng,
) -> Vec<(crate::pattern::Shape, crate::pattern::expression::Expr)> {
    use crate::pattern::Shape;
    use itertools::Itertools;
    use step::{Operand, Step};

    let steps = vocabulary::vocabulary(1).into_iter().map(|(.., step)| step);
    let steps = steps.filter(|step| !matches!(step, Step::Places { modulus: 4.., .. }));
    let steps = steps.unique_by(|step| format!("{step:?}")).collect_vec();
    let mut chains = Vec::new();
    for &step in &steps {
        let shape = Shape::List(rng.usize(..2));
        chains.push((
            shape,
            [step, rng.choice(&steps).copied().unwrap()][..rng.usize(1..3)].to_vec(),
        ));
        // The sums of pairs may pass 64 bits.
        if !matches!(step.operand(), Some(Operand::Whole(_) | Operand::Divisor(..))) && rng.bool() {
            chains.push((Shape::Pairs, vec![vocabulary::OF_PAIRS[3], step]));
        }
    }
    chains.extend(vocabulary::OF_PAIRS.map(|step| (Shape::Pairs, vec![step])));
    let folds = chains.into_iter().zip(reduction::Reduction::ALL.into_iter().cycle());
    let fold = |((shape, steps), reduction)| {
        (shape, fold::Fold { shape, steps, reduction, cost: 0, sum_fits: false }.expr())
    };
    folds.map(fold).collect()
}
