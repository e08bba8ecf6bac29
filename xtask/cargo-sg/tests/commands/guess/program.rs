//! Many expressions in one Rust program, with warnings denied and overflow checks on.

use assert_cmd::Command;
use itertools::Itertools;

#[derive(Default)]
pub struct Program {
    functions: Vec<String>,
    input: String,
    /// Each expression and position, with what it must print.
    expected: Vec<(usize, [u64; 2], Option<String>)>,
}

impl Program {
    /// `rust` must give each answer. Where that is `None`, it only must not panic.
    pub fn expect<T: ToString>(
        &mut self,
        parameters: &str,
        rust: &str,
        answers: impl IntoIterator<Item = ([u64; 2], Option<T>)>,
    ) {
        let (index, result) = (self.functions.len(), std::any::type_name::<T>());
        let result = result.rsplit("::").next().unwrap();
        self.functions
            .push(format!("fn f{index}({parameters}: [u64; 2]) -> {result} {{ {rust} }}"));
        for (position @ [a, b], answer) in answers {
            self.input += &format!("{index} {a} {b}\n");
            self.expected.push((index, position, answer.map(|answer| answer.to_string())));
        }
    }

    pub fn run(self) {
        let calls = (0..self.functions.len()).map(|at| format!("|it| f{at}(it).to_string()"));
        let source = format!(
            "{}
            fn main() {{
                let calls: &[fn([u64; 2]) -> String] = &[{}];
                for line in std::io::stdin().lines() {{
                    let it: Vec<u64> = line.unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
                    println!(\"{{}}\", calls[it[0] as usize]([it[1], it[2]]));
                }}
            }}",
            self.functions.join("\n"),
            calls.format(", ")
        );
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("expressions.exe");
        Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
            .args(["--edition", "2021", "-D", "warnings", "-C", "overflow-checks", "-", "-o"])
            .arg(&program)
            .write_stdin(source)
            .assert()
            .success();

        let output = Command::new(program).write_stdin(self.input).output().unwrap();
        let mut lines = str::from_utf8(&output.stdout).unwrap().lines();
        for (index, position, answer) in self.expected {
            let (line, function) = (lines.next(), &self.functions[index]);
            assert!(line.is_some(), "a panic at {position:?}: {function}");
            assert_eq!(line, answer.as_deref().or(line), "at {position:?}: {function}");
        }
    }
}
