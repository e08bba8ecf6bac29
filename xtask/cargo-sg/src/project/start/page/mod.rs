//! A problem's web page, which tells its judge and its id.

#[cfg(test)]
mod tests;

use super::id::{Id, slug};
use anyhow::{Error, Result, anyhow, ensure};
use hyper::Uri;
use itertools::Itertools;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::borrow::Cow;
use std::net::Ipv4Addr;
use std::str::FromStr;

/// These stand between a site's name and its country, as in `hdu.edu.cn`.
const REGISTRIES: [&str; 7] = ["ac", "co", "com", "edu", "gov", "net", "org"];

/// The problem set on pintia.cn that holds ZOJ's archive.
const ZOJ_SET: &str = "91827364500";

/// The origins on vjudge that are not their judge's name in lowercase. The last is 洛谷.
const VJUDGE_ORIGINS: [(&str, &str); 3] =
    [("aizu", "aoj"), ("gym", "codeforces"), ("%E6%B4%9B%E8%B0%B7", "luogu")];

/// What people paste and a URL may not hold, besides all that is not ASCII.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

#[derive(Clone, Debug)]
pub struct Page {
    /// All in printable ASCII, and with the fragment that `uri` drops.
    url: String,
    uri: Uri,
    /// In lowercase. It is empty if the host is an address.
    domain: String,
}

impl FromStr for Page {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const EXPECTED: &str = "expected a URL that starts with http:// or https://";
        let url = utf8_percent_encode(text.trim(), ESCAPED).to_string();
        let uri: Uri = url.parse().map_err(|error| anyhow!("{EXPECTED} ({error})"))?;
        ensure!(matches!(uri.scheme_str(), Some("http" | "https")), EXPECTED);
        let host = uri.host().unwrap_or_default();
        ensure!(!host.is_empty(), "the URL names no site");
        let is_address = host.starts_with('[') || host.parse::<Ipv4Addr>().is_ok();
        let domain = if is_address { String::new() } else { host.to_ascii_lowercase() };
        Ok(Self { url, uri, domain })
    }
}

impl Page {
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The name that `--judge` takes, or else the site's.
    pub fn judge(&self) -> String {
        if let Some((judge, _)) = self.behind_vjudge() {
            return judge;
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

    /// Whether it has the form of a problem's page, and not that of a blog or the like.
    pub fn is_of_a_problem(&self) -> bool {
        self.own_name(&self.judge(), "").is_some()
    }

    fn own_name(&self, judge: &str, title: &str) -> Option<String> {
        if let Some((_, problem)) = self.behind_vjudge() {
            return Some(problem.to_owned());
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

    /// The judge and the problem: `vjudge.net/problem/ZOJ-3084` stands for ZOJ's 3084. A contest's
    /// URL hides where its problems are from.
    fn behind_vjudge(&self) -> Option<(String, &str)> {
        if !self.domain.split('.').any(|label| label == "vjudge") {
            return None;
        }
        let ["problem", name, ..] = self.path()[..] else { return None };
        let (origin, problem) = name.split_once('-')?;
        let judge = match VJUDGE_ORIGINS.iter().find(|it| it.0.eq_ignore_ascii_case(origin)) {
            Some((_, judge)) => judge.to_string(),
            None if origin.is_empty() || origin.contains('%') => return None,
            None => slug(origin),
        };
        Some((judge, problem))
    }

    /// Some sites tell problems apart by a fragment, by case, or not at all, so everything counts.
    fn id_by_digest(&self, judge: &str, title: &str) -> Id {
        let values = self.query_pairs().map(|(_, value)| value).join("-");
        let last = self.path().last().map_or("", |it| it.split('.').next().unwrap_or(it));
        let letter_first = if judge.starts_with(char::is_alphabetic) { "" } else { "judge" };
        let words = slug(&format!("{letter_first}-{judge}-{last}-{values}"));
        let digest = fnv_1a(&format!("{} {title}", self.url));
        slug(&format!("{words:.40}-{digest:08x}")).parse().expect("a letter, words and a digest")
    }

    /// The label that a judge's subdomains and mirrors share.
    fn site(&self) -> Option<&str> {
        let labels = self.domain.rsplit('.').filter(|label| !label.is_empty()).collect_vec();
        match labels[..] {
            [_, registry, site, ..] if REGISTRIES.contains(&registry) => Some(site),
            [_, site, ..] | [site] => Some(site),
            [] => None,
        }
    }

    fn path(&self) -> Vec<&str> {
        self.uri.path().split('/').filter(|segment| !segment.is_empty()).collect()
    }

    fn query_pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        form_urlencoded::parse(self.uri.query().unwrap_or_default().as_bytes())
    }

    fn query(&self, key: &str) -> Option<String> {
        self.query_pairs().find(|(name, _)| name == key).map(|(_, value)| value.into_owned())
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
