//! HEADING: state the rules of the game here.
//!
//! Then say why the solution is right, and what it costs.

fn main() {
    // The judge's input never ends, so read a line at a time. `println!` flushes its line.
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    // For one question and its reply:
    //     let heap: u64 = lines.next().unwrap().trim().parse().unwrap();
    //     println!("{}", if heap % 3 == 0 { "second" } else { "first" });
    let _ = &mut lines;
    todo!("write the solution")
}
