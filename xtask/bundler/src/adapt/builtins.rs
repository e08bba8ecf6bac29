//! The built-in macros that look outside the source: at Cargo's variables, at other files, and at their
//! own place.

use super::{Adapter, BuiltinCall, REFUSAL, Region};
use crate::graph::variables;
use crate::tokens::Tokens;
use anyhow::{Context, Result, anyhow, bail, ensure};
use proc_macro2::{Group, Literal, Span};
use std::path::PathBuf;
use syn::punctuated::Punctuated;
use syn::{Expr, ExprLit, ExprMacro, Lit, Token};

/// Those whose calls are changed, or are kept from change.
pub const BUILTINS: [&str; 12] = [
    "cfg",
    "column",
    "concat",
    "env",
    "file",
    "include",
    "include_bytes",
    "include_str",
    "line",
    "module_path",
    "option_env",
    "stringify",
];

/// They write only to standard error.
const MESSAGES: [&str; 13] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "panic",
    "todo",
    "unimplemented",
    "unreachable",
];

pub const LARGEST_INCLUDE: u64 = 16 << 20;

impl Adapter<'_> {
    /// If a call of such a macro starts here, adapts it and returns the position after it.
    pub(super) fn adapt_builtin(
        &mut self,
        tokens: &Tokens,
        start: isize,
        region: Region,
        included_code: fn(&Self, PathBuf) -> Result<String>,
    ) -> Option<isize> {
        let crate_at = if tokens.is_leading_separator(start) { start + 2 } else { start };
        let qualified =
            tokens.is_any_word(crate_at, &["std", "core"]) && tokens.is_separator(crate_at + 1);
        let at = if qualified { crate_at + 3 } else { start };
        let arguments =
            tokens.macro_arguments(at).filter(|_| qualified || !tokens.is_separator(at - 2))?;
        let mut end = at + 3;
        let name = tokens.word(at).filter(|name| qualified || !self.own_macros.contains(name))?;
        let span = tokens.get(at)?.span();
        let bare_name = Some(name.clone()).filter(|_| !qualified);

        let replacement = match name.as_str() {
            "cfg" => {
                if self.adapt_predicate(arguments) && !qualified {
                    self.note_expansion(name, span, region);
                }
                return Some(end);
            }
            // Its tokens are only text.
            "stringify" => return Some(end),
            "line" | "column" | "file" if self.is_in_message || !arguments.stream().is_empty() => {
                return None;
            }
            "line" if region == Region::Code => Ok(format!("{}u32", self.start.of(span).line)),
            "line" | "column" | "file" => Err(anyhow!(
                "{name}! would give a place in the bundle; use it only inside eprintln! or panic!, or write its value out"
            )),
            "module_path" => Err(anyhow!(
                "module_path! would give another path in the bundle; write the path out"
            )),
            "env" => self.variable(arguments).map(|value| Literal::string(&value).to_string()),
            "option_env" => match self.variable(arguments) {
                Ok(value) => {
                    Ok(format!("::core::option::Option::Some({})", Literal::string(&value)))
                }
                // Any other variable, such as ONLINE_JUDGE, is the judge's to set.
                Err(_) if !self.setting.of.has_build_script() => return None,
                Err(error) => Err(error),
            },
            name @ ("include" | "include_str" | "include_bytes") => {
                self.included_file(arguments, region).and_then(|file| match name {
                    "include_str" => {
                        Ok(Literal::string(&fs_err::read_to_string(file)?).to_string())
                    }
                    "include_bytes" => Ok(Literal::byte_string(&fs_err::read(file)?).to_string()),
                    _ => {
                        let code = included_code(self, file)?;
                        if code.starts_with(REFUSAL) {
                            return Ok(code);
                        }
                        if syn::parse_str::<Expr>(&code).is_ok() {
                            return Ok(format!("({code})"));
                        }
                        // Items take no `;` after them.
                        end += isize::from(tokens.is_mark(end, ';'));
                        Ok(code)
                    }
                })
            }
            _ => return None,
        };
        if let Some(name) = bare_name {
            self.note_expansion(name, span, region);
        }
        // The file or the variable may have been named by further calls.
        Tokens::inside(arguments).walk(&mut |inner, at| {
            if inner.macro_arguments(at).is_some() && !inner.is_separator(at - 2) {
                self.note_expansion(inner.word(at).unwrap_or_default(), span, region);
            }
        });
        let refusal = |error| format!("{REFUSAL}!({})", Literal::string(&format!("{error:#}")));
        self.edits.replace(tokens.bytes(start..end), replacement.unwrap_or_else(refusal));
        Some(end)
    }

    fn variable(&self, arguments: &Group) -> Result<String> {
        variables::value(
            self.setting.of,
            &self.strings(arguments.stream())?.into_iter().next().context("env! needs a name")?,
        )
    }

    /// The values of a list of literals, `env!` calls and `concat!` calls.
    fn strings(&self, arguments: proc_macro2::TokenStream) -> Result<Vec<String>> {
        const UNKNOWN: &str = "only literals, env! and concat! can name a file or a variable here";
        let value = |argument| match argument {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Ok(text.value()),
            Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => {
                Ok(number.base10_digits().to_owned())
            }
            Expr::Macro(ExprMacro { mac, .. }) => {
                match (mac.path.segments.last(), self.strings(mac.tokens)?.as_slice()) {
                    (Some(name), parts) if name.ident == "concat" => Ok(parts.concat()),
                    (Some(name), [variable, ..]) if name.ident == "env" => {
                        variables::value(self.setting.of, variable)
                    }
                    _ => bail!(UNKNOWN),
                }
            }
            _ => bail!(UNKNOWN),
        };
        let list =
            syn::parse::Parser::parse2(Punctuated::<Expr, Token![,]>::parse_terminated, arguments)
                .ok()
                .context(UNKNOWN)?;
        list.into_iter().map(value).collect()
    }

    fn included_file(&self, arguments: &Group, region: Region) -> Result<PathBuf> {
        let path = PathBuf::from(self.strings(arguments.stream())?.concat());
        ensure!(
            region == Region::Code || path.is_absolute(),
            "a file that a macro includes depends on where the macro is called; include it outside the macro"
        );
        let file = fs_err::canonicalize(self.start.file.with_file_name("").join(path))?;
        let about = fs_err::metadata(&file)?;
        ensure!(
            about.is_file() && about.len() <= LARGEST_INCLUDE,
            "{} is not a file of at most 16 MiB",
            file.display()
        );
        Ok(file)
    }

    /// `macro_rules` is at `at`.
    pub(super) fn note_definition(&mut self, tokens: &Tokens, at: isize, is_exported: bool) {
        let Some(name) = tokens.word(at + 2).filter(|it| BUILTINS.contains(&it.as_str())) else {
            return;
        };
        let mut attributes = (1..)
            .step_by(2)
            .map_while(|back| tokens.group(at - back).filter(|_| tokens.is_attribute(at - back)));
        if !attributes.any(|it| Tokens::inside(it).is_any_word(0, &["cfg", "cfg_attr"])) {
            self.own_macros.push(name.clone());
        }
        let mut namesakes = self.setting.namesakes.borrow_mut();
        namesakes.exported.extend(is_exported.then(|| name.clone()));
        namesakes.defined.insert(name);
    }

    /// If `as name` is here, it may give a macro that name, and hand it on.
    pub(super) fn note_renaming(&self, tokens: &Tokens, at: isize) {
        if tokens.is_word(at, "as") && tokens.is_any_word(at + 1, &BUILTINS) {
            let mut namesakes = self.setting.namesakes.borrow_mut();
            namesakes.defined.extend(tokens.word(at + 1));
            namesakes.exported.extend(tokens.word(at + 1));
        }
    }

    /// A call by the bare `name` was taken for the built-in.
    fn note_expansion(&self, name: String, span: Span, region: Region) {
        let counts_as_kept = region == Region::CalledMacro || !self.includers.is_empty();
        let call = BuiltinCall { name, at: self.start.of(span), counts_as_kept };
        self.setting.namesakes.borrow_mut().expanded.push(call);
    }
}

/// Whether the group at `at` is the arguments of a call that writes to standard error.
pub fn is_message(tokens: &Tokens, at: isize) -> bool {
    let names_stderr = |arguments: &Group| {
        let arguments = Tokens::inside(arguments);
        arguments.positions().any(|at| arguments.is_word(at, "stderr"))
    };
    match tokens.macro_arguments(at - 2) {
        Some(arguments) if tokens.is_any_word(at - 2, &["write", "writeln"]) => {
            names_stderr(arguments)
        }
        Some(_) => tokens.is_any_word(at - 2, &MESSAGES),
        None => tokens.is_word(at - 1, "expect") && tokens.is_mark(at - 2, '.'),
    }
}
