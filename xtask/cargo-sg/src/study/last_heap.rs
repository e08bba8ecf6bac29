//! The spellings of `-n`, and of any other heap.

pub const HELP: &str = "The last heap: 1000000, 1_000_000, 1e6 or 2^20";

pub const HELP_WITH_FILES: &str = "\
    The last heap: 1000000, 1_000_000, 1e6 or 2^20. A rules file needs none; there it is the largest \
    number in a position, or the length of the longest string";

pub const MISSING: &str = "a heap game needs its last heap, as in -n 100";

pub fn parse(text: &str) -> Result<usize, String> {
    usize::try_from(parse_heap(text)?).map_err(|error| error.to_string())
}

pub fn parse_heap(text: &str) -> Result<u64, String> {
    let text = text.trim().replace('_', "").to_ascii_lowercase();
    let value = if let Some((base, exponent)) = text.split_once('^') {
        power(base, exponent)
    } else if let Some((mantissa, exponent)) = text.split_once('e') {
        scientific(mantissa, exponent)
    } else {
        text.parse().ok()
    };
    value.ok_or_else(|| {
        "expected a whole number below 2^64, such as 1000000, 1_000_000, 1e6 or 2^20".to_owned()
    })
}

fn power(base: &str, exponent: &str) -> Option<u64> {
    base.trim().parse::<u64>().ok()?.checked_pow(exponent.trim().parse().ok()?)
}

fn scientific(mantissa: &str, exponent: &str) -> Option<u64> {
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    format!("{whole}{fraction}").parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

#[test]
fn only_whole_numbers_are_read() {
    for text in ["1000000", "1_000_000", "1e6", "1E+6", "10^6", "1.0e6", "0.01e8"] {
        assert_eq!(parse(text), Ok(1_000_000), "{text}");
    }
    assert_eq!([parse("2^20"), parse("2.5e3"), parse("0")], [Ok(1 << 20), Ok(2500), Ok(0)]);
    for text in ["", "-1", "1.5", "1.25e1", "1e-1", "2^64", "1e20", "2^", "e6", "1,000"] {
        assert!(parse(text).is_err(), "{text}");
    }
}
