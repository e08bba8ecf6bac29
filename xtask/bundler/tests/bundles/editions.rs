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

/// `Loud` says when it is dropped.
const LOUD: &str = r#"
    //- loud/src/lib.rs
    pub struct Loud(pub &'static str);
    impl Loud { pub fn none(&self) -> Option<u8> { None } }
    impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0) } }
"#;

/// `lib` is in the given edition, and its source is still to be written.
fn with_library(edition: &str, main: &str) -> Fixture {
    Fixture::new(&format!(
        "{LOUD}//- app/src/main.rs\n{main}\n//- lib/src/lib.rs\n\
         //- lib/Cargo.toml\nedition = '{edition}'\n[dependencies]\nloud.path = '../loud'"
    ))
}

#[test]
fn older_crates_keep_their_meaning() {
    let fixture = with_library(
        "2018",
        r#"static mut SEEN: Vec<u8> = Vec::new();
        fn main() {
            if let Some(_) = loud::Loud("late").none() {} else { println!("early") }
            let boxed: Box<[u8]> = Box::new([1]);
            println!("{:?}", boxed.into_iter().map(|it| size_of_val(&it)).next());
            unsafe { SEEN.push(1); println!("{}", SEEN.len()) }
            lib::run();
            let numbers = lib::up_to(&String::from("abc"));
            println!("{} {} {}", numbers.count(), lib::kind!(_), line!());
        }"#,
    );
    let library = r#"// Größe
        use loud::Loud;
        #[macro_export] macro_rules! kind { ($it:expr) => { "value" }; (_) => { "blank" } }
        pub fn up_to(text: &str) -> impl Iterator<Item = usize> { 0..text.len() }
        pub fn run() {
            println!("{}", include!("sizes.rs"));
            let pair = (Loud("first"), Loud("second"));
            { let take = || { let _first = pair.0; }; take(); }
            println!("after {}", [(1, &2)].iter().filter(|(_, &n)| n > 1).count());
            let sorted: &std::fmt::Debug = &match 3 { 0...5 => "low", _ => "high" };
            unsafe { COUNT.push(1) };
            std::env::set_var("A", "b");
            println!("{:?} {}", sorted, line!());
        }
        static mut COUNT: Vec<u8> = Vec::new();"#;
    fixture.write("lib/src/lib.rs", &format!("\u{FEFF}{}", library.replace('\n', "\r\n")));
    let sizes = "[1u8, 2, 3].into_iter().map(|it| std::mem::size_of_val(&it)).sum::<usize>()";
    fixture.write("lib/src/sizes.rs", sizes);
    fixture.assert_bundles(Edition::E2024).assert_keeps(&["use<>", "expr_2021"]);

    // An old compiler can still build a program that does not need those two.
    fixture.write(
        "app/src/main.rs",
        r#"fn main() { println!("{}{}", lib::up_to("").count(), lib::kind!(1)) }"#,
    );
    let text = fixture.bundle(Edition::E2024).unwrap().readable();
    assert!(!text.contains("use<>") && !text.contains("expr_2021"), "{text}");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_included_through_a_link_keeps_its_meaning() {
    let fixture = with_library("2018", r#"fn main() { println!("{}", lib::size()) }"#);
    fixture.write("lib/src/lib.rs", r#"pub fn size() -> usize { include!("link.rs") }"#);
    fixture.write("lib/src/size.rs", "std::mem::size_of_val(&[1u8].into_iter().next().unwrap())");
    std::os::unix::fs::symlink("size.rs", fixture.path("lib/src/link.rs")).unwrap();
    fixture.assert_bundles(Edition::E2021);
}

#[test]
fn the_syntax_of_2015_is_brought_up_to_date() {
    let fixture = with_library("2015", r#"fn main() { println!("{}", lib::twice(4)) }"#);
    fixture.write(
        "lib/src/lib.rs",
        "trait Scale { fn scale(&self, u8) -> u8; }
        impl Scale for u8 { fn scale(&self, by: u8) -> u8 { self * by } }
        pub fn twice(dyn: u8) -> u8 { (&dyn as &Scale).scale(2) }",
    );
    fixture.assert_bundles(Edition::E2024);
}

#[test]
fn what_has_no_safe_edit_is_refused_only_if_it_is_kept() {
    let fixture = with_library("2021", "");
    fixture.write(
        "lib/src/lib.rs",
        r#"pub use loud::Loud;
        pub fn tail() -> Option<u8> { let _local = Loud("local"); Loud("temporary").none() }
        #[macro_export] macro_rules! either { () => {
            if let Some(_) = $crate::Loud("late").none() {} else { println!("early") }
        } }
        pub fn last<T: Clone>(mut all: impl Iterator<Item = T>, mut last: T) -> T {
            let spare = last.clone();
            while let Some(next) = all.next() { last = next; }
            all.next().as_ref().unwrap_or(&spare).clone()
        }"#,
    );
    fixture.write("app/src/main.rs", r#"fn main() { println!("{}", lib::last(0..3, 7)) }"#);
    fixture.assert_bundles(Edition::E2024);
    for (call, line, lint) in [("tail()", 2, "tail_expr_drop_order"), ("either!()", 4, "if_let")] {
        fixture.write("app/src/main.rs", &format!("fn main() {{ lib::{call}; }}"));
        fixture.assert_refused_in(Edition::E2024, &format!("lib/src/lib.rs:{line}"), lint);
    }
}

#[test]
fn a_destructor_that_flushes_counts_if_it_does_more() {
    let fixture = with_library("2021", "");
    fixture.write(
        "lib/src/lib.rs",
        "pub fn two<T>(make: fn(u8) -> T) -> bool { let _first = make(1); Some(make(2)).is_some() }",
    );
    let write_main = |drop: &str| {
        let main = format!(
            "use std::io::{{Write, stdout}}; struct Last(u8);
            impl Drop for Last {{ fn drop(&mut self) {{ {drop} stdout().flush().unwrap(); }} }}
            fn main() {{ lib::two(Last); }}"
        );
        fixture.write("app/src/main.rs", &main);
    };
    write_main("");
    fixture.bundle(Edition::E2024).unwrap();
    write_main(r#"println!("{}", self.0);"#);
    fixture.assert_refused_in(Edition::E2024, "lib/src/lib.rs:1", "tail_expr_drop_order");
}

#[test]
fn a_temporary_that_would_pass_plain_code_is_refused_in_both_directions() {
    for (own, other) in [("2021", Edition::E2024), ("2024", Edition::E2021)] {
        let fixture = with_library(own, "");
        fixture.write(
            "lib/src/lib.rs",
            r#"use loud::Loud;
            pub fn listed() { let _ = ({ Loud("t").none() }, println!("after")); }
            pub fn called() { let _ = { Loud("t").none() }.or_else(|| { println!("after"); None }); }
            pub fn bound() { let _ = ({ let it = Loud("t").none(); it }, println!("after")); }"#,
        );
        for (function, line) in [("listed", 2), ("called", 3)] {
            fixture.write("app/src/main.rs", &format!("fn main() {{ lib::{function}(); }}"));
            fixture.assert_refused_in(other, &format!("lib/src/lib.rs:{line}"), "bind its value");
        }
        fixture.write("app/src/main.rs", "fn main() { lib::bound(); }");
        fixture.assert_bundles(other);
    }
}

#[test]
fn a_newer_crate_is_refused_where_it_would_mean_something_else() {
    let fixture = with_library("2024", "");
    fixture.write(
        "lib/src/lib.rs",
        r#"use loud::Loud;
        pub fn branch() { if let Some(_) = Loud("early").none() {} else { println!("late") } }
        pub fn tail() -> Option<u8> { let _local = Loud("local"); Loud("temporary").none() }
        pub fn boxed() { let all: Box<[u8]> = Box::new([1]); all.into_iter().count(); }
        macro_rules! kind { ($it:expr) => { 1 }; (_) => { 2 } }
        pub fn blank() -> u8 { kind!(_) }
        pub fn chain() { if let Some(n) = Some(1) && n > 0 {} }
        pub fn captures() { let pair = (Loud("a"), Loud("b")); (|| drop(pair.0))(); }
        pub fn plain() -> u8 { if let Ok(n) = std::env::var("NEVER_SET") { n.len() as u8 } else { kind!(0) } }"#,
    );
    fixture.write("app/src/main.rs", r#"fn main() { println!("{}", lib::plain()) }"#);
    fixture.assert_bundles(Edition::E2021);
    for (function, edition, line, reason) in [
        ("branch", Edition::E2021, 2, "if_let_rescope"),
        ("tail", Edition::E2021, 3, "tail_expr_drop_order"),
        ("boxed", Edition::E2021, 4, "boxed_slice_into_iter"),
        ("blank", Edition::E2021, 5, "fragment"),
        ("chain", Edition::E2021, 7, "does not compile in edition 2021"),
        ("captures", Edition::E2018, 8, "closure_captures"),
    ] {
        fixture.write("app/src/main.rs", &format!("fn main() {{ lib::{function}(); }}"));
        fixture.assert_refused_in(edition, &format!("lib/src/lib.rs:{line}"), reason);
    }
}

#[test]
fn an_older_crate_may_have_a_build_script_and_procedural_macros() {
    Fixture::new(
        r#"
        //- app/src/main.rs
        fn main() { println!("{}", lib::size()); }
        //- lib/Cargo.toml
        edition = "2018"
        [dependencies]
        magic.path = "../magic"
        //- lib/build.rs
        fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", "1").unwrap(); }
        //- lib/src/lib.rs
        pub fn made() -> u8 { include!(concat!(env!("OUT_DIR"), "/made.rs")) + magic::seven!() }
        pub fn size() -> usize { std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) }
        //- magic/Cargo.toml
        [lib]
        proc-macro = true
        //- magic/src/lib.rs
        use proc_macro::TokenStream;
        #[proc_macro] pub fn seven(_: TokenStream) -> TokenStream { "7".parse().unwrap() }
        "#,
    )
    .assert_bundles(Edition::E2021);
}

#[test]
fn a_bundle_for_c_keeps_the_meaning_too() {
    let fixture = with_library("2018", "fn main() { lib::f(); }");
    fixture.write(
        "lib/src/lib.rs",
        "#[cfg(bundled_as_c)] use std::only_in_c;
        pub fn f() -> usize { #[cfg(bundled_as_c)] only_in_c(); [1].into_iter().count() }",
    );
    let text = fixture.project(&[], &[]).unwrap().bundle_for_c().unwrap().readable();
    assert!(text.contains("only_in_c()") && text.contains("[1].iter()"), "{text}");
}
