//! The board of a draw that has been held, and what may be shown of it beforehand.

use std::iter::{repeat, repeat_n};
use std::sync::Arc;

use super::finished::Draw;
use super::ladder;
use crate::board::labels::Labels;
use crate::board::{Board, Line};
use crate::error::{Field, Int, LimitError, Result};
use crate::support::limits::FAIR_WIDTH;

impl Draw {
    /// The line on which the person at that position among the names starts.
    pub(crate) fn line_of(&self, person: Line) -> Line {
        self.room().map_or(person, |room| room.players()[person.0 as usize].line)
    }

    /// The number of lines on its board. A room keeps those that nobody took.
    pub fn width(&self) -> usize {
        self.room().map_or(self.outcome().standing.goals.len(), |room| room.lines() as usize)
    }

    /// The board, with the names on top and the prizes below.
    pub fn board(&self) -> Result<&Arc<Board>> {
        if let Some(board) = self.board.get() {
            return Ok(board);
        }
        self.check_has_board()?;
        // It is built outside the lock, so that each caller can be cancelled on its own.
        let board = match self.room() {
            Some(room) => room.whole_board(&self.outcome().standing.goals, &self.seed)?,
            None => ladder::build(&self.outcome().standing.goals, &self.seed)?,
        };
        let board = self.labelled(board, self.outcome().standing.goal_labels.try_clone()?)?;
        Ok(self.board.get_or_init(|| Arc::new(board)))
    }

    /// What may be shown before the result: the labels, less those that the seed decides.
    pub fn preview(&self) -> Result<Board> {
        self.check_has_board()?;
        let (board, standing) = (Board::bare(self.width() as Int, 0)?, &self.outcome().standing);
        if standing.owners.is_some() {
            // Who has a line more than the others is a part of the result.
            let each = self.width() / self.names().count();
            let names =
                self.names().iter().flat_map(|name| repeat_n(name, each)).chain(repeat("?"));
            let names = Labels::new(Field::draw("labels"), names.take(self.width()))?;
            return board.with_labels(Some(names), Some(standing.goal_labels.try_clone()?));
        }
        let goals = match self.changes().is_empty() && !self.outcome().are_duties {
            true => self.spec().venue.goal_labels(&[])?,
            false => standing.goal_labels.try_clone()?,
        };
        self.labelled(board, goals)
    }

    fn labelled(&self, board: Board, goal_labels: Labels) -> Result<Board> {
        match self.room() {
            Some(room) => room.labelled(board, &goal_labels),
            None => board.with_labels(Some(self.outcome().start_labels()?), Some(goal_labels)),
        }
    }

    pub fn check_has_board(&self) -> Result<()> {
        if self.outcome().has_board() {
            return Ok(());
        }
        Err(LimitError::NoBoard { lines: self.width() as u64, limit: FAIR_WIDTH }.into())
    }
}
