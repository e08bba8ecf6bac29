//! `-o` replaces only what this program wrote, and nobody has changed since.
//!
//! Every output ends in a comment that holds a checksum of the rest.

use crate::file;
use anyhow::{Result, ensure};
use std::path::Path;

/// How a comment opens and closes.
#[derive(Clone, Copy)]
pub struct Comment(&'static str, &'static str);

impl Comment {
    /// In Rust and in C.
    pub const CODE: Self = Self("/*", "*/");
    pub const SMT: Self = Self(";", ";");
    pub const SVG: Self = Self("<!--", "-->");

    /// `text`, and then its mark.
    pub fn mark(self, text: &str) -> String {
        // White space does not count, since git and editors change the ends of lines.
        let visible = text.trim_start_matches('\u{FEFF}').split_whitespace().collect::<String>();
        let checksum = crc32fast::hash(visible.as_bytes());
        format!("{text}\n{} {AUTHOR} {checksum:08x} {}\n", self.0, self.1)
    }

    /// What [`mark`](Self::mark) adds to any text.
    pub fn bytes_of_mark(self) -> usize {
        self.mark("").len()
    }

    fn has_marked(self, text: &str) -> bool {
        let (body, last_line) = text.trim_end().rsplit_once('\n').unwrap_or_default();
        self.mark(body).lines().last() == Some(last_line)
    }
}

const AUTHOR: &str = "Written by cargo sg:";

/// Far above any bundle or picture. A longer file is not read.
const MOST_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Overwrite {
    /// Replace an output file that this program did not write, or that was edited since
    #[arg(long, requires = "output")]
    force: bool,
}

impl Overwrite {
    /// Call it before the work too, so that a slip in the name is caught early.
    pub fn check(&self, file: &Path) -> Result<()> {
        file::check_writable(file)?;
        if self.force || !file.is_file() {
            return Ok(());
        }
        let text = match fs_err::metadata(file)?.len() {
            0 => return Ok(()),
            1..=MOST_BYTES => String::from_utf8(fs_err::read(file)?).unwrap_or_default(),
            _ => String::new(),
        };
        let reason = match text.contains(AUTHOR) {
            true => "was edited after this program wrote it",
            false => "has no mark that this program wrote it",
        };
        ensure!(
            [Comment::CODE, Comment::SMT, Comment::SVG]
                .iter()
                .any(|comment| comment.has_marked(&text)),
            "{} {reason}; choose another name, or pass --force to replace it",
            file.display()
        );
        Ok(())
    }

    pub fn write(&self, file: &Path, marked: &str) -> Result<()> {
        self.check(file)?;
        file::replace(file, marked)
    }
}

#[test]
fn a_mark_survives_new_line_ends_and_no_other_edit() {
    let marked = Comment::CODE.mark("fn main() {\n    one();\n} // No newline");
    for same in [marked.replace('\n', "\r\n"), format!("\u{FEFF}{marked}\n\n")] {
        assert!(Comment::CODE.has_marked(&same), "{same}");
    }
    for edited in [marked.replace("one", "two"), marked.clone() + "// Mine.", "\n".to_owned()] {
        assert!(!Comment::CODE.has_marked(&edited), "{edited}");
    }
}
