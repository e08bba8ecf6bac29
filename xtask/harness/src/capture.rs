//! A program's streams are files, as on a judge. So a flood takes no memory, and a process that
//! outlives the program keeps no reader waiting.

use bytesize::ByteSize;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::Stdio;

const LINES_SHOWN: usize = 20;
const BYTES_SHOWN: u64 = 2000;

/// A text in a nameless file.
pub(crate) struct Capture(pub(crate) File);

impl Capture {
    pub(crate) fn empty() -> io::Result<Self> {
        tempfile::tempfile().map(Self)
    }

    pub(crate) fn of(bytes: impl AsRef<[u8]>) -> io::Result<Self> {
        let mut capture = Self::empty()?;
        capture.0.write_all(bytes.as_ref())?;
        Ok(capture)
    }

    /// Drops a byte order mark, and decodes the UTF-16 that one announces, as PowerShell's `>` writes it.
    pub(crate) fn of_saved(file: &Path) -> io::Result<Self> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let mut text = decoder.utf8_passthru(true).strip_bom(true).build(fs_err::File::open(file)?);
        let mut capture = Self::empty()?;
        io::copy(&mut text, &mut capture.0)?;
        Ok(capture)
    }

    pub(crate) fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// For a program to read or write from the start.
    pub(crate) fn stream(&self) -> io::Result<Stdio> {
        (&self.0).rewind()?;
        Ok(self.0.try_clone()?.into())
    }

    /// Starts again from the beginning. All readers share one position.
    pub(crate) fn reader(&self) -> io::Result<BufReader<&File>> {
        (&self.0).rewind()?;
        Ok(BufReader::new(&self.0))
    }

    pub(crate) fn start(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader()?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Its start, for a person, with a word on what is left out.
    pub(crate) fn shown(&self, most_bytes: u64) -> io::Result<String> {
        let start = self.start(most_bytes)?;
        let mut shown = String::from_utf8_lossy(&start).trim_end().to_owned();
        if self.size()? > most_bytes {
            shown += &format!("\n... ({} in all)", ByteSize(self.size()?));
        }
        Ok(shown)
    }

    pub(crate) fn first_lines(&self) -> io::Result<String> {
        let start = self.start(BYTES_SHOWN)?;
        let lines = start.split_inclusive(|&byte| byte == b'\n').take(LINES_SHOWN);
        self.shown(lines.map(|line| line.len() as u64).sum())
    }

    pub(crate) fn text(&self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.start(u64::MAX)?).into_owned())
    }
}
