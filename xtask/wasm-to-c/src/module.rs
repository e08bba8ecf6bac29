//! The sections of a module, validated.

use crate::expression::Type;
use crate::names;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::collections::BTreeMap;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, Export, ExternalKind, FuncType, FunctionBody,
    Operator, Parser, Payload, TypeRef, Validator, WasmFeatures,
};

/// 4 GiB, which is all that even a 64-bit memory may grow to.
const MOST_PAGES: u64 = 1 << 16;

#[derive(Default)]
pub struct Module<'a> {
    signatures: Vec<Signature>,
    /// The signature of each function, the imported ones first.
    functions: Vec<u32>,
    imports: Vec<&'a str>,
    bodies: Vec<FunctionBody<'a>>,
    exports: Vec<Export<'a>>,
    table_size: u64,
    slot_type: Type,
    /// The function in each slot that has one.
    pub table: BTreeMap<u32, u32>,
    pub globals: Vec<(Type, i64)>,
    pub address_type: Type,
    pub pages: u64,
    pub most_pages: u64,
    pub data: Vec<(u32, &'a [u8])>,
    pub start: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
}

/// Something that becomes a C function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    Function(u32),
    /// Calls through the table with this signature. The slot is the last parameter.
    Table(u32),
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let features = WasmFeatures::WASM2.difference(WasmFeatures::SIMD) | WasmFeatures::MEMORY64;
        Validator::new_with_features(features).validate_all(wasm)?;
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            module.add(payload?)?;
        }
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    self.signatures.push(Signature::of(&signature?)?);
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let TypeRef::Func(signature) = import.ty else {
                        bail!("the import `{}` is not a function", import.name);
                    };
                    self.functions.push(signature);
                    self.imports.push(import.name);
                }
            }
            Payload::FunctionSection(functions) => {
                self.functions.extend(functions.into_iter().collect::<Result<Vec<_>, _>>()?);
            }
            Payload::TableSection(tables) => {
                ensure!(tables.count() <= 1, "a second table is not supported");
                for table in tables {
                    let table = table?.ty;
                    self.table_size = table.initial;
                    self.slot_type = Type::of(table.index_type())?;
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    let memory = memory?;
                    ensure!(memory.initial <= MOST_PAGES, "the statics take more than 4 GiB");
                    self.pages = memory.initial;
                    self.most_pages = memory.maximum.unwrap_or(MOST_PAGES).min(MOST_PAGES);
                    self.address_type = Type::of(memory.index_type())?;
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    self.globals
                        .push((Type::of(global.ty.content_type)?, value(&global.init_expr)?));
                }
            }
            Payload::ExportSection(exports) => self.exports = exports.into_iter().try_collect()?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    if let ElementKind::Active { offset_expr, .. } = element.kind {
                        self.fill_table(offset(&offset_expr)?, element.items)?;
                    }
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    if let DataKind::Active { offset_expr, .. } = segment.kind {
                        let address = offset(&offset_expr)?;
                        let end = u64::from(address) + segment.data.len() as u64;
                        ensure!(end <= self.pages << 16, "the data does not fit the memory");
                        self.data.push((address, segment.data));
                    }
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            _ => {}
        }
        Ok(())
    }

    fn fill_table(&mut self, first_slot: u32, items: ElementItems) -> Result<()> {
        let ElementItems::Functions(functions) = items else {
            bail!("reference types are not supported");
        };
        let end = u64::from(first_slot) + u64::from(functions.count());
        ensure!(end <= self.table_size, "the elements do not fit the table");
        for (function, slot) in functions.into_iter().zip(first_slot..) {
            self.table.insert(slot, function?);
        }
        Ok(())
    }

    /// The functions that run without being called from the module.
    pub fn entry_points(&self) -> impl Iterator<Item = u32> {
        let functions = self.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        functions.map(|export| export.index).chain(self.start)
    }

    /// The C names of the exported functions and globals.
    pub fn exports(&self) -> BTreeMap<String, String> {
        let c_name = |export: &Export| match export.kind {
            ExternalKind::Func => Some(self.name(Callee::Function(export.index))),
            ExternalKind::Global => Some(names::global(export.index)),
            _ => None,
        };
        self.exports.iter().filter_map(|it| Some((it.name.to_owned(), c_name(it)?))).collect()
    }

    /// `None` for an import.
    pub fn body(&self, function: u32) -> Option<&FunctionBody<'a>> {
        self.bodies.get((function as usize).checked_sub(self.imports.len())?)
    }

    pub fn name(&self, callee: Callee) -> String {
        match callee {
            Callee::Function(index) => match self.imports.get(index as usize) {
                Some(&import) => import.to_owned(),
                None => crate::names::function(index as usize),
            },
            Callee::Table(signature) => format!("I{signature}"),
        }
    }

    pub fn declared_signature(&self, index: u32) -> &Signature {
        &self.signatures[index as usize]
    }

    pub fn signature(&self, callee: Callee) -> Signature {
        match callee {
            Callee::Function(index) => {
                self.declared_signature(self.functions[index as usize]).clone()
            }
            Callee::Table(index) => {
                let mut signature = self.declared_signature(index).clone();
                signature.parameters.push(self.slot_type);
                signature
            }
        }
    }

    pub fn prototype(&self, callee: Callee) -> String {
        self.declarator(callee, |_| String::new()) + ";"
    }

    /// The start of a definition, whose parameters are the first variables.
    pub fn heading(&self, callee: Callee) -> String {
        self.declarator(callee, |index| format!(" {}", names::short(index)))
    }

    fn declarator(&self, callee: Callee, parameter_name: impl Fn(usize) -> String) -> String {
        let Signature { parameters, result } = self.signature(callee);
        let declare =
            |(index, ty): (usize, &Type)| ty.unsigned().to_owned() + &parameter_name(index);
        let parameters = match parameters.as_slice() {
            [] => "void".to_owned(),
            _ => parameters.iter().enumerate().map(declare).join(","),
        };
        let result = result.map_or("void", Type::unsigned);
        format!("static {result} {}({parameters})", self.name(callee))
    }
}

impl Signature {
    fn of(function: &FuncType) -> Result<Self> {
        let types = |types: &[_]| types.iter().copied().map(Type::of).collect::<Result<Vec<_>>>();
        let result = types(function.results())?.into_iter().at_most_one();
        Ok(Self {
            parameters: types(function.params())?,
            result: result.ok().context("several results are not supported")?,
        })
    }
}

fn offset(constant: &ConstExpr) -> Result<u32> {
    match constant.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        _ => value(constant)?.try_into().context("a segment starts past 4 GiB"),
    }
}

fn value(constant: &ConstExpr) -> Result<i64> {
    match constant.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.into()),
        Operator::I64Const { value } => Ok(value),
        other => bail!("the initialiser {other:?} is not supported"),
    }
}
