//! The impls and methods that go because no kept item can use them, and those that only seem unused.

use crate::fixture::assert_bundles;

#[test]
fn an_impl_or_a_method_that_nothing_can_use_is_dropped() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() { println!("{}", lib::total()); }
        //- lib/src/lib.rs
        use std::fmt::{self, Debug, Display};
        use std::iter::Sum;
        use std::ops::{Add, Neg};
        pub fn total() -> u8 { Some(inner()).unwrap() + named::<u8>() }
        fn inner() -> u8 { let pile = Pile::new(); pile.0.wrapping_add(1) }
        fn named<T: Named>() -> u8 { T::name() + Row.size() }
        trait Named { fn name() -> u8; }
        impl Named for u8 { fn name() -> u8 { 3 } }
        struct Row;
        impl Row { fn size(&self) -> u8 { 4 } }
        struct Pile(u8);
        impl Pile { fn new() -> Self { Self(1) } fn size(&self) -> u8 { unreachable!("namesake") } }
        impl Named for Pile { fn name() -> u8 { 5 } }
        impl Add for Pile { type Output = u8; fn add(self, _: Self) -> u8 { 0 } }
        impl Neg for &Pile { type Output = u8; fn neg(self) -> u8 { 0 } }
        impl Sum for Pile { fn sum<I>(_: I) -> Self { Self(0) } }
        impl From<u8> for Pile { fn from(size: u8) -> Self { Self(size) } }
        impl Debug for Pile { fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) } }
        impl Display for Pile { fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) } }
        "#,
    );
    bundle.assert_drops(&["for Pile", "for &Pile", "namesake", "Add", "Sum", "Debug"]);
}

/// Each type has an `Add` and a method `tell`, and reaches its user by one way that never names it.
#[test]
fn a_type_is_followed_through_every_kind_of_signature() {
    // An `@` stands for the type.
    let ways = [
        ("returned()", "pub fn returned() -> @ { @ }"),
        (
            "other_name()",
            "fn first_name() -> @ { @ } pub fn other_name() -> Alias { first_name() } type Alias = @;",
        ),
        (
            "renamed()",
            "mod hidden { pub fn own() -> super::@ { super::@ } } pub use hidden::own as renamed;",
        ),
        ("CONSTANT", "pub const CONSTANT: @ = @;"),
        (
            "HOLDER.field",
            "pub struct Holder { pub field: @ } pub static HOLDER: Holder = Holder { field: @ };",
        ),
        (
            "Pair::default().0",
            "pub struct Pair(pub @); impl Default for Pair { fn default() -> Self { Self(@) } }",
        ),
        ("Maker.make()", "pub struct Maker; impl Maker { pub fn make(&self) -> @ { @ } }"),
        (
            "(*Pointer)",
            "pub struct Pointer; impl std::ops::Deref for Pointer { type Target = @; fn deref(&self) -> &@ { &@ } }",
        ),
        (
            "1_u8.extend()",
            "pub trait Extension { type Out; fn extend(self) -> Self::Out; } impl Extension for u8 { type Out = @; fn extend(self) -> @ { @ } }",
        ),
        (
            "inferred()",
            "pub trait Only<X> { fn get() -> X; } impl Only<@> for () { fn get() -> @ { @ } } pub fn inferred<X>() -> X where (): Only<X> { <()>::get() }",
        ),
        ("all().last().unwrap()", "pub fn all() -> impl Iterator<Item = @> { [@].into_iter() }"),
        (
            "Empty.content()",
            "pub enum Slot { Empty } pub use Slot::*; impl Slot { pub fn content(self) -> @ { @ } }",
        ),
        (
            "call!(by_macro)",
            "pub fn by_macro() -> @ { @ } #[macro_export] macro_rules! call { ($f:ident) => { $f() } } pub use call;",
        ),
        (
            "Late.late()",
            "pub struct Late; const _: () = { impl Late { pub fn late(self) -> @ { @ } } };",
        ),
        (
            "(2_i8 * Factor)",
            "pub struct Factor; impl std::ops::Mul<Factor> for i8 { type Output = @; fn mul(self, _: Factor) -> @ { @ } }",
        ),
    ];
    let (mut users, mut calls, mut modules) = (String::new(), String::new(), String::new());
    for (n, (value, way)) in ways.iter().enumerate() {
        users += &format!(
            "fn user{n}() -> (u8, u8) {{ use lib::way{n}::*; ({value} + 1, {value}.tell()) }}\n"
        );
        calls += &format!("println!(\"{{:?}}\", user{n}());");
        let module = format!(
            "pub mod way{n} {{ {way}
            #[derive(Clone, Copy)] pub struct @;
            impl @ {{ pub fn tell(self) -> u8 {{ 1 }} }}
            impl std::ops::Add<u8> for @ {{ type Output = u8; fn add(self, n: u8) -> u8 {{ n }} }} }}\n"
        );
        modules += &module.replace('@', &format!("Type{n}"));
    }
    // Were an inherent `tell` dropped, the call would still compile.
    assert_bundles(&format!(
        "//- app/src/main.rs
        trait Fallback {{ fn tell(&self) -> u8 {{ 2 }} }}
        impl<X> Fallback for X {{}}
        fn main() {{ {calls} }}
        {users}
        //- lib/src/lib.rs\n{modules}"
    ));
}

#[test]
fn a_trait_is_followed_through_bounds_and_through_what_std_demands() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        use lib::*;
        fn unwrapped() { Ok::<u8, ()>(1).or(Err(Unwrapped)).unwrap(); }
        fn compared() { assert_eq!(Compared, Compared); }
        fn pieced() { println!(concat!("{:", '?', "}"), Pieced); }
        fn derived() { #[derive(Debug)] struct Own(Field); }
        fn bounded() -> String { shown(Bounded) }
        fn inherited() -> u8 { named(Inherited) }
        fn wrapped() -> String { Wrapper(Wrapped).to_string() }
        fn boxed() -> Box<dyn std::error::Error> { Box::new(Failure) }
        fn converted() -> Result<(), Converted> { Err(1_u8)? }
        fn parsed() -> Option<Parsed> { "".parse().ok() }
        fn summed() -> Summed { [1_u8].into_iter().sum() }
        fn with_impl() -> u8 { (&Special).pick() }
        fn without_impl() -> u8 { (&Plain).pick() }
        fn literal() -> usize { width(1) }
        fn main() -> Result<(), Returned> {
            let _ = (unwrapped, compared(), pieced(), derived(), converted(), parsed(), summed());
            println!("{:?}", (bounded(), inherited(), wrapped(), boxed()));
            println!("{:?}", (with_impl(), without_impl(), literal()));
            Ok(())
        }
        //- lib/src/lib.rs
        use std::fmt::{Debug as Inspect, Display, Formatter, Result};
        macro_rules! with { ($trait:path: $($type:ident)*) => {$(
            impl $trait for $type { fn fmt(&self, f: &mut Formatter) -> Result { f.pad("shown") } }
        )*} }
        macro_rules! types { ($($name:ident)*) => { $(#[derive(PartialEq)] pub struct $name;)* } }
        types!(Unwrapped Compared Pieced Field Bounded Inherited Wrapped Failure Returned);
        types!(Converted Parsed Summed Special Plain);
        with!(std::fmt::Debug: Unwrapped);
        with!(std::fmt::Debug: Compared);
        with!(std::fmt::Debug: Pieced);
        with!(std::fmt::Debug: Field);
        with!(std::fmt::Debug: Bounded);
        with!(std::fmt::Debug: Wrapped);
        with!(std::fmt::Debug: Failure);
        with!(std::fmt::Debug: Returned);
        with!(Display: Failure);
        with!(Display: Inherited);
        with!(Display: Special);
        pub fn shown(value: impl Inspect) -> String { format!("{value:?}") }
        pub trait Named: Display {}
        impl<T: Display> Named for T {}
        pub fn named(_: impl Named) -> u8 { 1 }
        pub struct Wrapper<T>(pub T);
        impl<T: Inspect> Display for Wrapper<T> { fn fmt(&self, f: &mut Formatter) -> Result { self.0.fmt(f) } }
        impl std::error::Error for Failure {}
        impl From<u8> for Converted { fn from(_: u8) -> Self { Self } }
        impl std::str::FromStr for Parsed { type Err = (); fn from_str(_: &str) -> std::result::Result<Self, ()> { Ok(Self) } }
        impl std::iter::Sum<u8> for Summed { fn sum<I>(_: I) -> Self { Self } }
        pub trait IfShown { fn pick(&self) -> u8 { 1 } }
        impl<T: Display> IfShown for T {}
        pub trait Otherwise { fn pick(&self) -> u8 { 2 } }
        impl<T> Otherwise for &T {}
        pub trait Narrow {}
        impl Narrow for u8 {}
        impl Narrow for i32 {}
        pub fn width<T: Narrow>(_: T) -> usize { size_of::<T>() }
        "#,
    );
}
