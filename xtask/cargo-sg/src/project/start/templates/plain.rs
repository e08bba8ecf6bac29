//! HEADING: state the rules of the game here.
//!
//! Then say why the solution is right, and what it costs.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    // For one heap, from which a move takes 1 or 2:
    //     let heap: u64 = words.next().unwrap().parse().unwrap();
    //     println!("{}", if heap % 3 == 0 { "second" } else { "first" });
    let _ = &mut words;
    todo!("write the solution")
}
