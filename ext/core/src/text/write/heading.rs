//! Writing the row of numbers or labels above or below a text picture.

use super::ascii::Columns;
use crate::error::Result;
use crate::support::memory::try_from_fn;
use crate::support::writer::{LimitedWriter, Spaces};
use crate::text::layout::{Heading, LabelRow, display_width, tidy};

pub fn write_heading(out: &mut LimitedWriter, heading: Heading, columns: Columns) -> Result<()> {
    match heading {
        Heading::Numbers => {
            let mut text = try_from_fn(columns.bytes_of_numbers(), |_| b' ')?;
            columns.draw_numbers(&mut text)?;
            out.append(text)
        }
        Heading::Labels(row) => write_labels(out, row, columns.pitch),
    }
}

fn write_labels(out: &mut LimitedWriter, row: LabelRow, pitch: usize) -> Result<()> {
    let quote = row.quote;
    // Spaces are owed and not written, so that none trails.
    let mut owed = 0;
    for label in row.labels.iter().map(tidy) {
        if !(label.is_empty() && quote.is_empty()) {
            write!(out, "{}{quote}{label}{quote}", Spaces(std::mem::take(&mut owed)))?;
        }
        owed += pitch - display_width(&label) - 2 * quote.len();
    }
    out.append("\n")
}
