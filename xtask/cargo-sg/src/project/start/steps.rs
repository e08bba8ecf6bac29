//! What to tell the user once a problem is made.

use super::draft::Draft;
use super::plan::{Code, Plan, Template};
use crate::invocation;
use crate::judge::judges;
use crate::project::workspace::Workspace;

/// One line for each file or folder.
pub fn listing(workspace: &Workspace, plan: &Plan) -> Vec<String> {
    let mut lines = Vec::new();
    match &plan.code {
        Code::Crate { folder, files } => {
            lines.push(format!("{}/", workspace.spell(folder)));
            let width = files.iter().map(|file| file.name.len()).max().unwrap_or_default();
            lines.extend(files.iter().map(|it| format!("  {:width$}  {}", it.name, it.purpose)));
        }
        Code::Binary { file, .. } => {
            lines.push(format!("{}, for {}", workspace.spell(&plan.source()), file.purpose));
        }
    }
    lines.push(format!("{}/, for cases: NAME.in and NAME.ans", workspace.spell(&plan.testdata)));
    lines
}

pub fn next_steps(workspace: &Workspace, plan: &Plan, draft: &Draft) -> [String; 2] {
    let (program, id) = (invocation::name(), &draft.id);
    let source = plan.source();
    if plan.template == Template::Problem {
        let rules = workspace.spell(&source.with_file_name("rules.rs"));
        return [
            format!("next: write {rules}, and run `{program} explore {id}`"),
            format!("then: fill in each other todo!(), and run `cargo test -p {id}`"),
        ];
    }

    let name = draft.page.as_ref().map(|page| page.judge()).unwrap_or_default();
    let known = judges::ALL.into_iter().find(|known| known.name == name);
    let output = match known {
        Some(judge) if !judge.takes_rust => "--lang c -o main.c",
        _ => "-o main.rs",
    };
    // A crate has these in its metadata.
    let (mut judge, mut time_limit) = (String::new(), String::new());
    if let Code::Binary { .. } = plan.code {
        if known.is_some() {
            judge = format!(" --judge {name}");
        }
        if let Some(milliseconds) = draft.time_limit_ms {
            time_limit = format!(" --time-limit {}", f64::from(milliseconds) / 1000.0);
        }
    }
    let source = workspace.spell(&source);
    let first = match draft.interactive {
        true => format!("next: write {source}; it is interactive, so try it by hand"),
        false => format!("next: write {source}, and run `{program} test {id}{judge}{time_limit}`"),
    };
    [first, format!("then: run `{program} bundle {id}{judge} {output}`")]
}
