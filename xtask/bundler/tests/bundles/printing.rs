use crate::fixture::{Fixture, assert_bundles};
use cargo_metadata::Edition;

const AWKWARD: &str = r###"
    macro_rules! pair { ($a:ident $b:literal) => { (stringify!($a), $b) } }
    macro_rules! count { () => { 0 }; ($first:tt $($rest:tt)*) => { 1 + count!($($rest)*) } }
    /// Documented.
    pub fn show<'a>() {
        let (a, b, t) = (6, &2, ((1, 2),));
        println!("{:?}", (a / *b, a & &3, a < -1, (a,), t.0.1, pair!(a "b"), a - -a, 1. + 2., 1 ..2));
        println!("{:?}", (r#"a "quoted" // text"#, c"c", 'é', "日本語 /* */", b'\'', 1.0f64 .max(2.)));
        println!("{:?}", [count!(& &), count!(&&), count!(< - >), count!(. . .), count!(r #a 'a 'b')]);
        let größe: Vec<Vec<u8> > = vec![];
        let text = "two
            lines \
            joined";
        'outer: loop { break 'outer println!("{größe:?} {text:?}"); }
    }
"###;

#[test]
fn awkward_tokens_survive_in_binaries_and_libraries() {
    let bundle = assert_bundles(&format!(
        "//- app/src/main.rs
        // The solution's comment.
        fn main() {{ show(); lib::show(); lib::windows::show(); }}
        {AWKWARD}
        //- lib/src/lib.rs
        pub mod windows;
        {AWKWARD}
        //- lib/src/windows.rs\n\u{FEFF}{}",
        AWKWARD.replace('\n', "\r\n")
    ));
    assert!(bundle.readable.trim_start().starts_with("// The solution's comment."));
    assert_eq!(bundle.readable.matches("Documented").count(), 1);
    assert!(!bundle.minified.contains("comment") && !bundle.minified.contains("Documented"));
}

#[test]
fn a_line_of_the_bundle_leads_back_to_its_source() {
    let fixture = Fixture::new(
        "//- app/src/main.rs
        mod own;
        fn main() { lib::in_library(); }
        //- app/src/own.rs
        #[cfg(test)]
        fn dropped() {}
        fn in_module() {}
        //- lib/src/lib.rs
        /// Documented.
        pub fn in_library() {}
        ",
    );
    let bundle = fixture.bundle(Edition::E2021).unwrap();
    for (code, file, line) in
        [("fn main", "main.rs", 2), ("fn in_module", "own.rs", 3), ("fn in_library", "lib.rs", 2)]
    {
        let index = bundle.readable().lines().position(|line| line.contains(code)).unwrap();
        let origin = bundle.origin(index + 1).unwrap();
        assert!(origin.file.ends_with(file) && origin.line == line, "{code} is not at {origin}");
    }
}

#[test]
fn a_macro_with_a_standard_name_gets_its_arguments_as_written() {
    assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() { println!("{}", lib::rule()); }
        //- lib/src/lib.rs
        macro_rules! vec { ($x:expr) => { "plain" }; ($x:expr,) => { "with a comma" }; }
        pub fn rule() -> &'static str { vec![0,] }
        "#,
    );
}
