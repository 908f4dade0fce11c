//! The whole board of a room: the players' rungs, and under the fold a ladder that takes each path
//! on to its result.

use super::Room;
use crate::board::Board;
use crate::board::labels::Labels;
use crate::draw::chance::seed::Seed;
use crate::draw::ladder;
use crate::error::{Field, Result};

const LABELS: Field = Field::draw("labels");

impl Room {
    /// The line of the room for each of the draw's `width` lines: the players' own, and then the
    /// first free ones, for prizes that are left over. The draw's goals lie under the same lines.
    fn lines_in_play(&self, width: usize) -> Vec<u32> {
        let taken = self.players.iter().map(|player| player.line.0);
        let free = (0..).zip(self.names_by_line()).filter(|(_, name)| name.is_empty());
        taken.chain(free.map(|(line, _)| line)).take(width).collect()
    }

    /// Puts the names and the draw's `goal_labels` on a board of the room's width.
    pub(in crate::draw) fn labelled(&self, board: Board, goal_labels: &Labels) -> Result<Board> {
        let mut below = vec![""; self.lines() as usize];
        for (line, label) in self.lines_in_play(goal_labels.count()).iter().zip(goal_labels.iter())
        {
            below[*line as usize] = label;
        }
        let above = Labels::new(LABELS, self.names_by_line())?;
        board.with_labels(Some(above), Some(Labels::new(LABELS, below)?))
    }

    /// The rungs that lead each of the draw's lines to its one of `goals`.
    pub(in crate::draw) fn whole_board(&self, goals: &[u32], seed: &Seed) -> Result<Board> {
        let in_play = self.lines_in_play(goals.len());
        let mut ends: Vec<u32> = (0..self.lines()).collect();
        for (&start, &goal) in in_play.iter().zip(goals) {
            ends[start as usize] = in_play[goal as usize];
        }

        let upper = self.board()?;
        let mut ends_from_fold = ends.clone();
        for (at_fold, end) in upper.destinations(1)?.into_iter().zip(ends) {
            ends_from_fold[at_fold.0 as usize] = end;
        }
        let lower = ladder::build(&ends_from_fold, seed)?;

        let mut board = Board::bare(self.lines().into(), (upper.height + lower.height).into())?;
        let lowered = lower.rungs().map(|[line, row]| [line, upper.height + row]);
        for [line, row] in upper.rungs().chain(lowered) {
            board.rungs.append(line - 1, row - 1)?;
        }
        Ok(board)
    }
}
