//! A C expression, with what must be known to combine it safely and to move it.

use crate::names;
use anyhow::{Result, bail};
use itertools::Itertools;
use std::fmt;
use wasmparser::ValType;

pub const NO_FLOATS: &str = "floating point (f32 and f64) is not supported";

const OPPOSITES: [(&str, &str); 3] = [("==", "!="), ("<", ">="), (">", "<=")];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Type {
    #[default]
    I32,
    I64,
}

impl Type {
    pub fn of(ty: ValType) -> Result<Self> {
        match ty {
            ValType::I32 => Ok(Self::I32),
            ValType::I64 => Ok(Self::I64),
            ValType::F32 | ValType::F64 => bail!(NO_FLOATS),
            other => bail!("the type {other} is not supported"),
        }
    }

    pub fn bits(self) -> i64 {
        if self == Self::I32 { 32 } else { 64 }
    }

    /// The C type that holds its values.
    pub fn unsigned(self) -> &'static str {
        if self == Self::I32 { "U" } else { "W" }
    }

    pub fn signed(self) -> &'static str {
        if self == Self::I32 { "S" } else { "Z" }
    }
}

/// What C takes an expression's type to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// Exactly [`Type::unsigned`].
    Unsigned,
    /// Some signed type, no wider, that converts to the right value. Arithmetic in it could overflow.
    Signed,
}

/// C's levels, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Conditional,
    Or,
    Xor,
    And,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Prefix,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// Reads memory or a global. Its only trap is a bad address, so two reads may swap.
    Reads,
    /// May write, or trap for any reason.
    Acts,
}

impl Effect {
    pub fn commutes_with(self, other: Self) -> bool {
        self.min(other) == Self::None || self.max(other) == Self::Reads
    }
}

/// A local, or a temporary after them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    pub index: usize,
    /// It holds the stack pointer. One name for that in all functions makes their code repeat more.
    pub is_frame: bool,
}

impl fmt::Display for Variable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&if self.is_frame { "_".to_owned() } else { names::short(self.index) })
    }
}

#[derive(Clone)]
pub struct Expression {
    text: String,
    /// For a comparison, the text of the opposite one.
    opposite: Option<String>,
    precedence: Precedence,
    depth: usize,
    pub ty: Type,
    pub sign: Sign,
    pub effect: Effect,
    pub variables: Vec<Variable>,
    pub constant: Option<i64>,
}

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl Expression {
    /// An unsigned expression that binds tightly, and does all that its `parts` do.
    pub fn new(text: String, ty: Type, parts: &[&Self]) -> Self {
        Self {
            text,
            opposite: None,
            precedence: Precedence::Prefix,
            depth: parts.iter().map(|part| part.depth + 1).max().unwrap_or(0),
            ty,
            sign: Sign::Unsigned,
            effect: parts.iter().map(|part| part.effect).max().unwrap_or(Effect::None),
            variables: parts.iter().flat_map(|part| part.variables.iter().copied()).collect(),
            constant: None,
        }
    }

    pub fn constant(ty: Type, value: i64) -> Self {
        // C has no literal for the least `int`.
        let (text, sign) = match ty {
            _ if value.unsigned_abs() <= i32::MAX as u64 => (value.to_string(), Sign::Signed),
            Type::I32 => (format!("{}u", value as u32), Sign::Unsigned),
            Type::I64 => (format!("{value:#x}ULL"), Sign::Unsigned),
        };
        Self { sign, constant: Some(value), ..Self::new(text, ty, &[]) }
    }

    pub fn variable(ty: Type, variable: Variable) -> Self {
        Self { variables: vec![variable], ..Self::new(variable.to_string(), ty, &[]) }
    }

    pub fn call(function: &str, arguments: &[Self], ty: Type) -> Self {
        let text = format!("{function}({})", arguments.iter().format(","));
        Self::new(text, ty, &arguments.iter().collect_vec())
    }

    /// Its sign follows C's usual conversions.
    pub fn infix(&self, operator: &str, precedence: Precedence, right: &Self) -> Self {
        let needs_parentheses =
            right.precedence <= precedence || (operator == "-" && right.text.starts_with('-'));
        let left_text = self.enclosed_if(self.precedence < precedence);
        let spell =
            |operator| format!("{left_text}{operator}{}", right.enclosed_if(needs_parentheses));
        let opposite =
            OPPOSITES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|it| it.0 == operator);
        Self {
            opposite: opposite.map(|it| spell(it.1)),
            precedence,
            sign: self.joint_sign(right),
            ..Self::new(spell(operator), self.ty, &[self, right])
        }
    }

    pub fn choose(&self, if_true: &Self, if_false: &Self) -> Self {
        let condition = self.enclosed_if(self.precedence == Precedence::Conditional);
        Self {
            precedence: Precedence::Conditional,
            sign: if_true.joint_sign(if_false),
            ..Self::new(
                format!("{condition}?{if_true}:{if_false}"),
                if_true.ty,
                &[self, if_true, if_false],
            )
        }
    }

    pub fn is_zero(&self) -> Self {
        match self.opposite.clone() {
            Some(text) => Self { text, opposite: Some(self.text.clone()), ..self.clone() },
            None => self.prefixed("!", Type::I32).with_sign(Sign::Signed),
        }
    }

    /// The text for an `if`, which needs no `!!` to make a number 0 or 1.
    pub fn as_condition(&self) -> &str {
        if self.precedence == Precedence::Prefix {
            self.text.trim_start_matches("!!")
        } else {
            &self.text
        }
    }

    /// Converts to `c_type`, which is signed, and stands for a value of `ty`.
    pub fn cast_to_signed(&self, c_type: &str, ty: Type) -> Self {
        self.prefixed(&format!("({c_type})"), ty).with_sign(Sign::Signed)
    }

    pub fn cast_to_unsigned(&self, ty: Type) -> Self {
        self.prefixed(&format!("({})", ty.unsigned()), ty)
    }

    pub fn unsigned(self) -> Self {
        if self.sign == Sign::Unsigned { self } else { self.cast_to_unsigned(self.ty) }
    }

    /// In a signed type that may be narrower.
    pub fn signed(self) -> Self {
        if self.sign == Sign::Signed {
            self
        } else {
            self.cast_to_signed(self.ty.signed(), self.ty)
        }
    }

    pub fn with_sign(self, sign: Sign) -> Self {
        Self { sign, ..self }
    }

    pub fn with_type(self, ty: Type) -> Self {
        Self { ty, ..self }
    }

    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect: self.effect.max(effect), ..self }
    }

    pub fn is_constant_or_variable(&self) -> bool {
        self.depth == 0 && self.effect == Effect::None
    }

    /// Whether one more operator could pass C89's 32 levels of parentheses or 509 characters a line.
    pub fn is_too_large_to_grow(&self) -> bool {
        self.depth > 20 || self.text.len() > 120
    }

    fn prefixed(&self, operator: &str, ty: Type) -> Self {
        let operand = self.enclosed_if(self.precedence < Precedence::Prefix);
        Self::new(format!("{operator}{operand}"), ty, &[self])
    }

    fn joint_sign(&self, other: &Self) -> Sign {
        if self.sign == other.sign { self.sign } else { Sign::Unsigned }
    }

    fn enclosed_if(&self, is_needed: bool) -> String {
        if is_needed { format!("({self})") } else { self.text.clone() }
    }
}
