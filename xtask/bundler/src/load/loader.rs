//! Reads a crate's files, from its root through its modules. What `cfg` rules out leaves both the
//! syntax tree and the text.

use super::externs::Externs;
use super::on_demand;
use super::outline::Outlines;
use super::path_choices;
use super::tree::{Deferred, Layout, NUMBER, Position, Splice, Tree};
use crate::adapt::{BUILTINS, Setting};
use crate::graph::Dependency;
use crate::module_files::Place;
use crate::source::{Location, Sources, TokenId};
use crate::tokens::{self, Tokens};
use crate::{attributes, exports, lexemes};
use anyhow::{Context, Result, bail, ensure};
use proc_macro2::Span;
use quote::ToTokens;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Expr, Item, ItemMacro, ItemMod, Token, UseTree, parse_quote};

/// Parsing recurses, so this keeps it within the stack.
const DEEPEST_NESTING: usize = 256;

/// Also returns the libraries that the files name.
pub fn root(tree: &mut Tree, sources: &mut Sources) -> Result<(syn::File, BTreeSet<usize>)> {
    let path = tree.setting.of.target.src_path.as_std_path();
    ensure!(
        !tree.setting.of.differs_by_platform,
        "crate `{}` is asked for with other features, or as another package, on each platform; ask for it in one way",
        tree.setting.of.package.name
    );
    let top = Position { open_files: Vec::new(), route: Vec::new(), place: Place::beside(path) };
    let mut loader = Loader::new(tree, top, sources);
    let (mut file, layout) = loader.read(path)?;
    let named = loader.named;
    match &tree.setting.module {
        Some(module) => exports::contain(&mut file.items, module),
        None => tree.layout = layout,
    }
    Ok((file, named))
}

/// The same, for one of the tree's deferred modules.
pub fn module(
    tree: &mut Tree,
    number: usize,
    sources: &mut Sources,
) -> Result<(ItemMod, BTreeSet<usize>)> {
    let Deferred { declaration, position, .. } = &tree.deferred[number];
    let mut module = declaration.clone();
    let mut loader = Loader::new(tree, position.clone(), sources);
    loader.read_module(&mut module)?;
    Ok((module, loader.named))
}

/// Reads the `items` that `call` makes as if they stood in its place.
pub fn made_items(
    tree: &mut Tree,
    call: &ItemMacro,
    items: &mut Vec<Item>,
    sources: &mut Sources,
) -> Result<BTreeSet<usize>> {
    let position = tree.macro_calls.get(&TokenId::of(call.mac.bang_token.span)).cloned();
    let mut loader = Loader::new(tree, position.context("the call was not loaded")?, sources);
    loader.visit_items(items, false);
    loader.failure.map_or(Ok(loader.named), Err)
}

struct Loader<'a> {
    setting: &'a Setting<'a>,
    externs: &'a mut Externs,
    outlines: &'a mut Outlines,
    use_trees: &'a mut Vec<UseTree>,
    deferred: &'a mut Vec<Deferred>,
    macro_calls: &'a mut HashMap<TokenId, Position>,
    redefined_macros: &'a mut BTreeSet<String>,
    called: Option<&'a [Location]>,
    sources: &'a mut Sources,
    position: Position,
    /// Pruning does not look at the modules in a function, so they are read at once.
    is_in_block: bool,
    /// Most files have none, and then no statement need be looked at for one.
    has_cfg: bool,
    splices: Vec<(Range<usize>, Splice)>,
    named: BTreeSet<usize>,
    failure: Option<anyhow::Error>,
}

impl<'a> Loader<'a> {
    fn new(tree: &'a mut Tree, position: Position, sources: &'a mut Sources) -> Self {
        let Tree {
            setting,
            externs,
            outlines,
            use_trees,
            deferred,
            macro_calls,
            redefined_macros,
            called,
            ..
        } = tree;
        Self {
            setting,
            externs,
            outlines,
            use_trees,
            deferred,
            macro_calls,
            redefined_macros,
            called: called.as_deref(),
            sources,
            position,
            is_in_block: false,
            has_cfg: true,
            splices: Vec::new(),
            named: BTreeSet::new(),
            failure: None,
        }
    }

    fn read(&mut self, path: &Path) -> Result<(syn::File, Layout)> {
        let start = self.setting.of.start_of(path);
        let mut text = self.setting.migration.read(&start, false)?;
        if self.is_library() {
            text = lexemes::hide_docs(&text);
        }
        let mut stream = self.sources.lex(&text, &start)?;
        let tokens = Tokens::of(&stream);
        self.survey(&tokens, self.position.route.len())?;
        if let Some(adapted) = self.setting.adapt_file(&text, &tokens, &start) {
            stream = self.sources.lex(&adapted, &start)?;
            if text.contains("include") {
                self.survey(&Tokens::of(&stream), self.position.route.len())?;
            }
            text = adapted;
        }
        let mut file: syn::File =
            syn::parse2(stream).map_err(|error| self.sources.error(error.span(), error))?;
        if let Some(called) = self.called
            && on_demand::is_on_demand(self.setting.of, path)
        {
            on_demand::keep_called(&mut file.items, path, called);
        }

        self.position.open_files.push(fs_err::canonicalize(path)?);
        let outer_splices = std::mem::take(&mut self.splices);
        let top = file.attrs.last().map_or(0, |attribute| attribute.span().byte_range().end);
        self.splices.push((top..top, Splice::FirstItem));
        let outer_has_cfg = std::mem::replace(&mut self.has_cfg, text.contains("cfg"));
        self.visit_attributes_mut(&mut file.attrs);
        self.visit_items(&mut file.items, attributes::is_ruled_out(&file.attrs));
        self.splices.push((text.len()..text.len(), Splice::EndOf(self.position.route.clone())));
        let splices = std::mem::replace(&mut self.splices, outer_splices);
        self.has_cfg = outer_has_cfg;
        self.position.open_files.pop();
        self.failure.take().map_or(Ok((file, Layout { text, path: path.to_owned(), splices })), Err)
    }

    /// Notes the libraries that the tokens name and the standard macros that they define, and checks their depth.
    fn survey(&mut self, tokens: &Tokens, depth: usize) -> Result<()> {
        for at in tokens.positions() {
            for (name, dependency) in &self.setting.of.dependencies {
                if let &Dependency::Inlined(index) = dependency
                    && (tokens.is_word(at, name)
                        || tokens.is_word(at, &self.setting.dependency_modules[name]))
                {
                    self.named.insert(index);
                }
            }
            if tokens.macro_rules(at).is_some()
                && (tokens.is_any_word(at + 2, &exports::STANDARD_MACROS)
                    || tokens.is_any_word(at + 2, &BUILTINS))
            {
                self.redefined_macros.extend(tokens.word(at + 2));
            }
            match tokens.group(at) {
                Some(group) if depth >= DEEPEST_NESTING => {
                    return Err(self.sources.error(
                        group.span(),
                        format!("the code is nested more than {DEEPEST_NESTING} deep"),
                    ));
                }
                Some(group) => self.survey(&Tokens::inside(group), depth + 1)?,
                None => {}
            }
        }
        Ok(())
    }

    fn read_module(&mut self, module: &mut ItemMod) -> Result<()> {
        let name = tokens::name(&module.ident);
        let moved = attributes::path(&module.attrs).map_err(|span| self.sources.error(span, "a `path` that depends on the judge's cfg cannot be bundled; declare the module once for each cfg"))?;
        let moved = moved.as_deref();
        self.visit_attributes_mut(&mut module.attrs);
        if let Some((braces, items)) = &mut module.content {
            self.position.place = self.position.place.of_inline(&name, moved);
            self.visit_items(items, false);
            let end = braces.span.close().byte_range().start;
            self.splices.push((end..end, Splice::EndOf(self.position.route.clone())));
            return Ok(());
        }

        let path = self
            .find_file(&name, moved)
            .map_err(|error| self.sources.error(module.ident.span(), error))?;
        let (file, layout) = self.read(&path)?;
        self.splices.push((module.semi.span().byte_range(), Splice::File(layout)));
        module.attrs.extend(file.attrs);
        (module.content, module.semi) = (Some((Default::default(), file.items)), None);
        Ok(())
    }

    /// Also moves to the module's place.
    fn find_file(&mut self, name: &str, moved: Option<&Path>) -> Result<PathBuf> {
        let (file, place) = self.position.place.of_file(name, moved)?;
        if self.position.open_files.contains(&fs_err::canonicalize(&file)?) {
            bail!("the modules form a cycle: {} contains itself", file.display());
        }
        self.position.place = place;
        Ok(file)
    }

    fn is_library(&self) -> bool {
        self.setting.module.is_some()
    }

    fn visit_module(&mut self, module: &mut ItemMod) -> Result<()> {
        if module.content.is_some() || !self.is_library() || self.is_in_block {
            return self.read_module(module);
        }
        let outline = match attributes::path(&module.attrs) {
            Ok(moved) => {
                let name = tokens::name(&module.ident);
                self.outlines.of(&self.position.place, &name, moved.as_deref())
            }
            Err(_) => Rc::default(),
        };
        let deferred =
            Deferred { declaration: module.clone(), position: self.position.clone(), outline };
        if deferred.outline.must_be_read || attributes::mention(&module.attrs, "macro_use") {
            // If this fails, it will fail again when the module is reached, and only then matter.
            if self.read_module(module).is_ok() {
                return Ok(());
            }
            *module = deferred.declaration.clone();
        }
        let (name, number) = (quote::format_ident!("{NUMBER}"), self.deferred.len());
        module.attrs.push(parse_quote!(#[#name(#number)]));
        self.deferred.push(deferred);
        Ok(())
    }

    fn visit_items(&mut self, items: &mut Vec<Item>, all_ruled_out: bool) {
        if self.is_library() {
            let declared = std::mem::take(items).into_iter();
            items.extend(declared.flat_map(|item| path_choices::split(item, &self.position.place)));
        }
        items.retain_mut(|item| {
            let ruled_out = all_ruled_out
                || attributes::of_item(item)
                    .is_some_and(|attributes| attributes::is_ruled_out(attributes));
            if ruled_out {
                self.replace(item.span(), "")
            } else {
                self.visit_item_mut(item)
            }
            !ruled_out
        });
    }

    /// Whether a statement, a member or the like stays. If not, it leaves the text too.
    fn keeps(&mut self, part: &dyn ToTokens) -> bool {
        let ruled_out = self.has_cfg && attributes::starts_ruled_out(&Tokens::of(part), 0);
        if ruled_out {
            self.replace(part.span(), "");
        }
        !ruled_out
    }

    fn retain_entries<T: ToTokens>(&mut self, list: &mut Punctuated<T, Token![,]>) {
        *list = std::mem::take(list).into_pairs().filter(|pair| self.keeps(pair)).collect();
    }

    fn replace(&mut self, span: Span, text: &str) {
        self.splices.push((span.byte_range(), Splice::Text(text.to_owned())));
    }
}

impl VisitMut for Loader<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        match item {
            Item::Mod(module) => {
                let place = self.position.place.clone();
                self.position.route.push(tokens::name(&module.ident));
                if self.failure.is_none() {
                    self.failure = self.visit_module(module).err();
                }
                self.position.route.pop();
                self.position.place = place;
            }
            Item::ExternCrate(declaration) => {
                let span = declaration.span();
                match self.externs.declare(
                    declaration,
                    self.setting,
                    self.position.route.is_empty(),
                ) {
                    Some(import) => {
                        self.replace(span, &import);
                        *item =
                            syn::parse_str(&import).unwrap_or(Item::Verbatim(Default::default()));
                    }
                    None => self.visit_attributes_mut(&mut declaration.attrs),
                }
            }
            Item::Use(import) if !self.is_library() => {
                self.use_trees.push(import.tree.clone());
                self.visit_attributes_mut(&mut import.attrs);
            }
            Item::Macro(call) if call.ident.is_none() => {
                self.macro_calls
                    .insert(TokenId::of(call.mac.bang_token.span), self.position.clone());
                self.visit_item_macro_mut(call);
            }
            _ => visit_mut::visit_item_mut(self, item),
        }
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(|member| self.keeps(member));
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_item_trait_mut(&mut self, definition: &mut syn::ItemTrait) {
        definition.items.retain(|member| self.keeps(member));
        visit_mut::visit_item_trait_mut(self, definition);
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        block.stmts.retain(|statement| self.keeps(statement));
        let was_in_block = std::mem::replace(&mut self.is_in_block, true);
        visit_mut::visit_block_mut(self, block);
        self.is_in_block = was_in_block;
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        match expression {
            Expr::Match(choice) => choice.arms.retain(|arm| self.keeps(arm)),
            Expr::Struct(literal) => self.retain_entries(&mut literal.fields),
            Expr::Array(array) => self.retain_entries(&mut array.elems),
            _ => {}
        }
        visit_mut::visit_expr_mut(self, expression);
    }

    fn visit_fields_named_mut(&mut self, fields: &mut syn::FieldsNamed) {
        self.retain_entries(&mut fields.named);
        visit_mut::visit_fields_named_mut(self, fields);
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        // prettyplease drops a last declaration that has no `;`.
        let arguments = Tokens::of(&call.tokens);
        if call.path.segments.last().is_some_and(|name| name.ident == "thread_local")
            && arguments.positions().last().is_some_and(|last| !arguments.is_mark(last, ';'))
        {
            call.tokens.extend(quote::quote!(;));
        }
    }

    fn visit_attributes_mut(&mut self, list: &mut Vec<Attribute>) {
        let at_binary_root = !self.is_library() && self.position.route.is_empty();
        list.retain(|attribute| {
            let dropped = attributes::is_spent(attribute)
                || (at_binary_root && attributes::would_bind_libraries(attribute));
            if dropped {
                self.replace(attribute.span(), "");
            }
            !dropped
        });
        if self.is_library() {
            attributes::keep_those_with_meaning(list);
        }
    }
}
