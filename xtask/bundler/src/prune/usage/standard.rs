//! The standard traits whose impls may be dropped, and every way to use one without naming it.
//!
//! The language and `std` ask for the others, such as `Clone`, `Ord` and `Drop`, in too many places.

use super::{Usage, words};

/// What a string literal counts as, if it has a `{`, and if it has a `?`.
pub const FORMAT: &str = "{}";
pub const DEBUG_FORMAT: &str = "{:?}";

/// Each trait, with its method and the words and marks that call for it. See `words` for the spelling.
const TRAITS: [(&str, &str, &str); 34] = [
    ("Add", "add", "+"),
    ("AddAssign", "add_assign", "+="),
    ("Sub", "sub", "-"),
    ("SubAssign", "sub_assign", "-="),
    ("Mul", "mul", "*"),
    ("MulAssign", "mul_assign", "*="),
    ("Div", "div", "/"),
    ("DivAssign", "div_assign", "/="),
    ("Rem", "rem", "%"),
    ("RemAssign", "rem_assign", "%="),
    ("BitAnd", "bitand", "&"),
    ("BitAndAssign", "bitand_assign", "&="),
    ("BitOr", "bitor", "|"),
    ("BitOrAssign", "bitor_assign", "|="),
    ("BitXor", "bitxor", "^"),
    ("BitXorAssign", "bitxor_assign", "^="),
    ("Shl", "shl", "<<"),
    ("ShlAssign", "shl_assign", "<<"),
    ("Shr", "shr", ">>"),
    ("ShrAssign", "shr_assign", ">>"),
    ("Neg", "neg", "-"),
    ("Not", "not", "!"),
    ("Sum", "sum", ""),
    ("Product", "product", ""),
    ("FromStr", "from_str", ".parse"),
    ("From", "from", "? try Into .into TryFrom .try_from TryInto .try_into"),
    ("Debug", "fmt", DEBUG),
    ("Display", "fmt", "{} unreachable ToString .to_string"),
    ("Binary", "fmt", FORMAT),
    ("Octal", "fmt", FORMAT),
    ("LowerHex", "fmt", FORMAT),
    ("UpperHex", "fmt", FORMAT),
    ("LowerExp", "fmt", FORMAT),
    ("UpperExp", "fmt", FORMAT),
];

/// The error of `BufWriter::into_inner` is an `Error` only if its writer is `Debug`. A `.main` is
/// one in a macro, which may return a `Result`.
const DEBUG: &str = "{:?} dbg .unwrap .expect .unwrap_err .expect_err \
    assert_eq assert_ne assert_matches debug_assert_eq debug_assert_ne debug_assert_matches \
    .debug_struct .debug_tuple .debug_list .debug_set .debug_map \
    DebugStruct DebugTuple DebugList DebugSet DebugMap \
    Termination .report .main .into_inner IntoInnerError";

/// Said by code that may hold an impl of `std::error::Error`, if it also sees that name.
pub const MAY_IMPLEMENT_ERROR: &str = "impl Error";

/// What else an item needs, once it sees all the words on the left.
const DEMANDS: [(&[&str], &[&str]); 5] = [
    (&[MAY_IMPLEMENT_ERROR, "Error"], &["Debug", "Display"]),
    (&["concat"], &[FORMAT, DEBUG_FORMAT]),
    (&["stringify"], &[FORMAT, DEBUG_FORMAT]),
    (&["write"], &[".write_fmt"]),
    (&["writeln"], &[".write_fmt"]),
];

/// These are asked of a type's fields, even of those that the asker cannot see.
pub const AUTO_TRAITS: [&str; 5] = ["Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"];

/// Modules of `std` that have no trait with a method, so that an import from one matters only by name.
pub const WITHOUT_TRAITS: [&str; 4] = ["cell", "collections", "marker", "rc"];

pub fn names() -> impl Iterator<Item = &'static str> {
    TRAITS.iter().map(|&(name, ..)| name)
}

pub fn method_of(trait_name: &str) -> Option<&'static str> {
    TRAITS.iter().find(|&&(name, ..)| name == trait_name).map(|&(_, method, _)| method)
}

/// Before any item is added.
pub fn usage() -> Usage {
    let mut usage = Usage::default();
    for (name, method, triggers) in TRAITS {
        for trigger in triggers.split_whitespace().chain([words::as_member(method).as_str()]) {
            usage.add_rule(&[trigger], [name]);
        }
    }
    for (conditions, consequences) in DEMANDS {
        usage.add_rule(conditions, consequences);
    }
    usage
}
