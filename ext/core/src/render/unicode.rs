//! Box drawing, with a heavy stroke for the path so that it shows without colour.

use std::ops::Range;

use super::text::{Alphabet, Cells};
use super::{Out, Style};
use crate::error::Result;

pub struct Unicode;

/// Whether a rung meets the line at `column` from the left, and from the right.
fn arms(row: &Cells, column: usize) -> (bool, bool) {
    (column > 0 && row.ascii[column - 1] == b'-', row.ascii[column + 1] == b'-')
}

impl Alphabet for Unicode {
    const BYTE_A_CELL: bool = false;

    fn plain(&self, out: &mut Out, row: &Cells, mut columns: Range<usize>) -> Result<()> {
        columns.try_for_each(|column| {
            out.put(match row.ascii[column] {
                b'|' => match arms(row, column) {
                    (false, false) => "│",
                    (false, true) => "├",
                    (true, false) => "┤",
                    (true, true) => "┼",
                },
                b'-' => "─",
                b'#' => "░",
                b'\n' => "\n",
                _ => " ",
            })
        })
    }

    fn marked(
        &self,
        out: &mut Out,
        row: &Cells,
        mut columns: Range<usize>,
        _: Style,
    ) -> Result<()> {
        columns.try_for_each(|column| {
            if row.ascii[column] == b'-' {
                return out.put("━");
            }
            out.put(match (arms(row, column), column == row.enters) {
                ((false, false), _) => "┃",
                ((false, true), true) => "┡",
                ((false, true), false) => "┢",
                ((true, false), true) => "┩",
                ((true, false), false) => "┪",
                ((true, true), true) => "╂",
                ((true, true), false) => "┿",
            })
        })
    }
}
