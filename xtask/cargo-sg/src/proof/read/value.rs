//! What an expression stands for when the position is unknown, and Rust's types for its numbers.

use super::form::{Integer, Type};
use crate::proof::term::{Term, truth};

/// What was met that is not understood. The evaluator adds its line.
pub type Meant<T> = Result<T, &'static str>;

pub const MISMATCH: &str = "values of different kinds in one place";

#[derive(Clone)]
pub enum Value {
    Number(Term, TypeId),
    Truth(Term),
    Tuple(Vec<Value>),
    Many(Many),
    /// What a statement gives.
    Nothing,
    /// What `return` and `continue` give.
    Never,
}

#[derive(Clone)]
pub struct Many {
    pub sort: Sort,
    pub items: Vec<Item>,
    /// Whether the items stand in their true order, each as often as it is there.
    pub is_ordered: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    List,
    Set,
    /// A range, or a tuple whose length is not fixed.
    Frozen,
    /// A generator or an iterator, which is spent once it is read.
    Lazy,
    Option,
}

/// A value that is there for all the choices that meet the guard.
#[derive(Clone)]
pub struct Item {
    pub choices: Vec<Term>,
    pub guard: Term,
    pub value: Value,
}

impl Value {
    pub fn listing(sort: Sort, values: impl IntoIterator<Item = Self>) -> Self {
        let item = |value| Item { choices: Vec::new(), guard: truth(true), value };
        Self::Many(Many { sort, items: values.into_iter().map(item).collect(), is_ordered: true })
    }

    pub fn sort(&self) -> Option<Sort> {
        if let Self::Many(many) = self { Some(many.sort) } else { None }
    }

    pub fn constant(&self) -> Option<i128> {
        if let Self::Number(term, _) = self { term.as_number() } else { None }
    }

    pub fn condition(&self) -> Meant<Term> {
        if let Self::Truth(term) = self { Ok(term.clone()) } else { Err(MISMATCH) }
    }

    pub fn many(&self) -> Meant<Many> {
        match self {
            Self::Many(many) => Ok(many.clone()),
            Self::Tuple(parts) => Self::listing(Sort::List, parts.clone()).many(),
            _ => Err(MISMATCH),
        }
    }

    /// The items, if they are finitely many however large the position is.
    pub fn few(&self) -> Meant<Vec<Item>> {
        let items = self.many()?.items;
        let is_few = items.iter().all(|item| item.choices.is_empty());
        if is_few { Ok(items) } else { Err("a question about all of a range") }
    }

    /// The items in order, if each is always there.
    pub fn fixed(&self) -> Meant<Vec<Self>> {
        let items = self.few()?;
        if !self.many()?.is_ordered || items.iter().any(|item| item.guard != truth(true)) {
            return Err("a list whose length or order is not fixed");
        }
        Ok(items.into_iter().map(|item| item.value).collect())
    }

    /// `self` where the test holds, and `other` elsewhere.
    pub fn or_else(&self, test: &Term, other: &Self, types: &mut Types) -> Meant<Self> {
        types.unify(self, other)?;
        let mut pairwise = |yes: &[Self], no: &[Self]| -> Meant<Vec<Self>> {
            yes.iter().zip(no).map(|(yes, no)| yes.or_else(test, no, types)).collect()
        };
        Ok(match (self, other) {
            (Self::Never, only) | (only, Self::Never) => only.clone(),
            (Self::Nothing, Self::Nothing) => Self::Nothing,
            (Self::Number(yes, ty), Self::Number(no, _)) => Self::Number(test.select(yes, no), *ty),
            (Self::Truth(yes), Self::Truth(no)) => Self::Truth(test.select(yes, no)),
            (Self::Tuple(yes), Self::Tuple(no)) if yes.len() == no.len() => {
                Self::Tuple(pairwise(yes, no)?)
            }
            (Self::Many(_) | Self::Tuple(_), Self::Many(_) | Self::Tuple(_)) => {
                let (yes, no) = (self.many()?, other.many()?);
                // What is of two sorts may be used only as a generator may.
                let sort = self.sort().filter(|&it| Some(it) == other.sort()).unwrap_or(Sort::Lazy);
                if let (Ok(yes), Ok(no)) = (self.fixed(), other.fixed())
                    && yes.len() == no.len()
                {
                    return Ok(Self::listing(sort, pairwise(&yes, &no)?));
                }
                let yes = yes.items.iter().map(|item| item.only_if(test));
                let items = yes.chain(no.items.iter().map(|item| item.only_if(&test.not())));
                Self::Many(Many { sort, items: items.collect(), is_ordered: false })
            }
            _ => return Err(MISMATCH),
        })
    }

    pub fn with_terms(&self, change: &dyn Fn(&Term) -> Term) -> Self {
        match self {
            Self::Number(term, ty) => Self::Number(change(term), *ty),
            Self::Truth(term) => Self::Truth(change(term)),
            Self::Tuple(parts) => {
                Self::Tuple(parts.iter().map(|it| it.with_terms(change)).collect())
            }
            Self::Many(many) => {
                let items = many.items.iter().map(|item| item.with_terms(change)).collect();
                Self::Many(Many { items, ..*many })
            }
            Self::Nothing | Self::Never => self.clone(),
        }
    }
}

impl Item {
    pub fn only_if(&self, test: &Term) -> Self {
        Self { guard: test.and(&self.guard), ..self.clone() }
    }

    pub fn with_terms(&self, change: &dyn Fn(&Term) -> Term) -> Self {
        let choices = self.choices.iter().map(change).collect();
        Self { choices, guard: change(&self.guard), value: self.value.with_terms(change) }
    }
}

#[derive(Clone, Copy)]
pub struct TypeId(usize);

/// Rust's inference of integer types, by union-find. In Python, none is ever known.
#[derive(Default)]
pub struct Types(Vec<Link>);

#[derive(Clone, Copy)]
enum Link {
    SameAs(TypeId),
    Root(Option<Integer>),
}

impl Types {
    pub fn add(&mut self, known: Option<Integer>) -> TypeId {
        self.0.push(Link::Root(known));
        TypeId(self.0.len() - 1)
    }

    fn root(&self, mut id: TypeId) -> (usize, Option<Integer>) {
        loop {
            match self.0[id.0] {
                Link::SameAs(other) => id = other,
                Link::Root(known) => return (id.0, known),
            }
        }
    }

    pub fn known(&self, id: TypeId) -> Option<Integer> {
        self.root(id).1
    }

    pub fn join(&mut self, a: TypeId, b: TypeId) -> Meant<TypeId> {
        let ((a, of_a), (b, of_b)) = (self.root(a), self.root(b));
        if of_a.zip(of_b).is_some_and(|(of_a, of_b)| of_a != of_b) {
            return Err(MISMATCH);
        }
        self.0[b] = Link::SameAs(TypeId(a));
        self.0[a] = Link::Root(of_a.or(of_b));
        Ok(TypeId(a))
    }

    /// Notes that two values have one type.
    pub fn unify(&mut self, a: &Value, b: &Value) -> Meant<()> {
        match (a, b) {
            (Value::Number(_, a), Value::Number(_, b)) => self.join(*a, *b).map(drop),
            (Value::Tuple(a), Value::Tuple(b)) => {
                a.iter().zip(b).try_for_each(|(a, b)| self.unify(a, b))
            }
            // `collect` can make an `Option`, and then means something else.
            (Value::Many(a), Value::Many(b))
                if (a.sort == Sort::Option) != (b.sort == Sort::Option) =>
            {
                Err(MISMATCH)
            }
            (Value::Many(a), Value::Many(b)) => match a.items.first().zip(b.items.first()) {
                Some((a, b)) => self.unify(&a.value, &b.value),
                None => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// Notes that a value has a written type.
    pub fn annotate(&mut self, value: &Value, ty: &Type) -> Meant<()> {
        match (value, ty) {
            (Value::Never, _) | (_, Type::Any) => Ok(()),
            (Value::Number(_, id), Type::Integer(integer)) => {
                let written = self.add(Some(*integer));
                self.join(*id, written).map(drop)
            }
            (Value::Tuple(parts), Type::Tuple(types)) => {
                parts.iter().zip(types).try_for_each(|(part, ty)| self.annotate(part, ty))
            }
            (Value::Many(many), Type::Many(ty)) if many.sort != Sort::Option => {
                many.items.iter().try_for_each(|item| self.annotate(&item.value, ty))
            }
            (Value::Many(many), Type::Option(ty)) if many.sort == Sort::Option => {
                many.items.iter().try_for_each(|item| self.annotate(&item.value, ty))
            }
            _ => Err(MISMATCH),
        }
    }
}
