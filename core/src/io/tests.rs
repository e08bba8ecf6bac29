use super::{Input, Integer, Output, Print, Result, Scan, run_on, simulate};
use crate::theory::Nimber;
use crate::theory::Outcome;
use fastrand::Rng;
use itertools::Itertools;
use std::cell::RefCell;
use std::fmt::{Debug, Display};

/// The output followed by the error, if any. It must not depend on how the input is cut into reads.
fn transcript(
    bytes: impl AsRef<[u8]>,
    solve: impl Fn(&mut Input, &mut Output) -> Result<()>,
) -> String {
    let transcripts = [1, 2, 3, 7, 64, 1000, usize::MAX].map(|step| {
        let (mut reads, written) = (bytes.as_ref().chunks(step), RefCell::new(Vec::new()));
        let receive = |bytes: &mut Vec<u8>| bytes.extend(reads.next().unwrap_or_default());
        let result = run_on(receive, |bytes| written.borrow_mut().extend(bytes), &solve);
        let error = result.err().map(|error| error.to_string());
        String::from_utf8(written.take()).unwrap() + &error.unwrap_or_default()
    });
    transcripts.into_iter().all_equal_value().expect("the size of a read changed the result")
}

fn echo<T: Scan + Print>(input: &mut Input, output: &mut Output) -> Result<()> {
    while let Some(value) = input.read_if_any::<T>()? {
        output.line(value);
    }
    Ok(())
}

fn lines(values: &[impl Display]) -> String {
    values.iter().map(|value| value.to_string() + "\n").join("")
}

fn number_of_any_length(rng: &mut Rng) -> u64 {
    rng.u64(..) >> rng.u32(..64)
}

#[test]
fn every_type_round_trips_to_its_bounds_and_no_further() {
    fn check<T: Integer + Print + Display>(bounds: [T; 2], beyond: [&str; 2]) {
        assert_eq!(transcript(lines(&bounds), echo::<T>), lines(&bounds));
        for token in beyond {
            let message = transcript(format!("{token}\n"), echo::<T>);
            assert!(
                message
                    .ends_with(&format!(" from {} to {}, found {token:?}", bounds[0], bounds[1])),
                "{message}"
            );
        }
    }
    macro_rules! check_narrow {
        ($($integer:ty),*) => {$(
            let (least, most) = (<$integer>::MIN, <$integer>::MAX);
            check([least, most], [&(least as i128 - 1).to_string(), &(most as i128 + 1).to_string()]);
        )*};
    }
    check_narrow!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
    check([0, u128::MAX], ["-1", "340282366920938463463374607431768211456"]);
    check(
        [i128::MIN, i128::MAX],
        ["-170141183460469231731687303715884105729", "170141183460469231731687303715884105728"],
    );
}

#[test]
fn signs_and_leading_zeros_are_read() {
    assert_eq!(
        transcript(format!("+5 -0 007 {:032} {:064} ", 8, 9), echo::<u8>),
        "5\n0\n7\n8\n9\n"
    );
}

#[test]
fn no_layout_changes_the_numbers() {
    let blanks = [
        " ", "\t", "\n", "\r\n", "\r", "\n\n", "\u{A0}", "\u{2003}", "\u{202F}", "\u{3000}",
        "\u{FEFF}",
    ];
    let mut rng = Rng::with_seed(1);
    for length in (0..60).chain([20_000]) {
        let numbers = (0..length).map(|_| number_of_any_length(&mut rng)).collect_vec();
        let gap = |rng: &mut Rng| (0..rng.u8(1..4)).map(|_| rng.choice(blanks).unwrap()).join("");
        let body = numbers.iter().map(|number| gap(&mut rng) + &number.to_string()).join("");
        let ending = rng.choice(["", "\n", "\x1A", "\r\n\x1A", "\u{3000}"]).unwrap();
        assert_eq!(
            transcript(format!("\u{FEFF}{}{ending}", body.trim_start()), echo::<u64>),
            lines(&numbers)
        );
    }
}

#[test]
fn a_long_run_of_single_digits_is_read() {
    let digits = (0..5000).map(|index| index % 10).collect_vec();
    assert_eq!(transcript(lines(&digits), echo::<u8>), lines(&digits));
}

#[test]
fn words_and_integers_mix_in_any_order() {
    let mut rng = Rng::with_seed(2);
    let random_token = |_| match rng.u8(..4) {
        0 => (true, format!("wörd{}", rng.u8(..))),
        1 => (true, format!("0{}", rng.u8(..))),
        2 => (false, rng.i32(..).to_string()),
        _ => (false, number_of_any_length(&mut rng).to_string()),
    };
    let (is_word, tokens): (Vec<bool>, Vec<String>) = (0..3000).map(random_token).unzip();
    let printed = transcript(tokens.join("\u{A0}"), |input, output| {
        for &is_word in &is_word {
            if is_word { output.line(input.word()?) } else { output.line(input.read::<i128>()?) }
        }
        assert!(!input.has_more());
        Ok(())
    });
    assert_eq!(printed, lines(&tokens));
}

#[test]
fn bad_tokens_are_named_after_the_answers_so_far() {
    let cases: [(&[u8], &str); 9] = [
        (b"7x", r#""7x""#),
        (b"-", r#""-""#),
        (b"1.5", r#""1.5""#),
        (b"1,000", r#""1,000""#),
        (b"\x1B[0m", r#""\x1b[0m""#),
        ("５".as_bytes(), r#""\xef\xbc\x95", which is not ASCII"#),
        (b"4\xA05", r#""4\xa05"; save the input as UTF-8"#),
        (b"\xFF\xFE1\0", "UTF-16 text; save the input as UTF-8"),
        (b"1\0", r#""1\x00"; if the input is UTF-16, save it as UTF-8"#),
    ];
    for (token, found) in cases {
        let printed = transcript([b"1\r\n\r\n2 ", token, b"\n3\n"].concat(), echo::<u64>);
        assert_eq!(printed, format!("1\n2\nline 3: expected an unsigned integer, found {found}"));
    }
}

#[test]
fn the_line_number_survives_many_buffers() {
    let printed = transcript("12345\n".repeat(30_000) + "x", echo::<u32>);
    assert!(printed.ends_with("12345\nline 30001: expected an unsigned integer, found \"x\""));
}

#[test]
fn a_huge_count_with_no_data_is_an_early_end() {
    let printed = transcript("4000000000\n1 2", |input, _| {
        let count = input.read()?;
        input.vec::<u128>(count).map(drop)
    });
    assert_eq!(printed, "line 2: expected an unsigned integer, found the end of the input");
}

#[test]
fn values_end_after_an_error() {
    let printed = transcript("1 x 3", |input, output| {
        output.list(
            input.values::<u8>(usize::MAX).map(|value| if value.is_ok() { "ok" } else { "bad" }),
        );
        Ok(())
    });
    assert_eq!(printed, "ok bad\n");
}

#[test]
fn an_endless_token_is_refused() {
    let endless = |bytes: &mut Vec<u8>| bytes.extend([b'0'; 50_000]);
    let found = format!("found \"{}...\"", "0".repeat(40));
    let error = run_on(endless, |_| {}, echo::<u8>).unwrap_err();
    assert_eq!(
        error.to_string(),
        format!("line 1: expected an unsigned integer from 0 to 255, {found}")
    );
    let error = run_on(endless, |_| {}, |input, _| input.word().map(drop)).unwrap_err();
    assert_eq!(error.to_string(), format!("line 1: expected a word of at most 64 MiB, {found}"));
}

#[test]
fn rows_are_checked_for_width_and_cells() {
    let read_row =
        |width| move |input: &mut Input, _: &mut Output| input.row(width, ".#").map(drop);
    assert_eq!(transcript(".#".repeat(100_000), read_row(200_000)), "");
    assert_eq!(transcript("", read_row(0)), "");
    for row in ["..", "....", ".x."] {
        assert_eq!(
            transcript(row, read_row(3)),
            format!("line 1: expected a row of 3 cells out of \".#\", found {row:?}")
        );
    }
}

#[test]
fn a_word_in_utf_16_is_refused() {
    let message = transcript(b"a\0b\0", |input, _| input.word().map(drop));
    assert!(message.ends_with("if the input is UTF-16, save it as UTF-8"), "{message}");
}

#[test]
fn each_line_is_answered_before_the_next_is_awaited() {
    let screen = RefCell::new(Vec::new());
    let mut typed = ["1\n", "-2 3\r\n", "5\u{A0}", "4", ""].into_iter();
    let receive = |bytes: &mut Vec<u8>| {
        let line = typed.next().expect("a read after the end of the input");
        screen.borrow_mut().extend(format!("> {line}").bytes());
        bytes.extend(line.bytes());
    };
    run_on(receive, |bytes| screen.borrow_mut().extend(bytes), echo::<i8>).unwrap();
    let screen = String::from_utf8(screen.take()).unwrap();
    assert_eq!(screen, "> 1\n1\n> -2 3\r\n-2\n3\n> 5\u{A0}5\n> 4> 4\n");
}

#[test]
fn a_list_may_read_while_it_is_printed() {
    let printed = transcript("1 2 3", |input, output| {
        output.joined(input.values::<u8>(3).flatten(), ", ");
        Ok(())
    });
    assert_eq!(printed, "1, 2, 3\n");
}

#[test]
fn other_errors_pass_through_with_a_line_number() {
    let cause = "x".parse::<bool>().unwrap_err();
    let error = simulate("\nx", |input, _| Ok(input.word()?.parse::<bool>().map(drop)?));
    assert_eq!(error.unwrap_err().to_string(), format!("line 2: {cause}"));
}

#[test]
fn an_error_passes_into_a_box() {
    fn boxed() -> std::result::Result<String, Box<dyn std::error::Error>> {
        Ok(simulate("x", echo::<u8>)?)
    }
    fn sendable() -> std::result::Result<String, Box<dyn std::error::Error + Send + Sync>> {
        Ok(simulate("x", echo::<u8>)?)
    }
    let message = "line 1: expected an unsigned integer, found \"x\"";
    assert_eq!(boxed().unwrap_err().to_string(), message);
    assert_eq!(sendable().unwrap_err().to_string(), message);
}

#[test]
fn any_mix_of_signs_and_digits_is_read_as_std_parses_it() {
    fn check<T: Integer>(tokens: &[String]) {
        let printed = transcript(tokens.join(" ") + "\n", |input, output| {
            output.list(
                tokens.iter().map(|_| input.read::<T>().map_or("?".into(), |it| it.to_string())),
            );
            Ok(())
        });
        let parse = |token: &String| T::try_from(token.parse::<i128>().ok()?).ok();
        let expected = tokens.iter().map(|it| parse(it).map_or("?".into(), |it| it.to_string()));
        assert_eq!(printed, expected.collect_vec().join(" ") + "\n");
    }
    let mut rng = Rng::with_seed(3);
    for pieces_of_damage in [0, 1] {
        let token = |_| {
            let sign = rng.choice(["", "-", "+"]).unwrap();
            let (number, width) = (number_of_any_length(&mut rng), rng.usize(..35));
            let mut token = format!("{sign}{number:0width$}");
            for _ in 0..rng.u8(..=pieces_of_damage) {
                let piece = rng.choice(["-", "+", "x", "9", " - 1", " + 1"]).unwrap();
                token.insert_str(rng.usize(..=token.len()), piece);
            }
            token
        };
        let text = (0..2000).map(token).join(" ");
        let tokens = text.split_whitespace().map(str::to_owned).collect_vec();
        check::<u64>(&tokens);
        check::<i64>(&tokens);
        check::<i8>(&tokens);
        check::<i128>(&tokens);
    }
}

/// Reads `count` values, and names the last token, so that the scanner's place shows too.
fn read_many<T: Scan + Debug>(text: &[u8], count: usize, is_at_once: bool) -> String {
    transcript(text, |input, output| {
        input.has_more();
        let values: Vec<Result<T>> = if is_at_once {
            input.values(count).collect()
        } else {
            (0..count).map(|_| input.read()).take_while_inclusive(Result::is_ok).collect()
        };
        output.line(format!("{values:?}"));
        Err(input.expected("nothing"))
    })
}

#[test]
fn many_values_are_read_as_single_ones_are() {
    fn check<T: Scan + Debug>(text: &[u8], count: usize) {
        assert_eq!(read_many::<T>(text, count, true), read_many::<T>(text, count, false));
    }
    let mut rng = Rng::with_seed(4);
    for round in 0..256 {
        let (mut text, widest) = (Vec::new(), rng.choice([1, 4, 30, 63, 64]).unwrap());
        for _ in 0..600 {
            let sign = if round % 2 == 0 { "" } else { rng.choice(["", "-"]).unwrap() };
            let width = if rng.u8(..20) == 0 { rng.usize(..40) } else { 0 };
            let number = rng.u64(..) >> rng.u32(64 - widest..64);
            let rare = ["\t", "\x0B", "\x1A", "\u{3000}", " +0 ", " -0 ", &" ".repeat(70)];
            let blanks = if rng.u8(..50) == 0 { &rare[..] } else { &[" ", " ", "\n", "\r\n"] };
            text.extend(format!("{sign}{number:0width$}{}", rng.choice(blanks).unwrap()).bytes());
        }
        // Every byte is tried as damage.
        text.insert(rng.usize(..text.len()), round as u8);
        check::<u64>(&text, rng.usize(..700));
        check::<i64>(&text, rng.usize(..700));
        check::<(u32, i128, i64)>(&text, rng.usize(..250));
        check::<(i64, String)>(&text, rng.usize(..50));
    }
}

#[test]
fn the_last_of_many_values_is_named_whatever_blank_is_before_it() {
    for blank in [" ", "\t", "\x0B", "\x0C", "\r", "\x1A", "\u{A0}"] {
        let printed = read_many::<u8>((0..200).join(blank).as_bytes(), 100, true);
        assert!(printed.ends_with("line 1: expected nothing, found \"99\""), "{printed}");
    }
}

#[test]
fn strings_characters_and_fractions_take_one_token_each() {
    assert_eq!(transcript("\u{FEFF}wörd\r\n007", echo::<String>), "wörd\n007\n");
    assert_eq!(
        transcript("a é\n7 ab", echo::<char>),
        "a\né\n7\nline 2: expected a single character, found \"ab\""
    );
    for bad in ["1,5", "NaN", "inf", "1e999", "."] {
        let printed = transcript(format!("-2.5 +3 .5 1e-2\r\n{bad}"), |input, output| {
            loop {
                write!(output, "{} ", input.read::<f64>()?);
            }
        });
        assert_eq!(printed, format!("-2.5 3 0.5 0.01 line 2: expected a number, found {bad:?}"));
    }
}

#[test]
fn tuples_are_read_and_single_reads_are_still_inferred() {
    let printed = transcript("1 -2  3 4  5 6 7 8  9 10 11  12", |input, output| {
        let (a, b): (u8, i64) = input.read()?;
        let (c, d) = (input.read()?, input.read()?);
        output.line((a, b, u64::pow(c, d)));
        output.line(input.vec::<(usize, usize)>(2)?);
        output.line(input.read::<(u8, (u8, u8))>()?);
        input.read_if_any::<(u8, u8)>().map(drop)
    });
    let error = "line 1: expected an unsigned integer, found the end of the input";
    assert_eq!(printed, format!("1 -2 81\n5 6 7 8\n9 10 11\n{error}"));
}

#[test]
fn rows_have_spaces_unless_they_are_text() {
    let printed = transcript(".#.", |input, output| {
        let values = vec![Nimber(0), Nimber(12)];
        output.line(&values);
        output.line(&values[1..]);
        output.line(values);
        output.line([Outcome::P, Outcome::N]);
        output.line(("wins", true, -1, 'x', 7_u8));
        output.line(Vec::<u64>::new());
        output.line(input.row(3, ".#")?);
        output.line(['W', 'L']);
        output.list(b"AB");
        output.line((super::Text(b"AB"), super::Text(vec![b'C'])));
        Ok(())
    });
    assert_eq!(printed, "0 12\n12\n0 12\nP N\nwins true -1 x 7\n\n.#.\nWL\n65 66\nAB C\n");
}

#[test]
fn the_public_types_can_be_debugged() {
    let printed = transcript("\n7", |input, output| {
        input.read::<u8>()?;
        output.line(format!("{input:?} {output:?}"));
        assert!(format!("{:?}", input.values::<u8>(3)).contains("left: 3"));
        Ok(())
    });
    assert_eq!(printed, "Input { line: 2, .. } Output { .. }\n");
}
