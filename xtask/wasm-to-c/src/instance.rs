//! The state of a module: its globals, its table and its memory.

use crate::access::Checks;
use crate::expression::{Expression, Type};
use crate::module::{Callee, Module};
use crate::{layout, names};
use itertools::Itertools;

/// At up to four characters a byte, a literal stays under C89's 509.
const BYTES_IN_A_LITERAL: usize = 112;

/// A longer run of one byte is cheaper to fill, or to skip if it is zero, than to spell.
const LONGEST_SPELLED_RUN: usize = 12;

/// They follow each small number of 64 bits.
const SEVEN_ZEROS: &str = r"\0\0\0\0\0\0\0";

/// The macros and the type that `runtime.c` expects.
pub fn settings(module: &Module, checks: Checks) -> String {
    let stack_top = module.globals.first().map_or(0, |&(_, value)| value as u32);
    let check = match checks {
        Checks::EveryAccess => {
            r#"if(a>memory_size||n>memory_size-a)trap("memory access out of bounds")"#
        }
        _ => "(void)n",
    };
    let address = if module.address_type == Type::I64 { "unsigned long long" } else { "unsigned" };
    format!("#define CHECK {check}\n#define STACK_TOP {stack_top}u\ntypedef {address} Ptr;\n")
}

pub fn globals(module: &Module) -> String {
    let define = |(&(ty, value), index): (&(Type, i64), u32)| {
        let value = Expression::constant(ty, value);
        format!("static {} {}={value};", ty.unsigned(), names::global(index))
    };
    module.globals.iter().zip(0..).map(define).collect()
}

/// The table never changes, so a `switch` can stand for it, and no function pointer needs a cast.
pub fn dispatcher(module: &Module, signature: u32, wanted: &mut Vec<Callee>) -> String {
    let expected = module.declared_signature(signature);
    let arguments = (0..expected.parameters.len()).map(names::short).join(",");
    let mut jumps = Vec::new();
    for (&slot, &function) in &module.table {
        let callee = Callee::Function(function);
        if module.signature(callee) == *expected {
            let call = format!("{}({arguments})", module.name(callee));
            jumps.push(match expected.result {
                Some(_) => (slot, format!("return {call};")),
                None => (slot, format!("{call};return;")),
            });
            wanted.push(callee);
        }
    }
    format!(
        "{}{{{}no_function();{}}}",
        module.heading(Callee::Table(signature)),
        layout::switch(&names::short(expected.parameters.len()), &jumps),
        if expected.result.is_some() { "return 0;" } else { "" }
    )
}

pub fn instantiate(module: &Module) -> String {
    let mut code = format!("#define Z7 \"{SEVEN_ZEROS}\"\n");
    code += &format!("static void instantiate(void){{create_memory({});\n", module.pages);
    let mut written_up_to = 0;
    for &(address, bytes) in &module.data {
        // Zeros matter only where they may cover an earlier segment.
        let mut rest = bytes;
        let skips_zeros = address as usize >= written_up_to;
        while let Some(first) = rest.iter().position(|&byte| byte != 0 || !skips_zeros) {
            rest = &rest[first..];
            let at = address as usize + bytes.len() - rest.len();
            let mut length = rest.iter().take_while(|&&byte| byte == rest[0]).count();
            if length > LONGEST_SPELLED_RUN {
                code += &format!("fill({at}u,{},{length});\n", rest[0]);
            } else {
                let literal = leading_literal(rest);
                length = literal.len();
                code += &format!("data({at}u,\"{}\",{length});\n", escape(literal));
            }
            rest = &rest[length..];
        }
        written_up_to = written_up_to.max(address as usize + bytes.len());
    }
    code.extend(module.start.map(|start| module.name(Callee::Function(start)) + "();"));
    code + "}\n"
}

/// Up to the first long run, with which `bytes` must not start.
fn leading_literal(bytes: &[u8]) -> &[u8] {
    let bytes = &bytes[..bytes.len().min(BYTES_IN_A_LITERAL)];
    let run = bytes.windows(LONGEST_SPELLED_RUN + 1).position(|run| run.iter().all_equal());
    &bytes[..run.unwrap_or(bytes.len())]
}

fn escape(bytes: &[u8]) -> String {
    let spell = |index: usize, byte: u8| match byte {
        // Two bare question marks could begin a trigraph.
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ if bytes.get(index + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    };
    let (mut text, mut index) = (String::new(), 0);
    while index < bytes.len() {
        if bytes[index..].starts_with(&[0; 7]) {
            // Without the space, C++11 would take the name for a suffix of the literal.
            text += "\" Z7\"";
            index += 7;
        } else {
            text += &spell(index, bytes[index]);
            index += 1;
        }
    }
    text
}
