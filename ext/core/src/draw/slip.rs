//! Cutting one person's slip out of a draw.

use super::finished::Draw;
use super::outcome::slip::Slip;
use crate::board::labels::Labels;
use crate::board::{Board, Line};
use crate::error::{Field, Result};

impl<'a> Slip<'a> {
    /// `position` is one among the names, as `Outcome::person` checks it.
    pub fn new(draw: &'a Draw, position: usize) -> Result<Self> {
        let ((name, prize), note) =
            (draw.outcome().told_apart(position)?, draw.outcome().note_for(position));
        let lines = draw.outcome().lines_of(position);
        if !draw.outcome().has_board() || lines.len() > 1 {
            return Ok(Slip { name, prize, note, board: None });
        }
        let (whole, start) = (draw.board()?, draw.line_of(Line(lines.start as u32)));
        let mut board = Board::bare(whole.width.into(), whole.height.into())?;
        for crossing in whole.crossings(start)? {
            board.rungs.append(crossing.from.min(crossing.to), crossing.row)?;
        }
        let only = |text, Line(own)| {
            Labels::new(
                Field::draw("labels"),
                (0..whole.width).map(|line| if line == own { text } else { "" }),
            )
        };
        let board = board.with_labels(
            Some(only(&draw.names()[position], start)?),
            Some(only(draw.outcome().prize_of(lines.start), whole.solve(start)?)?),
        )?;
        Ok(Slip { name, prize, note, board: Some((board.into(), start)) })
    }
}
