//! Writing the row of numbers or labels above or below a text picture.

use super::canvas::Canvas;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::writer::{LimitedWriter, Spaces};
use crate::text::layout::{Heading, LabelRow, digits, display_width, tidy};

#[inline(always)]
pub fn write_heading(
    out: &mut LimitedWriter,
    canvas: &mut Canvas,
    heading: Heading,
    lines: u32,
    pitch: usize,
) -> Result<()> {
    match heading {
        Heading::Numbers => {
            let bytes = draw_numbers(canvas.next_row(out)?, lines, pitch)?;
            canvas.keep(bytes);
            Ok(())
        }
        Heading::Labels(row) => {
            canvas.flush(out)?;
            write_labels(out, row, pitch)
        }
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

/// Draws each number over its line in a bare row, and returns the bytes up to the newline. On a
/// small board, `write!` would take longer than all the rest of the picture.
#[inline(always)]
fn draw_numbers(row: &mut [u8], lines: u32, pitch: usize) -> Result<usize> {
    let (mut end, mut cancel) = (0, CancelCheck::new());
    for line in 0..lines {
        cancel.after(1)?;
        let (start, mut number) = (line as usize * pitch, line + 1);
        end = start + digits(number);
        for digit in row[start..end].iter_mut().rev() {
            (*digit, number) = (b'0' + (number % 10) as u8, number / 10);
        }
    }
    row[end] = b'\n';
    Ok(end + 1)
}
