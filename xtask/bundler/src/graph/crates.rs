//! What is asked for, and a crate with its dependencies.

use crate::source::{self, Location};
use crate::tokens::Tokens;
use cargo_metadata::{Metadata, Package, PackageId, Target, TargetKind};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// What to bundle.
pub struct Selection<'a> {
    /// The workspace, with or without its dependencies.
    pub workspace: &'a Metadata,
    pub package: &'a Package,
    pub binary: &'a Target,
    /// The crates that the judge supplies.
    pub provided: &'a [String],
    /// Cargo's own, such as `--no-default-features`.
    pub feature_flags: &'a [String],
    /// The name that the judge passes to `--cfg`.
    pub cfg: Option<&'a str>,
}

pub(crate) struct Crate {
    pub package: Package,
    pub target: Target,
    pub features: BTreeSet<String>,
    /// By the name that this crate knows it by.
    pub dependencies: BTreeMap<String, Dependency>,
    /// It is of the binary's package.
    pub is_primary: bool,
    /// The `cfg` predicate of the platforms that have it, unless all do.
    pub condition: Option<String>,
    /// Its features, or the package that its name means, depend on the platform.
    pub differs_by_platform: bool,
}

#[derive(Clone)]
pub(crate) enum Dependency {
    /// An index into the project's crates.
    Inlined(usize),
    Provided(Provided),
    ProcMacro(MacroCrate),
}

/// A dependency that the judge supplies.
#[derive(Clone)]
pub struct Provided {
    /// The crate's own name.
    pub name: String,
    pub package: String,
    pub id: PackageId,
}

impl Crate {
    pub fn folder(&self) -> &Path {
        self.package.manifest_path.parent().map_or(Path::new(""), |folder| folder.as_std_path())
    }

    /// The first line of one of its files.
    pub fn start_of(&self, file: &Path) -> Location {
        Location { package: self.package.name.to_string(), file: file.to_owned(), line: 1 }
    }

    /// The attribute for its module, and for any import of that.
    pub fn cfg_attribute(&self) -> String {
        self.condition.as_ref().map_or(String::new(), |condition| format!("#[cfg({condition})] "))
    }

    pub fn has_build_script(&self) -> bool {
        self.package.targets.iter().any(Target::is_custom_build)
    }
}

/// A dependency of procedural macros, which no bundle can hold.
#[derive(Clone, PartialEq)]
pub struct MacroCrate {
    pub package: String,
    pub id: PackageId,
    pub root: PathBuf,
}

impl MacroCrate {
    /// The names of its macros. Rust wants them all at the crate's root.
    pub fn macros(&self) -> BTreeSet<String> {
        let text = source::read(&self.root).unwrap_or_default();
        let mut names = BTreeSet::new();
        let stream: proc_macro2::TokenStream = text.parse().unwrap_or_default();
        Tokens::of(stream).walk(&mut |tokens, at| {
            let Some(attribute) = tokens.group(at).filter(|_| tokens.is_attribute(at)) else {
                return;
            };
            let attribute = Tokens::inside(attribute);
            if attribute.is_any_word(0, &["proc_macro", "proc_macro_attribute"]) {
                names.extend(tokens.word(tokens.find(at, |next| tokens.is_word(next, "fn")) + 1));
            } else if attribute.is_word(0, "proc_macro_derive") {
                names.extend(attribute.group(1).and_then(|list| Tokens::inside(list).word(0)));
            }
        });
        names
    }

    pub fn refusal(&self) -> String {
        format!(
            "this needs a procedural macro of `{}`, which cannot be bundled; write out what it generates, or pass --provided if the judge has the crate",
            self.package
        )
    }
}

pub fn library_of(package: &Package) -> Option<&Target> {
    let is_library = |kind: &TargetKind| {
        matches!(
            kind,
            TargetKind::Lib | TargetKind::RLib | TargetKind::DyLib | TargetKind::ProcMacro
        )
    };
    package.targets.iter().find(|target| target.kind.iter().any(is_library))
}

/// What its library may be called, if it has one.
pub fn names_of(package: &Package) -> Vec<String> {
    let both = |library: &Target| vec![library.name.clone(), package.name.replace('-', "_")];
    library_of(package).map_or_else(Vec::new, both)
}
