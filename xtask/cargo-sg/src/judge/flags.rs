//! The flags that `test`, `stress` and `bundle` share.

use crate::judge::judges;
use anyhow::{Context, Result, ensure};
use cargo_metadata::Edition;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sg_harness::driver::Comparison;
use std::time::Duration;

#[derive(Clone, Default, clap::Args)]
pub struct Flags {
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

// How strictly an output is judged. A doc comment would become help text.
#[derive(clap::Args)]
pub struct ComparisonFlags {
    /// Take `Yes` for `YES`
    #[arg(long)]
    ignore_case: bool,
    /// Accept decimals with this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    tolerance: Option<f64>,
}

impl ComparisonFlags {
    pub fn get(&self) -> Comparison {
        Comparison { ignore_case: self.ignore_case, tolerance: self.tolerance }
    }
}

fn tolerance(text: &str) -> Result<f64> {
    let error = text.parse().context("write a number, such as 1e-6")?;
    ensure!((0.0..1.0).contains(&error), "it must be from 0 to below 1, such as 1e-6");
    Ok(error)
}

/// `2`, `2s` or `2000ms`.
pub fn seconds(text: &str) -> Result<Duration> {
    let (number, in_a_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    Ok(Duration::try_from_secs_f64(number.trim().parse::<f64>()? / in_a_second)?)
}
