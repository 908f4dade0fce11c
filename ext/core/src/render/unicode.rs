//! Box drawing, with a heavy stroke for the path so that it shows without colour.

use std::ops::Range;

use super::Out;
use super::text::{Alphabet, Cells};
use crate::error::Result;

pub struct Unicode;

impl Alphabet for Unicode {
    const BYTE_A_CELL: bool = false;

    fn write(&self, out: &mut Out, row: &Cells, mut columns: Range<usize>) -> Result<()> {
        columns.try_for_each(|column| {
            out.put(match row.ascii[column] {
                b' ' => " ",
                b'\n' => "\n",
                b'#' => "░",
                b'-' => "─",
                b'|' => joint(row, column, ["│", "├", "┤", "┼"]),
                _ if column % row.pitch != 0 => "━",
                _ if column == row.enters => joint(row, column, ["┃", "┡", "┩", "╂"]),
                _ => joint(row, column, ["┃", "┢", "┪", "┿"]),
            })
        })
    }
}

/// Picks the shape for a line with no rung, one on its right, one on its left, or both.
fn joint(row: &Cells, column: usize, shapes: [&'static str; 4]) -> &'static str {
    let is_rung =
        |column: usize| row.ascii.get(column).is_some_and(|cell| !cell.is_ascii_whitespace());
    shapes[usize::from(is_rung(column + 1)) + 2 * usize::from(is_rung(column.wrapping_sub(1)))]
}
