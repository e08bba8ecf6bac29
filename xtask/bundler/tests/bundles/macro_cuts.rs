//! What is cut from macros and their calls, and the calls that give way to their items.

use crate::fixture::assert_bundles;

#[test]
fn a_method_that_nothing_calls_leaves_the_macros_that_make_it() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        use lib::Size;
        fn main() { println!("{:?}", (1_u8.size(), 1_i8.entry(), lib::Table.low(), lib::Table.first())); }
        //- lib/src/lib.rs
        pub trait Size { fn size(&self) -> u8 { 0 } fn unused(&self); fn unused_too(&self) -> u8;
            fn unused_entry(&self) -> u8; fn entry(&self) -> u8; }
        macro_rules! numbers { ($($name:ident = $value:expr;)*) => {$( fn $name(&self) -> u8 { $value } )*} }
        fn unused_helper() {}
        macro_rules! constants { ($($name:ident = $value:expr;)*) => {$( fn $name(&self) -> u8 { $value } )*} }
        macro_rules! sizes { ($($number:ty),*; $tests:ident) => {
            $(impl Size for $number {
                /// Documented as unused.
                fn size(&self) -> u8 { <$number>::BITS as u8 }
                #[inline]
                fn unused(&self) { unused_helper() }
                constants! { unused_too = 1; }
                numbers! { unused_entry = 2; entry = 3; }
            })*
            #[cfg(test)]
            mod $tests { fn unused_test() {} }
        } }
        sizes!(u8, i8; tests);
        macro_rules! listed { ($($name:ident = $value:expr;)*) => {$( pub fn $name(&self) -> u8 { $value } )*} }
        macro_rules! counted { ($($name:ident;)*) => { counted! { [$($name)*].len(), $($name)* } };
            ([$($all:tt)*].len(), $($name:ident)*) => { pub fn first(&self) -> &str { stringify!($($all)*) } } }
        pub struct Table;
        impl Table {
            listed! { unused_high = { unused_helper(); 9 }; low = 2; }
            listed! { unused_alone = 3; }
            counted! { one; two; }
        }
        "#,
    );
    bundle.assert_drops(&["unused", "constants"]);
}

#[test]
fn a_macro_keeps_what_any_of_its_calls_needs() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        use lib::{Own, Twice};
        fn main() {
            println!("{} {:?}", lib::local(), (lib::Pile.clone().own(), 1_u8.twice(), 1_u16.twice()));
            println!("{}", lib::Pile.scaled());
        }
        //- lib/src/lib.rs
        pub struct Pile;
        // One rule serves a trait of the library and one of `std`.
        pub trait Own { fn own(&self) -> u8 { 1 } fn hash<H: std::hash::Hasher>(&self, _: &mut H); }
        macro_rules! hashed { ($trait:path) => {
            impl $trait for Pile { fn hash<H: std::hash::Hasher>(&self, _: &mut H) { helper() } }
        } }
        fn helper() {}
        hashed!(Own);
        hashed!(std::hash::Hash);
        impl Clone for Pile { fn clone(&self) -> Self { std::collections::HashSet::<&Pile>::new(); Self } }
        // The call in a function is not expanded.
        macro_rules! numbered { ($name:ident) => { pub struct $name; impl $name { fn number() -> u8 { 2 } } } }
        numbered!(Outer);
        pub fn local() -> u8 { numbered!(Inner); let _ = Outer; Inner::number() }
        // Only the unused method has the variable that repeats.
        pub trait Twice { fn twice(&self) -> u8 { 3 } }
        impl Twice for u8 {}
        impl Twice for u16 {}
        macro_rules! repeated { ($($value:expr),*) => { $(impl Pile { fn idle() -> u8 { $value } })* } }
        repeated!(4);
        // The first entry has a prefix, so neither can go alone.
        macro_rules! scaled { ($by:literal: $($name:ident;)*) => { $(pub fn $name(&self) -> u8 { $by })* } }
        impl Pile { scaled! { 5: idle_too; scaled; } }
        "#,
    );
}

#[test]
fn a_macro_may_declare_modules_import_crates_and_name_its_variables_like_keywords() {
    let bundle = assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        lib.path = "../lib"
        //- app/src/main.rs
        fn main() { println!("{:?}", (lib::nested::chosen(), lib::listed::N, lib::LEAF, lib::leaf::LEAF, lib::LIMIT)); }
        //- lib/Cargo.toml
        [dependencies]
        leaf.path = "../leaf"
        [features]
        extra = []
        //- lib/src/lib.rs
        macro_rules! either {
            (if #[cfg($test:meta)] { $($yes:item)* } else { $($no:item)* }) => {
                either! { all($test), $($yes)* }
                either! { not($test), $($no)* }
            };
            ($test:meta, $($item:item)*) => { $(#[cfg($test)] $item)* };
        }
        macro_rules! modules { ($($name:ident)*) => { $(pub mod $name;)* } }
        macro_rules! pass_on { ($name:ident) => { pub use $name::{self, *}; } }
        macro_rules! limit { ($mod:literal, $use:ident, $macro_export:ty) => { pub const $use: $macro_export = $mod; } }
        pub mod nested;
        modules!(listed unreached);
        pass_on!(leaf);
        limit!(9, LIMIT, u8);
        //- lib/src/nested.rs
        either! {
            if #[cfg(feature = "extra")] { mod absent; pub use absent::chosen; }
            else { mod plain; pub fn chosen() -> u8 { plain::N } }
        }
        //- lib/src/nested/plain.rs
        pub const N: u8 = crate::listed::N + 1;
        //- lib/src/listed.rs
        pub const N: u8 = 1;
        //- lib/src/unreached.rs
        pub const N: u8 = 0;
        //- leaf/src/lib.rs
        pub const LEAF: u8 = 3;
        "#,
    );
    bundle.assert_drops(&["absent", "unreached", "either"]);
}

#[test]
fn a_glob_that_is_never_used_brings_no_code_and_no_notice() {
    let bundle = assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        lib.path = "../lib"
        //- app/src/main.rs
        use lib::*;
        fn main() { println!("1"); }
        //- lib/Cargo.toml
        license = "MIT"
        [dependencies]
        scripted.path = "../scripted"
        //- lib/src/lib.rs
        pub use scripted::Trait;
        //- scripted/build.rs
        fn main() { println!("cargo::rustc-check-cfg=cfg(nightly)"); }
        //- scripted/src/lib.rs
        #![cfg_attr(nightly, feature(never_type))]
        pub trait Trait { fn method(); }
        "#,
    );
    bundle.assert_drops(&["Trait", "scripted", "MIT"]);
}

#[test]
fn a_call_that_must_stay_keeps_its_entries() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() { println!("{}", lib::Coin.used()); }
        //- lib/src/lib.rs
        macro_rules! methods { ($($name:ident;)+) => { $(pub fn $name(&self) -> u8 { 1 })+ } }
        macro_rules! piece {
            ($t:ident, $body:block) => {
                pub struct $t;
                impl $t {
                    pub fn used(&self) -> u8 $body
                    methods! { first; second; }
                }
            };
        }
        piece!(Coin, { 2 });
        "#,
    );
}
