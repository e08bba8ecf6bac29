//! What the commands on heap games share: their flags, and the engine and quotients that they run.

pub mod game;
pub mod job;
pub mod last_heap;
pub mod misere;
mod save;
pub mod solving;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn write_json(
    out: &mut impl std::io::Write,
    value: &impl serde::Serialize,
) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
