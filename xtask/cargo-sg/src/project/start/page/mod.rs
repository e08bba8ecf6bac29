//! A problem's web page, which tells its judge and its id.

#[cfg(test)]
mod tests;
mod vjudge;

use super::id::{Id, slug};
use anyhow::{Error, Result, anyhow, ensure};
use itertools::Itertools;
use std::str::FromStr;
use url::Url;

/// These stand between a site's name and its country, as in `hdu.edu.cn`.
const REGISTRIES: [&str; 7] = ["ac", "co", "com", "edu", "gov", "net", "org"];

/// The problem set on pintia.cn that holds ZOJ's archive.
const ZOJ_SET: &str = "91827364500";

#[derive(Clone, Debug)]
pub struct Page(Url);

impl FromStr for Page {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const EXPECTED: &str = "expected a URL that starts with http:// or https://";
        let url = Url::parse(text).map_err(|error| anyhow!("{EXPECTED} ({error})"))?;
        ensure!(matches!(url.scheme(), "http" | "https"), EXPECTED);
        Ok(Self(url))
    }
}

impl Page {
    pub fn url(&self) -> &str {
        self.0.as_str()
    }

    /// The name in [`crate::judge::judges`], or else the site's.
    pub fn judge(&self) -> String {
        if let Some(original) = vjudge::original(&self.0) {
            return original.judge;
        }
        match (self.site().unwrap_or("judge"), self.path().as_slice()) {
            ("codeforc", _) => "codeforces".to_owned(),
            ("github", ["google", "coding-competitions-archive", _, _, "codejam", ..]) => {
                "gcj".to_owned()
            }
            ("u-aizu", _) => "aoj".to_owned(),
            ("zju", _) | ("pintia", ["problem-sets", ZOJ_SET, ..]) => "zoj".to_owned(),
            (site, _) => slug(site),
        }
    }

    /// The judge, and its own name for the problem. Where that is not known, a digest stands in.
    pub fn id(&self, title: &str) -> Id {
        let judge = self.judge();
        let own = self.own_name(&judge, title).filter(|name| !slug(name).is_empty());
        own.and_then(|name| slug(&format!("{judge}-{name}")).parse().ok())
            .filter(Id::suits_a_package)
            .unwrap_or_else(|| self.id_by_digest(&judge, title))
    }

    fn own_name(&self, judge: &str, title: &str) -> Option<String> {
        if let Some(original) = vjudge::original(&self.0) {
            return Some(original.problem.to_owned());
        }
        let path = self.path();
        let after = |word: &str| path.iter().skip_while(|&&it| it != word).nth(1).copied();
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        Some(match (judge, path.as_slice()) {
            ("aoj", ["onlinejudge", "description.jsp"]) => self.query("id")?,
            (
                "aoj",
                ["problems", name]
                | ["challenges", "search", _, name]
                | ["challenges", "sources", _, _, name]
                | ["courses", _, _, _, _, name],
            ) => name.to_string(),
            ("atcoder", _) => after("tasks")?.to_owned(),
            (
                "codeforces",
                [.., "contest" | "gym", contest, "problem", index]
                | [.., "problem" | "gymProblem", contest, index],
            ) => format!("{contest}{}{index}", if is_number(index) { "-" } else { "" }),
            ("cses", [_, "task", number, ..]) if is_number(number) => number.to_string(),
            ("cses", [contest, "task", letter, ..]) => format!("{contest}-{letter}"),
            ("gcj", [_, _, _, _, _, _year, _round, name]) => name.to_string(),
            ("hdu", _) => {
                format!("{}-{}", self.query("cid").unwrap_or_default(), self.query("pid")?)
            }
            ("kattis", _) => after("problems")?.to_owned(),
            ("luogu", ["problem" | "problemnew", "show", name] | ["problem", name])
            | ("yosupo", ["problem", name]) => name.to_string(),
            ("poj", ["problem"]) => self.query("id")?,
            ("zoj", _) => self
                .query("problemCode")
                .or_else(|| zoj_number(title))
                .or_else(|| self.query("problemSetProblemId"))
                .or_else(|| after("problems").filter(|it| is_number(it)).map(str::to_owned))?,
            _ => return None,
        })
    }

    /// Some sites tell problems apart by a fragment, by case, or not at all, so everything counts.
    fn id_by_digest(&self, judge: &str, title: &str) -> Id {
        let values = self.0.query_pairs().map(|(_, value)| value).join("-");
        let last = self.path().last().map_or("", |it| it.split('.').next().unwrap_or(it));
        let letter_first = if judge.starts_with(char::is_alphabetic) { "" } else { "judge" };
        let words = slug(&format!("{letter_first}-{judge}-{last}-{values}"));
        let digest = fnv_1a(&format!("{} {title}", self.0));
        slug(&format!("{words:.40}-{digest:08x}")).parse().expect("a letter, words and a digest")
    }

    /// The label that a judge's subdomains and mirrors share.
    fn site(&self) -> Option<&str> {
        let labels = self.0.domain()?.trim_end_matches('.').rsplit('.').collect_vec();
        match labels[..] {
            [_, registry, site, ..] if REGISTRIES.contains(&registry) => Some(site),
            [_, site, ..] | [site] => Some(site),
            [] => None,
        }
    }

    fn path(&self) -> Vec<&str> {
        self.0.path().split('/').filter(|segment| !segment.is_empty()).collect()
    }

    fn query(&self, key: &str) -> Option<String> {
        self.0.query_pairs().find(|(name, _)| name == key).map(|(_, value)| value.into_owned())
    }
}

/// Pintia's URLs have numbers of their own. ZOJ's four digits may open the title.
fn zoj_number(title: &str) -> Option<String> {
    let words = slug(title);
    let first = words.trim_start_matches("zoj").trim_start_matches('-').split('-').next()?;
    (first.len() == 4 && first.parse::<u16>().is_ok()).then(|| first.to_owned())
}

/// Unlike std's hasher, it is the same in every version of Rust.
fn fnv_1a(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
