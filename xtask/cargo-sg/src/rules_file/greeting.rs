//! What the rules define, from their driver's greeting.

use super::reply::Value;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use sg_study::pattern::oracle::{Function, Signature};
use sg_study::pattern::{Language, Shape};

const GAME_FUNCTIONS: [(&str, Function); 4] = [
    ("moves", Function::Moves),
    ("splits", Function::Splits),
    ("scores", Function::Scores),
    ("answer", Function::Answer),
];

pub const FEATURE_PREFIX: &str = "feature_";
/// The line which says that `moves` gives what `splits` would.
pub const LISTS_PARTS: &str = "PARTS";

pub struct Greeting {
    /// Without its constants.
    pub signature: Signature,
    /// The name of the function that states the game.
    pub game: String,
    pub has_legal: bool,
}

/// Whether a function of this name means something in a rules file.
pub fn is_known(name: &str) -> bool {
    lists_moves(name)
        || ["answer", "legal", "claim"].contains(&name)
        || name.starts_with(FEATURE_PREFIX)
}

pub fn lists_moves(name: &str) -> bool {
    ["moves", "splits", "scores"].contains(&name)
}

struct Declaration<'a> {
    name: &'a str,
    layout: &'a str,
    largest: u64,
    names: Vec<String>,
}

impl<'a> Declaration<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let mut words = line.split(' ');
        let (name, layout, largest) = words.next_tuple()?;
        let names = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        Some(Self { name, layout, largest: largest.parse().ok()?, names })
    }

    fn shape(&self) -> Option<Shape> {
        let list = self.layout.trim_start_matches('n');
        match (self.layout.len() - list.len(), list) {
            (count @ 1..=4, "") => Some(Shape::Numbers(count)),
            (count @ 0..=3, "[n]") => Some(Shape::List(count)),
            (0, "[nn]") => Some(Shape::Pairs),
            (0, "s") => Some(Shape::List(0)),
            _ => None,
        }
    }

    /// A list may gather numbers that the game's function takes one by one.
    fn can_take(&self, layout: &str) -> bool {
        let gathers = |numbers| layout.starts_with(numbers) && !["s", "[nn]"].contains(&layout);
        self.layout == layout || self.layout.strip_suffix("[n]").is_some_and(gathers)
    }
}

pub fn read(lines: &[String], language: Language) -> Result<Greeting> {
    let alphabet = lines.iter().find_map(|line| line.strip_prefix("ALPHABET "));
    let functions =
        lines.iter().filter(|line| !line.starts_with("ALPHABET ") && *line != LISTS_PARTS);
    let functions: Option<Vec<_>> = functions.map(|line| Declaration::parse(line)).collect();
    let functions = functions.with_context(|| format!("its driver said {:?}", lines.join("\n")))?;
    let find = |name: &str| functions.iter().find(|function| function.name == name);

    let games = GAME_FUNCTIONS.iter().filter_map(|&(name, kind)| Some((find(name)?, kind)));
    let (game, function) = match games.collect_vec()[..] {
        [only] => only,
        [] => bail!("it needs a function `moves`, `splits`, `scores` or `answer`"),
        [(first, _), (second, _), ..] => bail!(
            "it has both `{}` and `{}`, and only one may state the game; rename the other",
            first.name,
            second.name
        ),
    };
    let shape = game.shape().with_context(|| {
        format!(
            "the parameters of `{}` are no position, which is one to four integers, up to three \
             integers and then a list of integers, a list of pairs, or a string",
            game.name
        )
    })?;
    if let Some(other) = functions.iter().find(|it| !it.can_take(game.layout)) {
        bail!("`{}` must take the same position as `{}`", other.name, game.name);
    }

    let parts = match shape {
        Shape::Numbers(count) => count,
        Shape::List(parameters) => parameters + 1,
        _ => 1,
    };
    let features = functions.iter().filter_map(|it| it.name.strip_prefix(FEATURE_PREFIX));
    let signature = Signature {
        function: if lines.iter().any(|it| it == LISTS_PARTS) {
            Function::Splits
        } else {
            function
        },
        shape,
        names: if game.names.len() == parts { game.names.clone() } else { Vec::new() },
        alphabet: (game.layout == "s").then(|| letters(alphabet, language)).transpose()?,
        largest: functions.iter().map(|it| it.largest).fold(u64::MAX, u64::min),
        features: features.map(str::to_owned).collect(),
        has_claim: find("claim").is_some(),
        constants: Vec::new(),
    };
    Ok(Greeting { signature, game: game.name.to_owned(), has_legal: find("legal").is_some() })
}

fn letters(alphabet: Option<&str>, language: Language) -> Result<Vec<char>> {
    let alphabet = alphabet
        .context("its position is a string, so it needs a constant ALPHABET, such as \"ab\"")?;
    let letters = Value::parse(alphabet.as_bytes()).ok().and_then(|value| value.letters());
    let letters = letters.filter(|it| !it.is_empty() && !it.iter().any(|it| it.is_control()));
    let letters = letters.context("ALPHABET must be a string of letters, such as \"ab\"")?;
    ensure!(letters.iter().all_unique(), "ALPHABET has a letter twice");
    ensure!(
        language != Language::Cpp || letters.iter().all(char::is_ascii),
        "ALPHABET must be ASCII, since a std::string holds bytes"
    );
    Ok(letters)
}
