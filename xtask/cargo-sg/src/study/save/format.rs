//! The file of a saved run. `docs/heap-games.md` describes it.

use anyhow::{Context, Result, ensure};
use sg_study::engine::{Checkpoint, Earlier};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

const MAGIC: &str = "sg-table ";
const VERSION: &str = "1";
const CHECKSUM_BYTES: u64 = 4;

/// More than any game that a command line can name.
const LONGEST_LINE: u64 = 1 << 22;

const DAMAGED: &str = "it is damaged";

pub struct Header {
    pub game: String,
    pub heaps: u64,
    bytes_a_value: u8,
}

pub fn write(out: &mut dyn Write, game: &str, table: Checkpoint) -> io::Result<()> {
    let (heaps, width) = (table.heaps, table.bytes_a_value());
    let mut summed = Summed { inner: &mut *out, sum: crc32fast::Hasher::new() };
    let header = format!("{MAGIC}{VERSION}\ngame {game}\nheaps {heaps}\nbytes-a-value {width}\n");
    summed.write_all(header.as_bytes())?;
    table.write_to(&mut summed)?;
    let sum = summed.sum.finalize();
    out.write_all(&sum.to_le_bytes())
}

/// Checks the whole file before it gives a value.
pub fn read(file: File) -> Result<(Header, Earlier)> {
    let length = file.metadata()?.len();
    let mut file = BufReader::new(file);
    let header = read_header(&mut file)?;
    let start = file.stream_position()?;
    let values = header.heaps.saturating_mul(header.bytes_a_value.into());
    ensure!(
        length.checked_sub(start + CHECKSUM_BYTES) == Some(values),
        "{DAMAGED}: its {length} bytes do not match the {} heaps that it names",
        header.heaps
    );

    file.rewind()?;
    let mut summed = Summed { inner: io::sink(), sum: crc32fast::Hasher::new() };
    io::copy(&mut file.by_ref().take(start + values), &mut summed)?;
    let mut stored = [0; CHECKSUM_BYTES as usize];
    file.read_exact(&mut stored)?;
    ensure!(summed.sum.finalize().to_le_bytes() == stored, "{DAMAGED}: its checksum is wrong");

    file.seek(SeekFrom::Start(start))?;
    let bytes = Box::new(file.take(values));
    let earlier = Earlier { bytes_a_value: header.bytes_a_value, bytes };
    Ok((header, earlier))
}

pub fn read_header(file: &mut impl BufRead) -> Result<Header> {
    let version = field(file, MAGIC)?.context("it is not a saved run")?;
    ensure!(version.parse::<u32>().is_ok(), DAMAGED);
    ensure!(
        version == VERSION,
        "its format has version {version}, and this program reads {VERSION}"
    );
    let game = field(file, "game ")?.context(DAMAGED)?;
    let heaps = field(file, "heaps ")?.and_then(|text| text.parse().ok()).context(DAMAGED)?;
    let width = field(file, "bytes-a-value ")?.and_then(|text| text.parse().ok());
    let bytes_a_value = width.filter(|width| [1, 2, 4].contains(width)).context(DAMAGED)?;
    Ok(Header { game, heaps, bytes_a_value })
}

/// The rest of the next line, if it starts with `name`.
fn field(file: &mut impl BufRead, name: &str) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    file.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    let rest = line.strip_prefix(name.as_bytes()).and_then(|rest| rest.strip_suffix(b"\n"));
    Ok(rest.map(|rest| String::from_utf8_lossy(rest).into_owned()))
}

struct Summed<W> {
    inner: W,
    sum: crc32fast::Hasher,
}

impl<W: Write> Write for Summed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes)?;
        self.sum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
