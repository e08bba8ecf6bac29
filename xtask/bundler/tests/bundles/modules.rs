use crate::fixture::assert_bundles;

#[test]
fn modules_are_found_where_rustc_finds_them() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        mod own;
        #[cfg(test)] mod missing;
        fn main() {
            use my_lib::*;
            println!("{:?}", [a::b::N, a::moved::N, a::inline::deep::N, c::d::N, e::f::N]);
            println!("{:?}", [g::sibling::N, r#type::N, own::inner::n(), local()]);
        }
        //- app/src/own.rs
        //! An inner comment.
        pub mod inner; // With no line after it.
        //- app/src/own/inner.rs
        pub fn n() -> u8 { my_lib::a::b::N }
        //- my-lib/src/lib.rs
        pub mod a;
        pub mod c { pub mod d; }
        pub mod e;
        #[cfg_attr(not(test), path = "other/named.rs")] pub mod g;
        pub mod r#type;
        #[cfg(test)] mod missing;
        mod only_tests;
        pub fn local() -> u8 { #[path = "c/d.rs"] mod again; again::N }
        //- my-lib/src/a.rs
        pub mod b;
        #[path = "beside.rs"] pub mod moved;
        pub mod inline { #[path = "x.rs"] pub mod deep; }
        //- my-lib/src/a/b.rs
        pub const N: u8 = 1;
        //- my-lib/src/beside.rs
        pub const N: u8 = 2;
        //- my-lib/src/a/inline/x.rs
        pub const N: u8 = 3;
        //- my-lib/src/c/d.rs
        pub const N: u8 = 4;
        //- my-lib/src/e/mod.rs
        pub mod f;
        //- my-lib/src/e/f.rs
        pub const N: u8 = 5;
        //- my-lib/src/other/named.rs
        pub mod sibling;
        //- my-lib/src/other/sibling.rs
        pub const N: u8 = 6;
        //- my-lib/src/type.rs
        pub const N: u8 = 7;
        //- my-lib/src/only_tests.rs
        #![cfg(test)]
        mod missing;
        "#,
    );
    bundle.assert_drops(&["missing"]);
}

#[test]
fn files_and_variables_are_written_in() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() {
            println!("{:?} {:?} {} {}", lib::TEXT, lib::BYTES, lib::included(), lib::product());
            println!("{} {} {:?}", env!("CARGO_PKG_NAME"), lib::ABOUT, option_env!("NOT_SET"));
            println!("{}", lib::statement());
        }
        //- lib/src/lib.rs
        #![doc = include_str!("../text.txt")]
        pub const TEXT: &str = include_str!("../text.txt");
        pub const BYTES: &[u8] = std::include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/text.txt"));
        pub const ABOUT: &str = concat!(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
        include!("parts/items.rs");
        pub fn product() -> u8 { 2 * include!("parts/sum.rs") }
        pub fn statement() -> u8 { include!("parts/sum.rs"); 1 }
        //- lib/src/parts/items.rs
        // A comment.
        pub fn included() -> u8 { crate::product() + include!("sum.rs") }
        //- lib/src/parts/sum.rs
        1 + 2
        //- lib/text.txt
        "quoted" \ é
        "#,
    );
    bundle.assert_drops(&["include_", "CARGO_"]);
}
