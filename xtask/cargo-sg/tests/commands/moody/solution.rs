//! Prints the double of a number, except that `FAULT` says what goes wrong from `FROM` on.

use std::env::{args, current_exe, var};
use std::io::Write;

fn main() {
    if args().len() > 1 {
        hang();
    }
    let number: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let from: u32 = var("FROM").unwrap().parse().unwrap();
    match var("FAULT").unwrap().as_str() {
        _ if number < from => {}
        "wrong" => print!("1"),
        "crash" => panic!("out of stones"),
        "overflow" => drop(std::hint::black_box(number + u32::MAX)),
        "unfinished" => todo!("the answer"),
        "flood" => loop {
            print!("{}", "8\n".repeat(1000));
        },
        "hang" => hang(),
        "hang in twos" => {
            std::process::Command::new(current_exe().unwrap()).arg("twin").spawn().unwrap();
            hang()
        }
        "hoard" => drop(std::hint::black_box(vec![1_u8; 40 << 20])),
        "hoard without end" => loop {
            std::hint::black_box(vec![1_u8; 1 << 20].leak());
        },
        _ => {}
    }
    println!("{}", 2 * number);
}

/// Holds a shared lock on the file `ALIVE`, which only the end of the process lets go.
fn hang() -> ! {
    let mut file = std::fs::File::options().append(true).open(var("ALIVE").unwrap()).unwrap();
    file.lock_shared().unwrap();
    file.write_all(b".").unwrap();
    loop {
        std::thread::park();
    }
}
