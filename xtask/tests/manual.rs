//! Holds the README and `docs/` to what they show.
//!
//! A `rust` block is a whole program. It reads the `text input` block that follows it, and prints the
//! `text output` block; with no output to show, it must assert something. A `console` block is
//! `cargo sg` commands, each with what it prints, where a line of `...` stands for any lines. It runs
//! beside the `python` blocks that start with their file's name, as in `# halves.py`. The tutorial's
//! blocks are left to `tutorial.rs`.

use assert_cmd::Command;
use cargo_metadata::Message;
use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex::Regex;
use std::path::{Path, PathBuf};

/// The kinds of block that there may be, so that none escapes as `rust,ignore` or `rs`.
const LANGUAGES: [&str; 8] =
    ["rust", "console", "text input", "text output", "text", "sh", "toml", "python"];

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[derive(Default)]
struct Page {
    path: PathBuf,
    blocks: Vec<Block>,
    links: Vec<String>,
    anchors: Vec<String>,
}

struct Block {
    /// The page and the line.
    place: String,
    language: String,
    text: String,
}

impl Page {
    fn read(path: &Path) -> Page {
        let source = fs_err::read_to_string(path).unwrap();
        let mut page = Page { path: path.to_owned(), ..Page::default() };
        let (mut language, mut text) = (String::new(), String::new());
        for (event, range) in Parser::new_ext(&source, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::Start(Tag::CodeBlock(kind)) => {
                    text.clear();
                    language = match kind {
                        CodeBlockKind::Fenced(language) => language.into_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                }
                Event::End(TagEnd::CodeBlock) => {
                    let line = source[..range.start].lines().count() + 1;
                    let place = format!("{}:{line}", path.display());
                    page.blocks.push(Block {
                        place,
                        language: language.clone(),
                        text: text.clone(),
                    });
                }
                Event::Text(words) | Event::Code(words) => text += &words,
                _ => {}
            }
        }
        page
    }
}

/// The name that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    heading.to_lowercase().replace(is_dropped, "").replace(' ', "-")
}

fn pages() -> Vec<Page> {
    let mut paths = ["README.md", "CHANGELOG.md", "docs"].map(|it| repository().join(it)).to_vec();
    let mut pages = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs_err::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(Page::read(&path));
        }
    }
    pages
}

fn blocks() -> Vec<Block> {
    let is_manual =
        |page: &Page| !page.path.ends_with("tutorial.md") && !page.path.ends_with("CHANGELOG.md");
    pages().into_iter().filter(is_manual).flat_map(|page| page.blocks).collect()
}

struct Example {
    program: Block,
    input: String,
    output: String,
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    let mut blocks = blocks().into_iter().peekable();
    while let Some(block) = blocks.next() {
        let Block { place, language, .. } = &block;
        assert!(LANGUAGES.contains(&&**language), "{place}: `{language}` would not be checked");
        assert!(!language.starts_with("text "), "{place}: no Rust block comes before this");
        if language == "rust" {
            let [input, output] = ["text input", "text output"].map(|kind| {
                blocks.next_if(|next| next.language == kind).map_or(String::new(), |it| it.text)
            });
            assert!(!output.is_empty() || block.text.contains("assert"), "{place} checks nothing");
            examples.push(Example { program: block, input, output });
        }
    }
    examples
}

/// The arguments that give `rustc` the two libraries, which the workspace has built already.
fn libraries() -> Vec<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "-p", "sg-study", "--message-format=json"]).current_dir(repository());
    let build = cargo.assert().success();
    let mut arguments = Vec::new();
    for message in Message::parse_stream(&build.get_output().stdout[..]) {
        if let Message::CompilerArtifact(library) = message.unwrap() {
            let file = &library.filenames[0];
            arguments.push(format!("--extern={}={file}", library.target.name));
            arguments.push(format!("-Ldependency={}", file.parent().unwrap()));
        }
    }
    arguments
}

/// Compiles the examples as one program, which runs the one whose index it is given.
fn compile(examples: &[Example], folder: &Path) -> PathBuf {
    let (mut modules, mut mains) = (String::new(), String::new());
    for (index, Example { program, .. }) in examples.iter().enumerate() {
        let code = program.text.replace("fn main()", "pub fn main()");
        modules += &format!("mod example_{index} {{ // {}\n{code}}}\n", program.place);
        mains += &format!("\"{index}\" => example_{index}::main().report(),\n");
    }
    let source = format!(
        "{modules}
        use std::process::{{ExitCode, Termination}};
        fn main() -> ExitCode {{
            match &*std::env::args().nth(1).unwrap() {{ {mains} _ => unreachable!() }}
        }}"
    );
    let executable = folder.join("examples").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc.args(["-", "--edition=2021", "-Dwarnings", "-o"]).arg(&executable).args(libraries());
    rustc.write_stdin(source).assert().success();
    executable
}

fn assert_prints(command: &mut Command, shown: &str, place: &str) {
    let run = command.assert().append_context("block", place.to_owned()).success();
    let printed = String::from_utf8_lossy(&run.get_output().stdout);
    let trimmed = |text: &str| text.trim_end().lines().map(str::trim_end).join("\n");
    let line = |line| if line == "..." { "(?s:.*)".to_owned() } else { regex::escape(line) };
    let pattern = Regex::new(&format!("^{}$", trimmed(shown).lines().map(line).join("\n")));
    assert!(pattern.unwrap().is_match(&trimmed(&printed)), "{place} prints:\n{printed}");
}

#[test]
fn every_rust_block_runs_as_shown() {
    let examples = examples();
    assert!(!examples.is_empty());
    let folder = tempfile::tempdir().unwrap();
    let executable = compile(&examples, folder.path());
    for (index, Example { program, input, output }) in examples.into_iter().enumerate() {
        let mut example = Command::new(&executable);
        assert_prints(example.arg(index.to_string()).write_stdin(input), &output, &program.place);
    }
}

#[test]
fn every_console_block_runs_as_shown() {
    let sessions = blocks().into_iter().filter(|block| block.language == "console").collect_vec();
    assert!(!sessions.is_empty());
    let folder = tempfile::tempdir().unwrap();
    for Block { place, text, .. } in blocks().iter().filter(|block| block.language == "python") {
        let name = text.lines().next().and_then(|line| line.strip_prefix("# "));
        if let Some(file) = name.filter(|it| it.ends_with(".py")).map(|it| folder.path().join(it)) {
            let is_free = fs_err::read_to_string(&file).ok().is_none_or(|other| other == *text);
            assert!(is_free, "{place}: another block has this name");
            fs_err::write(file, text).unwrap();
        }
    }
    for Block { place, text, .. } in sessions {
        assert!(text.starts_with("$ cargo sg "), "{place} would not be checked");
        for step in text.split("$ cargo sg ").skip(1) {
            let (words, shown) = step.split_once('\n').unwrap();
            let mut program = Command::new(env!("CARGO_BIN_EXE_xtask"));
            program.current_dir(&folder).env("XDG_CACHE_HOME", folder.path());
            assert_prints(program.args(words.split(' ')), shown, &place);
        }
    }
}

#[test]
fn every_link_within_the_repository_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = match file {
                "" => page.path.clone(),
                _ => page.path.with_file_name(file),
            };
            let has_anchor = || Page::read(&path).anchors.iter().any(|it| it == anchor);
            if !(path.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
