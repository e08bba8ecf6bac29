//! The functions that can be reached, each after those that it calls, which saves most prototypes.

use crate::access::Checks;
use crate::module::{Callee, Module};
use crate::{function, instance, layout};
use anyhow::Result;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Functions {
    pub code: String,
    pub imports: Vec<String>,
    started: BTreeSet<Callee>,
    declared: BTreeSet<Callee>,
}

/// A definition that waits for its callees.
struct Waiting {
    callee: Callee,
    definition: String,
    calls: Vec<Callee>,
}

impl Functions {
    pub fn of(module: &Module, checks: Checks) -> Result<Self> {
        let mut functions = Self::default();
        let mut roots: Vec<_> = module.entry_points().map(Callee::Function).collect();
        let mut path: Vec<Waiting> = Vec::new();
        loop {
            match path.last_mut().map_or(&mut roots, |waiting| &mut waiting.calls).pop() {
                Some(callee) => path.extend(functions.start(module, checks, callee)?),
                None => {
                    let Some(mut finished) = path.pop() else { return Ok(functions) };
                    // Every cycle of calls has a function that was needed before it was finished.
                    let closes_cycle = !functions.declared.insert(finished.callee);
                    if closes_cycle && checks == Checks::BothStacks {
                        finished.definition =
                            finished.definition.replacen('{', "{S room=has_room();", 1);
                    }
                    functions.code += &layout::wrap(&finished.definition);
                }
            }
        }
    }

    fn start(
        &mut self,
        module: &Module,
        checks: Checks,
        callee: Callee,
    ) -> Result<Option<Waiting>> {
        if !self.started.insert(callee) {
            self.declare(module, callee);
            return Ok(None);
        }
        let mut calls = Vec::new();
        let definition = match callee {
            Callee::Table(signature) => instance::dispatcher(module, signature, &mut calls),
            Callee::Function(index) => match module.body(index) {
                Some(body) => function::define(module, index, body, checks, &mut calls)?,
                None => {
                    self.imports.push(module.name(callee));
                    self.declare(module, callee);
                    return Ok(None);
                }
            },
        };
        Ok(Some(Waiting { callee, definition, calls }))
    }

    fn declare(&mut self, module: &Module, callee: Callee) {
        if self.declared.insert(callee) {
            self.code += &layout::wrap(&module.prototype(callee));
        }
    }
}
