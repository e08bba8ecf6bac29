use crate::fixture::assert_bundles;

#[test]
fn cargo_decides_features_and_the_judge_decides_targets() {
    let bundle = assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        lib = { path = "../lib", features = ["asked"] }
        //- app/src/main.rs
        fn main() { println!("{:?} {:?}", lib::all(), lib::Shown); }
        //- neighbour/Cargo.toml
        [dependencies]
        lib = { path = "../lib", features = ["foreign"] }
        //- neighbour/src/lib.rs
        //- optional/src/lib.rs
        compile_error!("only the neighbour wants this");
        //- lib/Cargo.toml
        [dependencies]
        optional = { path = "../optional", optional = true }
        [features]
        default = ["usual"]
        usual = []
        asked = ["implied"]
        implied = []
        foreign = ["dep:optional"]
        //- lib/src/lib.rs
        #[cfg(feature = "foreign")] pub use optional::*;
        #[cfg_attr(feature = "usual", derive(Debug))] pub struct Shown;
        #[cfg(not(test))] fn mode() -> &'static str { "run" }
        #[cfg(test)] fn mode() -> &'static str { "under test" }
        #[cfg(any(test, unix))] fn system() -> &'static str { "unix" }
        #[cfg(not(any(test, unix)))] fn system() -> &'static str { "another system" }
        #[cfg(target_arch = "x86_64")] fn chip() -> &'static str { "x86 chip" }
        #[cfg(not(target_arch = "x86_64"))] fn chip() -> &'static str { "another chip" }
        pub fn all() -> ([&'static str; 3], [bool; 2]) {
            ([mode(), system(), chip()], [cfg!(feature = "implied"), cfg!(feature = "foreign")])
        }
        "#,
    );
    bundle.assert_keeps(&["x86 chip", "another chip", "another system"]);
    bundle.assert_drops(&["under test", "neighbour", "feature"]);
}

#[test]
fn code_that_is_ruled_out_is_no_reason_to_refuse() {
    let bundle = assert_bundles(
        r#"
        //- app/src/main.rs
        fn main() {
            #[cfg(test)]
            let input = include_str!("missing.txt");
            println!("{} {}", lib::f(1), lib::g());
        }
        //- lib/src/lib.rs
        struct Pair { #[cfg(test)] folder: [u8; env!("OUT_DIR").len()], n: u8 }
        pub fn f(n: u8) -> u8 {
            #[cfg(test)] let text = include_str!("missing.txt");
            #[cfg(test)] { println!("{}", env!("OUT_DIR")); only_for_tests(); }
            #[cfg(test)] include!(concat!(env!("OUT_DIR"), "/made.rs"));
            #[cfg(test)] if n > 0 { () } else { env!("OUT_DIR"); }
            #[cfg(test)] mod missing;
            let pair = Pair { #[cfg(test)] folder: env!("OUT_DIR"), n };
            let list = [#[cfg(test)] env!("OUT_DIR"), ""];
            match pair.n { #[cfg(test)] 0 => env!("OUT_DIR"), n => n + list.len() as u8 }
        }
        fn only_for_tests() {}
        macro_rules! traced { () => {{ #[cfg(test)] let _ = env!("OUT_DIR"); 2 }} }
        pub fn g() -> u8 {
            #[cfg(not(test))] { traced!() }
            #[cfg(test)] { 3 }
        }
        "#,
    );
    bundle.assert_drops(&["only_for_tests"]);
}
