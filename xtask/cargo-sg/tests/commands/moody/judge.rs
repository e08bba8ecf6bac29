//! Its brute force is right, except that `FAULT` says what goes wrong from `FROM` on.

use sg_harness::{Rng, Variety, judge};
use std::env::var;
use std::io::Write;

fn main() -> std::process::ExitCode {
    if let Ok(gate) = var("GATE") {
        wait_at(&gate);
    }
    judge!().stress(generate, brute_force, Variety::Distinct(2)).run()
}

/// Adds a byte to the file, and waits until the test unlocks it.
fn wait_at(gate: &str) {
    let mut file = std::fs::File::options().append(true).open(gate).unwrap();
    file.write_all(b".").unwrap();
    file.lock_shared().unwrap();
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let largest = if var("FAULT").unwrap() == "one-sided" { 0 } else { 10 * size };
    rng.usize(..=largest).to_string()
}

fn brute_force(input: &str) -> String {
    let number: u32 = input.trim().parse().unwrap();
    match var("FAULT").unwrap().as_str() {
        _ if number < var("FROM").unwrap().parse().unwrap() => {}
        "judge panics" => panic!("too many stones"),
        "judge aborts" => std::process::abort(),
        "judge unfinished" => todo!("the brute force"),
        "judge hangs" => loop {
            std::thread::park();
        },
        _ => {}
    }
    (number + number).to_string()
}
