//! vjudge is a proxy: `vjudge.net/problem/ZOJ-3084` is ZOJ's problem 3084.

use crate::project::start::id::slug;
use url::Url;

/// The origins that are not their judge's name in lowercase. The last is 洛谷.
const RENAMED: [(&str, &str); 3] =
    [("aizu", "aoj"), ("gym", "codeforces"), ("%E6%B4%9B%E8%B0%B7", "luogu")];

pub struct Original<'a> {
    pub judge: String,
    pub problem: &'a str,
}

/// `None` for any other page, such as a contest's, whose URL hides where its problems are from.
pub fn original(url: &Url) -> Option<Original<'_>> {
    if !url.domain()?.split('.').any(|label| label == "vjudge") {
        return None;
    }
    let name = url.path().strip_prefix("/problem/")?.split('/').next()?;
    let (origin, problem) = name.split_once('-')?;
    let judge = match RENAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(origin)) {
        Some((_, judge)) => judge.to_string(),
        None if origin.is_empty() || origin.contains('%') => return None,
        None => slug(origin),
    };
    Some(Original { judge, problem })
}
