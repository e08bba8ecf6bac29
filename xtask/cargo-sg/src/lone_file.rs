//! Builds a lone Rust, C++ or Python file with the user's own tools, in the user's cache.
//!
//! A build has two entries there. One is named after the compiler, its flags and the file's place, and
//! lists the files that the compiler read. The other is the executable, which is named after their
//! contents as well. Each appears in one step, so two runs at once need no lock.

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use sg_harness::driver::Program;
use sg_study::pattern::Language;
use std::cmp::Reverse;
use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

/// The cache keeps this many entries, those that were used last.
const MOST_ENTRIES: usize = 200;
const MOST_SOURCE_BYTES: u64 = 16 << 20;

/// What rustc calls a source that comes from standard input.
pub const RUST_STDIN_NAME: &str = "<anon>";

/// A source file that belongs to no project.
#[derive(Clone, Debug)]
pub struct LoneFile {
    /// As the user gave it.
    pub path: PathBuf,
    pub language: Language,
}

impl LoneFile {
    /// Gives `None` if the name's ending is of no language that we know. The file need not exist.
    pub fn new(path: impl AsRef<Path>) -> Option<Self> {
        let path = path.as_ref();
        let language = match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "rs" => Language::Rust,
            "cpp" | "cc" | "cxx" => Language::Cpp,
            "py" => Language::Python,
            _ => return None,
        };
        Some(Self { path: path.to_owned(), language })
    }

    /// The source, without any byte order mark.
    pub fn text(&self) -> Result<String> {
        let name = self.path.display();
        ensure!(self.path.exists(), "there is no file {name}");
        ensure!(self.path.is_file(), "{name} is not a file");
        let is_short = fs_err::metadata(&self.path)?.len() <= MOST_SOURCE_BYTES;
        ensure!(is_short, "{name} has more than {} MiB", MOST_SOURCE_BYTES >> 20);
        Ok(encoding_rs::UTF_8.decode(&fs_err::read(&self.path)?).0.into_owned())
    }

    /// The file as a program, with no limit on its time. The `flags` go to its compiler or interpreter.
    pub fn build(&self, flags: &[String]) -> Result<Program> {
        match self.language {
            Language::Python => self.text().and_then(|_| self.interpret(&self.path, flags)),
            _ => self.build_as(&self.text()?, flags),
        }
    }

    /// The same, as if the file held `source`.
    pub fn build_as(&self, source: &str, flags: &[String]) -> Result<Program> {
        let cache = etcetera::choose_base_strategy()?.cache_dir().join("cargo-sg").join("builds");
        fs_err::create_dir_all(&cache).context("cannot make the cache; XDG_CACHE_HOME moves it")?;
        if self.language != Language::Python {
            return Ok(Program::new(self.compile(source, flags, &cache)?, Duration::MAX));
        }
        let script = cache.join(format!("{:016x}.py", hash(source)));
        if !reuse(&script) {
            crate::file::replace(&script, source)?;
        }
        self.interpret(&script, flags)
    }

    /// Tells a C++ compiler that the next line is this file's first.
    pub fn line_directive(&self) -> Result<String> {
        let path = std::path::absolute(&self.path)?;
        let path = path.to_string_lossy().replace('\\', r"\\").replace('"', "\\\"");
        Ok(format!("#line 1 \"{}\"", path.replace('\n', r"\n")))
    }

    fn interpret(&self, script: &Path, flags: &[String]) -> Result<Program> {
        let mut program = Program::new(self.tool()?, Duration::MAX);
        let script = std::path::absolute(script)?;
        let script = script.to_str().with_context(|| format!("{script:?} is not Unicode"))?;
        // Without -B, an import would leave a __pycache__ beside the file.
        program.arguments = [&["-B".to_owned()], flags, &[script.to_owned()]].concat();
        Ok(program)
    }

    fn tool(&self) -> Result<PathBuf> {
        let names: &[&str] = match self.language {
            Language::Rust => &["rustc"],
            Language::Cpp => &["c++", "g++", "clang++"],
            // Windows comes with a `python3` that only opens its store.
            Language::Python if cfg!(windows) => &["py", "python", "python3"],
            Language::Python => &["python3", "pypy3"],
        };
        let found = names.iter().find_map(|name| which::which(name).ok()).with_context(|| {
            format!("{} needs `{}`, which is not on the PATH", self.path.display(), names[0])
        })?;
        Ok(std::path::absolute(found)?)
    }

    fn compile(&self, source: &str, flags: &[String], cache: &Path) -> Result<PathBuf> {
        let (tool, path) = (self.tool()?, std::path::absolute(&self.path)?);
        let folder = path.with_file_name("");
        let cannot_run = || format!("cannot run {}", tool.display());
        let version = Command::new(&tool).arg("--version").current_dir(&folder).output();
        let key = hash((&tool, version.with_context(cannot_run)?.stdout, flags, &path, source));
        let list = cache.join(format!("{key:016x}.d"));
        let executable =
            |contents: u64| cache.join(format!("{key:016x}-{contents:016x}{EXE_SUFFIX}"));
        if reuse(&list) {
            let built = executable(hash_contents(&listed_files(&list, &folder)?));
            if reuse(&built) {
                return Ok(built);
            }
        }

        let scratch = tempfile::tempdir_in(cache)?;
        let new_list = scratch.path().join("main.d");
        let output = scratch.path().join(format!("main{EXE_SUFFIX}"));
        let mut command = Command::new(&tool);
        // The source comes from standard input, so that it finds its modules and headers in `folder`.
        let mut input = tempfile::tempfile_in(&scratch)?;
        let started = input.metadata()?.modified()?;
        if self.language == Language::Rust {
            command.args(["-", "--crate-name=main", "--emit=link,dep-info", "--out-dir"]);
            command.arg(scratch.path());
        } else {
            command.args(["-x", "c++", "-", "-MMD", "-MF"]).arg(&new_list).arg("-o").arg(&output);
            writeln!(input, "{}", self.line_directive()?)?;
        }
        input.write_all(source.as_bytes())?;
        input.rewind()?;
        command.args(flags).current_dir(&folder).stdin(input);
        let result = command.output().with_context(cannot_run)?;
        if !result.status.success() {
            let name = self.path.to_string_lossy();
            let errors = String::from_utf8_lossy(&result.stderr);
            let errors = errors.replace(&*path.to_string_lossy(), &name);
            bail!(
                "{name} does not compile:\n{}",
                errors.replace(RUST_STDIN_NAME, &name).trim_end()
            );
        }

        let files = listed_files(&new_list, &folder)?;
        let contents = hash_contents(&files);
        // The compiler may have read such a file as it was before, so no later run may find this build.
        let is_newer = |file: &PathBuf| modified(file).is_some_and(|time| time >= started);
        let built =
            executable(if files.iter().any(is_newer) { fastrand::u64(..) } else { contents });
        // Windows cannot replace what another run has built and started meanwhile.
        fs_err::rename(&output, &built)
            .or_else(|it| if built.exists() { Ok(()) } else { Err(it) })?;
        fs_err::rename(new_list, list)?;
        prune(cache)?;
        Ok(built)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn hash_contents(files: &[PathBuf]) -> u64 {
    hash(Vec::from_iter(files.iter().map(|file| std::fs::read(file).ok())))
}

/// The files in a compiler's rules for `make`, where a backslash escapes a space or a line's end.
fn listed_files(list: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let rules = String::from_utf8_lossy(&fs_err::read(list)?).replace("\\ ", "\0");
    let words = rules.split_ascii_whitespace().filter(|word| *word != "\\" && !word.ends_with(':'));
    let unescaped = |word: &str| word.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
    Ok(words.map(|word| folder.join(unescaped(word))).collect())
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// Whether the cache has this entry, which then counts as new.
fn reuse(entry: &Path) -> bool {
    File::open(entry).map(|file| file.set_modified(SystemTime::now())).is_ok()
}

fn prune(cache: &Path) -> Result<()> {
    let mut entries = Vec::from_iter(fs_err::read_dir(cache)?.flatten().map(|entry| entry.path()));
    entries.sort_by_cached_key(|entry| Reverse(modified(entry)));
    for entry in entries.iter().skip(MOST_ENTRIES) {
        // Another run may be using it, or may have removed it.
        let _ = std::fs::remove_file(entry).or_else(|_| std::fs::remove_dir_all(entry));
    }
    Ok(())
}
