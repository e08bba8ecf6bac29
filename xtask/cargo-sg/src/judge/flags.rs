//! The flags that `test`, `stress` and `bundle` share.

use crate::judge::judges;
use crate::judge::source::Name;
use crate::project::problem::Compare;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Edition;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Flags {
    /// What judges an output: it gets the files INPUT OUTPUT ANSWER, and exits with 0 to accept or 1
    /// to reject, as in testlib
    #[arg(long, value_name = "PROGRAM", value_parser = Name::here)]
    pub checker: Option<Name>,
    /// What plays against the solution: it gets the files INPUT OUTPUT [ANSWER], talks on its standard
    /// streams, and exits as a checker does
    #[arg(long, value_name = "PROGRAM", value_parser = Name::here)]
    pub interactor: Option<Name>,
    /// What must match the answer [default: as the problem says, or else as its judge does]
    #[arg(long, value_name = "UNIT", value_enum, ignore_case = true)]
    pub compare: Option<Compare>,
    /// Take `Yes` for `YES`
    #[arg(long, value_name = "BOOL", require_equals = true, num_args = 0..=1)]
    #[arg(default_missing_value = "true", hide_possible_values = true)]
    pub ignore_case: Option<bool>,
    /// Accept decimals with this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// How much memory one case may take, such as 256MB [default: the problem's limit, or else 1GB]
    #[arg(long, value_name = "SIZE", value_parser = kibibytes)]
    pub memory_limit: Option<u64>,
    /// Build and run as this judge does [default: the problem's judge, or else the project's]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(judges::ALL.map(|judge| judge.name)))]
    pub judge: Option<String>,
    /// Compile in this edition [default: the package's own, unless the judge lacks it]
    #[arg(long, value_name = "YEAR", value_parser = edition())]
    pub edition: Option<Edition>,
    #[command(flatten)]
    pub features: Features,
}

#[derive(Clone, Default, PartialEq, Eq, clap::Args)]
pub struct Features {
    /// Turn on these features, separated by commas or spaces
    #[arg(short = 'F', long = "features", value_name = "FEATURES")]
    pub named: Vec<String>,
    /// Turn on every feature of the package
    #[arg(long)]
    pub all_features: bool,
    /// Do not turn on the package's default features
    #[arg(long)]
    pub no_default_features: bool,
}

impl Features {
    /// The same choice, for any of Cargo's commands.
    pub fn cargo_flags(&self) -> Vec<String> {
        let mut flags: Vec<_> = self.named.iter().map(|it| format!("--features={it}")).collect();
        if self.all_features {
            flags.push("--all-features".to_owned());
        }
        if self.no_default_features {
            flags.push("--no-default-features".to_owned());
        }
        flags
    }
}

fn edition() -> impl TypedValueParser<Value = Edition> {
    PossibleValuesParser::new(["2018", "2021", "2024"])
        .try_map(|year| serde_json::from_value::<Edition>(year.into()))
}

pub fn tolerance(text: &str) -> Result<f64> {
    require_tolerance(text.parse().context("write a number, such as 1e-6")?)
}

pub fn require_tolerance(error: f64) -> Result<f64> {
    ensure!((0.0..1.0).contains(&error), "a tolerance must be from 0 to below 1, such as 1e-6");
    Ok(error)
}

/// Judges count in powers of 1024, whether they write `MB` or `MiB`.
pub fn kibibytes(text: &str) -> Result<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let in_a_unit = match unit.trim().to_lowercase().trim_end_matches('s') {
        "k" | "kb" | "kib" | "kilobyte" => 1,
        "m" | "mb" | "mib" | "megabyte" => 1 << 10,
        "g" | "gb" | "gib" | "gigabyte" => 1 << 20,
        _ => 0,
    };
    match number.trim().parse::<f64>().map(|number| number * f64::from(in_a_unit)) {
        Ok(kib) if kib >= 1.0 => Ok(kib as u64),
        _ => bail!("write a size with its unit, such as 256MB"),
    }
}

/// `2`, `2s` or `2000ms`.
pub fn seconds(text: &str) -> Result<Duration> {
    let (number, in_a_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    Ok(Duration::try_from_secs_f64(number.trim().parse::<f64>()? / in_a_second)?)
}
