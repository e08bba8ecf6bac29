//! Impls that a library offers on demand.

use crate::fixture::{Checked, assert_bundles};

fn bundle_of(main: &str) -> Checked {
    assert_bundles(&format!(
        r#"
        //- app/src/main.rs
        use lib::show;
        {main}
        //- lib/Cargo.toml
        metadata.bundle.impls-on-demand = ["src/listed.rs"]
        //- lib/src/lib.rs
        mod listed;
        pub use listed::Show;
        pub fn show(value: impl Show) {{ println!("{{}}", value.text()) }}
        impl Show for () {{ fn text(&self) -> String {{ "unlisted".into() }} }}
        //- lib/src/listed.rs
        pub trait Show {{ fn text(&self) -> String; }}
        impl Show for bool {{
            #[inline(always)]
            fn text(&self) -> String {{ "truth".into() }}
        }}
        impl Show for char {{ fn text(&self) -> String {{ letter() }} }}
        fn letter() -> String {{ "a".into() }}
        impl<T: Show> Show for Vec<T> {{ fn text(&self) -> String {{ self[0].text() + "..." }} }}
        macro_rules! numbers {{
            ($($t:ty),*) => {{$( impl Show for $t {{ fn text(&self) -> String {{ stringify!($t).into() }} }} )*}};
        }}
        numbers!(u8);
        numbers!(i32, u64);
        "#
    ))
}

#[test]
fn only_the_impls_that_are_called_are_kept() {
    let bundle = bundle_of("fn main() { show(vec![1 < 2]) }");
    bundle.assert_keeps(&["truth", "unlisted"]);
    bundle.assert_drops(&["letter", "numbers"]);
    // With only `u8` left, the literal would change its type.
    let bundle = bundle_of("fn main() { show(7); show(7_u8) }");
    bundle.assert_drops(&["letter", "truth", "Vec<T>"]);
}

#[test]
fn all_are_kept_for_code_that_this_machine_does_not_build() {
    for other in
        ["fn never_called() { show('x') }", "#[cfg(target_os = \"none\")] fn f() { show('x') }"]
    {
        bundle_of(&format!("{other}\nfn main() {{ show(true) }}")).assert_keeps(&["letter"]);
    }
}
