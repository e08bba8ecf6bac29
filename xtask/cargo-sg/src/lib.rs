//! The program behind `cargo sg` and `cargo xtask`.
//!
//! `commands` has a module for each command. They share `project`, which reads a Cargo workspace and
//! adds problems to it; `judge`, which builds and runs a solution as its judge would; `rules_file`, which
//! asks a user's rules about positions; `proof`, which proves formulas about them; and `study`, which
//! computes a game's tables. What is public serves the benchmarks of `xtask`.

// They panic when their stream is closed: use `tell!`, `warn!` or `writeln!`.
#![deny(clippy::print_stderr, clippy::print_stdout)]

#[macro_use]
pub mod terminal;

pub mod commands;
mod file;
mod interruption;
pub mod judge;
pub mod lone_file;
mod output;
pub mod project;
mod proof;
pub mod rules_file;
mod study;

use anyhow::Result;
use clap::{Parser, Subcommand};
use sg_harness::driver::serve_as_probe;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// Solve game problems: find the formula from the rules, check the solution, and submit one file
#[derive(Parser)]
#[command(version, bin_name = terminal::program_name(), max_term_width = 100)]
#[command(after_help = examples!(
    "{sg} guess rules.py",
    "{sg} new my-game",
    "{sg} test my-game",
    "{sg} stress my-game --brute slow.py --gen gen.py",
    "{sg} bundle my-game --judge codeforces -o main.rs",
    "{sg} values kayles -n 100"
))]
struct CommandLine<C: Subcommand> {
    #[command(subcommand)]
    command: C,
}

/// Reads the command line, and gives its command to `run`.
pub fn main<C: Subcommand>(run: impl FnOnce(C) -> Result<()>) -> ExitCode {
    if let Some(status) = serve_as_probe() {
        return status;
    }
    let result = judge::build::serve_as_rustc().unwrap_or_else(|| {
        // Asked for now, since Linux no longer tells the path once the file has been replaced.
        judge::own_executable().ok();
        run(CommandLine::parse_from(terminal::arguments()).command).map(|()| ExitCode::SUCCESS)
    });
    result.unwrap_or_else(|error| {
        // There is nobody to tell, but a check that was cut short has not passed.
        if !is_closed_pipe(&error) {
            tell!("error: {error:#}");
        }
        ExitCode::FAILURE
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}

#[test]
fn every_help_explains_each_argument_and_has_an_example_that_parses() {
    type Line = CommandLine<commands::Command>;
    let broken_word = regex::Regex::new(r"\w- ").unwrap();
    let mut commands = vec![<Line as clap::CommandFactory>::command()];
    while let Some(command) = commands.pop() {
        let name = command.get_name();
        assert!(command.get_about().is_some(), "{name}");
        for argument in command.get_arguments() {
            let help = argument.get_long_help().or(argument.get_help()).map(ToString::to_string);
            let help = help.unwrap_or_else(|| panic!("{name} {}", argument.get_id()));
            let sentences = Vec::from_iter(help.split(". "));
            assert!(itertools::Itertools::all_unique(&mut sentences.iter()), "{help}");
            assert!(!broken_word.is_match(&help), "{help}");
        }
        let ending = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(ending.contains("cargo "), "{name} has no example");
        for (_, example) in ending.lines().filter_map(|line| line.split_once("cargo ")) {
            assert!(!example.contains(['<', '>']), "PowerShell redirects differently: {example}");
            let words = shell_words::split(example).unwrap();
            Line::try_parse_from(words).unwrap_or_else(|error| panic!("{example}: {error}"));
        }
        commands.extend(command.get_subcommands().cloned());
    }
}
