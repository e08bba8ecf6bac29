//! A library's macro call stays only if something that it makes is needed.

use crate::fixture::assert_bundles;

#[test]
fn a_call_goes_with_the_items_that_it_makes() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        use lib::{Metres, Halve, shapes::*};
        fn main() {
            println!("{} {} {}", Metres::default().0, 8u8.halve(), Metres(4).double());
            println!("{} {} {}", lib::three(), lib::six(), square::sides());
        }
        //- lib/src/lib.rs
        macro_rules! units { ($($v:vis $name:ident: $t:ty),*) => { $($v struct $name(pub $t);)* } }
        units!(pub Metres: u8);
        units!(pub UnusedUnit: Metres, UnusedOther: Vec<(u8, u8)>);
        impl Default for Metres { fn default() -> Self { Self(1) } }
        impl Default for UnusedUnit { fn default() -> Self { Self(unused_helper()) } }
        fn unused_helper() -> Metres { Metres(2) }

        macro_rules! extension { ($name:ident $method:ident $($t:ty)+) => {
            pub trait $name { fn $method(self) -> Self; }
            $(impl $name for $t { fn $method(self) -> Self { self / 2 } })+
        } }
        extension!(Halve halve u8 u16);
        extension!(UnusedTrait unused_method u8);

        macro_rules! method { ($name:ident) => { impl Metres { pub fn $name(&self) -> u8 { 2 * self.0 } } } }
        method!(double);
        method!(unused_inherent);

        macro_rules! counted {
            ($n:expr;) => {};
            ($n:expr; $name:ident $($rest:ident)*) => { pub fn $name() -> u8 { $n } counted!($n + 1; $($rest)*); };
        }
        counted!(1; one two three);
        counted!(1; unused_one unused_two);

        macro_rules! maker { ($name:ident $value:expr) => {
            macro_rules! $name { ($f:ident) => { pub fn $f() -> u8 { $value } } }
        } }
        maker!(make_six 6);
        maker!(unused_maker 7);
        make_six!(six);
        make_six!(unused_six);
        unused_maker!(unused_seven);
        pub mod shapes;
        //- lib/src/shapes.rs
        macro_rules! shape { ($name:ident, $from:ident) => {
            pub mod $name { use crate::shapes::$from::*; pub fn sides() -> u8 { SIDES } }
        } }
        mod four { pub const SIDES: u8 = 4; }
        mod unused_five { pub const SIDES: u8 = 5; }
        shape!(square, four);
        shape!(unused_pentagon, unused_five);
        "#,
    );
    bundle.assert_drops(&["Unused", "unused_"]);
}

#[test]
fn a_call_is_kept_if_it_is_not_sure_which_macro_that_is() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() { println!("{} {} {}", lib::first::one(), lib::second::two(), lib::twins::side()); }
        //- lib/src/lib.rs
        pub mod first {
            macro_rules! make { () => { pub fn one() -> u8 { 1 } } }
            make!();
        }
        pub mod second {
            macro_rules! make { () => { pub fn neither() {} } }
            macro_rules! make { () => { pub fn two() -> u8 { 2 } } }
            make!();
        }
        pub mod twins {
            #[cfg(debug_assertions)] macro_rules! pick { () => { pub fn side() -> u8 { 3 } } }
            #[cfg(not(debug_assertions))] macro_rules! pick { () => { pub fn other() {} } }
            pick!();
        }
        "#,
    );
}

#[test]
fn a_macro_that_is_handed_outwards_hides_its_namesake() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() { let _guard = lib::Guard; println!("end"); }
        //- lib/src/lib.rs
        pub struct Guard;
        macro_rules! make { () => { pub fn other() {} } }
        #[macro_use] mod macros;
        make!();
        //- lib/src/macros.rs
        macro_rules! make { () => { impl Drop for Guard { fn drop(&mut self) { println!("dropped") } } } }
        "#,
    );
}

#[test]
fn an_impl_counts_in_a_body_that_nothing_calls() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() { let _all = (lib::A, lib::B, lib::C, lib::D, lib::E, lib::F, lib::G, lib::H); }
        //- lib/src/lib.rs
        macro_rules! loud { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { println!(stringify!($t)) } } } }
        use loud as renamed;
        pub struct A; pub struct B; pub struct C; pub struct D;
        pub struct E; pub struct F; pub struct G; pub struct H;
        fn by_macro() { loud!(A); }
        struct Unused;
        impl Unused { fn in_method() { impl Drop for B { fn drop(&mut self) { println!("b") } } } }
        trait Idle { fn in_default() { loud!(C); } }
        fn by_another_name() { use crate::D as Local; impl Drop for Local { fn drop(&mut self) { println!("d") } } }
        fn nested() { struct Own; impl Own { fn f() { loud!(E); } } }
        struct InType([u8; { loud!(F); 1 }]);
        fn by_renamed_macro() { renamed!(G); }
        mod far;
        fn only_its_own() { struct Own; impl Drop for Own { fn drop(&mut self) {} } }
        fn takes(_: (impl Copy, u8)) {}
        //- lib/src/far.rs
        fn unread() { use crate::H; loud!(H); }
        "#,
    );
    bundle.assert_drops(&["only_its_own", "takes"]);
}
