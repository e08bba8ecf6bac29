//! Finds rules that rely on `main` to set a global, as with `memset(memo, -1, sizeof memo)`.
//!
//! Since `main` is not run, they would see zeros, and give a wrong table with no error. Tokens cannot
//! tell everything, so only the plain cases are refused.

use super::outline::{Item, group_length, is_name, outer_places};
use crate::rules_file::greeting::is_known;
use anyhow::{Result, bail};

/// What a mention of a variable does to it.
#[derive(PartialEq)]
enum Effect {
    /// It fills a memo with the mark of an unknown entry.
    Marks,
    Writes,
    Other,
}

pub fn check(items: &[Item]) -> Result<()> {
    let rules = reached(items, |item| item.function().is_some_and(is_known));
    // What a global's initialiser calls is run too.
    let run = reached(items, |item| item.function().is_none_or(is_known));
    let chosen = |flags: &'_ [bool], wanted| -> Vec<Item> {
        items.iter().zip(flags).filter(|it| *it.1 == wanted).map(|it| *it.0).collect()
    };
    let (rules, not_run, run) = (chosen(&rules, true), chosen(&run, false), chosen(&run, true));

    for name in items.iter().flat_map(zeroed_variables) {
        if rules.iter().all(|item| effects(item, name).is_empty()) {
            continue;
        }
        let has = |item: &Item, effect| effects(item, name).contains(&effect);
        let is_marked = run.iter().any(|item| has(item, Effect::Marks));
        let is_written = run.iter().any(|item| has(item, Effect::Writes));
        let is_missed = |item: &&Item| {
            !is_marked && (has(item, Effect::Marks) || !is_written && has(item, Effect::Writes))
        };
        if let Some(setter) = not_run.iter().find(is_missed).and_then(|item| item.function()) {
            bail!(
                "the rules use `{name}`, which is set in `{setter}`, and that is not run. Give it its \
                 value where it is declared, or set it in a function that runs first, as in \
                 `int ready = (prepare(), 0);`"
            );
        }
    }
    Ok(())
}

/// Whether each item is a root, or a function that one may call.
fn reached(items: &[Item], is_root: impl Fn(&Item) -> bool) -> Vec<bool> {
    let mut is_reached = Vec::from_iter(items.iter().map(&is_root));
    let mut callers = Vec::from_iter(items.iter().filter(|item| is_root(item)));
    while let Some(caller) = callers.pop() {
        for (item, is_reached) in items.iter().zip(&mut is_reached) {
            if !*is_reached && item.function().is_some_and(|name| caller.code.contains(&name)) {
                *is_reached = true;
                callers.push(item);
            }
        }
    }
    is_reached
}

/// Those that the item declares with no initialiser.
fn zeroed_variables<'a>(item: &Item<'a>) -> Vec<&'a str> {
    let code = item.code;
    if item.function().is_some() || ["using", "typedef"].contains(&code[0]) {
        return Vec::new();
    }
    let is_declared = |&at: &usize| {
        is_name(code[at])
            && follows_a_type(&code[..at])
            && matches!(past_indices(&code[at + 1..]), [";" | ",", ..])
    };
    outer_places(code).filter(is_declared).map(|at| code[at]).collect()
}

/// The effect of each mention of a global in the item. It has none if it declares that name itself.
fn effects(item: &Item, name: &str) -> Vec<Effect> {
    let code = item.code;
    let places = (0..code.len()).filter(|&at| code[at] == name && !code[..at].ends_with(&["."]));
    let places = Vec::from_iter(places);
    if item.function().is_some() && places.first().is_some_and(|&at| follows_a_type(&code[..at])) {
        return Vec::new();
    }
    places.into_iter().map(|at| effect(&code[..at], past_indices(&code[at + 1..]))).collect()
}

fn effect(before: &[&str], after: &[&str]) -> Effect {
    let statement = after.split(|&token| token == ";").next().unwrap_or_default();
    match (before, statement) {
        ([.., "memset", "("], [",", "0" | "false", ",", ..]) | (_, ["=", "0" | "false"]) => {
            Effect::Other
        }
        ([.., "memset", "("], _)
        | ([.., "fill" | "fill_n", "("], [.., ",", "-", "1", ")"])
        | (_, ["=", "-", "1"] | [".", "assign" | "resize", .., "-", "1", ")"]) => Effect::Marks,
        (_, ["=", "=", ..]) => Effect::Other,
        // These are `cin`, `scanf`, and a reference to an entry.
        ([.., ">", ">"] | [.., "," | "(", "&"] | [.., "&", _, "="], _)
        | (_, ["=", ..] | ["+" | "-" | "^" | "|", "=", ..] | ["+", "+", ..])
        | (_, [".", "push_back" | "emplace_back" | "insert" | "emplace", ..]) => Effect::Writes,
        _ => Effect::Other,
    }
}

fn past_indices<'a>(mut code: &'a [&'a str]) -> &'a [&'a str] {
    while code.first() == Some(&"[") {
        code = &code[group_length(code)..];
    }
    code
}

/// Whether a name that comes next is being declared.
fn follows_a_type(before: &[&str]) -> bool {
    match before {
        [.., "return" | "else" | "and" | "or" | "not" | "sizeof"] => false,
        [.., "&", "&"] | [.., "," | "(", "&"] => false,
        [rest @ .., "&"] => follows_a_type(rest),
        // It closes a template's arguments, unless it compares or shifts.
        [.., ">"] => {
            let start = before.iter().rposition(|it| [";", "{", "(", "="].contains(it));
            before[start.unwrap_or(0)..].contains(&"<")
        }
        // This is a later name of `int a = 0, b` or of `auto [a, b]`.
        [rest @ .., "," | "["] => {
            let start = rest.iter().rposition(|it| [";", "{", "}", "(", ")"].contains(it));
            let statement = &rest[start.map_or(0, |at| at + 1)..];
            statement.first() == Some(&"auto")
                || before.ends_with(&[","])
                    && (1..statement.len())
                        .any(|at| is_name(statement[at]) && is_name(statement[at - 1]))
        }
        [.., last] => is_name(last),
        [] => false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::outline::items;
    use crate::rules_file::tokens::tokens;
    use sg_study::pattern::Language;

    fn is_refused(source: &str) -> bool {
        super::check(&items(&tokens(source, Language::Cpp))).is_err()
    }

    const MEMO: &str = "int memo[9][9]; int f(int n) { int &r = memo[n][0]; return r; }
        int answer(int n) { return f(n); }";

    #[test]
    fn a_global_that_only_main_sets_is_refused() {
        for rest in [
            "int main() { memset(memo, -1, sizeof memo); }",
            "void init() { for (int i : all) memo[i][0] = -1; } int main() { init(); }",
        ] {
            assert!(is_refused(&format!("{MEMO} {rest}")), "{rest}");
        }
        for source in [
            "int n, k; bool answer(int n) { return n > k; } int main() { cin >> n >> k; }",
            "int k; bool answer(int n) { return n % k; } int main() { scanf(\"%d\", &k); }",
            "vector<int> s; bool answer(int n) { return s[n]; } int main() { s.push_back(1); }",
        ] {
            assert!(is_refused(source), "{source}");
        }
    }

    #[test]
    fn a_global_that_needs_no_main_is_let_through() {
        for rest in [
            "int main() { memset(memo, 0, sizeof(memo)); memo[1][0] = answer(1); }",
            "void init() { memset(memo, -1, 9); } int ready = (init(), 0); int main() { init(); }",
        ] {
            assert!(!is_refused(&format!("{MEMO} {rest}")), "{rest}");
        }
        for source in [
            "int n; bool answer(int n) { return n; } int main() { cin >> n; }",
            "int a[9]; bool answer(const vector<int> &a) { return a[0]; } int main() { cin >> a[0]; }",
            "int b; bool answer(pii p) { auto [a, b] = p; return b; } int main() { cin >> b; }",
            "int b; bool answer(int n) { int a = 1, b(n); return b; } int main() { cin >> b; }",
            "int k = 3; bool answer(int n) { return n % k; } int main() { cin >> k; }",
            "int i; bool answer(int n) { for (i = 1; i < n; i++); } int main() { i = 2; }",
        ] {
            assert!(!is_refused(source), "{source}");
        }
    }
}
