//! The prizes that a draw makes up, in each language.

use std::borrow::Cow;
use std::sync::Arc;

use crate::board::Board;
use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::error::{Field, Result};
use crate::support::language::Language;

impl Language {
    /// A prize as a picture shows it. Only the numbered teams and the reserves are the draw's own words.
    pub fn prize_in<'a>(self, draw: &Draw, prize: &'a str) -> Cow<'a, str> {
        match draw.numbered_kind(prize) {
            Some((key, number)) if self != Language::English => {
                self.sentence(key, &[number]).into()
            }
            _ => prize.into(),
        }
    }

    /// A board of the draw, with its prizes as [`Self::prize_in`] gives them.
    pub fn board_in(self, draw: &Draw, board: Arc<Board>) -> Result<Arc<Board>> {
        let is_reworded = self != Language::English && draw.numbered_word().is_some();
        let Some(prizes) = board.bottom_labels().filter(|_| is_reworded) else { return Ok(board) };
        let prizes = Labels::new(
            Field::draw("labels"),
            prizes.iter().map(|prize| self.prize_in(draw, prize)),
        )?;
        board.with_bottom_labels(prizes).map(Arc::new)
    }
}
