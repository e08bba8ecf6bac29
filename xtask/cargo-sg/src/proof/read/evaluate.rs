//! Runs the small form on an unknown position.
//!
//! Both branches of every `if` are run, and every loop's body is run once, for an unknown turn. That
//! is right only if no turn can affect another, so whatever could carry a value between them is
//! refused.

use super::form::{Expr, Integer, Kind, Pattern, Read, Refusal, Source, Type, refuse};
use super::value::{Item, MISMATCH, Many, Meant, Sort, TypeId, Types, Value};
use crate::proof::game::Hazard;
use crate::proof::term::{Op, Term, any, number, truth};
use itertools::Itertools;
use std::mem;

/// Limits on the expressions that are run, on their nesting, on the nodes of one term, and on one list.
const MOST_STEPS: usize = 100_000;
const MOST_DEPTH: usize = 100;
const LARGEST_TERM: usize = 50_000;
const LONGEST_LIST: usize = 2000;

pub struct Evaluator<'a> {
    source: &'a Source,
    pub is_rust: bool,
    pub types: Types,
    /// When the present expression is reached.
    pub path: Term,
    pub line: usize,
    /// The index of the next choice.
    pub variables: usize,
    hazards: Vec<Hazard>,
    /// Numbers that must fit a type, which may not be known yet.
    fits: Vec<(Hazard, Term, TypeId)>,
    choices: Vec<Term>,
    frame: Frame,
    calls: Vec<String>,
    steps: usize,
    depth: usize,
}

/// One call of a function.
#[derive(Default)]
struct Frame {
    variables: Vec<Variable>,
    /// For each loop that is running, how many variables were declared outside it.
    loops: Vec<usize>,
    /// What it returns, and on which path.
    results: Vec<(Term, Value)>,
}

struct Variable {
    name: String,
    /// With the condition under which it has one.
    value: Option<(Value, Term)>,
    /// The path and the number of choices where it was declared.
    path: Term,
    choices: usize,
    /// Whether it holds a list that no other name can hold.
    is_sole_owner: bool,
    /// What a loop that is still running has done to it. Doing both would carry a value between turns.
    is_growing: bool,
    is_read_in_loop: bool,
}

impl<'a> Evaluator<'a> {
    pub fn new(source: &'a Source, variables: usize) -> Self {
        Self {
            source,
            is_rust: source.fits_any_type.is_some(),
            types: Types::default(),
            path: truth(true),
            line: 1,
            variables,
            hazards: Vec::new(),
            fits: Vec::new(),
            choices: Vec::new(),
            frame: Frame::default(),
            calls: Vec::new(),
            steps: 0,
            depth: 0,
        }
    }

    /// All that could go wrong in what has been run.
    pub fn hazards(&mut self) -> Vec<Hazard> {
        for (hazard, term, ty) in mem::take(&mut self.fits) {
            // The compiler may infer a type that was not found here.
            let known = self.types.known(ty).map(Integer::range);
            let (least, most) = known.unwrap_or((0, self.source.fits_any_type.unwrap_or(0)));
            let what =
                if known.is_some() { hazard.what } else { "needs a written type for a number" };
            let fails = term.within(&number(least), &number(most)).not();
            self.hazards.push(Hazard { when: hazard.when.and(&fails), what, ..hazard });
        }
        self.hazards.drain(..).filter(|hazard| hazard.when != truth(false)).collect()
    }

    /// The code fails here unless the condition holds.
    pub fn require(&mut self, condition: &Term, what: &'static str) {
        self.hazards.push(Hazard { when: self.path.and(&condition.not()), line: self.line, what });
    }

    /// The result of arithmetic, which in Rust must fit its type.
    pub fn fitted(&mut self, term: Term, ty: TypeId) -> Value {
        if self.is_rust {
            let hazard = Hazard { when: self.path.clone(), line: self.line, what: "overflows" };
            self.fits.push((hazard, term.clone(), ty));
        }
        Value::Number(term, ty)
    }

    pub fn choice(&mut self, least: Term, most: Term) -> Term {
        self.variables += 1;
        Term::new(Op::Choice(self.variables - 1), [least, most])
    }

    /// Calls a function, or with no arguments gives a constant.
    pub fn call(&mut self, name: &str, arguments: Option<Vec<Value>>) -> Read<Value> {
        let definition = match self.source.definitions.get(name) {
            Some(definition) => definition.as_ref().map_err(Refusal::clone)?,
            None => return refuse(self.line, format!("`{name}`")),
        };
        if self.calls.iter().any(|running| running == name) {
            return refuse(self.line, format!("a recursive call of `{name}`"));
        }
        if definition.parameters.as_ref().map(Vec::len) != arguments.as_ref().map(Vec::len) {
            return refuse(self.line, format!("this use of `{name}`"));
        }
        self.calls.push(name.to_owned());
        let (caller, path) = (mem::take(&mut self.frame), self.path.clone());
        let parameters = definition.parameters.iter().flatten();
        for (parameter, argument) in parameters.zip(arguments.into_iter().flatten()) {
            self.here(|it| it.bind(parameter, argument, true))?;
        }
        let last = self.value(&definition.body)?;
        self.line = definition.body.line;
        let mut result = self.here(|it| {
            let mut result = last;
            for (when, value) in mem::take(&mut it.frame.results).into_iter().rev() {
                result = value.or_else(&when.assuming(&path), &result, &mut it.types)?;
            }
            it.types.annotate(&result, &definition.result).map(|()| result)
        })?;
        if let (Value::Many(many), true) = (&mut result, definition.is_generator) {
            many.sort = Sort::Lazy;
        }
        (self.frame, self.path) = (caller, path);
        self.calls.pop();
        Ok(result)
    }

    fn here<T>(&mut self, work: impl FnOnce(&mut Self) -> Meant<T>) -> Read<T> {
        work(self).or_else(|what| refuse(self.line, what))
    }

    fn value(&mut self, expr: &Expr) -> Read<Value> {
        (self.steps, self.depth) = (self.steps + 1, self.depth + 1);
        let is_huge = |term: &Term| term.size > LARGEST_TERM || term.depth > 3 * MOST_DEPTH;
        if self.steps > MOST_STEPS || self.depth > MOST_DEPTH || is_huge(&self.path) {
            return refuse(expr.line, "code of this size");
        }
        let outer = mem::replace(&mut self.line, expr.line);
        let value = self.evaluate(&expr.kind)?;
        (self.line, self.depth) = (outer, self.depth - 1);
        match &value {
            Value::Number(term, _) | Value::Truth(term) if is_huge(term) => {
                refuse(expr.line, "code of this size")
            }
            Value::Many(Many { items, .. }) if items.len() > LONGEST_LIST => {
                refuse(expr.line, "a list of this size")
            }
            Value::Tuple(parts) if parts.len() > LONGEST_LIST => {
                refuse(expr.line, "a list of this size")
            }
            _ => Ok(value),
        }
    }

    fn values(&mut self, exprs: &[Expr]) -> Read<Vec<Value>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn evaluate(&mut self, kind: &Kind) -> Read<Value> {
        Ok(match kind {
            Kind::Number(value) => {
                let ty = self.types.add(None);
                // A literal that is too large for its type wraps.
                self.fitted(number(*value), ty)
            }
            Kind::Truth(holds) => Value::Truth(truth(*holds)),
            Kind::Name(name) => self.read(name, true)?,
            Kind::Tuple(parts) | Kind::List(parts) => {
                let parts = self.values(parts)?;
                self.here(|it| parts.iter().try_for_each(|part| it.check_storable(part)))?;
                if let Kind::Tuple(_) = kind {
                    return Ok(Value::Tuple(parts));
                }
                self.here(|it| parts.iter().try_for_each(|part| it.types.unify(&parts[0], part)))?;
                Value::listing(Sort::List, parts)
            }
            Kind::Builtin(name, operands) if name == "and" || name == "or" => {
                self.short_circuit(name == "and", operands)?
            }
            Kind::Builtin(name, operands) => {
                let operands = self.values(operands)?;
                self.here(|it| it.builtin(name, &operands))?
            }
            Kind::Call(name, _) if self.place(name).is_some() => {
                return refuse(self.line, format!("a call of the variable `{name}`"));
            }
            Kind::Call(name, arguments) => {
                let arguments = self.values(arguments)?;
                self.call(name, Some(arguments))?
            }
            Kind::Typed(inner, ty) => {
                let value = self.value(inner)?;
                self.here(|it| it.types.annotate(&value, ty))?;
                value
            }
            Kind::Cast(inner, ty) => {
                let value = self.value(inner)?;
                let Type::Integer(integer) = ty else { return refuse(self.line, "this cast") };
                let ty = self.types.add(Some(*integer));
                let (term, from) = self.here(|it| it.number(&value))?;
                if let Kind::Number(_) = inner.kind {
                    self.here(|it| it.types.join(from, ty))?;
                }
                self.fitted(term, ty)
            }
            Kind::If(test, yes, no) => {
                let test = self.value(test)?;
                let test = self.here(|_| test.condition())?;
                self.branch(&test, |it| it.value(yes), |it| it.value(no))?
            }
            Kind::Block(statements) => {
                let (outside, mut last) = (self.frame.variables.len(), Value::Nothing);
                for statement in statements {
                    last = self.value(statement)?;
                    if let Value::Never = last {
                        break;
                    }
                }
                self.frame.variables.truncate(outside);
                last
            }
            Kind::Let(pattern, source) | Kind::Assign(pattern, source) => {
                let value = self.value(source)?;
                let had_value = matches!(pattern, Pattern::Name(name)
                    if self.place(name).is_some_and(|it| self.frame.variables[it].value.is_some()));
                self.here(|it| it.bind(pattern, value, matches!(kind, Kind::Let(..))))?;
                let is_new_list = matches!(&source.kind, Kind::List(_))
                    || matches!(&source.kind, Kind::Builtin(name, _) if ["list", "set", "+"].contains(&&**name));
                if let Pattern::Name(name) = pattern
                    && let Some(place) = self.place(name)
                {
                    let variable = &mut self.frame.variables[place];
                    // Where the assignment is skipped, the variable keeps a list that may be shared.
                    let is_only_value = !had_value || variable.path == self.path;
                    variable.is_sole_owner = is_new_list && is_only_value;
                }
                Value::Nothing
            }
            Kind::Declare(names) => {
                names.iter().for_each(|name| self.declare(name));
                Value::Nothing
            }
            Kind::Forget(names) => {
                for place in names.iter().filter_map(|name| self.place(name)).collect_vec() {
                    self.frame.variables[place].value = None;
                }
                Value::Nothing
            }
            Kind::Grow(name, method, added) => {
                let added = self.value(added)?;
                self.grow(name, method, added)?;
                Value::Nothing
            }
            Kind::For(pattern, source, body) => {
                let source = self.value(source)?;
                self.each(pattern, &source, |it| it.value(body).map(drop))?;
                Value::Nothing
            }
            Kind::FlatMap(pattern, source, body) => {
                let source = self.value(source)?;
                let (outer, mut items) = (self.choices.len(), Vec::new());
                let (path, mut is_ordered) =
                    (self.path.clone(), self.here(|_| source.many())?.is_ordered);
                self.each(pattern, &source, |it| {
                    let listed = it.value(body)?;
                    let listed = it.here(|_| listed.many())?;
                    is_ordered &= listed.is_ordered;
                    items.extend(listed.items.iter().map(|item| it.reached(item, &path, outer)));
                    Ok(())
                })?;
                let sort = source.sort().filter(|&sort| sort == Sort::Option).unwrap_or(Sort::Lazy);
                Value::Many(Many { sort, items, is_ordered })
            }
            Kind::Continue => {
                self.path = truth(false);
                Value::Never
            }
            Kind::Return(_) if !self.frame.loops.is_empty() => {
                return refuse(self.line, "a `return` inside a loop");
            }
            Kind::Return(result) => {
                let result = match &result.kind {
                    Kind::Name(name) => self.read(name, false)?,
                    _ => self.value(result)?,
                };
                let path = mem::replace(&mut self.path, truth(false));
                self.frame.results.push((path, result));
                Value::Never
            }
        })
    }

    fn branch(
        &mut self,
        test: &Term,
        yes: impl FnOnce(&mut Self) -> Read<Value>,
        no: impl FnOnce(&mut Self) -> Read<Value>,
    ) -> Read<Value> {
        let before = self.path.clone();
        let starts = [before.and(test), before.and(&test.not())];
        self.path = starts[0].clone();
        let yes = yes(self)?;
        let after_yes = mem::replace(&mut self.path, starts[1].clone());
        let no = no(self)?;
        let ends = [after_yes, self.path.clone()];
        self.path = if ends == starts { before } else { any(ends) };
        self.here(|it| yes.or_else(test, &no, &mut it.types))
    }

    /// As in Python, the value is that of the operand that decides.
    fn short_circuit(&mut self, is_and: bool, operands: &[Expr]) -> Read<Value> {
        let first = self.value(&operands[0])?;
        if operands.len() == 1 {
            return Ok(first);
        }
        let holds =
            self.here(|it| it.builtin("bool", std::slice::from_ref(&first))?.condition())?;
        let goes_on = if is_and { holds } else { holds.not() };
        let decided =
            if let Value::Truth(_) = first { Value::Truth(truth(!is_and)) } else { first };
        self.branch(&goes_on, |it| it.short_circuit(is_and, &operands[1..]), |_| Ok(decided))
    }

    /// Runs a loop's body once for each item, with choices of its own.
    fn each(
        &mut self,
        pattern: &Pattern,
        source: &Value,
        mut body: impl FnMut(&mut Self) -> Read<()>,
    ) -> Read<()> {
        let (path, choices) = (self.path.clone(), self.choices.len());
        let outside = self.frame.variables.len();
        self.frame.loops.push(outside);
        for mut item in self.here(|_| source.many())?.items {
            for place in 0..item.choices.len() {
                let old = [item.choices[place].clone()];
                let new = [self.choice(old[0].operands[0].clone(), old[0].operands[1].clone())];
                item = item.with_terms(&|term| term.replacing(&old, &new));
            }
            self.path = path.and(&item.guard);
            self.choices.extend(item.choices);
            self.here(|it| it.bind(pattern, item.value, true))?;
            body(self)?;
            self.choices.truncate(choices);
            self.frame.variables.truncate(outside);
        }
        self.frame.loops.pop();
        let settled = self.frame.loops.last().copied().unwrap_or(0);
        for variable in &mut self.frame.variables[settled..] {
            (variable.is_growing, variable.is_read_in_loop) = (false, false);
        }
        self.path = path;
        Ok(())
    }

    /// An item that is listed here, as it is seen from an earlier place with that path and that many
    /// choices.
    fn reached(&self, item: &Item, path: &Term, choices: usize) -> Item {
        let choices = [&self.choices[choices..], &item.choices].concat();
        Item { choices, ..item.only_if(&self.path.assuming(path)) }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.frame.variables.iter().rposition(|variable| variable.name == name)
    }

    fn is_outside_loop(&self, place: usize) -> bool {
        self.frame.loops.last().is_some_and(|&outside| place < outside)
    }

    fn read(&mut self, name: &str, may_be_kept: bool) -> Read<Value> {
        let Some(place) = self.place(name) else { return self.call(name, None) };
        let is_outside_loop = self.is_outside_loop(place);
        let variable = &mut self.frame.variables[place];
        let (Some((value, when)), false) = (variable.value.clone(), variable.is_growing) else {
            return refuse(self.line, format!("a value of `{name}` that a loop may have left"));
        };
        variable.is_sole_owner &= !may_be_kept;
        variable.is_read_in_loop |= may_be_kept && is_outside_loop;
        self.require(
            &when.assuming(&self.path),
            "reads a variable that this turn or call has not set",
        );
        Ok(value)
    }

    fn declare(&mut self, name: &str) {
        self.frame.variables.push(Variable {
            name: name.to_owned(),
            value: None,
            path: self.path.clone(),
            choices: self.choices.len(),
            is_sole_owner: false,
            is_growing: false,
            is_read_in_loop: false,
        });
    }

    /// A Python generator that is kept can be read twice, or after its variables have changed.
    fn check_storable(&self, value: &Value) -> Meant<()> {
        let is_generator = !self.is_rust && value.sort() == Some(Sort::Lazy);
        if is_generator { Err("a generator that is kept for later") } else { Ok(()) }
    }

    fn bind(&mut self, pattern: &Pattern, value: Value, is_new: bool) -> Meant<()> {
        let name = match pattern {
            Pattern::Name(name) => name,
            Pattern::Typed(inner, ty) => {
                self.types.annotate(&value, ty)?;
                return self.bind(inner, value, is_new);
            }
            Pattern::Tuple(patterns) => {
                let parts = value.fixed()?;
                if parts.len() != patterns.len() {
                    return Err(MISMATCH);
                }
                return patterns
                    .iter()
                    .zip(parts)
                    .try_for_each(|(it, part)| self.bind(it, part, is_new));
            }
        };
        self.check_storable(&value)?;
        if is_new {
            self.declare(name);
        }
        let place = self.place(name).filter(|&place| !self.is_outside_loop(place));
        let place = place.ok_or("a value that is carried from one turn of a loop to the next")?;
        let variable = &mut self.frame.variables[place];
        let is_reached = self.path.assuming(&variable.path);
        variable.is_sole_owner = false;
        variable.value = Some(match &variable.value {
            Some((old, when)) if is_reached != truth(true) => {
                (value.or_else(&is_reached, old, &mut self.types)?, any([when.clone(), is_reached]))
            }
            Some((old, _)) => self.types.unify(old, &value).map(|()| (value, is_reached))?,
            None => (value, is_reached),
        });
        Ok(())
    }

    fn grow(&mut self, name: &str, method: &str, added: Value) -> Read<()> {
        let Some(place) = self.place(name) else {
            return refuse(self.line, format!("a change to `{name}`"));
        };
        // It may be added to while it grows, though it may not be read.
        let was_growing = mem::take(&mut self.frame.variables[place].is_growing);
        let old = self.read(name, false)?;
        self.here(|it| {
            let Value::Many(mut many) = old.clone() else {
                let new = it.builtin(method.strip_suffix('=').ok_or(MISMATCH)?, &[old, added])?;
                return it.bind(&Pattern::Name(name.to_owned()), new, false);
            };
            let added = match (method, many.sort) {
                ("append", Sort::List) | ("add", Sort::Set) => {
                    it.check_storable(&added).map(|()| Value::listing(Sort::List, [added]))?
                }
                ("extend" | "+=", Sort::List) | ("update", Sort::Set) => added,
                _ => return Err("this change to a list"),
            };
            let (added, variable) = (added.many()?, &it.frame.variables[place]);
            if variable.is_read_in_loop || !it.is_rust && !variable.is_sole_owner {
                return Err("a change to a list that has been read or shared");
            }
            let (path, choices) = (variable.path.clone(), variable.choices);
            many.items.extend(added.items.iter().map(|item| it.reached(item, &path, choices)));
            added
                .items
                .iter()
                .try_for_each(|item| it.types.unify(&many.items[0].value, &item.value))?;
            let is_growing = was_growing || it.is_outside_loop(place);
            many.is_ordered &= added.is_ordered && !is_growing;
            let variable = &mut it.frame.variables[place];
            variable.is_growing = is_growing;
            variable.value = variable.value.take().map(|(_, when)| (Value::Many(many), when));
            Ok(())
        })
    }
}
