//! Asks rustc which of the impls that a library has on demand a bundle calls.

use crate::editions::Compiler;
use crate::graph::Project;
use crate::load::is_on_demand;
use crate::print::Bundle;
use crate::source::Location;
use itertools::Itertools;

/// Where the functions that rustc builds for the bundle came from. `None` if it has no impl on demand,
/// or if the judge's build may call other functions than this machine's.
pub fn functions(project: &Project, bundle: &Bundle, compiler: &Compiler) -> Option<Vec<Location>> {
    let text = bundle.readable();
    let origins = || text.lines().zip(1..).map(|(line, number)| (line, bundle.origin(number)));
    let files = origins().filter_map(|(_, origin)| Some(&origin?.file)).unique().collect_vec();
    let libraries = project.crates[1..].iter();
    let offering = libraries.filter(|of| files.iter().any(|file| is_on_demand(of, file)));
    let offering = offering.map(|of| of.package.name.as_str()).collect_vec();

    let has_other_cfg = origins().any(|(line, origin)| {
        line.contains("cfg") && !origin.is_some_and(|it| offering.contains(&it.package.as_str()))
    });
    // Cargo would have to build a provided crate first, which is too slow for what is gained.
    let names_provided = project.provided().keys().any(|name| text.contains(name));
    if offering.is_empty() || has_other_cfg || names_provided {
        return None;
    }
    let lines = function_lines(&compiler.llvm_of_bundle(&text).ok()?)?;
    Some(lines.into_iter().filter_map(|line| bundle.origin(line).cloned()).collect())
}

/// Reads debug information such as `!7 = distinct !DISubprogram(name: "f", file: !2, line: 30, ...)`.
fn function_lines(llvm: &str) -> Option<Vec<usize>> {
    let own_file = format!(" = !DIFile(filename: \"{}\"", crate::editions::BUNDLE);
    let (file, _) = llvm.lines().find_map(|line| line.split_once(&own_file))?;
    let before_line = format!(" file: {file}, line: ");
    let functions = llvm.lines().filter(|line| line.contains("!DISubprogram("));
    let lines = functions.filter_map(|line| line.split_once(&before_line)?.1.split(',').next());
    lines.map(|line| line.parse().ok()).collect()
}
