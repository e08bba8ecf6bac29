use crate::fixture::Fixture;
use cargo_metadata::Edition;

#[test]
fn editions_are_mixed() {
    let fixture = Fixture::new(
        r#"
        //- app/src/main.rs
        fn main() {
            let gen = middle::gen();
            println!("{gen} {} {:?} {}", old::inner::sum(), old::parsed(), new::f());
        }
        //- old/Cargo.toml
        edition = "2015"
        [dependencies]
        middle.path = "../middle"
        //- old/src/lib.rs
        extern crate middle;
        fn async() -> u8 { 1 }
        fn await() -> u8 { 2 }
        mod tools { pub fn two() -> u8 { ::await() } pub fn three() -> u8 { 3 } }
        pub mod inner {
            use std::cmp::max;
            use tools::two;
            use {tools::three, std::cmp::min};
            pub fn sum() -> u8 { max(::async(), two()) + min(three(), ::middle::gen()) }
        }
        pub fn parsed() -> Result<Box<dyn std::fmt::Debug>, std::num::ParseIntError> {
            Ok(Box::new(try!("4".parse::<u8>())))
        }
        //- middle/Cargo.toml
        edition = "2018"
        //- middle/src/lib.rs
        pub fn gen() -> u8 { fn first<'gen>(n: &'gen u8) -> u8 { *n } first(&7) }
        //- new/Cargo.toml
        edition = "2024"
        //- new/src/lib.rs
        unsafe extern "C" { safe fn abs(n: i32) -> i32; }
        fn r#gen(n: &i32) -> impl Copy + Into<i32> + use<> { *n }
        pub fn f() -> i32 { abs(r#gen(&-3).into()) }
        "#,
    );
    fixture.assert_bundles(Edition::E2021).assert_keeps(&["let gen"]);
    fixture.assert_bundles(Edition::E2024).assert_keeps(&["let r#gen"]);
    let changed = fixture.bundle(Edition::E2021).unwrap().changed_editions;
    assert_eq!(Vec::from_iter(changed.keys()), ["middle", "new", "old"]);
}
