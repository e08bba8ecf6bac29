use crate::fixture::assert_bundles;

#[test]
fn imports_and_re_exports_lead_to_the_same_items() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        use lib::shapes::{self, round::{self as curved, Circle as Disc}};
        use lib::prelude::*;
        mod globbed { use lib::*; pub fn f() -> u8 { one() + shapes::SIDES } }
        mod aliased { use lib as other; pub fn f() -> u8 { other::one() } }
        mod grouped { use {lib::{self, one}, std::cmp::max}; pub fn f() -> u8 { max(one(), lib::one()) } }
        mod absolute { use ::lib::one; pub fn f() -> u8 { one() + <::lib::Unit as ::lib::Sized2>::N } }
        mod listed { use {lib, std::cmp::max}; pub fn f() -> u8 { max(0, lib::one()) } }
        mod same { use lib as lib; pub fn f() -> u8 { lib::one() } }
        fn main() {
            let lib = ::lib::one();
            println!("{} {} {:?} {}", lib + lib::one(), shapes::SIDES, Disc, curved::sides());
            println!("{:?}", [globbed::f(), aliased::f(), grouped::f(), absolute::f(), listed::f(), same::f()]);
            println!("{:?} {:?} {}", Red, Map::<u8, u8>::new(), renamed());
            use lib::shapes::round;
            println!("{}", round::local());
        }
        //- lib/src/lib.rs
        pub fn one() -> u8 { 1 }
        fn two() -> u8 { 2 }
        pub struct Unit;
        pub trait Sized2 { const N: u8; }
        impl Sized2 for Unit { const N: u8 = 9; }
        #[derive(Debug)] pub enum Colour { Red }
        pub mod prelude {
            pub use crate::{Colour::*, one as renamed};
            pub use std::collections::BTreeMap as Map;
        }
        pub mod shapes {
            pub const SIDES: u8 = 4;
            pub mod round {
                #[derive(Debug)] pub struct Circle;
                pub(in crate::shapes) fn hidden() -> u8 { super::super::two() }
                pub fn sides() -> u8 { self::hidden() }
                pub fn local() -> u8 { use crate as root; root::two() }
            }
        }
        "#,
    );
}

#[test]
fn shadowed_and_private_names_keep_their_meaning() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        use lib::*;
        use fallback::*;
        mod fallback { pub fn secret() -> &'static str { "app" } }
        mod shadowing {
            mod lib { pub fn drop(_: u8) -> &'static str { "module" } }
            pub fn f() -> [&'static str; 2] { [lib::drop(0), ::lib::drop(0)] }
        }
        trait Named { fn name(&self) -> &'static str { "trait" } }
        impl Named for Thing {}
        struct Option;
        fn main() {
            println!("{} {} {:?} {}", secret(), drop(0), shadowing::f(), Vec::new());
            println!("{} {} {:?}", Thing::new().name(), Thing::new().size, inside());
        }
        //- lib/src/lib.rs
        pub struct Vec;
        impl Vec { pub fn new() -> &'static str { "not std" } }
        pub fn drop(_: u8) -> &'static str { "lib" }
        pub(crate) fn secret() -> &'static str { "lib" }
        pub struct Inner { pub size: u8 }
        pub struct Thing { pub(crate) size: u8, inner: Inner }
        impl Thing {
            pub fn new() -> Self { Self { size: 1, inner: Inner { size: 2 } } }
            pub(crate) fn name(&self) -> &'static str { "inherent" }
        }
        impl std::ops::Deref for Thing { type Target = Inner; fn deref(&self) -> &Inner { &self.inner } }
        pub fn inside() -> Option<[&'static str; 2]> { Some([secret(), Thing::new().name()]) }
        "#,
    );
}
