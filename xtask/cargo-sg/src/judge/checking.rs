//! The flags that say how strictly an output is judged.

use anyhow::{Context, Result, ensure};
use sg_harness::driver::Comparison;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Leniency {
    /// Take `Yes` for `YES`
    #[arg(long)]
    ignore_case: bool,
    /// Accept decimals with this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    tolerance: Option<f64>,
}

impl Leniency {
    pub fn comparison(&self) -> Comparison {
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
