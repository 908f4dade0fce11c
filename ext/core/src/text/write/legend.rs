//! The labels of a text picture whose lines had to be numbered to fit.

use crate::board::Board;
use crate::error::Result;
use crate::support::writer::{LimitedWriter, Spaces};
use crate::text::layout::{Heading, LabelRow, digits, display_width, tidy};

pub fn write_legend(out: &mut LimitedWriter, board: &Board, columns: usize) -> Result<()> {
    let digits = digits(board.width);
    for (title, labels) in [("Top", board.top_labels()), ("Bottom", board.bottom_labels())] {
        let Heading::Labels(LabelRow { labels, widest, .. }) = Heading::new(labels)? else {
            continue;
        };
        let entries_a_row = (columns / (2 + digits + 1 + widest)).max(1);
        write!(out, "\n{title}:")?;
        let mut owed = 0;
        for (index, label) in labels.iter().map(tidy).enumerate() {
            if index % entries_a_row == 0 {
                out.append("\n")?;
            } else {
                write!(out, "{}", Spaces(owed))?;
            }
            let space = if label.is_empty() { "" } else { " " };
            write!(out, "  {:digits$}{space}{label}", index + 1)?;
            owed = widest + 1 - space.len() - display_width(&label);
        }
    }
    out.append("\n")
}
