//! Refuses kept code whose meaning the bundle's edition would change, and that no edit has made safe.

use crate::editions::{
    BUNDLE, Change, Compiler, Finding, Place, operand_with_temporary, starts_destructor,
};
use crate::exports::{HOLDERS, STANDARD_MACROS};
use crate::load::Tree;
use crate::print::Bundle;
use crate::source::{Location, Sources};
use crate::tokens::Tokens;
use anyhow::{Result, anyhow, bail};
use cargo_metadata::Edition;
use itertools::Itertools;
use proc_macro2::Delimiter;
use syn::Item;

/// What only the printed bundle can settle. Printing empties the trees, so this is taken from them first.
pub struct Review {
    /// The code that is kept has a finding of this kind.
    has_capture: bool,
    has_fragment: bool,
    /// The packages whose edition is newer than the bundle's.
    newer: Vec<(String, Edition)>,
    macros: Vec<ExportedMacro>,
    /// A local crate has a destructor, which a type that rustc cannot see may run.
    has_destructor: bool,
    /// A macro is passed what `$e:expr` matches only in edition 2024.
    passes_new_expression: bool,
}

/// An older crate's, with something in it that an edition may change.
struct ExportedMacro {
    start: Location,
    last_line: usize,
    edition: Edition,
    /// It is refused if rustc cannot clear it.
    is_suspect: bool,
}

impl Review {
    /// `None` if all is in one edition. Refuses what got no edit in an older crate, and is kept.
    pub fn of(trees: &[Tree], sources: &Sources) -> Result<Option<Self>> {
        let target = trees[0].setting.target_edition;
        let needed = || trees.iter().filter(|tree| tree.is_needed);
        if needed().all(|tree| tree.setting.of.target.edition == target) {
            return Ok(None);
        }
        let mut review = Self {
            has_capture: false,
            has_fragment: false,
            newer: Vec::new(),
            macros: Vec::new(),
            has_destructor: false,
            passes_new_expression: false,
        };
        needed().for_each(|tree| review.survey(tree));
        for tree in needed() {
            let (of, migration) = (tree.setting.of, &tree.setting.migration);
            for unfixed in migration.unfixed.borrow().iter() {
                let finding = unfixed.finding();
                if review.can_show(finding)
                    && (unfixed.is_included || tree.keeps(&unfixed.at, sources))
                {
                    match finding.change {
                        Change::Capture => review.has_capture = true,
                        Change::Fragment if !migration.uses_new_syntax => {
                            review.has_fragment = true
                        }
                        _ => return Err(refusal(finding, &unfixed.at, of.target.edition, target)),
                    }
                }
            }
            if review.has_destructor
                && (of.target.edition < Edition::E2024) != (target < Edition::E2024)
                && let Some(block) = operand_with_temporary(&Tokens::of(&tree.file), false)
            {
                const REASON: &str = "edition 2024 drops the temporaries of this block's last expression sooner than 2021, which a destructor may show; bind its value with `let` before the block ends, or choose another --edition or --judge";
                return Err(sources.error(block, REASON));
            }
            if of.target.edition > target {
                review.newer.push((of.package.name.to_string(), of.target.edition));
            } else if of.target.edition.max(Edition::E2018) < target {
                review.macros.extend(exported_macros(tree, sources));
            }
        }
        Ok(Some(review))
    }

    fn survey(&mut self, tree: &Tree) {
        // A registry's containers have destructors, which only tidy up after themselves.
        let is_local = tree.setting.of.package.source.is_none();
        Tokens::of(&tree.file).walk(&mut |tokens, at| {
            self.has_destructor |= is_local && starts_destructor(tokens, at);
            if let Some(arguments) = tokens.macro_arguments(at)
                && !tokens.is_any_word(at, &STANDARD_MACROS)
            {
                self.passes_new_expression |= has_new_expression(&Tokens::inside(arguments));
            }
        });
    }

    /// Whether the change can show in this bundle.
    fn can_show(&self, finding: &Finding) -> bool {
        match finding.change {
            Change::DropOrder => finding.destructors.can_tell(self.has_destructor),
            Change::Fragment => self.passes_new_expression,
            _ => true,
        }
    }

    /// Whether the bundle must be made again, with `use<>` and `expr_2021`.
    pub fn needs_new_syntax(&self, bundle: &Bundle, compiler: &Compiler) -> Result<bool> {
        let target = compiler.target_edition;
        let compiles = || -> Result<bool> {
            Ok(compiler.lint_bundle(&bundle.readable(), target, target)?.errors.is_empty())
        };
        Ok(self.has_fragment || (self.has_capture && !compiles()?))
    }

    pub fn finish(&self, bundle: &Bundle, compiler: &Compiler) -> Result<()> {
        self.check_newer_crates(bundle, compiler)?;
        self.check_exported_macros(bundle, compiler)
    }

    /// The edits keep the older meaning, so there is none for these.
    fn check_newer_crates(&self, bundle: &Bundle, compiler: &Compiler) -> Result<()> {
        let target = compiler.target_edition;
        let Some(newest) = self.newer.iter().map(|&(_, edition)| edition).max() else {
            return Ok(());
        };
        let report = compiler.lint_bundle(&bundle.readable(), target, newest)?;
        if let Some((places, message)) = report.errors.first() {
            let at = origins(places, bundle).next().map_or(String::new(), |at| format!("{at}: "));
            bail!("it does not compile in edition {target}\n  {at}{message}");
        }
        for finding in self.changes_of_meaning(&report.findings) {
            if let Some(at) = origins(&finding.places, bundle).next()
                && let Some(&(_, own)) = self.newer.iter().find(|it| it.0 == at.package)
                && own >= finding.since
            {
                return Err(refusal(finding, at, own, target));
            }
        }
        Ok(())
    }

    fn check_exported_macros(&self, bundle: &Bundle, compiler: &Compiler) -> Result<()> {
        let target = compiler.target_edition;
        for own in self.macros.iter().map(|it| it.edition).unique() {
            // No meaning changes between 2015 and 2018, in which more bundles compile.
            let report =
                compiler.lint_bundle(&bundle.readable(), own.max(Edition::E2018), target)?;
            for it in self.macros.iter().filter(|it| it.edition == own) {
                if it.is_suspect && !report.errors.is_empty() {
                    bail!(
                        "{}: this macro is written in edition {own}, and its `if let` or `into_iter` may mean something else in {target}; write `match` or `IntoIterator::into_iter`",
                        it.start
                    );
                }
                let lines = it.start.line..=it.last_line;
                for finding in self.changes_of_meaning(&report.findings) {
                    if let Some(at) = origins(&finding.places, bundle).next()
                        && at.file == it.start.file
                        && lines.contains(&at.line)
                    {
                        return Err(refusal(finding, at, own, target));
                    }
                }
            }
        }
        Ok(())
    }

    fn changes_of_meaning<'f>(&self, all: &'f [Finding]) -> impl Iterator<Item = &'f Finding> {
        all.iter().filter(|finding| {
            matches!(finding.change, Change::Meaning | Change::DropOrder | Change::Fragment)
                && self.can_show(finding)
        })
    }
}

fn exported_macros(tree: &Tree, sources: &Sources) -> Vec<ExportedMacro> {
    let mut found = Vec::new();
    for item in &tree.file.items {
        let Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) = item else {
            continue;
        };
        for item in items.iter().filter(|_| HOLDERS.iter().any(|holder| ident == holder)) {
            let Item::Macro(definition) = item else { continue };
            let (mut may_change, mut is_suspect) = (false, false);
            Tokens::of(&definition.mac.tokens).walk(&mut |tokens, at| {
                may_change |= tokens.is_word(at, "let") || tokens.is_mark(at, '|');
                is_suspect |= tokens.is_word(at, "into_iter") && tokens.is_mark(at - 1, '.');
                is_suspect |= tokens.is_word(at, "if")
                    && tokens.is_word(at + 1, "let")
                    && tokens.get(tokens.find(at, |it| tokens.is_word(it, "else"))).is_some();
            });
            let brackets = definition.mac.delimiter.span();
            if let Some(start) =
                sources.locate(brackets.open()).filter(|_| may_change || is_suspect)
            {
                let last_line = sources.locate(brackets.close()).map_or(start.line, |it| it.line);
                let edition = tree.setting.of.target.edition;
                found.push(ExportedMacro { start, last_line, edition, is_suspect });
            }
        }
    }
    found
}

/// Where those of the `places` that are in the bundle came from.
fn origins<'a>(places: &'a [Place], bundle: &'a Bundle) -> impl Iterator<Item = &'a Location> {
    let inside = places.iter().filter(|(file, _)| file.as_os_str() == BUNDLE);
    inside.filter_map(|&(_, line)| bundle.origin(line))
}

fn refusal(finding: &Finding, at: &Location, own: Edition, target: Edition) -> anyhow::Error {
    let advice = match finding.lint {
        "if_let_rescope" => "write it as a `match`, which every edition reads alike",
        "tail_expr_drop_order" => "bind the value with `let` before the block ends",
        "array_into_iter" | "boxed_slice_into_iter" => {
            "write `.iter()` or `IntoIterator::into_iter`"
        }
        _ => "rewrite it",
    };
    anyhow!(
        "{at}: this is written in edition {own}, and no safe edit keeps its meaning in {target}: {} (rustc's `{}`); {advice}, or choose another --edition or --judge",
        finding.message,
        finding.lint
    )
}

/// Whether a `_` or a `const {}` stands where an argument of a macro may start.
fn has_new_expression(arguments: &Tokens) -> bool {
    let is_in_a_pattern_or_a_type = |at| {
        ['|', '<', '&'].iter().any(|&mark| arguments.is_mark(at - 1, mark))
            || arguments.is_any_word(at - 1, &["let", "for", "as"])
            || arguments.is_mark(at + 1, ':')
    };
    arguments.positions().filter(|&at| !is_in_a_pattern_or_a_type(at)).any(|at| {
        let inner = arguments.group(at).filter(|_| !arguments.has_word(at - 1));
        arguments.is_word(at, "_")
            || (arguments.is_word(at, "const")
                && arguments.delimited(at + 1, Delimiter::Brace).is_some())
            || inner.is_some_and(|group| has_new_expression(&Tokens::inside(group)))
    })
}
