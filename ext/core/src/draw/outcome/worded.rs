//! The numbered teams and the reserves are the draw's own words, so pictures translate them.

use std::borrow::Cow;
use std::sync::Arc;

use super::Outcome;
use crate::board::Board;
use crate::board::labels::Labels;
use crate::error::{Field, Result};
use crate::support::language::Language;

impl Outcome {
    /// Its title and its date, as far as it has them.
    pub fn heading(&self, language: Language) -> Option<String> {
        match (&self.title, self.date.map(|date| date.in_language(language))) {
            (Some(title), Some(date)) => Some(format!("{title} · {date}")),
            (title, date) => title.clone().or(date),
        }
    }

    pub fn prize_in<'a>(&self, language: Language, prize: &'a str) -> Cow<'a, str> {
        match self.own_word.split(prize) {
            Some((key, number)) if language != Language::English => {
                language.sentence(key, &[number]).into()
            }
            _ => prize.into(),
        }
    }

    /// The same, and after a seat its table, as `C3 (Table 2)`.
    pub fn result_in<'a>(&self, language: Language, prize: &'a str) -> Cow<'a, str> {
        match self.table_of(prize) {
            Some(table) => format!("{prize} ({})", language.sentence("table", &[&table])).into(),
            None => self.prize_in(language, prize),
        }
    }

    /// A board of the draw, with its prizes in that language.
    pub fn board_in(&self, language: Language, board: Arc<Board>) -> Result<Arc<Board>> {
        let is_reworded = language != Language::English && self.own_word.0.is_some();
        let Some(prizes) = board.bottom_labels().filter(|_| is_reworded) else { return Ok(board) };
        let prizes = prizes.iter().map(|prize| self.prize_in(language, prize));
        board.with_bottom_labels(Labels::new(Field::draw("labels"), prizes)?).map(Arc::new)
    }
}
