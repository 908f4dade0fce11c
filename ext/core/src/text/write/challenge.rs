//! The picture of the challenge's two functions: numbers, rungs, and perhaps a path of `x`.
//!
//! It has no labels and no options, so its size is known, and it is drawn straight into its text.

use super::ascii::Columns;
use crate::board::trace::cross;
use crate::board::{Board, Line};
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::limits;
use crate::text::layout::digits;

pub struct ChallengePicture<'a> {
    board: &'a Board,
    start: Option<Line>,
    columns: Columns,
}

impl<'a> ChallengePicture<'a> {
    #[inline]
    pub fn new(board: &'a Board, start: Option<Line>) -> Self {
        let columns = Columns { lines: board.width, pitch: digits(board.width) + 1 };
        ChallengePicture { board, start, columns }
    }

    #[inline]
    pub fn size(&self) -> Result<usize> {
        let rows = u64::from(self.board.height) * self.columns.bytes_of_row() as u64;
        limits::output("picture", rows + 2 * self.columns.bytes_of_numbers() as u64)
    }

    /// `text` must be [`size`](Self::size) spaces.
    pub fn draw(&self, text: &mut [u8]) -> Result<()> {
        let columns = self.columns;
        let (top, rest) = text.split_at_mut(columns.bytes_of_numbers());
        let (rows, bottom) = rest.split_at_mut(rest.len() - top.len());
        columns.draw_numbers(top)?;
        columns.draw_numbers(bottom)?;

        let mut rows_with_rungs = self.board.rungs.rows();
        let mut next_with_rungs = rows_with_rungs.next();
        let mut player = self.start.map(|Line(line)| line);
        let mut cancel = CancelCheck::new();
        for index in 0..self.board.height {
            cancel.after(columns.lines as usize)?;
            let row = &mut rows[index as usize * columns.bytes_of_row()..];
            columns.draw_lines(row);
            let came_from = player;
            if let Some(rungs) = next_with_rungs.filter(|rungs| rungs.index == index) {
                columns.draw_rungs(row, rungs);
                player = player.map(|line| cross(rungs, line));
                next_with_rungs = rows_with_rungs.next();
            }
            if let (Some(from), Some(to)) = (came_from, player) {
                row[columns.of_line(from.min(to))..=columns.of_line(from.max(to))].fill(b'x');
            }
        }
        Ok(())
    }
}
