use crate::fixture::{Fixture, assert_bundles};
use cargo_metadata::Edition;

#[test]
fn paths_in_macros_stay_in_their_crate() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        const X: u8 = 1;
        use lib::{own, callers};
        fn main() {
            println!("{:?}", (own!(), callers!(), lib::listed(), lib::bare(), lib::outer!()));
            println!("{} {} {}", lib::QUOTED.replace(' ', ""), lib::has_extra!(), lib::deep::by_path());
        }
        //- app/Cargo.toml
        [dependencies]
        lib = { path = "../lib", features = ["extra"] }
        //- lib/Cargo.toml
        [features]
        extra = []
        //- lib/src/lib.rs
        pub const X: u8 = 2;
        #[macro_export] macro_rules! own { () => { $crate::X } }
        #[macro_export] macro_rules! callers { () => { crate::X } }
        #[macro_export] macro_rules! has_extra { () => { cfg!(feature = "extra") } }
        #[macro_export(local_inner_macros)] macro_rules! outer { () => { inner!() } }
        #[macro_export] macro_rules! never_called { () => {} }
        pub mod deep {
            #[macro_export] macro_rules! inner { () => { $crate::own!() + 1 } }
            pub fn by_path() -> u8 { crate::inner!() }
        }
        pub const QUOTED: &str = stringify!(crate::X);
        pub fn listed() -> Vec<u8> { vec![crate::X] }
        pub fn bare() -> u8 { own!() + inner!() }
        "#,
    );
    bundle.assert_drops(&["never_called"]);
}

#[test]
fn macros_of_one_name_stay_apart() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        //! Inner comments and attributes stay first.
        #![allow(unused)]
        macro_rules! println { ($($all:tt)*) => { std::println!("app: {}", format!($($all)*)) } }
        macro_rules! vec { ($($all:tt)*) => { "no vector" } }
        macro_rules! option_env { ($name:tt) => { Some(0) } }
        macro_rules! who { () => { "app" } }
        fn main() {
            println!("{:?}", [who!(), first::who!(), second::who!(), vec![1]]);
            first::show();
            println!("{:?}", [second::own(), third::imported(), third::inner::globbed(), third::local()]);
        }
        //- first/src/lib.rs
        #[macro_export] macro_rules! who { () => { "first" } }
        pub fn show() { println!("{:?} {}", vec![who!()], option_env!("NEVER_SET").is_none()); }
        //- second/src/lib.rs
        #[macro_export] macro_rules! who { () => { "second" } }
        pub fn own() -> &'static str { who!() }
        //- third/Cargo.toml
        [dependencies]
        first.path = "../first"
        second.path = "../second"
        //- third/src/lib.rs
        use first::who;
        pub fn imported() -> &'static str { who!() }
        pub fn local() -> &'static str { use second::who; who!() }
        pub mod inner { use second::*; pub fn globbed() -> &'static str { who!() } }
        "#,
    );
}

#[test]
fn what_macros_define_is_kept() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        #[macro_use] extern crate lib;
        use lib::Zero;
        unit!(Mine);
        mod inner { pub fn f() -> u8 { twice!(2) } }
        fn main() {
            println!("{:?}", (u8::zero(), Mine, lib::Made, lib::fixed(), inner::f(), lib::made::n()));
            println!("{:?}", (lib::Wide(1) + lib::Wide(2), lib::Wide(3).get(), lib::count(), lib::generated()));
            println!("{} {}", call!(helper), lib::Wide::default().0);
        }
        //- lib/src/lib.rs
        #[macro_export] macro_rules! unit { ($name:ident) => { #[derive(Debug)] pub struct $name; } }
        #[macro_export] macro_rules! twice { ($n:expr) => { $n * 2 } }
        #[macro_export] macro_rules! call { ($name:ident) => { $crate::tools::$name() } }
        pub mod tools { pub fn helper() -> u8 { 8 } }
        pub trait Zero { fn zero() -> Self; }
        macro_rules! zero { ($($t:ty)*) => { $(impl Zero for $t { fn zero() -> Self { 0 } })* } }
        zero!(u8 u16);
        unit!(Made);
        macro_rules! fixed { () => { pub fn fixed() -> u8 { 3 } } }
        fixed!();
        macro_rules! module { ($name:ident) => { pub mod $name { pub fn n() -> u8 { super::base() } } } }
        fn base() -> u8 { 4 }
        module!(made);
        #[derive(Debug)] pub struct Wide(pub u8);
        macro_rules! operator { ($name:ident $method:ident) => {
            impl std::ops::$name for Wide { type Output = u8; fn $method(self, other: Self) -> u8 { self.0 + other.0 } }
        } }
        operator!(Add add);
        macro_rules! getter { ($name:ident) => { pub fn $name(&self) -> u8 { self.0 } } }
        impl Wide { getter!(get); }
        macro_rules! items { ($($item:item)*) => { $($item)* } }
        items! { impl Default for Wide { fn default() -> Self { Self(6) } } }
        thread_local!(static COUNT: u8 = base());
        pub fn count() -> u8 { COUNT.with(|count| *count) }
        macro_rules! define { ($name:ident) => { macro_rules! $name { () => { base() } } } }
        define!(defined);
        pub fn generated() -> u8 { defined!() }
        "#,
    );
}

#[test]
fn macros_are_exported_from_anywhere() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() {
            println!("{:?}", (facade::number!(), facade::other!(), facade::used(), base::conditional!()));
            println!("{}", facade::through!());
        }
        //- base/src/lib.rs
        #[macro_export] macro_rules! number { () => { $crate::n() } }
        #[cfg_attr(not(test), macro_export)] macro_rules! conditional { () => { crate::main as fn() as usize > 0 } }
        pub fn n() -> u8 { 5 }
        //- facade/Cargo.toml
        [dependencies]
        base.path = "../base"
        //- facade/src/lib.rs
        pub use base::{number, number as other, n};
        pub extern crate base as inner;
        #[macro_export] macro_rules! through { () => { $crate::inner::number!() } }
        mod private { macro_rules! six { () => { 6 } } pub(crate) use six; }
        pub fn used() -> u8 { private::six!() }
        "#,
    );
}

#[test]
fn an_own_macro_is_not_taken_for_the_built_in_one() {
    let fixture = Fixture::new(
        r#"
        //- app/src/main.rs
        macro_rules! env { ($name:literal) => { concat!("own ", $name) } }
        macro_rules! unused { () => { file!() } }
        fn main() {
            macro_rules! cfg { ($($all:tt)*) => { stringify!($($all)*) } }
            println!("{} {} {}", env!("CARGO_PKG_NAME"), std::env!("CARGO_PKG_NAME"), cfg!(test));
            println!("{} {}", lib::own(), line!());
            eprintln!("{}:{}", file!(), column!());
        }
        //- lib/src/lib.rs
        #[macro_export] macro_rules! include_str { ($name:literal,) => { $name } }
        pub fn own() -> String { format!("{} {}", include_str!("none.txt",), env!("CARGO_PKG_NAME")) }
        //- app/src/own.rs
        macro_rules! env { ($name:literal) => { 0 } }
        "#,
    );
    fixture.assert_bundles(Edition::E2021);
    for code in [
        "#[macro_use] mod own;\nfn main() { env!(\"CARGO_PKG_NAME\"); }",
        "use lib::include_str;\nfn main() { include_str!(\"own.rs\",); }",
        "use std::stringify as env;\nfn main() { env!(\"CARGO_PKG_NAME\"); }",
    ] {
        fixture.write("app/src/main.rs", code);
        fixture.assert_refused("app/src/main.rs:2", "may be the built-in macro");
    }
}
