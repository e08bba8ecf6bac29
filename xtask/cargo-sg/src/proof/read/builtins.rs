//! The operators, functions and methods that are understood. Each reader says which of its language's
//! own stands for which of these.

use super::evaluate::Evaluator;
use super::form::Integer;
use super::value::{Item, MISMATCH, Many, Meant, Sort, TypeId, Value};
use crate::proof::term::{Op, Term, all, any, number, truth};

const UNKNOWN: &str = "this use of an operator or a built-in function";
const USIZE: Integer = Integer { is_signed: false, bits: 64 };
/// Sorting takes terms whose size grows quickly with the list.
const LONGEST_SORTED: usize = 4;
const HIGHEST_POWER: i128 = 4;

impl Evaluator<'_> {
    pub fn number(&mut self, value: &Value) -> Meant<(Term, TypeId)> {
        match value {
            Value::Number(term, ty) => Ok((term.clone(), *ty)),
            Value::Truth(holds) => Ok((holds.select(&number(1), &number(0)), self.types.add(None))),
            _ => Err(MISMATCH),
        }
    }

    pub fn builtin(&mut self, name: &str, operands: &[Value]) -> Meant<Value> {
        use Value::{Number, Truth};
        Ok(match (name, operands) {
            ("bool", [Truth(holds)]) => Truth(holds.clone()),
            ("bool", [Number(term, _)]) => Truth(term.equals(&number(0)).not()),
            ("bool", [many]) if self.is_rust || many.sort() != Some(Sort::Lazy) => {
                Truth(any(many.few()?.into_iter().map(|item| item.guard)))
            }
            ("not", [Truth(holds)]) => Truth(holds.not()),
            ("assert", [Truth(holds)]) => {
                self.require(holds, "fails");
                Value::Nothing
            }
            ("==", [a, b]) => Truth(self.equal(a, b)?),
            ("!=", [a, b]) => Truth(self.equal(a, b)?.not()),
            ("&", [Truth(a), Truth(b)]) => Truth(a.and(b)),
            ("|", [Truth(a), Truth(b)]) => Truth(any([a.clone(), b.clone()])),
            ("^", [Truth(a), Truth(b)]) => Truth(a.select(&b.not(), b)),
            ("int", [operand]) => self.number(operand).map(|(term, ty)| Number(term, ty))?,
            ("negate", [operand]) => {
                let (term, ty) = self.number(operand)?;
                self.fitted(term.times(-1), ty)
            }
            ("abs", [Number(term, ty)]) => self.fitted(term.abs(), *ty),
            ("divmod", both) => {
                Value::Tuple(vec![self.builtin("//", both)?, self.builtin("mod", both)?])
            }
            ("range", [end]) => {
                let start = Number(number(0), self.types.add(None));
                self.range(&start, end, &number(1), false)?
            }
            ("range" | "range to", [start, end]) => {
                self.range(start, end, &number(1), name != "range")?
            }
            ("range" | "range to", [start, end, Number(step, _)]) => {
                self.range(start, end, step, name != "range")?
            }
            ("min" | "max", [Number(..), Number(..), _, ..]) => {
                let rest = self.builtin(name, &operands[1..])?;
                self.builtin(name, &[operands[0].clone(), rest])?
            }
            ("min" | "max", [Truth(_), _] | [_, Truth(_)]) => return Err(MISMATCH),
            (_, [a @ (Number(..) | Truth(_)), b @ (Number(..) | Truth(_))]) => {
                self.arithmetic(name, a, b)?
            }
            _ => self.on_many(name, operands)?,
        })
    }

    fn equal(&mut self, a: &Value, b: &Value) -> Meant<Term> {
        match (a, b) {
            (Value::Truth(a), Value::Truth(b)) => Ok(a.select(b, &b.not())),
            (Value::Tuple(a), Value::Tuple(b)) if a.len() == b.len() => {
                let parts: Meant<Vec<_>> = a.iter().zip(b).map(|(a, b)| self.equal(a, b)).collect();
                parts.map(all)
            }
            _ => {
                self.types.unify(a, b)?;
                Ok(self.number(a)?.0.equals(&self.number(b)?.0))
            }
        }
    }

    fn arithmetic(&mut self, name: &str, a: &Value, b: &Value) -> Meant<Value> {
        let ((a, ty), (b, of_b)) = (self.number(a)?, self.number(b)?);
        if !["<<", ">>", "pow"].contains(&name) {
            self.types.join(ty, of_b)?;
        }
        let (zero, known) = (number(0), self.types.known(ty));
        if ["/", "%", "//", "mod", "div_euclid", "rem_euclid", "div_ceil"].contains(&name) {
            self.require(&b.equals(&zero).not(), "divides by zero");
            if known.is_none_or(|integer| integer.is_signed) && b.bounds(None).0 < Some(0) {
                // The least number divided by -1 overflows, for the remainder too.
                self.fitted(b.equals(&number(-1)).select(&a.times(-1), &zero), ty);
            }
        }
        let is_natural = |term: &Term| match known {
            Some(Integer { is_signed: false, .. }) => truth(true),
            _ if term.bounds(None).0 >= Some(0) => truth(true),
            _ => zero.at_most(term),
        };
        let (quotient, remainder) = (a.with(Op::Div, &b), a.with(Op::Mod, &b));
        let (minus_a, minus_b) = (a.times(-1), b.times(-1));
        let term = match name {
            "<" => return Ok(Value::Truth(a.below(&b))),
            "<=" => return Ok(Value::Truth(a.at_most(&b))),
            ">" => return Ok(Value::Truth(b.below(&a))),
            ">=" => return Ok(Value::Truth(b.at_most(&a))),
            "is_multiple_of" => {
                return Ok(Value::Truth(b.equals(&zero).select(&a, &remainder).equals(&zero)));
            }
            "+" => return Ok(self.fitted(a.plus(&b), ty)),
            "-" => return Ok(self.fitted(a.minus(&b), ty)),
            "*" => return Ok(self.fitted(a.with(Op::Mul, &b), ty)),
            "<<" => {
                let shifted = a.with(Op::Mul, &self.shift(&b, ty)?);
                return Ok(self.fitted(shifted, ty));
            }
            "pow" => return Ok(self.fitted(power(&a, &b)?, ty)),
            "checked_sub" | "checked_add" | "saturating_sub" | "saturating_add" => {
                let (least, most) = known.filter(|it| it.bits < 128).ok_or(UNKNOWN)?.range();
                let exact = if name.ends_with("sub") { a.minus(&b) } else { a.plus(&b) };
                let can_pass = least < 0 || name.ends_with("add");
                let (least, most) =
                    (number(least), if can_pass { number(most) } else { exact.clone() });
                if name.starts_with("checked") {
                    let guard = exact.within(&least, &most);
                    let item = Item { choices: Vec::new(), guard, value: Value::Number(exact, ty) };
                    return Ok(Value::Many(Many {
                        sort: Sort::Option,
                        items: vec![item],
                        is_ordered: true,
                    }));
                }
                exact.min(&most).max(&least)
            }
            "abs_diff" => {
                let unsigned = Integer { is_signed: false, ..known.ok_or(UNKNOWN)? };
                return Ok(Value::Number(a.minus(&b).abs(), self.types.add(Some(unsigned))));
            }
            // Rust rounds towards zero, and Python downwards.
            "/" => is_natural(&a).select(&quotient, &minus_a.with(Op::Div, &b).times(-1)),
            "%" => is_natural(&a).select(&remainder, &minus_a.with(Op::Mod, &b).times(-1)),
            "//" => is_natural(&b).select(&quotient, &minus_a.with(Op::Div, &minus_b)),
            "mod" => is_natural(&b).select(&remainder, &minus_a.with(Op::Mod, &minus_b).times(-1)),
            "div_euclid" => quotient,
            "rem_euclid" => remainder,
            "div_ceil" => a.plus(&b).minus(&number(1)).with(Op::Div, &b),
            ">>" => a.with(Op::Div, &self.shift(&b, ty)?),
            "&" => a.with(Op::BitAnd, &b),
            "|" => a.with(Op::BitOr, &b),
            "^" => a.with(Op::Xor, &b),
            "min" => a.min(&b),
            "max" => a.max(&b),
            _ => return Err(UNKNOWN),
        };
        Ok(Value::Number(term, ty))
    }

    /// The factor of a shift. Rust panics at a shift by the whole width, so the factor must fit.
    fn shift(&mut self, amount: &Term, ty: TypeId) -> Meant<Term> {
        let factor = power(&number(2), amount)?;
        self.fitted(factor.clone(), ty);
        Ok(factor)
    }

    fn range(&mut self, start: &Value, end: &Value, step: &Term, has_end: bool) -> Meant<Value> {
        let ((start, ty), (end, of_end)) = (self.number(start)?, self.number(end)?);
        self.types.join(ty, of_end)?;
        let gap = number((!has_end).into());
        let (least, most, stride) = match step.as_number() {
            Some(..0) if !self.is_rust => (end.plus(&gap), start.clone(), step.times(-1)),
            _ => (start.clone(), end.minus(&gap), step.clone()),
        };
        self.require(&number(1).at_most(&stride), "has a step that is not positive");
        let choice = self.choice(least.clone(), most.clone());
        let mut guard = choice.within(&least, &most);
        if stride != number(1) {
            guard = guard.and(&choice.minus(&start).with(Op::Mod, &stride).equals(&number(0)));
        }
        let item = Item { choices: vec![choice.clone()], guard, value: Value::Number(choice, ty) };
        Ok(Value::Many(Many { sort: Sort::Frozen, items: vec![item], is_ordered: false }))
    }

    fn on_many(&mut self, name: &str, operands: &[Value]) -> Meant<Value> {
        let recast = |value: &Value, sort, keeps_order: bool| {
            let many = value.many()?;
            Ok(Value::Many(Many { sort, is_ordered: many.is_ordered && keeps_order, ..many }))
        };
        let is_list = |value: &Value| value.sort() == Some(Sort::List);
        let is_sequence = |value: &Value| is_list(value) || matches!(value, Value::Tuple(_));
        match (name, operands) {
            ("list", []) => Ok(Value::listing(Sort::List, [])),
            ("set", []) => recast(&Value::Tuple(Vec::new()), Sort::Set, false),
            ("list", [many]) => recast(many, Sort::List, true),
            ("iter", [many]) => recast(many, Sort::Lazy, true),
            ("Some", [list]) => recast(list, Sort::Option, true),
            // What Rust collects may be a set.
            ("collect", [many]) => recast(many, Sort::List, false),
            ("set", [many]) => recast(many, Sort::Set, false),
            ("reversed", [many])
                if self.is_rust || is_sequence(many) || many.sort() == Some(Sort::Frozen) =>
            {
                recast(many, Sort::Lazy, false)
            }
            ("tuple", [many]) => {
                many.fixed().map(Value::Tuple).or_else(|_| recast(many, Sort::Frozen, false))
            }
            ("sorted", [many]) => self.sorted(many).or_else(|_| recast(many, Sort::List, false)),
            ("+", [Value::Tuple(a), Value::Tuple(b)]) => Ok(Value::Tuple([&a[..], b].concat())),
            ("+" | "chain", [a, b]) if name == "chain" || is_list(a) && is_list(b) => {
                let (mut a, b) = (a.many()?, b.many()?);
                a.items.extend(b.items);
                a.items.iter().try_for_each(|it| self.types.unify(&a.items[0].value, &it.value))?;
                recast(
                    &Value::Many(a),
                    if name == "+" { Sort::List } else { Sort::Lazy },
                    b.is_ordered,
                )
            }
            ("in", [wanted, many]) => self.contains(many, wanted).map(Value::Truth),
            ("binary_search", [list, wanted]) => {
                let constants = |it: &Value| match it {
                    Value::Tuple(parts) => parts.iter().map(Value::constant).collect(),
                    _ => it.constant().map(|number| vec![number]),
                };
                let keys: Option<Vec<Vec<i128>>> = list.fixed()?.iter().map(constants).collect();
                keys.filter(|keys| keys.is_sorted())
                    .ok_or("a search in a list that may not be sorted")?;
                self.contains(list, wanted).map(Value::Truth)
            }
            ("not in", [wanted, many]) => Ok(Value::Truth(self.contains(many, wanted)?.not())),
            ("any" | "all", [many]) => {
                let mut cases = Vec::new();
                for item in many.few()? {
                    let holds = self.builtin("bool", &[item.value])?.condition()?;
                    cases.push(item.guard.and(&if name == "any" { holds } else { holds.not() }));
                }
                Ok(Value::Truth(if name == "any" { any(cases) } else { any(cases).not() }))
            }
            ("min" | "max" | "sum", [many]) if !self.is_rust => {
                let zero = (name == "sum").then(|| Value::Number(number(0), self.types.add(None)));
                let mut values = zero.into_iter().chain(many.fixed()?);
                let first =
                    values.next().filter(|it| matches!(it, Value::Number(..))).ok_or(UNKNOWN)?;
                let step = if name == "sum" { "+" } else { name };
                values.try_fold(first, |so_far, value| self.builtin(step, &[so_far, value]))
            }
            ("len", [list]) if is_sequence(list) => {
                let ty = self.types.add(Some(USIZE).filter(|_| self.is_rust));
                Ok(Value::Number(number(list.fixed()?.len() as i128), ty))
            }
            ("index", [list, Value::Number(index, ty)]) if is_sequence(list) => {
                let entries = list.fixed()?;
                let length = number(entries.len() as i128);
                let mut index = index.clone();
                if self.is_rust {
                    let usize = self.types.add(Some(USIZE));
                    self.types.join(*ty, usize)?;
                } else if index.bounds(None).0 < Some(0) {
                    index = index.below(&number(0)).select(&index.plus(&length), &index);
                }
                self.require(
                    &number(0).at_most(&index).and(&index.below(&length)),
                    "has an index out of range",
                );
                self.entry(&entries, &index, 0)
            }
            ("unwrap" | "unwrap_or", [option, fallback @ ..])
                if option.sort() == Some(Sort::Option) =>
            {
                let items = option.few()?;
                if fallback.is_empty() {
                    self.require(
                        &any(items.iter().map(|item| item.guard.clone())),
                        "unwraps `None`",
                    );
                }
                let last =
                    fallback.first().or(items.first().map(|item| &item.value)).ok_or(UNKNOWN)?;
                items.iter().try_fold(last.clone(), |rest, item| {
                    item.value.or_else(&item.guard, &rest, &mut self.types)
                })
            }
            _ => Err(UNKNOWN),
        }
    }

    /// The entry at an index, where the first of `entries` has the index `first`.
    fn entry(&mut self, entries: &[Value], index: &Term, first: usize) -> Meant<Value> {
        let half = entries.len() / 2;
        if half == 0 {
            return entries.first().cloned().ok_or(UNKNOWN);
        }
        let is_early = index.below(&number((first + half) as i128));
        let early = |it: &mut Self| it.entry(&entries[..half], index, first);
        let late = |it: &mut Self| it.entry(&entries[half..], index, first + half);
        match is_early.op {
            Op::Truth(true) => early(self),
            Op::Truth(false) => late(self),
            _ => early(self)?.or_else(&is_early, &late(self)?, &mut self.types),
        }
    }

    fn contains(&mut self, many: &Value, wanted: &Value) -> Meant<Term> {
        let mut cases = Vec::new();
        for item in many.many()?.items {
            let is_equal = self.equal(&item.value, wanted)?;
            cases.push(match (&item.choices[..], &item.value) {
                ([], _) => item.guard.and(&is_equal),
                ([choice], Value::Number(value, _)) if choice == value => {
                    item.guard.replacing(&item.choices, &[self.number(wanted)?.0])
                }
                _ => return Err("a question about all of a range"),
            });
        }
        Ok(any(cases))
    }

    fn sorted(&mut self, many: &Value) -> Meant<Value> {
        let mut values = many.fixed()?;
        if values.len() > LONGEST_SORTED {
            return Err(UNKNOWN);
        }
        for end in 1..values.len() {
            for place in (0..end).rev() {
                let pair = values[place..place + 2].to_vec();
                values[place] = self.builtin("min", &pair)?;
                values[place + 1] = self.builtin("max", &pair)?;
            }
        }
        Ok(Value::listing(Sort::List, values))
    }
}

/// A small power of anything, or a power of a constant by an exponent that is known to be small.
fn power(base: &Term, exponent: &Term) -> Meant<Term> {
    let constant = |exponent: i128| {
        let value = base.as_number()?.checked_pow(exponent.try_into().ok()?)?;
        Some(number(value))
    };
    let power = match exponent.bounds(None) {
        (Some(least @ 0..), Some(most @ 0..128)) if base.as_number().is_some() => constant(most)
            .and_then(|last| {
                (least..most).try_fold(last, |rest, it| {
                    Some(exponent.equals(&number(it)).select(&constant(it)?, &rest))
                })
            }),
        _ => exponent.as_number().filter(|it| (0..=HIGHEST_POWER).contains(it)).map(|exponent| {
            (0..exponent).fold(number(1), |product, _| product.with(Op::Mul, base))
        }),
    };
    power.ok_or("a power or a shift that is not known to be small")
}
