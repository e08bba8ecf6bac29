//! The operand stack, as expressions that have not been evaluated yet.
//!
//! C evaluates operands in any order. So the expressions on the stack always commute with each other:
//! before anything happens that one of them would notice, it is *settled* into a temporary.

use crate::expression::{Effect, Expression, Type, Variable};
use itertools::Itertools;
use std::collections::HashSet;

pub struct Operands {
    stack: Vec<Expression>,
    /// The parameters, the other locals, and the temporaries.
    variables: Vec<Type>,
    locals: usize,
    frame: Option<usize>,
    /// The temporaries that wait for the results of open blocks.
    reserved: Vec<Variable>,
    statements: String,
}

impl Operands {
    pub fn new(locals: Vec<Type>, frame: Option<usize>) -> Self {
        Self {
            stack: Vec::new(),
            locals: locals.len(),
            variables: locals,
            frame,
            reserved: Vec::new(),
            statements: String::new(),
        }
    }

    pub fn emit(&mut self, statement: &str) {
        self.statements.push_str(statement);
    }

    /// Where the next statement will stand.
    pub fn place(&self) -> usize {
        self.statements.len()
    }

    pub fn take_statements_from(&mut self, place: usize) -> String {
        self.statements.split_off(place)
    }

    pub fn variable(&self, index: usize) -> Variable {
        Variable { index, is_frame: self.frame == Some(index) }
    }

    pub fn height(&self) -> usize {
        self.stack.len()
    }

    /// Only for what will never run.
    pub fn truncate(&mut self, height: usize) {
        self.stack.truncate(height);
    }

    pub fn top(&self) -> &Expression {
        self.stack.last().expect("the module is valid")
    }

    pub fn push(&mut self, value: Expression) {
        let is_too_large = value.is_too_large_to_grow();
        self.stack.push(value);
        if is_too_large {
            self.settle(self.height() - 1);
        }
    }

    pub fn push_variable(&mut self, variable: Variable) {
        self.push(Expression::variable(self.variables[variable.index], variable));
    }

    /// Pops the operands of something that has `effect`.
    pub fn take_many(&mut self, count: usize, effect: Effect) -> Vec<Expression> {
        self.settle_below(count, |value| !value.effect.commutes_with(effect));
        self.stack.split_off(self.height() - count)
    }

    pub fn take<const COUNT: usize>(&mut self, effect: Effect) -> [Expression; COUNT] {
        self.take_many(COUNT, effect).into_iter().collect_array().expect("there are COUNT")
    }

    /// Pops a value into `variable`.
    pub fn assign(&mut self, variable: Variable) {
        self.settle_below(1, |value| value.variables.contains(&variable));
        let [value] = self.take(Effect::None);
        self.emit(&format!("{variable}={value};"));
    }

    /// Before a block: what is settled inside it would be settled on only some paths, or many times.
    pub fn settle_for_block(&mut self, spared: usize) {
        let locals = self.locals;
        self.settle_below(spared, |value| {
            value.effect != Effect::None || value.variables.iter().any(|it| it.index < locals)
        });
    }

    /// Settles the operand that lies `depth` under the top, if it `needs` it.
    pub fn settle_if(&mut self, depth: usize, needs: impl Fn(&Expression) -> bool) {
        let index = self.height() - 1 - depth;
        if needs(&self.stack[index]) {
            self.settle(index);
        }
    }

    fn settle_below(&mut self, spared: usize, needs: impl Fn(&Expression) -> bool) {
        for depth in (spared..self.height()).rev() {
            self.settle_if(depth, &needs);
        }
    }

    fn settle(&mut self, index: usize) {
        let ty = self.stack[index].ty;
        let temporary = self.unused_temporary(ty);
        let value = std::mem::replace(&mut self.stack[index], Expression::variable(ty, temporary));
        self.emit(&format!("{temporary}={value};"));
    }

    pub fn reserve(&mut self, ty: Type) -> Variable {
        let temporary = self.unused_temporary(ty);
        self.reserved.push(temporary);
        temporary
    }

    pub fn release(&mut self, temporary: Variable) {
        self.reserved.retain(|&other| other != temporary);
    }

    fn unused_temporary(&mut self, ty: Type) -> Variable {
        let is_unused = |variable: &Variable| {
            self.variables[variable.index] == ty
                && !self.reserved.contains(variable)
                && !self.stack.iter().any(|value| value.variables.contains(variable))
        };
        let unused =
            (self.locals..self.variables.len()).map(|it| self.variable(it)).find(is_unused);
        unused.unwrap_or_else(|| {
            self.variables.push(ty);
            self.variable(self.variables.len() - 1)
        })
    }

    /// The declarations of all but the parameters, and then the statements.
    pub fn into_body(self, parameters: usize, zeroed: &HashSet<usize>) -> String {
        let declare = |ty: Type| {
            let indices = (parameters..self.variables.len()).filter(|&it| self.variables[it] == ty);
            let start = |index| if zeroed.contains(&index) { "=0" } else { "" };
            let names = indices.map(|it| format!("{}{}", self.variable(it), start(it))).join(",");
            if names.is_empty() { names } else { format!("{} {names};", ty.unsigned()) }
        };
        declare(Type::I32) + &declare(Type::I64) + &self.statements
    }
}
