//! Blocks and branches, as labels and `goto`, or as an `if` where that is shorter.

use crate::expression::{Effect, Expression, Type, Variable};
use crate::operands::Operands;
use crate::{layout, names};
use anyhow::{Result, bail};
use itertools::Itertools;
use wasmparser::{BlockType, BrTable, Operator};

/// Each level takes two of the 15 that C89 promises.
const MOST_NESTED_BRACES: usize = 4;

struct Frame {
    kind: Kind,
    label: Option<String>,
    /// The height of the operand stack outside it.
    height: usize,
    result: Option<Variable>,
    /// The conditions that skip the rest of this block, and their places in the statements.
    exits: Vec<(usize, Expression)>,
}

enum Kind {
    Function {
        has_result: bool,
    },
    Loop,
    Block,
    /// The first arm of an `if`, with the label of the second.
    Then(String),
}

pub struct Control {
    frames: Vec<Frame>,
    labels: usize,
    /// In code that cannot run: how many blocks have opened since it began.
    dead_blocks: Option<usize>,
}

impl Control {
    pub fn new(has_result: bool) -> Self {
        let kind = Kind::Function { has_result };
        let function = Frame { kind, label: None, height: 0, result: None, exits: Vec::new() };
        Self { frames: vec![function], labels: 0, dead_blocks: None }
    }

    /// False if `operator` is for the caller: it can run, and is no control instruction.
    pub fn translate(&mut self, operator: &Operator, operands: &mut Operands) -> Result<bool> {
        use Operator::*;
        match (operator, &mut self.dead_blocks) {
            (Block { .. } | Loop { .. } | If { .. }, Some(blocks)) => *blocks += 1,
            (End, Some(blocks @ 1..)) => *blocks -= 1,
            (Else, None | Some(0)) => self.second_arm(operands),
            (End, _) => self.end(operands),
            (_, Some(_)) => {}
            (&Block { blockty }, _) => self.open(Kind::Block, blockty, operands)?,
            (&Loop { blockty }, _) => {
                self.open(Kind::Loop, blockty, operands)?;
                operands.emit(&format!("{}:;", self.label(0)));
            }
            (&If { blockty }, _) => {
                operands.settle_for_block(1);
                let ([condition], otherwise) = (operands.take(Effect::None), self.new_label());
                operands
                    .emit(&format!("if({})goto {otherwise};", condition.is_zero().as_condition()));
                self.open(Kind::Then(otherwise), blockty, operands)?;
            }
            (&Br { relative_depth }, _) => self.branch(relative_depth, operands),
            (Return, _) => self.branch(self.frames.len() as u32 - 1, operands),
            (&BrIf { relative_depth }, _) => self.branch_if(relative_depth, operands),
            (BrTable { targets }, _) => self.branch_by_table(targets, operands)?,
            (Unreachable, _) => {
                operands.take::<0>(Effect::Acts);
                self.leave("stop();", operands);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn open(&mut self, kind: Kind, ty: BlockType, operands: &mut Operands) -> Result<()> {
        operands.settle_for_block(0);
        let result = match ty {
            BlockType::Empty => None,
            BlockType::Type(ty) => Some(operands.reserve(Type::of(ty)?)),
            BlockType::FuncType(_) => bail!("blocks with several values are not supported"),
        };
        self.frames.push(Frame {
            kind,
            label: None,
            height: operands.height(),
            result,
            exits: Vec::new(),
        });
        Ok(())
    }

    fn second_arm(&mut self, operands: &mut Operands) {
        if self.dead_blocks.is_none() {
            self.branch(0, operands);
        }
        let frame = self.frame(0);
        operands.truncate(frame.height);
        if let Kind::Then(otherwise) = std::mem::replace(&mut frame.kind, Kind::Block) {
            operands.emit(&format!("{otherwise}:;"));
        }
        self.dead_blocks = None;
    }

    fn end(&mut self, operands: &mut Operands) {
        let falls_through = self.dead_blocks.is_none();
        if falls_through && matches!(self.frame(0).kind, Kind::Function { has_result: true }) {
            self.branch(0, operands);
        }
        self.write_exits(operands);
        let frame = self.frames.pop().expect("the module is valid");
        if let Some(result) = frame.result.filter(|_| falls_through) {
            operands.assign(result);
        }
        operands.truncate(frame.height);
        let entrances = match frame.kind {
            Kind::Function { .. } | Kind::Loop => [None, None],
            Kind::Block => [frame.label, None],
            Kind::Then(otherwise) => [frame.label, Some(otherwise)],
        };
        for label in entrances.into_iter().flatten() {
            operands.emit(&format!("{label}:;"));
            self.dead_blocks = None;
        }
        if let Some(result) = frame.result {
            operands.release(result);
            operands.push_variable(result);
        }
    }

    fn write_exits(&mut self, operands: &mut Operands) {
        while let Some((place, condition)) = self.frame(0).exits.pop() {
            let (rest, stays) = (operands.take_statements_from(place), condition.is_zero());
            let is_one_statement = rest.matches([';', '{']).count() == 1 && !rest.ends_with(":;");
            operands.emit(&if is_one_statement && rest.ends_with(';') {
                format!("if({}){rest}", stays.as_condition())
            } else if layout::nested_braces(&rest) < MOST_NESTED_BRACES {
                format!("if({}){{{rest}}}", stays.as_condition())
            } else {
                format!("if({})goto {};{rest}", condition.as_condition(), self.label(0))
            });
            self.dead_blocks = None;
        }
    }

    fn branch(&mut self, depth: u32, operands: &mut Operands) {
        let carried = operands.take_many(self.carries_value(depth).into(), Effect::Acts);
        let jump = self.jump(depth, &carried.iter().join(""));
        self.leave(&jump, operands);
    }

    fn branch_if(&mut self, depth: u32, operands: &mut Operands) {
        let (condition, value) = self.take_selector(depth, operands);
        if let (0, Frame { kind: Kind::Block, result: None, exits, .. }) = (depth, self.frame(0)) {
            exits.push((operands.place(), condition));
            return;
        }
        let (condition, jump) = (condition.as_condition(), self.jump(depth, &value));
        operands.emit(&match jump.starts_with("goto ") {
            true => format!("if({condition}){jump}"),
            false => format!("if({condition}){{{jump}}}"),
        });
    }

    fn branch_by_table(&mut self, table: &BrTable, operands: &mut Operands) -> Result<()> {
        // It is evaluated once for each `switch`, and there may be none or several.
        operands.settle_if(0, |index| index.effect != Effect::None);
        let (index, value) = self.take_selector(table.default(), operands);
        let mut jumps = Vec::new();
        for (target, case) in table.targets().zip(0..) {
            let depth = target?;
            if depth != table.default() {
                jumps.push((case, self.jump(depth, &value)));
            }
        }
        let statements =
            layout::switch(&index.to_string(), &jumps) + &self.jump(table.default(), &value);
        self.leave(&statements, operands);
        Ok(())
    }

    /// Pops what decides a branch. The value that it carries, if any, stays on the stack too.
    fn take_selector(&mut self, depth: u32, operands: &mut Operands) -> (Expression, String) {
        let carries_value = self.carries_value(depth);
        if carries_value {
            operands.settle_if(1, |value| !value.is_constant_or_variable());
        }
        let [selector] = operands.take(Effect::Acts);
        let value = if carries_value { operands.top().to_string() } else { String::new() };
        (selector, value)
    }

    fn carries_value(&mut self, depth: u32) -> bool {
        match self.frame(depth) {
            Frame { kind: Kind::Function { has_result }, .. } => *has_result,
            Frame { kind: Kind::Loop, .. } => false,
            frame => frame.result.is_some(),
        }
    }

    fn jump(&mut self, depth: u32, value: &str) -> String {
        match *self.frame(depth) {
            Frame { kind: Kind::Function { has_result: true }, .. } => format!("return {value};"),
            Frame { kind: Kind::Function { .. }, .. } => "return;".to_owned(),
            Frame { kind: Kind::Block | Kind::Then(_), result: Some(result), .. } => {
                format!("{result}={value};goto {};", self.label(depth))
            }
            _ => format!("goto {};", self.label(depth)),
        }
    }

    fn leave(&mut self, statements: &str, operands: &mut Operands) {
        operands.emit(statements);
        self.dead_blocks = Some(0);
    }

    fn frame(&mut self, depth: u32) -> &mut Frame {
        let index = self.frames.len() - 1 - depth as usize;
        &mut self.frames[index]
    }

    /// A frame gets its label when the first branch needs it.
    fn label(&mut self, depth: u32) -> String {
        let label = self.frame(depth).label.take().unwrap_or_else(|| self.new_label());
        self.frame(depth).label.insert(label).clone()
    }

    fn new_label(&mut self) -> String {
        self.labels += 1;
        names::short(self.labels - 1)
    }
}
