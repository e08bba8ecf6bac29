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
    let project = fixture.project(&["strict".to_owned()]).unwrap();
    let text = project.bundle(Edition::E2021).unwrap().readable();
    assert_eq!(Vec::from_iter(project.provided()), ["strict"]);
    assert!(text.contains("mod free") && !text.contains("mod strict"), "{text}");
}
