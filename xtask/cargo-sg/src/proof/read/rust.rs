//! Reads Rust into the small form. The file is known to compile.

use super::form::{Definition, Expr, Integer, Kind, Pattern, Read, Source, Type, refuse};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::cell::Cell;
use std::collections::HashMap;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{BinOp, Item, Pat, Stmt, Token, UnOp};

/// Names that are read as the standard library's, and so may not be defined.
const RESERVED: [&str; 12] = [
    "Some", "None", "Vec", "Option", "HashSet", "BTreeSet", "Iterator", "bool", "std", "core",
    "cmp", "iter",
];
const HARMLESS_ATTRIBUTES: [&str; 6] = ["doc", "allow", "expect", "warn", "inline", "must_use"];
const NUMBER_METHODS: [&str; 13] = [
    "min",
    "max",
    "abs",
    "abs_diff",
    "pow",
    "div_ceil",
    "div_euclid",
    "rem_euclid",
    "is_multiple_of",
    "checked_add",
    "checked_sub",
    "saturating_add",
    "saturating_sub",
];
const MOST_DEPTH: usize = 100;
/// No variable of the user's can have this name.
const SUBJECT: &str = "what is matched";

pub fn read(source: &str) -> Read<Source> {
    let file =
        syn::parse_file(source).or_else(|error| refuse(error.span().start().line, "syntax"))?;
    let mut reader = Reader::default();
    reader.gather(&file.items.iter().collect_vec())?;
    check_attributes(&file.attrs)?;
    reader.constants.extend(file.items.iter().filter_map(|item| match item {
        Item::Const(constant) => Some(name_of(&constant.ident)),
        _ => None,
    }));
    let definitions =
        reader.items.iter().map(|(name, item)| (name.clone(), reader.definition(item)));
    let is_narrow = ["u8", "i8", "u16", "i16"].iter().any(|ty| source.contains(ty));
    let fits_any_type = Some(if is_narrow { i8::MAX.into() } else { i32::MAX.into() });
    Ok(Source { definitions: definitions.collect(), fits_any_type })
}

#[derive(Default)]
struct Reader<'a> {
    /// Those within functions too. No two share a name, so their scopes do not matter.
    items: HashMap<String, &'a Item>,
    /// The constants of the whole file. Any other may be out of scope in a pattern, and so bind.
    constants: Vec<String>,
    /// The last names of what `use` brings in from the standard library.
    imports: Vec<String>,
    depth: Cell<usize>,
}

fn unknown<T>(code: &impl ToTokens) -> Read<T> {
    let text = code.span().source_text().unwrap_or_default();
    let start = String::from_iter(text.lines().next().unwrap_or_default().chars().take(40));
    refuse(code.span().start().line, format!("`{start}{}`", if start == text { "" } else { "..." }))
}

fn check_attributes(attributes: &[syn::Attribute]) -> Read<()> {
    let is_harmless =
        |it: &&syn::Attribute| HARMLESS_ATTRIBUTES.iter().any(|name| it.path().is_ident(name));
    attributes.iter().find(|it| !is_harmless(it)).map_or(Ok(()), unknown)
}

fn find_token(tokens: TokenStream, wanted: &str) -> Option<TokenTree> {
    tokens.into_iter().find_map(|token| match &token {
        TokenTree::Group(group) => find_token(group.stream(), wanted),
        _ => (token.to_string() == wanted).then_some(token),
    })
}

fn name_of(ident: &syn::Ident) -> String {
    ident.unraw().to_string()
}

fn words(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| name_of(&segment.ident)).collect()
}

fn primitive(name: &str) -> Option<Integer> {
    let bits = match name.strip_prefix(['u', 'i'])? {
        "size" => usize::BITS,
        bits @ ("8" | "16" | "32" | "64" | "128") => bits.parse().ok()?,
        _ => return None,
    };
    Some(Integer { is_signed: name.starts_with('i'), bits })
}

/// Makes the expressions of one line.
#[derive(Clone, Copy)]
struct Line(usize);

impl Line {
    fn of(code: &impl Spanned) -> Self {
        Self(code.span().start().line)
    }

    fn has(self, kind: Kind) -> Expr {
        Expr { line: self.0, kind }
    }

    fn builtin(self, name: &str, operands: impl Into<Vec<Expr>>) -> Expr {
        self.has(Kind::Builtin(name.to_owned(), operands.into()))
    }

    fn list(self, items: impl Into<Vec<Expr>>) -> Expr {
        self.has(Kind::List(items.into()))
    }

    fn block(self, statements: impl Into<Vec<Expr>>) -> Expr {
        self.has(Kind::Block(statements.into()))
    }

    fn branch(self, test: Expr, yes: Expr, no: Expr) -> Expr {
        self.has(Kind::If(test.into(), yes.into(), no.into()))
    }

    fn binding(self, pattern: Pattern, value: Expr) -> Expr {
        self.has(Kind::Let(pattern, value.into()))
    }

    fn subject(self) -> Expr {
        self.has(Kind::Name(SUBJECT.to_owned()))
    }

    fn with_subject(self, subject: Expr, body: Expr) -> Expr {
        self.block([self.binding(Pattern::Name(SUBJECT.to_owned()), subject), body])
    }

    fn panic(self) -> Expr {
        self.block([
            self.builtin("assert", [self.has(Kind::Truth(false))]),
            self.has(Kind::Continue),
        ])
    }
}

impl<'a> Reader<'a> {
    /// Refuses any item that could change what a name, a method or an operator means.
    fn gather(&mut self, items: &[&'a Item]) -> Read<()> {
        for &item in items {
            let (ident, attributes) = match item {
                Item::Fn(it) => (&it.sig.ident, &it.attrs),
                Item::Const(it) => (&it.ident, &it.attrs),
                Item::Static(it) if matches!(it.mutability, syn::StaticMutability::None) => {
                    (&it.ident, &it.attrs)
                }
                Item::Type(it) => (&it.ident, &it.attrs),
                Item::Use(it) => {
                    check_attributes(&it.attrs)?;
                    self.import(&it.tree, &[])?;
                    continue;
                }
                Item::Mod(it)
                    if it.attrs.iter().any(|it| {
                        it.meta.to_token_stream().to_string().replace(' ', "") == "cfg(test)"
                    }) =>
                {
                    continue;
                }
                _ => return unknown(item),
            };
            if attributes.iter().any(|attribute| attribute.path().is_ident("test")) {
                continue;
            }
            check_attributes(attributes)?;
            let name = name_of(ident);
            let is_taken = RESERVED.contains(&&*name) || primitive(&name).is_some();
            if is_taken || self.items.insert(name.clone(), item).is_some() {
                return refuse(Line::of(ident).0, format!("a second meaning for `{name}`"));
            }
            // Even in a function that is never called, these can reach the whole file.
            for word in ["macro_rules", "trait"] {
                find_token(item.to_token_stream(), word).map_or(Ok(()), |token| unknown(&token))?;
            }
            if let Item::Fn(function) = item
                && name != "main"
            {
                let inner = function.block.stmts.iter().filter_map(|statement| match statement {
                    Stmt::Item(item) => Some(item),
                    _ => None,
                });
                let had_legal = self.items.contains_key("legal");
                self.gather(&inner.collect_vec())?;
                if let Some(inner) = self.items.get("legal").filter(|_| !had_legal) {
                    return refuse(Line::of(inner).0, "a `legal` inside a function");
                }
            }
        }
        match self.imports.iter().find(|name| self.items.contains_key(*name)) {
            Some(name) => {
                refuse(Line::of(self.items[name]).0, format!("a second meaning for `{name}`"))
            }
            None => Ok(()),
        }
    }

    fn import(&mut self, tree: &syn::UseTree, start: &[String]) -> Read<()> {
        match (tree, &start.join("::")[..]) {
            (syn::UseTree::Path(it), _) => {
                self.import(&it.tree, &[start, &[name_of(&it.ident)]].concat())
            }
            (syn::UseTree::Group(it), _) => {
                it.items.iter().try_for_each(|it| self.import(it, start))
            }
            (syn::UseTree::Name(_) | syn::UseTree::Glob(_), "std::io" | "std::collections") => {
                Ok(())
            }
            (syn::UseTree::Glob(_), "std::cmp") => {
                self.imports.extend(["min", "max"].map(String::from));
                Ok(())
            }
            (syn::UseTree::Name(it), "std::cmp" | "std::iter") => {
                self.imports.push(name_of(&it.ident));
                Ok(())
            }
            (syn::UseTree::Name(it), "std")
                if ["io", "cmp", "iter"].iter().any(|name| it.ident == name) =>
            {
                Ok(())
            }
            _ => refuse(Line::of(tree).0, "this `use`"),
        }
    }

    fn definition(&self, item: &Item) -> Read<Definition> {
        let (parameters, result, body) = match item {
            Item::Const(syn::ItemConst { ty, expr, .. })
            | Item::Static(syn::ItemStatic { ty, expr, .. }) => {
                find_token(expr.to_token_stream(), "#").map_or(Ok(()), |token| unknown(&token))?;
                (None, self.ty(ty)?, self.expr(expr)?)
            }
            Item::Fn(it) if it.sig.generics.params.is_empty() && it.sig.asyncness.is_none() => {
                // An attribute on a statement or a parameter may remove it.
                for tokens in [it.block.to_token_stream(), it.sig.to_token_stream()] {
                    find_token(tokens, "#")
                        .map_or(Ok(()), |at| refuse(Line::of(&at).0, "an attribute"))?;
                }
                let parameters = it.sig.inputs.iter().map(|input| match input {
                    syn::FnArg::Typed(typed) => self.pattern(&Pat::Type(typed.clone())),
                    syn::FnArg::Receiver(_) => unknown(input),
                });
                let result = match &it.sig.output {
                    syn::ReturnType::Type(_, ty) => self.ty(ty)?,
                    syn::ReturnType::Default => Type::Any,
                };
                let statements = it.block.stmts.iter().filter(|it| !matches!(it, Stmt::Item(_)));
                let body = self.statements(Line::of(&it.sig), &statements.collect_vec())?;
                (Some(parameters.try_collect()?), result, body)
            }
            _ => return unknown(item),
        };
        Ok(Definition { parameters, result, body, is_generator: false, runs_on_loading: false })
    }

    fn ty(&self, ty: &syn::Type) -> Read<Type> {
        let many = |item| Ok(Type::Many(self.ty(item)?.into()));
        match ty {
            syn::Type::Infer(_) => Ok(Type::Any),
            syn::Type::Reference(it) if it.mutability.is_none() => self.ty(&it.elem),
            syn::Type::Tuple(it) => {
                Ok(Type::Tuple(it.elems.iter().map(|it| self.ty(it)).try_collect()?))
            }
            syn::Type::Array(it) => many(&it.elem),
            syn::Type::Slice(it) => many(&it.elem),
            syn::Type::Path(it) if it.qself.is_none() => self.named_type(&it.path),
            syn::Type::ImplTrait(it) => match it.bounds.first() {
                Some(syn::TypeParamBound::Trait(bound)) => self.named_type(&bound.path),
                _ => unknown(ty),
            },
            _ => unknown(ty),
        }
    }

    fn named_type(&self, path: &syn::Path) -> Read<Type> {
        let Some(last) = path.segments.last() else { return unknown(path) };
        let argument = match &last.arguments {
            syn::PathArguments::AngleBracketed(it) => match it.args.first() {
                Some(syn::GenericArgument::Type(ty)) => self.ty(ty)?,
                Some(syn::GenericArgument::AssocType(it)) => self.ty(&it.ty)?,
                _ => return unknown(path),
            },
            _ => Type::Any,
        };
        let name = name_of(&last.ident);
        match (&*name, self.items.get(&name), primitive(&name)) {
            (_, Some(Item::Type(alias)), _) if alias.generics.params.is_empty() => {
                self.ty(&alias.ty)
            }
            (_, _, Some(integer)) => Ok(Type::Integer(integer)),
            ("bool", ..) => Ok(Type::Any),
            ("Vec" | "HashSet" | "BTreeSet" | "Iterator", ..) => Ok(Type::Many(argument.into())),
            ("Option", ..) => Ok(Type::Option(argument.into())),
            _ => unknown(path),
        }
    }

    fn is_constant(&self, ident: &syn::Ident) -> bool {
        ident == "None" || matches!(self.items.get(&name_of(ident)), Some(Item::Const(_)))
    }

    /// A pattern that always matches.
    fn pattern(&self, pattern: &Pat) -> Read<Pattern> {
        let parts =
            |parts: &Punctuated<Pat, _>| parts.iter().map(|it| self.pattern(it)).try_collect();
        match pattern {
            Pat::Ident(it)
                if it.by_ref.is_none() && it.subpat.is_none() && !self.is_constant(&it.ident) =>
            {
                Ok(Pattern::Name(name_of(&it.ident)))
            }
            Pat::Wild(_) => Ok(Pattern::Name("_".to_owned())),
            Pat::Reference(it) => self.pattern(&it.pat),
            Pat::Paren(it) => self.pattern(&it.pat),
            Pat::Tuple(it) => parts(&it.elems).map(Pattern::Tuple),
            Pat::Slice(it) => parts(&it.elems).map(Pattern::Tuple),
            Pat::Type(it) => Ok(Pattern::Typed(self.pattern(&it.pat)?.into(), self.ty(&it.ty)?)),
            _ => unknown(pattern),
        }
    }

    /// Whether a pattern matches the subject. What it then binds is added to `bindings`.
    fn test(&self, pattern: &Pat, subject: Expr, bindings: &mut Vec<Expr>) -> Read<Expr> {
        let line = Line::of(pattern);
        let equals = |other| Ok(line.builtin("==", [subject.clone(), other]));
        match pattern {
            Pat::Lit(it) => equals(self.expr(&it.clone().into())?),
            Pat::Path(it) => equals(self.expr(&it.clone().into())?),
            Pat::Ident(it) if it.ident == "None" => {
                Ok(line.builtin("not", [line.builtin("bool", [subject])]))
            }
            Pat::Ident(it) if self.constants.contains(&name_of(&it.ident)) => {
                equals(line.has(Kind::Name(name_of(&it.ident))))
            }
            Pat::Reference(it) => self.test(&it.pat, subject, bindings),
            Pat::Paren(it) => self.test(&it.pat, subject, bindings),
            Pat::Range(it) => {
                let sign = if let syn::RangeLimits::Closed(_) = it.limits { "<=" } else { "<" };
                let ends =
                    [(">=", &it.start), (sign, &it.end)].into_iter().filter_map(|(sign, end)| {
                        Some(
                            self.expr(end.as_ref()?)
                                .map(|end| line.builtin(sign, [subject.clone(), end])),
                        )
                    });
                Ok(line.builtin("and", ends.collect::<Read<Vec<_>>>()?))
            }
            Pat::Or(it) => {
                let mut bound = Vec::new();
                let cases =
                    it.cases.iter().map(|case| self.test(case, subject.clone(), &mut bound));
                let test = line.builtin("any", [line.list(cases.collect::<Read<Vec<_>>>()?)]);
                if bound.is_empty() { Ok(test) } else { unknown(pattern) }
            }
            Pat::Tuple(it) => {
                let parts = it.elems.iter().enumerate().map(|(place, part)| {
                    let part_of_subject = [subject.clone(), line.has(Kind::Number(place as i128))];
                    self.test(part, line.builtin("index", part_of_subject), bindings)
                });
                Ok(line.builtin("all", [line.list(parts.collect::<Read<Vec<_>>>()?)]))
            }
            Pat::TupleStruct(it) if it.path.is_ident("Some") && it.elems.len() == 1 => {
                let inner =
                    self.test(&it.elems[0], line.builtin("unwrap", [subject.clone()]), bindings)?;
                Ok(line.builtin("and", [line.builtin("bool", [subject]), inner]))
            }
            Pat::Wild(_) => Ok(line.has(Kind::Truth(true))),
            _ => {
                bindings.push(line.binding(self.pattern(pattern)?, subject));
                Ok(line.has(Kind::Truth(true)))
            }
        }
    }

    /// One arm of a `match` on the subject.
    fn arm(&self, pattern: &Pat, guard: Option<&syn::Expr>, body: Expr, rest: Expr) -> Read<Expr> {
        let (line, mut bindings) = (Line::of(pattern), Vec::new());
        let mut tests = vec![self.test(pattern, line.subject(), &mut bindings)?];
        let bound = |expr| line.block([&bindings[..], &[expr]].concat());
        if let Some(guard) = guard {
            tests.push(bound(self.expr(guard)?));
        }
        Ok(line.branch(line.builtin("and", tests), bound(body), rest))
    }

    fn block(&self, block: &syn::Block) -> Read<Expr> {
        self.statements(Line::of(block), &block.stmts.iter().collect_vec())
    }

    fn statements(&self, line: Line, statements: &[&Stmt]) -> Read<Expr> {
        let mut read = Vec::new();
        for statement in statements {
            read.push(match statement {
                Stmt::Local(syn::Local { pat, init: Some(init), .. }) if init.diverge.is_none() => {
                    Line::of(pat).binding(self.pattern(pat)?, self.expr(&init.expr)?)
                }
                Stmt::Expr(expr, _) => self.expr(expr)?,
                Stmt::Macro(it) => self.expand(&it.mac)?,
                _ => return unknown(statement),
            });
        }
        if let Some(
            Stmt::Expr(_, Some(_)) | Stmt::Macro(syn::StmtMacro { semi_token: Some(_), .. }),
        ) = statements.last()
        {
            read.push(line.block([]));
        }
        Ok(line.block(read))
    }

    fn exprs<'e>(&self, exprs: impl IntoIterator<Item = &'e syn::Expr>) -> Read<Vec<Expr>> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn expr(&self, expr: &syn::Expr) -> Read<Expr> {
        let depth = self.depth.replace(self.depth.get() + 1);
        let read = match depth {
            ..MOST_DEPTH => self.shallow_expr(expr),
            _ => refuse(Line::of(expr).0, "code of this size"),
        };
        self.depth.set(depth);
        read
    }

    fn shallow_expr(&self, expr: &syn::Expr) -> Read<Expr> {
        use syn::Expr as E;
        let line = Line::of(expr);
        let otherwise = |it: &syn::ExprIf| {
            it.else_branch.as_ref().map_or(Ok(line.block([])), |(_, it)| self.expr(it))
        };
        let kind = match expr {
            E::Paren(it) => return self.expr(&it.expr),
            E::Reference(it) if it.mutability.is_none() => return self.expr(&it.expr),
            E::Block(it) if it.label.is_none() => return self.block(&it.block),
            E::Macro(it) => return self.expand(&it.mac),
            E::MethodCall(it) => return self.method(it),
            E::Call(it) => return self.call(it),
            E::Lit(syn::ExprLit { lit: syn::Lit::Bool(it), .. }) => Kind::Truth(it.value),
            E::Lit(syn::ExprLit { lit: syn::Lit::Int(it), .. }) => {
                match (it.base10_parse(), it.suffix(), primitive(it.suffix())) {
                    (Ok(value), "", _) => Kind::Number(value),
                    (Ok(value), _, Some(ty)) => {
                        Kind::Typed(line.has(Kind::Number(value)).into(), Type::Integer(ty))
                    }
                    _ => return unknown(expr),
                }
            }
            E::Path(it) if it.qself.is_none() => match &words(&it.path)[..] {
                [name] if name == "None" => return Ok(line.builtin("Some", [line.list([])])),
                [name] => Kind::Name(name.clone()),
                [ty, end] if end == "MAX" => match primitive(ty).filter(|it| it.bits < 128) {
                    Some(ty) => {
                        Kind::Typed(line.has(Kind::Number(ty.range().1)).into(), Type::Integer(ty))
                    }
                    None => return unknown(expr),
                },
                _ => return unknown(expr),
            },
            E::Tuple(it) => Kind::Tuple(self.exprs(&it.elems)?),
            E::Array(it) => Kind::List(self.exprs(&it.elems)?),
            E::Cast(it) => Kind::Cast(self.expr(&it.expr)?.into(), self.ty(&it.ty)?),
            E::Index(it) => Kind::Builtin("index".to_owned(), self.exprs([&*it.expr, &it.index])?),
            E::Field(syn::ExprField { base, member: syn::Member::Unnamed(place), .. }) => {
                return Ok(line.builtin(
                    "index",
                    [self.expr(base)?, line.has(Kind::Number(place.index.into()))],
                ));
            }
            E::Unary(it) => match it.op {
                UnOp::Deref(_) => return self.expr(&it.expr),
                UnOp::Not(_) => Kind::Builtin("not".to_owned(), self.exprs([&*it.expr])?),
                UnOp::Neg(_) => Kind::Builtin("negate".to_owned(), self.exprs([&*it.expr])?),
                _ => return unknown(expr),
            },
            E::Binary(it) => {
                let sign = it.op.to_token_stream().to_string();
                let name = match it.op {
                    BinOp::And(_) => "and",
                    BinOp::Or(_) => "or",
                    BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Le(_) | BinOp::Ge(_) => &sign,
                    _ if sign.ends_with('=') => {
                        return Ok(line.has(Kind::Grow(
                            variable(&it.left)?,
                            sign,
                            self.expr(&it.right)?.into(),
                        )));
                    }
                    _ => &sign,
                };
                Kind::Builtin(name.to_owned(), self.exprs([&*it.left, &it.right])?)
            }
            E::Assign(it) => {
                Kind::Assign(Pattern::Name(variable(&it.left)?), self.expr(&it.right)?.into())
            }
            E::Range(syn::ExprRange { start: Some(start), end: Some(end), limits, .. }) => {
                let name =
                    if let syn::RangeLimits::Closed(_) = limits { "range to" } else { "range" };
                Kind::Builtin(name.to_owned(), self.exprs([&**start, end])?)
            }
            E::If(it) => match &*it.cond {
                E::Let(test) => {
                    let arm =
                        self.arm(&test.pat, None, self.block(&it.then_branch)?, otherwise(it)?)?;
                    return Ok(line.with_subject(self.expr(&test.expr)?, arm));
                }
                test => {
                    return Ok(line.branch(
                        self.expr(test)?,
                        self.block(&it.then_branch)?,
                        otherwise(it)?,
                    ));
                }
            },
            E::Match(it) => {
                // Some arm always matches, so what follows the last is never reached.
                let arms = it.arms.iter().try_rfold(line.panic(), |rest, arm| {
                    self.arm(
                        &arm.pat,
                        arm.guard.as_ref().map(|(_, it)| &**it),
                        self.expr(&arm.body)?,
                        rest,
                    )
                })?;
                return Ok(line.with_subject(self.expr(&it.expr)?, arms));
            }
            E::ForLoop(it) => Kind::For(
                self.pattern(&it.pat)?,
                self.expr(&it.expr)?.into(),
                self.block(&it.body)?.into(),
            ),
            E::Continue(it) if it.label.is_none() => Kind::Continue,
            E::Return(syn::ExprReturn { expr: Some(result), .. }) => {
                Kind::Return(self.expr(result)?.into())
            }
            _ => return unknown(expr),
        };
        Ok(line.has(kind))
    }

    fn expand(&self, call: &syn::Macro) -> Read<Expr> {
        let line = Line::of(call);
        let arguments = || match call.parse_body_with(Punctuated::<_, Token![,]>::parse_terminated)
        {
            Ok(arguments) => self.exprs(&arguments),
            Err(_) => unknown(call),
        };
        match &*words(&call.path).join("::") {
            "vec" => Ok(line.list(arguments()?)),
            "assert" => Ok(line.builtin("assert", arguments()?)),
            "unreachable" | "panic" => Ok(line.panic()),
            "matches" => {
                let parts = call.parse_body_with(|input: ParseStream| {
                    let (subject, _) = (input.parse::<syn::Expr>()?, input.parse::<Token![,]>()?);
                    let pattern = Pat::parse_multi_with_leading_vert(input)?;
                    let guard =
                        input.parse::<Option<Token![if]>>()?.map(|_| input.parse()).transpose()?;
                    input.parse::<Option<Token![,]>>().map(|_| (subject, pattern, guard))
                });
                let Ok((subject, pattern, guard)) = parts else { return unknown(call) };
                let [yes, no] = [true, false].map(|holds| line.has(Kind::Truth(holds)));
                Ok(line.with_subject(
                    self.expr(&subject)?,
                    self.arm(&pattern, guard.as_ref(), yes, no)?,
                ))
            }
            _ => unknown(call),
        }
    }

    fn call(&self, call: &syn::ExprCall) -> Read<Expr> {
        let syn::Expr::Path(syn::ExprPath { qself: None, path, .. }) = &*call.func else {
            return unknown(call);
        };
        let (line, words, arguments) = (Line::of(call), words(path), self.exprs(&call.args)?);
        let words = words.iter().map(String::as_str).collect_vec();
        Ok(match (&words[..], &arguments[..]) {
            (["Some"], _) => line.builtin("Some", [line.list(arguments)]),
            ([name], _) if !self.imports.iter().any(|import| import == name) => {
                line.has(Kind::Call((*name).to_owned(), arguments))
            }
            ([name @ ("min" | "max")] | [.., "cmp", name @ ("min" | "max")], _) => {
                line.builtin(name, arguments)
            }
            (["once"] | [.., "iter", "once"], _) => line.list(arguments),
            (["Vec", "new"], _) => line.list([]),
            ([ty, "from"], [number]) if primitive(ty).is_some() => line.has(Kind::Cast(
                number.clone().into(),
                primitive(ty).map_or(Type::Any, Type::Integer),
            )),
            _ => return unknown(call),
        })
    }

    fn method(&self, call: &syn::ExprMethodCall) -> Read<Expr> {
        let (line, name) = (Line::of(&call.method), name_of(&call.method));
        let refused = || refuse(line.0, format!("`.{name}`"));
        if let ("unwrap", syn::Expr::Call(inner)) = (&*name, &*call.receiver)
            && let syn::Expr::Path(function) = &*inner.func
            && let ([ty, method], Some(number)) = (&words(&function.path)[..], inner.args.first())
            && let (Some(ty), "try_from") = (primitive(ty), &**method)
        {
            return Ok(line.has(Kind::Cast(self.expr(number)?.into(), Type::Integer(ty))));
        }
        if let ("is_ok", syn::Expr::MethodCall(search)) = (&*name, &*call.receiver)
            && search.method == "binary_search"
        {
            return Ok(line.builtin(
                "binary_search",
                self.exprs([&*search.receiver].into_iter().chain(&search.args))?,
            ));
        }
        let receiver = self.expr(&call.receiver)?;
        if let Some(syn::Expr::Closure(closure)) = call.args.first() {
            return self.adapter(&name, receiver, closure)?.map_or_else(refused, Ok);
        }
        let none = line.builtin("Some", [line.list([])]);
        Ok(match (&*name, &self.exprs(&call.args)?[..]) {
            ("copied" | "cloned" | "clone" | "to_vec", []) => receiver,
            ("iter" | "into_iter", []) => line.builtin("iter", [receiver]),
            ("rev", []) => line.builtin("reversed", [receiver]),
            ("len" | "unwrap", []) => line.builtin(&name, [receiver]),
            ("is_some", []) => line.builtin("bool", [receiver]),
            ("is_none" | "is_empty", []) => line.builtin("not", [line.builtin("bool", [receiver])]),
            ("collect", []) => match call.turbofish.as_ref().and_then(|it| it.args.first()) {
                Some(syn::GenericArgument::Type(ty)) => {
                    line.has(Kind::Typed(line.builtin(&name, [receiver]).into(), self.ty(ty)?))
                }
                _ => line.builtin(&name, [receiver]),
            },
            ("flatten", []) => line.has(Kind::FlatMap(
                Pattern::Name(SUBJECT.to_owned()),
                receiver.into(),
                line.subject().into(),
            )),
            ("chain" | "unwrap_or", [other]) => line.builtin(&name, [receiver, other.clone()]),
            ("contains", [wanted]) => line.builtin("in", [wanted.clone(), receiver]),
            ("then_some", [value]) => {
                // Its argument is computed even where the condition fails.
                let both = line.has(Kind::Tuple(vec![receiver, value.clone()]));
                let part =
                    |place| line.builtin("index", [line.subject(), line.has(Kind::Number(place))]);
                line.with_subject(
                    both,
                    line.branch(part(0), line.builtin("Some", [line.list([part(1)])]), none),
                )
            }
            ("step_by", [step]) => match receiver.kind {
                Kind::Builtin(name, ends) if name.starts_with("range") && ends.len() == 2 => {
                    line.builtin(&name, [&ends[..], std::slice::from_ref(step)].concat())
                }
                _ => return refused(),
            },
            ("push" | "extend", [added]) => {
                let method = name.replace("push", "append");
                line.has(Kind::Grow(variable(&call.receiver)?, method, added.clone().into()))
            }
            (_, rest) if NUMBER_METHODS.contains(&&*name) => {
                line.builtin(&name, [&[receiver], rest].concat())
            }
            _ => return refused(),
        })
    }

    /// A method that takes a closure, if it is one of those that are understood.
    fn adapter(&self, name: &str, source: Expr, closure: &syn::ExprClosure) -> Read<Option<Expr>> {
        // A closure may run late or never, so it may do nothing but give a value.
        for word in ["return", "push", "extend", "async"] {
            find_token(closure.to_token_stream(), word).map_or(Ok(()), |token| unknown(&token))?;
        }
        let (line, mut body) = (Line::of(closure), self.expr(&closure.body)?);
        if let syn::ReturnType::Type(_, ty) = &closure.output {
            body = line.has(Kind::Typed(body.into(), self.ty(ty)?));
        }
        let Some(parameter) = closure.inputs.first() else {
            let [some, none] =
                [vec![body], Vec::new()].map(|it| line.builtin("Some", [line.list(it)]));
            return Ok((name == "then").then(|| line.branch(source, some, none)));
        };
        // These two use up part of an iterator, which a variable could still hold.
        let is_temporary = matches!(&source.kind, Kind::Builtin(name, _) if name == "iter");
        let body = line.block([line.binding(self.pattern(parameter)?, line.subject()), body]);
        let each = |body: Expr| {
            line.has(Kind::FlatMap(Pattern::Name(SUBJECT.to_owned()), source.into(), body.into()))
        };
        Ok(Some(match name {
            "map" => each(line.list([body])),
            "filter" => each(line.branch(body, line.list([line.subject()]), line.list([]))),
            "flat_map" | "filter_map" | "and_then" => each(body),
            "any" | "all" if is_temporary => line.builtin(name, [each(line.list([body]))]),
            _ => return Ok(None),
        }))
    }
}

fn variable(expr: &syn::Expr) -> Read<String> {
    match expr {
        syn::Expr::Path(it) => it.path.get_ident().map(name_of).map_or_else(|| unknown(expr), Ok),
        _ => unknown(expr),
    }
}
