//! One function's body, instruction by instruction.

use crate::access::{Load, Store};
use crate::control::Control;
use crate::expression::{Effect, Expression, NO_FLOATS, Type, Variable};
use crate::module::{Callee, Module};
use crate::numeric::{Binary, Unary};
use crate::operands::Operands;
use crate::{Checks, names};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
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
    let mut function = Function { module, checks, operands: Operands::new(locals), wanted };
    let mut control = Control::new(signature.result.is_some());
    for operator in body.get_operators_reader()? {
        let operator = operator?;
        if !control.translate(&operator, &mut function.operands)? {
            function.translate(&operator)?;
        }
    }
    let mut body = function.operands.into_body(signature.parameters.len());
    // Visual C++ insists on a `return`, even in a function that always traps.
    if signature.result.is_some() && !body.contains("return ") {
        body += "return 0;";
    }
    // A label needs a statement after it, which is empty only at the very end.
    let body = body.replace(":;", ":");
    let last = if body.ends_with(':') { ";" } else { "" };
    Ok(format!("{}{{{body}{last}}}", module.heading(Callee::Function(index))))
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
        let local = |index: u32| Variable(index as usize);
        let address_type = self.module.address_type;
        match *operator {
            Nop => {}
            I32Const { value } => operands.push(Expression::constant(Type::I32, value.into())),
            I64Const { value } => operands.push(Expression::constant(Type::I64, value)),
            LocalGet { local_index } => operands.push_variable(local(local_index)),
            LocalSet { local_index } => operands.assign(local(local_index)),
            LocalTee { local_index } => {
                operands.assign(local(local_index));
                operands.push_variable(local(local_index));
            }
            GlobalGet { global_index } => {
                let (ty, _) = self.module.globals[global_index as usize];
                self.read(names::global(global_index), ty);
            }
            GlobalSet { global_index } => {
                let [mut value] = operands.take(Effect::Acts);
                if global_index == 0 && self.checks != Checks::EveryAccess {
                    value = Expression::call("V", &[value], address_type);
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
