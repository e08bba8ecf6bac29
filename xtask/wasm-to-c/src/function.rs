//! One function's body, instruction by instruction.

use crate::access::{Checks, Load, Store};
use crate::control::Control;
use crate::expression::{Effect, Expression, NO_FLOATS, Type};
use crate::module::{Callee, Module};
use crate::names;
use crate::numeric::{Binary, Unary};
use crate::operands::Operands;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::collections::HashSet;
use wasmparser::{FunctionBody, Operator};

/// Adds what it calls to `wanted`.
pub fn define(
    module: &Module,
    index: u32,
    body: &FunctionBody,
    checks: Checks,
    wanted: &mut Vec<Callee>,
) -> Result<String> {
    let signature = module.signature(Callee::Function(index));
    let mut locals = signature.parameters.clone();
    for group in body.get_locals_reader()? {
        let (count, ty) = group?;
        locals.extend(std::iter::repeat_n(Type::of(ty)?, count as usize));
    }
    let operators: Vec<_> = body.get_operators_reader()?.into_iter().try_collect()?;
    let frame = frame_pointer(&operators).filter(|&local| local >= signature.parameters.len());
    let mut function = Function { module, checks, operands: Operands::new(locals, frame), wanted };
    let mut control = Control::new(signature.result.is_some());
    for operator in &operators {
        if !control.translate(operator, &mut function.operands)? {
            function.translate(operator)?;
        }
    }
    let mut body =
        function.operands.into_body(signature.parameters.len(), &read_before_set(&operators));
    // Visual C++ insists on a `return`, even in a function that always traps.
    if signature.result.is_some() && !body.contains("return ") {
        body += "return 0;";
    }
    // A label needs a statement after it, which is empty only before a closing brace.
    let body = format!("{{{body}}}").replace(":;", ":").replace(":}", ":;}");
    Ok(module.heading(Callee::Function(index)) + &body)
}

/// The local in which rustc's opening instructions keep the stack pointer.
fn frame_pointer(operators: &[Operator]) -> Option<usize> {
    use Operator::*;
    match *operators {
        [GlobalGet { .. }, _, _, LocalTee { local_index } | LocalSet { local_index }, ..] => {
            Some(local_index as usize)
        }
        _ => None,
    }
}

/// The locals that may be read while they still hold their first zero.
fn read_before_set(operators: &[Operator]) -> HashSet<usize> {
    use Operator::*;
    // An assignment is sure to have run from where it stands to the end of its block.
    let (mut assigned, mut block_starts, mut read) = (Vec::new(), Vec::new(), HashSet::new());
    for operator in operators {
        match *operator {
            Block { .. } | Loop { .. } | If { .. } => block_starts.push(assigned.len()),
            Else => assigned.truncate(block_starts.last().copied().unwrap_or(0)),
            End => assigned.truncate(block_starts.pop().unwrap_or(0)),
            LocalSet { local_index } | LocalTee { local_index }
                if !assigned.contains(&local_index) =>
            {
                assigned.push(local_index)
            }
            LocalGet { local_index } if !assigned.contains(&local_index) => {
                read.insert(local_index as usize);
            }
            _ => {}
        }
    }
    read
}

struct Function<'a> {
    module: &'a Module<'a>,
    checks: Checks,
    operands: Operands,
    wanted: &'a mut Vec<Callee>,
}

impl Function<'_> {
    fn translate(&mut self, operator: &Operator) -> Result<()> {
        let operands = &mut self.operands;
        if let Some(unary) = Unary::of(operator) {
            let [operand] = operands.take(Effect::None);
            operands.push(unary.apply(operand));
        } else if let Some(binary) = Binary::of(operator) {
            let [left, right] = operands.take(binary.effect(operands.top()));
            operands.push(binary.apply(left, right));
        } else if let Some(load) = Load::of(operator) {
            let [address] = operands.take(Effect::Reads);
            operands.push(load.from(address, self.checks));
        } else if let Some(store) = Store::of(operator) {
            let [address, value] = operands.take(Effect::Acts);
            operands.emit(&store.statement(address, &value, self.checks));
        } else {
            self.translate_other(operator)?;
        }
        Ok(())
    }

    fn translate_other(&mut self, operator: &Operator) -> Result<()> {
        use Operator::*;
        let operands = &mut self.operands;
        let address_type = self.module.address_type;
        match *operator {
            Nop => {}
            I32Const { value } => operands.push(Expression::constant(Type::I32, value.into())),
            I64Const { value } => operands.push(Expression::constant(Type::I64, value)),
            LocalGet { local_index } => {
                operands.push_variable(operands.variable(local_index as usize))
            }
            LocalSet { local_index } => operands.assign(operands.variable(local_index as usize)),
            LocalTee { local_index } => {
                operands.assign(operands.variable(local_index as usize));
                operands.push_variable(operands.variable(local_index as usize));
            }
            GlobalGet { global_index } => {
                let (ty, _) = self.module.globals[global_index as usize];
                self.read(names::global(global_index), ty);
            }
            GlobalSet { global_index } => {
                let [mut value] = operands.take(Effect::Acts);
                if global_index == 0 && self.checks != Checks::EveryAccess {
                    value = Expression::call("checked", &[value], address_type);
                }
                operands.emit(&format!("{}={value};", names::global(global_index)));
            }
            Drop => {
                let [value] = operands.take(Effect::None);
                if value.effect != Effect::None {
                    operands.emit(&format!("{value};"));
                }
            }
            Select | TypedSelect { .. } => {
                // C would evaluate only the one that is chosen.
                operands.settle_if(2, |value| value.effect != Effect::None);
                operands.settle_if(1, |value| value.effect != Effect::None);
                let [if_true, if_false, condition] = operands.take(Effect::None);
                operands.push(condition.choose(&if_true, &if_false));
            }
            Call { function_index } => self.call(Callee::Function(function_index)),
            CallIndirect { type_index, .. } => self.call(Callee::Table(type_index)),
            MemorySize { .. } => self.read("(Ptr)(memory_size>>16)".to_owned(), address_type),
            MemoryGrow { .. } => {
                operands.push(Expression::constant(Type::I32, self.module.most_pages as i64));
                self.act("grow", 2, Some(address_type));
            }
            MemoryCopy { .. } => self.act("copy", 3, None),
            MemoryFill { .. } => self.act("fill", 3, None),
            _ => {
                let instruction = format!("{operator:?}");
                let name = instruction.split(' ').next().unwrap_or_default();
                ensure!(!name.contains("F32") && !name.contains("F64"), NO_FLOATS);
                bail!("the instruction {name} is not supported");
            }
        }
        Ok(())
    }

    fn read(&mut self, text: String, ty: Type) {
        self.operands.take::<0>(Effect::Reads);
        self.operands.push(Expression::new(text, ty, &[]).with_effect(Effect::Reads));
    }

    fn call(&mut self, callee: Callee) {
        let signature = self.module.signature(callee);
        self.act(&self.module.name(callee), signature.parameters.len(), signature.result);
        self.wanted.push(callee);
    }

    fn act(&mut self, function: &str, arity: usize, result: Option<Type>) {
        let arguments = self.operands.take_many(arity, Effect::Acts);
        match result {
            Some(ty) => self
                .operands
                .push(Expression::call(function, &arguments, ty).with_effect(Effect::Acts)),
            None => self.operands.emit(&format!("{function}({});", arguments.iter().format(","))),
        }
    }
}
