//! HEADING: state the rules of the game here.
//!
//! Then say why the solution is right, and what it costs.

use sg_core::io;

fn main() {
    io::run(|input, output| {
        // For one heap, from which a move takes 1 or 2:
        //     let heap: u64 = input.read()?;
        //     output.line(if heap % 3 == 0 { "second" } else { "first" });
        //     Ok(())
        let _ = (&input, &output);
        todo!("write the solution")
    });
}
