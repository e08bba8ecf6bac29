//! Threads have the stack that they ask for, and their own `thread_local!`s.

use std::cell::Cell;
use std::thread;

struct Calls(Cell<u32>);

impl Drop for Calls {
    fn drop(&mut self) {
        println!("{} calls", self.0.get());
    }
}

thread_local!(static CALLS: Calls = Calls(Cell::new(0)));

fn dive(depth: u64) -> u64 {
    CALLS.with(|calls| calls.0.set(calls.0.get() + 1));
    if depth == 0 { 1 } else { dive(depth - 1) % 1_000_003 * 3 + depth }
}

fn words() -> usize {
    println!("{}", dive(1_000_000));
    std::io::stdin().lines().map(|line| line.unwrap().split_whitespace().count()).sum()
}

fn main() -> std::io::Result<()> {
    dive(4);
    let solver = thread::Builder::new().name("solver".into()).stack_size(256 << 20).spawn(words)?;
    let count = solver.join().expect("the solver ends");
    println!("{count}");
    thread::spawn(|| dive(2)).join().unwrap();
    println!("{} calls in main", CALLS.with(|calls| calls.0.get()));
    Ok(())
}
