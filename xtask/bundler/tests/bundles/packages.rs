use crate::fixture::{Fixture, assert_bundles};
use cargo_metadata::Edition;

#[test]
fn every_library_is_known_by_the_name_that_cargo_gives_it() {
    assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        base = { path = "../middle", package = "middle" }
        bare.path = "../bare"
        //- app/src/main.rs
        fn middle() -> u8 { 1 }
        fn main() { println!("{:?}", (app::own(), base::next(), middle(), bare::text(), bare::inner::list())); }
        //- app/src/lib.rs
        pub fn own() -> u8 { base::next() }
        //- middle/Cargo.toml
        [dependencies]
        base.path = "../base"
        //- middle/src/lib.rs
        pub fn next() -> u8 { base::next() + ::base::next() }
        //- base/src/lib.rs
        use std::sync::atomic::{AtomicU8, Ordering};
        static COUNT: AtomicU8 = AtomicU8::new(0);
        pub fn next() -> u8 { COUNT.fetch_add(1, Ordering::Relaxed) }
        //- bare/src/lib.rs
        #![no_std]
        #[macro_use] extern crate alloc;
        extern crate self as me;
        pub fn text() -> alloc::string::String { format!("{}", core::cmp::max(1, 2)) }
        pub mod inner {
            use alloc::vec::Vec;
            pub fn list() -> Vec<usize> { ::alloc::vec![me::text().len()] }
        }
        "#,
    );
}

const LICENSED: &str = r#"
    //- app/src/main.rs
    fn main() { println!("{}", strict::N + free::N); }
    //- strict/Cargo.toml
    license = "MIT OR Apache-2.0"
    //- strict/LICENSE-MIT
    Copyright the strict authors
    //- strict/LICENSE-APACHE
    The longer choice
    //- strict/src/lib.rs
    pub const N: u8 = 1;
    //- free/Cargo.toml
    license = "CC0-1.0"
    //- free/LICENSE
    Asks for nothing
    //- free/src/lib.rs
    pub const N: u8 = 2;
    //- unused/Cargo.toml
    license = "MIT"
    //- unused/LICENSE
    Copyright the unused authors
    //- unused/src/lib.rs
"#;

#[test]
fn a_notice_is_kept_where_the_licence_asks() {
    let bundle = assert_bundles(LICENSED);
    bundle.assert_keeps(&["Copyright the strict authors"]);
    bundle.assert_drops(&["longer choice", "Asks for nothing", "unused authors"]);
    assert!(bundle.minified.contains("Copyright the strict authors"));
}

#[test]
fn the_same_sources_give_the_same_bytes_in_any_folder() {
    let bytes = || Fixture::new(LICENSED).bundle(Edition::E2021).unwrap().readable();
    assert_eq!(bytes(), bytes());
}

#[test]
fn a_crate_that_the_judge_provides_is_left_out() {
    let fixture = Fixture::new(LICENSED);
    let project = fixture.project(&["strict".to_owned()], &[]).unwrap();
    let text = project.bundle(Edition::E2021).unwrap().readable();
    assert_eq!(Vec::from_iter(project.provided().into_keys()), ["strict"]);
    assert!(text.contains("mod free") && !text.contains("mod strict"), "{text}");
}

#[test]
fn every_variable_of_cargo_has_its_value() {
    let names = "CARGO CARGO_MANIFEST_DIR CARGO_MANIFEST_PATH CARGO_PKG_VERSION CARGO_PKG_VERSION_MAJOR \
        CARGO_PKG_VERSION_MINOR CARGO_PKG_VERSION_PATCH CARGO_PKG_VERSION_PRE CARGO_PKG_AUTHORS \
        CARGO_PKG_NAME CARGO_PKG_DESCRIPTION CARGO_PKG_HOMEPAGE CARGO_PKG_REPOSITORY CARGO_PKG_LICENSE \
        CARGO_PKG_LICENSE_FILE CARGO_PKG_RUST_VERSION CARGO_PKG_README CARGO_CRATE_NAME CARGO_BIN_NAME \
        CARGO_PRIMARY_PACKAGE CARGO_TARGET_TMPDIR OUT_DIR";
    let shown: String = names
        .split(' ')
        .map(|name| format!("println!(\"{{:?}}\", option_env!({name:?}));"))
        .collect();
    assert_bundles(&format!(
        r#"
        //- app/Cargo.toml
        rust-version = "1.75"
        license-file = "TERMS"
        authors = ["One", "Other"]
        [dependencies]
        lib.path = "../lib"
        //- app/README.md
        //- app/src/main.rs
        fn main() {{ {shown} lib::show(); }}
        //- lib/src/lib.rs
        pub fn show() {{ {shown} }}
        "#
    ));
}

#[test]
fn features_are_chosen_by_the_rules_of_cargo() {
    let fixture = Fixture::new(
        r#"
        //- app/Cargo.toml
        [features]
        default = ["local"]
        local = ["checker/strict"]
        large = ["lib/wide"]
        [dependencies]
        lib.path = "../lib"
        [dev-dependencies]
        checker.path = "../checker"
        //- app/src/main.rs
        #[cfg(feature = "local")] fn at_home() {}
        fn main() { lib::width(); }
        //- checker/Cargo.toml
        [features]
        strict = []
        [dependencies]
        lib = { path = "../lib", features = ["wide"] }
        //- checker/src/lib.rs
        //- lib/Cargo.toml
        [features]
        wide = []
        //- lib/src/lib.rs
        pub fn width() { #[cfg(feature = "wide")] println!("broad"); }
        "#,
    );
    let project = |flag: &str| fixture.project(&[], &[flag.to_owned()]);
    for (flag, expected) in [
        ("--no-default-features", [false, false]),
        ("--features=local", [true, false]),
        ("--features=lib/wide", [true, true]),
        ("--features=app/large", [true, true]),
        ("--all-features", [true, true]),
    ] {
        let text = project(flag).unwrap().bundle(Edition::E2021).unwrap().readable();
        assert_eq!(["at_home", "broad"].map(|word| text.contains(word)), expected, "{flag}");
    }
    assert!(project("--features=small").is_err_and(|error| error.to_string().contains("small")));
    assert!(!fixture.path("Cargo.lock").exists());
}

#[test]
fn what_the_workspace_says_of_dependencies_holds() {
    let fixture = Fixture::new(
        r#"
        //- app/Cargo.toml
        [dependencies]
        shared = { workspace = true, features = ["more"] }
        [dependencies.renamed]
        package = "patched"
        version = "1"
        //- app/src/main.rs
        fn main() { println!("{:?} {}", shared::FEATURES, renamed::N); }
        //- shared/Cargo.toml
        [features]
        some = []
        more = []
        //- shared/src/lib.rs
        pub const FEATURES: [bool; 2] = [cfg!(feature = "some"), cfg!(feature = "more")];
        //- patched/src/lib.rs
        pub const N: u8 = 1;
        "#,
    );
    fixture.write(
        "Cargo.toml",
        "[workspace]\nmembers = ['app']\n\
         dependencies.shared = { path = 'shared', features = ['some'] }\n\
         [patch.crates-io.patched]\npath = 'patched'",
    );
    fixture.assert_bundles(Edition::E2021);
}

#[test]
fn a_library_may_export_a_whole_crate() {
    assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        lib.path = "../lib"
        //- app/src/main.rs
        fn main() { println!("{} {}", lib::base::one(), lib::prelude::renamed::one()); }
        //- lib/Cargo.toml
        [dependencies]
        base.path = "../base"
        //- lib/src/lib.rs
        pub use base;
        pub mod prelude { pub extern crate base as renamed; }
        //- base/src/lib.rs
        pub fn one() -> u8 { 1 }
        "#,
    );
}

#[test]
fn a_binary_needs_its_required_features() {
    let fixture = Fixture::new(
        r#"
        //- app/Cargo.toml
        [[bin]]
        name = "app"
        required-features = ["fast", "lib/wide"]
        [features]
        fast = []
        [dependencies]
        lib.path = "../lib"
        //- app/src/main.rs
        fn main() {}
        //- lib/Cargo.toml
        [features]
        wide = []
        //- lib/src/lib.rs
        "#,
    );
    let error = |features: &str| {
        let found = fixture.project(&[], &[format!("--features={features}")]);
        found.err().map(|error| error.to_string())
    };
    assert!(error("").unwrap().contains("`--features fast,lib/wide`"));
    assert!(error("fast").unwrap().contains("`--features lib/wide`"));
    assert_eq!(error("fast,lib/wide"), None);
}
