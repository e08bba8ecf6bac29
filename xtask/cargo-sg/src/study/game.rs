//! What a command takes as its game.

use crate::lone_file::LoneFile;
use sg_core::{HeapGame, ParseGameError};
use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;

pub const HELP: &str = "\
    A rules file (.py, .rs or .cpp), an octal or hexadecimal code (0.77, .07, 4.3, 0.3f), a subtraction \
    game (sub:2,5,7, sub:1..10, sub:8.., allbut:2,3, sub:squares, sub:primes, sub:fibonacci), or \
    kayles, dawsons-chess, dawsons-kayles, officers, nim, lasker, grundy or treblecross (0.007, where \
    an empty strip of n cells is the heap n + 2)";

#[derive(Clone)]
pub enum Game {
    Heaps(HeapGame),
    File(LoneFile),
}

impl FromStr for Game {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // 0.cc is a hexadecimal code, unless there is such a file.
        match (text.parse(), LoneFile::new(text)) {
            (_, Some(file)) if file.path.exists() => Ok(Self::File(file)),
            (Ok(game), _) => Ok(Self::Heaps(game)),
            (_, Some(file)) => Ok(Self::File(file)),
            (_, None) if Path::new(text).is_file() || text.contains(['/', '\\']) => {
                Err("the name of a rules file ends in .py, .rs or .cpp".to_owned())
            }
            (Err::<_, ParseGameError>(error), None) => Err(error.to_string()),
        }
    }
}

impl Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Heaps(game) => game.fmt(formatter),
            Self::File(file) => file.path.display().fmt(formatter),
        }
    }
}
