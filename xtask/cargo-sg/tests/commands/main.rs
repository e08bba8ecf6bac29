//! The commands, run as a user runs them, on a small workspace of right and wrong solutions.

mod advice;
mod board;
mod bundle;
mod c;
mod closed_streams;
mod fixture;
mod guess;
mod installed;
mod list;
mod long_runs;
mod misere;
mod own_project;
mod play;
mod plot;
mod rules_files;
mod sg;
mod start;
mod stored;
mod stress;
mod test;
