//! Reads each crate into one syntax tree, with every module inline and without what `cfg` rules out.

use crate::adapt::Setting;
use crate::graph::{Crate, Dependency, Project};
use crate::source::{self, Location, Sources};
use crate::tokens::{self, Tokens};
use crate::{attributes, externs, naming};
use anyhow::{Result, bail};
use cargo_metadata::Edition;
use proc_macro2::Span;
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Expr, Item, ItemMod, Token};

/// Parsing recurses, so this keeps it within the stack.
const DEEPEST_NESTING: usize = 256;

pub struct Tree<'a> {
    pub setting: Setting<'a>,
    /// Its root attributes and items. A library that nothing names is left empty.
    pub file: syn::File,
    pub externs: externs::Externs,
    /// Whether the binary reaches it. Pruning decides.
    pub is_needed: bool,
    pub layout: Layout,
}

/// A file as text, and where its modules go. A syntax tree has no comments, so the binary is
/// printed from this.
#[derive(Default)]
pub struct Layout {
    pub text: String,
    pub path: PathBuf,
    pub splices: Vec<(Range<usize>, Splice)>,
}

pub enum Splice {
    Text(String),
    /// The contents of a module, in place of its `;`.
    File(Layout),
    /// The first place in a file where an item may go.
    Opening,
    /// The end of the module that has this path in the crate.
    EndOf(Vec<String>),
}

/// One tree for each crate of the project, in its order.
pub fn all<'a>(
    project: &'a Project,
    target_edition: Edition,
    is_for_c: bool,
    sources: &mut Sources,
) -> Result<Vec<Tree<'a>>> {
    let modules = naming::module_names(project)?;
    let mut trees: Vec<Tree> = Vec::new();
    for (of, module) in project.crates.iter().zip(&modules) {
        let module_of = |(name, dependency): (&String, &Dependency)| match *dependency {
            Dependency::Inlined(index) => Some((name.clone(), modules[index].clone()?)),
            _ => None,
        };
        let dependency_modules = of.dependencies.iter().filter_map(module_of).collect();
        let setting =
            Setting { of, module: module.clone(), dependency_modules, target_edition, is_for_c };
        let file = syn::File { shebang: None, attrs: Vec::new(), items: Vec::new() };
        trees.push(Tree {
            externs: externs::Externs::of(&setting),
            setting,
            file,
            layout: Layout::default(),
            is_needed: true,
        });
    }

    let (mut waiting, mut seen) = (vec![0], BTreeSet::new());
    while let Some(index) = waiting.pop() {
        if seen.insert(index) {
            waiting.extend(read_crate(&mut trees[index], sources)?);
        }
    }
    Ok(trees)
}

pub fn start_of(of: &Crate, file: &Path) -> Location {
    Location { package: of.package.name.to_string(), file: file.to_owned(), line: 1 }
}

/// Returns the libraries that the crate names.
fn read_crate(tree: &mut Tree, sources: &mut Sources) -> Result<Vec<usize>> {
    let Tree { setting, file, externs, layout, .. } = tree;
    let root = setting.of.target.src_path.as_std_path();
    let mut loader = Loader {
        setting,
        externs,
        sources,
        open_files: Vec::new(),
        route: Vec::new(),
        place: Place::beside(root),
        splices: Vec::new(),
        named: BTreeSet::new(),
        failure: None,
    };
    (*file, *layout) = loader.read(root)?;
    Ok(loader.named.into_iter().collect())
}

/// Where a module's submodules are looked for.
#[derive(Clone)]
struct Place {
    by_name: PathBuf,
    by_path_attribute: PathBuf,
}

impl Place {
    fn at(folder: PathBuf) -> Self {
        Self { by_name: folder.clone(), by_path_attribute: folder }
    }

    fn beside(file: &Path) -> Self {
        Self::at(file.with_file_name(""))
    }
}

struct Loader<'a> {
    setting: &'a Setting<'a>,
    externs: &'a mut externs::Externs,
    sources: &'a mut Sources,
    open_files: Vec<PathBuf>,
    route: Vec<String>,
    place: Place,
    splices: Vec<(Range<usize>, Splice)>,
    named: BTreeSet<usize>,
    failure: Option<anyhow::Error>,
}

impl Loader<'_> {
    fn read(&mut self, path: &Path) -> Result<(syn::File, Layout)> {
        let start = start_of(self.setting.of, path);
        let mut text = source::read(path)?;
        let mut stream = self.sources.lex(&text, &start)?;
        let tokens = Tokens::of(&stream);
        self.survey(&tokens, self.route.len())?;
        if let Some(adapted) = self.setting.adapt_file(&text, &tokens, &start) {
            (stream, text) = (self.sources.lex(&adapted, &start)?, adapted);
            self.survey(&Tokens::of(&stream), self.route.len())?;
        }
        let mut file: syn::File =
            syn::parse2(stream).map_err(|error| self.sources.error(error.span(), error))?;

        self.open_files.push(fs_err::canonicalize(path)?);
        let outer_splices = std::mem::take(&mut self.splices);
        let opening = file.attrs.last().map_or(0, |attribute| attribute.span().byte_range().end);
        self.splices.push((opening..opening, Splice::Opening));
        self.visit_attributes_mut(&mut file.attrs);
        self.visit_items(&mut file.items, attributes::is_ruled_out(&file.attrs));
        self.splices.push((text.len()..text.len(), Splice::EndOf(self.route.clone())));
        let splices = std::mem::replace(&mut self.splices, outer_splices);
        self.open_files.pop();
        self.failure.take().map_or(Ok((file, Layout { text, path: path.to_owned(), splices })), Err)
    }

    /// Notes the libraries that the tokens name, and checks their depth.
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

    fn visit_items(&mut self, items: &mut Vec<Item>, all_ruled_out: bool) {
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
    fn keeps(&mut self, part: &impl ToTokens) -> bool {
        let ruled_out = attributes::starts_ruled_out(&Tokens::of(part), 0);
        if ruled_out {
            self.replace(part.span(), "");
        }
        !ruled_out
    }

    fn sift<T: ToTokens>(&mut self, list: &mut Punctuated<T, Token![,]>) {
        *list = std::mem::take(list).into_pairs().filter(|pair| self.keeps(pair)).collect();
    }

    fn replace(&mut self, span: Span, text: &str) {
        self.splices.push((span.byte_range(), Splice::Text(text.to_owned())));
    }

    fn visit_module(&mut self, module: &mut ItemMod) -> Result<()> {
        let name = tokens::name(&module.ident);
        let moved = attributes::path(&module.attrs).map_err(|span| self.sources.error(span, "a `path` that depends on the judge's cfg cannot be bundled; declare the module once for each cfg"))?;
        let moved = moved.map(|path| self.place.by_path_attribute.join(path));
        self.visit_attributes_mut(&mut module.attrs);
        if let Some((braces, items)) = &mut module.content {
            self.place = Place::at(moved.unwrap_or_else(|| self.place.by_name.join(name)));
            self.visit_items(items, false);
            let end = braces.span.close().byte_range().start;
            self.splices.push((end..end, Splice::EndOf(self.route.clone())));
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
    fn find_file(&mut self, name: &str, moved: Option<PathBuf>) -> Result<PathBuf> {
        let folder = self.place.by_name.join(name);
        let (beside, inside) = (folder.with_extension("rs"), folder.join("mod.rs"));
        let (file, place) = match (moved, beside.is_file(), inside.is_file()) {
            (Some(file), ..) => (file.clone(), Place::beside(&file)),
            (None, true, false) => {
                (beside.clone(), Place { by_name: folder, ..Place::beside(&beside) })
            }
            (None, false, true) => (inside, Place::at(folder)),
            (None, true, true) => {
                bail!("both {} and {} exist; remove one", beside.display(), inside.display())
            }
            (None, false, false) => {
                bail!("neither {} nor {} exists", beside.display(), inside.display())
            }
        };
        if self.open_files.contains(&fs_err::canonicalize(&file)?) {
            bail!("the modules form a cycle: {} contains itself", file.display());
        }
        self.place = place;
        Ok(file)
    }

    fn is_library(&self) -> bool {
        self.setting.module.is_some()
    }
}

impl VisitMut for Loader<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        match item {
            Item::Mod(module) => {
                let place = self.place.clone();
                self.route.push(tokens::name(&module.ident));
                if self.failure.is_none() {
                    self.failure = self.visit_module(module).err();
                }
                self.route.pop();
                self.place = place;
            }
            Item::ExternCrate(declaration) => {
                let span = declaration.span();
                match self.externs.declare(declaration, self.setting, self.route.is_empty()) {
                    Some(import) => {
                        self.replace(span, &import);
                        *item =
                            syn::parse_str(&import).unwrap_or(Item::Verbatim(Default::default()));
                    }
                    None => self.visit_attributes_mut(&mut declaration.attrs),
                }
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
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        match expression {
            Expr::Match(choice) => choice.arms.retain(|arm| self.keeps(arm)),
            Expr::Struct(literal) => self.sift(&mut literal.fields),
            Expr::Array(array) => self.sift(&mut array.elems),
            _ => {}
        }
        visit_mut::visit_expr_mut(self, expression);
    }

    fn visit_fields_named_mut(&mut self, fields: &mut syn::FieldsNamed) {
        self.sift(&mut fields.named);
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
        let at_binary_root = !self.is_library() && self.route.is_empty();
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
