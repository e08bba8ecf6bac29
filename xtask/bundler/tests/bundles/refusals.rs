use crate::fixture::Fixture;
use cargo_metadata::Edition;

#[test]
fn a_procedural_macro_is_refused_only_where_it_is_used() {
    let fixture = Fixture::new(
        r#"
        //- app/src/main.rs
        fn main() { println!("{}", lib::plain()); }
        //- lib/Cargo.toml
        [dependencies]
        magic.path = "../magic"
        //- lib/src/lib.rs
        use magic::{Magic, seven};
        pub fn plain() -> u8 { 1 }
        pub fn called() -> u8 { seven!() }
        #[derive(Magic)] pub struct Derived;
        #[magic::keep] pub fn marked() {}
        //- magic/Cargo.toml
        [lib]
        proc-macro = true
        //- magic/src/lib.rs
        use proc_macro::TokenStream;
        #[proc_macro] pub fn seven(_: TokenStream) -> TokenStream { "7".parse().unwrap() }
        #[proc_macro_derive(Magic)] pub fn derive(_: TokenStream) -> TokenStream { TokenStream::new() }
        #[proc_macro_attribute] pub fn keep(_: TokenStream, item: TokenStream) -> TokenStream { item }
        "#,
    );
    fixture.assert_bundles(Edition::E2021).assert_drops(&["magic"]);
    for (item, line) in [("called", 3), ("Derived", 4), ("marked", 5)] {
        fixture.write("app/src/main.rs", &format!("fn main() {{ let _ = lib::{item}; }}"));
        fixture.assert_refused(&format!("lib/src/lib.rs:{line}"), "procedural macro of `magic`");
    }
}

#[test]
fn a_build_script_is_refused_only_where_it_matters() {
    let fixture = Fixture::new(
        r#"
        //- app/src/main.rs
        fn main() { println!("{}", lib::plain()); }
        //- lib/build.rs
        fn main() {
            std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", "1").unwrap();
            println!("cargo:rustc-cfg=probed\ncargo:rustc-env=STAMP=1");
        }
        //- lib/src/lib.rs
        pub fn plain() -> u8 { 1 }
        pub fn made() -> u8 { include!(concat!(env!("OUT_DIR"), "/made.rs")) }
        pub fn probed() -> bool { cfg!(probed) }
        pub fn stamp() -> &'static str { env!("STAMP") }
        "#,
    );
    fixture.assert_bundles(Edition::E2021);
    for (item, line) in [("made", 2), ("probed", 3), ("stamp", 4)] {
        fixture.write("app/src/main.rs", &format!("fn main() {{ lib::{item}(); }}"));
        fixture.assert_refused(&format!("lib/src/lib.rs:{line}"), "build script");
    }
}

#[test]
fn source_that_cannot_be_followed_is_refused() {
    let fixture = Fixture::new(
        r#"
        //- app/src/main.rs
        fn main() { lib::f(); }
        //- lib/src/lib.rs
        //- lib/src/ping.rs
        include!("pong.rs")
        //- lib/src/pong.rs
        include!("ping.rs")
        "#,
    );
    for (code, reason) in [
        (r#"pub fn f() { include!("ping.rs") }"#, "includes itself"),
        (r#"include!("ping.rs");"#, "includes itself"),
        (r#"include!(concat!(env!("OUT_DIR"), "/made.rs"));"#, "build script"),
        (r#"#[path = "lib.rs"] mod again; pub use again::f;"#, "cycle"),
        ("mod absent; pub use absent::*;", "absent.rs"),
        (r#"pub fn f() { env!("HOME"); }"#, "HOME"),
        (r#"pub fn f() { #[cfg(test)] {} env!("HOME"); }"#, "HOME"),
        (r#"pub fn f() -> &'static str { module_path!() }"#, "module_path"),
        ("pub fn f() -> &'static str { file!() }", "a place in the bundle"),
        ("macro_rules! m { () => { line!() } } pub fn f() { m!(); }", "a place in the bundle"),
        ("macro_rules! m { ($t:ty) => { stringify!($t) } } pub fn f() { m!(crate::T); }", "longer"),
        ("macro_rules! m { () => { pub mod f; fn g() {} } } m!();", "inside a macro"),
        ("pub fn f() { #[macro_export] macro_rules! m { () => {} } }", "exported"),
        ("pub fn f( {", "not valid Rust"),
    ] {
        fixture.write("lib/src/lib.rs", &format!("// The first line.\n{code}"));
        fixture.assert_refused("lib/src/lib.rs:2", reason);
    }
}

#[test]
fn importing_a_procedural_macro_is_no_use_of_it() {
    let fixture = Fixture::new(
        r#"
        //- app/src/main.rs
        use lib::{quick, plain, Magic as _};
        use magic::*;
        mod inner;
        fn main() { println!("{}", plain() + inner::two()); }
        //- app/src/inner.rs
        use lib::{*, {quick}};
        pub fn two() -> u8 { 2 * plain() }
        //- lib/Cargo.toml
        [dependencies]
        magic.path = "../magic"
        //- lib/src/lib.rs
        pub use magic::*;
        pub fn plain() -> u8 { assert!(true); 1 }
        //- magic/Cargo.toml
        [lib]
        proc-macro = true
        //- magic/src/lib.rs
        use proc_macro::TokenStream;
        #[proc_macro_derive(Magic)] pub fn derive(_: TokenStream) -> TokenStream { TokenStream::new() }
        #[proc_macro_attribute] pub fn quick(_: TokenStream, item: TokenStream) -> TokenStream { item }
        "#,
    );
    fixture.assert_bundles(Edition::E2021).assert_drops(&["magic", "Magic", "quick"]);
    for code in [
        "use lib::quick;\n#[quick] fn main() {}",
        "\n#[lib::quick] fn main() {}",
        "use lib::*;\n#[derive(Magic)] struct S; fn main() {}",
        "use magic::*;\n#[quick] fn main() {}",
        "use magic::quick as fast;\n#[cfg_attr(unix, fast)] fn main() {}",
    ] {
        fixture.write("app/src/main.rs", code);
        fixture.assert_refused("app/src/main.rs:2", "procedural macro of `magic`");
    }
}
