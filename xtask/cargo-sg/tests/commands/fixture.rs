use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Each problem reads a number, and must print its double.
const DOUBLES: &str = "output.line(2 * input.read::<u32>()?);";

const SIGN_IS_FREE: &str = r#"
fn main() -> std::process::ExitCode {
    let check = |_: &str, output: &str, answer: &str| match output.trim_start_matches('-') == answer {
        true => Ok(()),
        false => Err("not the double, with either sign".to_owned()),
    };
    sg_harness::judge!().check(check).run()
}"#;

/// Its brute force is right, and its solution is wrong on one input that no stored case has.
const STRESSED: &str = r#"
fn main() -> std::process::ExitCode {
    let double = |input: &str| (2 * input.trim().parse::<u32>().unwrap()).to_string();
    sg_harness::judge!().stress(|_, size| size.to_string(), double, sg_harness::Variety::Distinct(2)).run()
}"#;

/// Asks for two doubles, one after the other.
const INTERACTIVE: &str = r#"
fn play(input: &str, answer: &str, dialogue: &mut sg_harness::Dialogue) -> Result<(), String> {
    for (number, double) in [(input.trim(), answer.trim()), ("8", "16")] {
        dialogue.send(number);
        if dialogue.receive()? != double {
            return Err(format!("not the double of {number}"));
        }
    }
    Ok(())
}
fn main() -> std::process::ExitCode { sg_harness::judge!().interactive(play).run() }"#;

const WITH_MODULES: &str = r#"
// This comment is kept.
mod outer;
fn main() { sg_core::io::run(|input, output| Ok(output.line(outer::inner::double(input.read()?)))); }
#[cfg(test)]
mod tests_without_a_file;
"#;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The repository's own target folder.
pub fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

/// It lives under `target`, so that later runs find it built.
pub static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fixture");
    mirror_workspace(&root);

    let problem =
        |id: &str, source: &str, judge: Option<&str>| add_problem(&root, id, source, judge);
    let solution = |body: &str| {
        format!("fn main() {{ sg_core::io::run(|input, output| {{ {body} Ok(()) }}); }}")
    };
    problem("right", &solution(DOUBLES), None);
    problem("wordy", &(solution(DOUBLES) + &"\n// A long story.".repeat(2000)), None);
    problem("caseless", &solution(DOUBLES), None);
    problem("wrong", &solution("output.line(1 + input.read::<u32>()?);"), None);
    problem("crashes", "fn main() { panic!(\"out of stones\"); }", None);
    problem("hangs", "fn main() { loop { std::thread::park(); } }", None);
    problem("broken", "fn main() { let () = 1; }", None);
    problem("negated", &solution("output.line(-2 * input.read::<i32>()?);"), Some(SIGN_IS_FREE));
    problem(
        "subtly-wrong",
        &solution("output.line(match input.read()? { 7_u32 => 0, n => 2 * n });"),
        Some(STRESSED),
    );
    // The unfinished line of a solution that dies or stalls must not count as its answer.
    for (id, second_turn) in [
        ("talk-right", DOUBLES),
        ("talk-wrong", "output.line(\"pass\");"),
        ("talk-quits", ""),
        (
            "talk-rambles",
            "output.line(16); input.read::<u32>()?; input.has_more(); output.line(32);",
        ),
        ("talk-crashes", "output.print(1); assert!(!input.has_more(), \"out of stones\");"),
        ("talk-hangs", "output.print(1); while input.has_more() { std::thread::park(); }"),
    ] {
        problem(id, &solution(&format!("{DOUBLES} {second_turn}")), Some(INTERACTIVE));
    }
    for id in ["moody", "moody-edited", "moody-hasty", "moody-saved"] {
        problem(id, include_str!("moody/solution.rs"), Some(include_str!("moody/judge.rs")));
    }
    problem(
        "hoards",
        "fn main() { std::hint::black_box(vec![1_u8; 40 << 20]); println!(\"8\"); }",
        None,
    );
    problem("modular", WITH_MODULES, None);
    write(
        &root.join("problems/modular/src/outer.rs"),
        "\u{FEFF}//! Saved by Notepad.\r\npub mod inner;\r\n// No newline",
    );
    let double = "use sg_core::*;\npub fn double(n: u64) -> Nimber { nim::value(&[2 * n]) }";
    write(&root.join("problems/modular/src/outer/inner/mod.rs"), double);
    root
});

/// Makes `root` the repository's workspace, without its problems. The crates keep their paths and their
/// times, so what is built in [`target`] serves it too, if a command selects `xtask` for its features.
pub fn mirror_workspace(root: &Path) {
    #[cfg(unix)]
    use fs_err::os::unix::fs::symlink;
    #[cfg(windows)]
    use fs_err::os::windows::fs::symlink_dir as symlink;

    let mut manifest: toml_edit::DocumentMut =
        include_str!("../../../../Cargo.toml").parse().unwrap();
    // Solutions are built in a profile of their own, and their cases are tiny.
    manifest["profile"]["release"]["package"]["sg-core"]["opt-level"] = toml_edit::value(0);
    let overrides = manifest["profile"]["dev"]["package"].as_table_mut().unwrap();
    overrides.retain(|name, _| !repository().join("problems").join(name).exists());
    write(&root.join("Cargo.toml"), &manifest.to_string());
    for name in ["Cargo.lock", "rustfmt.toml"] {
        copy(&repository().join(name), &root.join(name));
    }
    for name in ["core", "xtask"].into_iter().filter(|name| !root.join(name).exists()) {
        symlink(repository().join(name), root.join(name)).unwrap();
    }
}

fn add_problem(root: &Path, id: &str, source: &str, judge: Option<&str>) {
    let folder = root.join("problems").join(id);
    let time_limit = match id {
        "hangs" | "talk-hangs" => 100,
        "moody-hasty" => 1000,
        _ => 60_000,
    };
    let mut manifest = format!(
        "[package]\nname = {id:?}\nedition = \"2021\"\nmetadata.problem.time-limit-ms = {time_limit}\n\
         metadata.problem.memory-limit-kb = 32768\n[dependencies]\nsg-core.workspace = true\n"
    );
    if let Some(judge) = judge {
        manifest += "[dev-dependencies]\nsg-harness.workspace = true\n[[test]]\nname = \"judge\"\nharness = false\n";
        write(&folder.join("tests/judge.rs"), judge);
    }
    write(&folder.join("Cargo.toml"), &manifest);
    write(&folder.join("src/main.rs"), source);
    if id != "caseless" && !id.starts_with("moody") {
        write(&root.join("testdata").join(id).join("four.in"), "4\n");
        write(&root.join("testdata").join(id).join("four.ans"), "8\n");
    }
}

/// Leaves an unchanged file alone, so that Cargo does not build it again.
pub fn write(file: &Path, contents: &(impl AsRef<[u8]> + ?Sized)) {
    if fs_err::read(file).ok().as_deref() != Some(contents.as_ref()) {
        fs_err::create_dir_all(file.parent().unwrap()).unwrap();
        fs_err::write(file, contents).unwrap();
    }
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs_err::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        write(to, &fs_err::read(from).unwrap());
    }
}

pub fn in_fixture(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&*ROOT).env("CARGO_TARGET_DIR", target());
    command
}

pub fn cargo_sg(arguments: &[&str]) -> Command {
    in_fixture(env!("CARGO_BIN_EXE_cargo-sg"), arguments)
}
