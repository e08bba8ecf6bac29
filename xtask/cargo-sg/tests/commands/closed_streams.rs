use crate::fixture::{ROOT, target};
use std::process::{Command, Stdio};

#[test]
fn a_closed_stderr_changes_no_status() {
    for (line, code) in [
        ("list --technique none", 0),
        ("bundle right --no-check", 0),
        ("test right", 0),
        ("stress subtly-wrong", 1),
        ("new right", 1),
        ("explore nothing", 1),
        ("sg values no-game", 2),
        ("sg period kayles", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        command.args(line.split(' ')).current_dir(&*ROOT);
        command.env("CARGO_TARGET_DIR", target()).stdout(Stdio::null()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(code), "{line}");
    }
}
