//! What one person may be shown of a secret draw.

use super::finished::Draw;
use crate::board::labels::Labels;
use crate::board::{Board, Line};
use crate::error::{Field, Result};

pub struct Slip<'a> {
    pub name: &'a str,
    pub prize: &'a str,
    pub note: &'a str,
    /// The person's own two labels, and only the rungs that their path crosses, which starts there.
    pub board: Option<(Board, Line)>,
}

impl<'a> Slip<'a> {
    /// `position` is one among the names, as [`Draw::person`] checks it.
    pub fn new(draw: &'a Draw, position: usize) -> Result<Self> {
        let (name, prize, note) =
            (&draw.names()[position], draw.prize_of(position), draw.note_for(position));
        if !draw.has_board() {
            return Ok(Slip { name, prize, note, board: None });
        }
        let (whole, start) = (draw.board()?, draw.line_of(Line(position as u32)));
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
        let board =
            board.with_labels(Some(only(name, start)?), Some(only(prize, whole.solve(start)?)?))?;
        Ok(Slip { name, prize, note, board: Some((board, start)) })
    }
}
