use crate::fixture::{Fixture, assert_bundles};
use cargo_metadata::Edition;

const USUAL_LIMIT: usize = 64_000;

#[test]
#[ignore = "fetches crates"]
fn itertools_fits_a_judge() {
    let fixture = Fixture::new(
        r#"
        //- app/Cargo.toml
        [dependencies]
        itertools = "0.14"
        //- app/src/main.rs
        use itertools::{Itertools, iproduct, izip};
        fn main() {
            let list = [3, 1, 1, 2];
            println!("{}", list.iter().sorted().join(" "));
            println!("{:?}", list.iter().permutations(2).collect_vec());
            println!("{:?}", list.iter().tuple_windows().map(|(a, b)| a - b).collect_vec());
            println!("{:?}", iproduct!(0..2, 0..2, 0..2).collect_vec());
            println!("{:?}", izip!(list, 0.., "abc".chars()).collect_vec());
            for (key, run) in &list.iter().chunk_by(|&&n| n) { println!("{key} {}", run.count()); }
        }
        "#,
    );
    fixture.assert_bundles(Edition::E2024);
    let bundle = fixture.assert_bundles(Edition::E2021);
    assert!(bundle.minified.len() <= USUAL_LIMIT, "{} bytes", bundle.minified.len());
    assert!(bundle.minified.contains("Permission is hereby granted"));
    println!("{} bytes, {} minified", bundle.readable.len(), bundle.minified.len());
}

#[test]
#[ignore = "fetches crates"]
fn the_atcoder_library_fits_a_judge() {
    let bundle = assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        ac-library-rs = "0.2"
        //- app/src/main.rs
        use ac_library::{Dsu, Max, ModInt, ModInt998244353 as Mint, Segtree, convolution};
        fn main() {
            println!("{}", Mint::new(3).pow(100) / Mint::new(7) + 1);
            ModInt::set_modulus(13);
            println!("{}", (1..9).map(ModInt::new).product::<ModInt>());
            println!("{:?}", convolution(&[Mint::new(1); 70], &[Mint::new(2); 70]));
            let mut tree = Segtree::<Max<i32>>::from(vec![1, 5, 2]);
            tree.set(0, 3);
            let mut sets = Dsu::new(3);
            sets.merge(0, 1);
            println!("{} {:?}", tree.prod(..2), sets.groups());
        }
        "#,
    );
    assert!(bundle.minified.len() <= USUAL_LIMIT, "{} bytes", bundle.minified.len());
    bundle.assert_drops(&["MfGraph", "suffix_array"]);
}

#[test]
#[ignore = "fetches crates"]
fn one_function_of_num_is_short_and_a_glob_of_it_is_free() {
    let bundle_of = |code: &str| {
        assert_bundles(&format!(
            "//- app/Cargo.toml
            [dependencies]
            num = '0.4'
            num-traits = {{ version = '0.2', features = ['libm'] }}
            //- app/src/main.rs
            use num::*;
            fn main() {{ println!(\"{{}}\", {code}); }}"
        ))
    };
    let bytes = bundle_of("integer::gcd(35_u32, 49)").readable.len();
    assert!(bytes < 25_000, "{bytes} bytes");
    bundle_of("7").assert_drops(&["trait", "Copyright"]);
}

#[test]
#[ignore = "fetches crates"]
fn a_hash_table_that_chooses_its_modules_by_a_macro_is_bundled() {
    assert_bundles(
        r#"
        //- app/Cargo.toml
        [dependencies]
        indexmap = "=2.11.0"
        //- app/src/main.rs
        fn main() {
            let mut counts = indexmap::IndexMap::new();
            "abracadabra".chars().for_each(|letter| *counts.entry(letter).or_insert(0) += 1);
            println!("{counts:?}");
        }
        "#,
    );
}
