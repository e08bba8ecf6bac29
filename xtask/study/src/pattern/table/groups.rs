//! Positions under headings, as text.

use std::fmt::{self, Debug, Display};

const LINE_WIDTH: usize = 100;

pub(super) struct Group<'a, P> {
    pub heading: String,
    pub positions: Vec<&'a P>,
}

pub(super) struct Groups<'a, P>(pub Vec<Group<'a, P>>);

impl<P: Debug> Display for Groups<'_, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = Vec::new();
        for Group { heading, positions } in &self.0 {
            let mut line = format!("{heading}:");
            for position in positions {
                let text = format!(" {position:?}");
                if line.len() + text.len() > LINE_WIDTH {
                    lines.push(std::mem::replace(&mut line, " ".to_owned()));
                }
                line += &text;
            }
            lines.push(line);
        }
        formatter.write_str(&lines.join("\n"))
    }
}
