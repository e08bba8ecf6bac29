//! `values`, `move` and `plot` on rules files, in a folder that has no project.

mod commands;
mod faults;
mod habits;
mod shapes;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const HALVES: &str = "def moves(n):\n    return [n - k for k in range(1, n // 2 + 1)]\n";

/// A rules file alone in a folder, with a cache of its own.
pub struct Rules {
    name: String,
    folder: TempDir,
    cache: TempDir,
}

impl Rules {
    pub fn new(name: &str, source: &str) -> Self {
        let [folder, cache] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let rules = Self { name: name.to_owned(), folder, cache };
        rules.write(name, source);
        rules
    }

    fn write(&self, name: &str, text: &str) {
        fs_err::write(self.folder.path().join(name), text).unwrap();
    }

    /// The file's name goes after the first of the `words`.
    fn process(&self, words: &str) -> std::process::Command {
        let mut words = words.split(' ');
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        command.args(words.next()).arg(&self.name).args(words);
        command.current_dir(&self.folder).env("XDG_CACHE_HOME", self.cache.path());
        command
    }

    pub fn sg(&self, words: &str) -> Command {
        self.process(words).into()
    }

    fn text(&self, words: &str) -> String {
        let run = self.sg(words).assert().success().stderr("");
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{words} --format json"))).unwrap()
    }

    #[track_caller]
    fn assert_refuses(&self, words: &str, messages: &[&str]) {
        let run = self.sg(words).assert().code(1).stdout("");
        let error = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(messages.iter().all(|it| error.contains(it)), "{messages:?} are not in:\n{error}");
    }
}
