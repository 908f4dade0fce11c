//! What a picture is of.

use std::borrow::Cow;

use super::geometry::{FEW_LINES, Rows, label_text};
use super::label::End;
use crate::board::Board;
use crate::board::trace::Paths;
use crate::draw::finished::Draw;
use crate::error::Result;
use crate::support::language::Language;
use crate::support::memory::{try_collect, try_push};

#[derive(Clone, Copy, Default)]
pub struct VectorOptions {
    pub paths: Paths,
    /// Cover the rungs.
    pub hide: bool,
    /// A picture with none is in English, and a page follows the browser.
    pub language: Option<Language>,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// A card has none, and nor does a very large draw.
    pub board: Option<&'a Board>,
    pub draw: Option<&'a Draw>,
    pub title: Option<&'a str>,
    /// Whether only the winners were asked for.
    pub is_card: bool,
    /// Whether even a picture with the results must not show the seed.
    pub hides_seed: bool,
    /// The draw's JSON, for a page to save.
    pub record: Option<&'a str>,
}

/// A name and what it got.
pub type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

impl<'a> Scene<'a> {
    pub fn of_board(board: &'a Board, title: Option<&'a str>) -> Self {
        Scene {
            board: Some(board),
            draw: None,
            title,
            is_card: false,
            hides_seed: false,
            record: None,
        }
    }

    pub fn of_draw(draw: &'a Draw, board: Option<&'a Board>) -> Self {
        let title = draw.spec().title();
        Scene { board, draw: Some(draw), title, is_card: false, hides_seed: false, record: None }
    }

    /// Whether the results are given in words, because there is no board or too many paths.
    pub fn lists_results(&self, options: VectorOptions) -> bool {
        let is_crowded =
            |board: &Board| board.width > FEW_LINES && matches!(options.paths, Paths::All);
        !options.hide && self.board.is_none_or(is_crowded)
    }

    pub fn rows(&self, hide: bool) -> Rows {
        match self.draw.and_then(Draw::room) {
            _ if hide => Rows::Hidden,
            Some(room) => Rows::FoldedAfter(room.rows()),
            None => Rows::Plain,
        }
    }

    /// The paths that a still picture shows.
    pub fn paths(&self, options: VectorOptions) -> Paths {
        if options.hide || self.lists_results(options) { Paths::None } else { options.paths }
    }

    /// Everyone's result, in the order of the names.
    pub fn pairs(&self) -> Result<Vec<Pair<'a>>> {
        match (self.draw, self.board) {
            (Some(draw), _) => {
                try_collect(draw.results().map(|(name, prize)| (name.into(), prize.into())))
            }
            (None, Some(board)) => {
                let mut pairs = Vec::new();
                for (start, goal) in (0..).zip(board.destinations(1)?) {
                    let pair = (
                        label_text(board, End::Top, start),
                        label_text(board, End::Bottom, goal.0),
                    );
                    try_push(&mut pairs, pair)?;
                }
                Ok(pairs)
            }
            (None, None) => Ok(Vec::new()),
        }
    }

    /// What someone needs to check the draw, each after the key of its word. A hidden draw keeps
    /// its seed, and a sealed one has no need to show it.
    pub fn proof(&self, hide: bool) -> Result<Vec<(&'static str, String)>> {
        let Some(draw) = self.draw else { return Ok(Vec::new()) };
        let Some(fingerprint) = draw.fingerprint() else {
            return Ok(if hide || self.hides_seed {
                Vec::new()
            } else {
                vec![("seed", draw.seed().into())]
            });
        };
        let words = draw.shown_words()?.filter(|words| !words.is_empty());
        let words = words.map(|words| ("words", words.join(", ")));
        Ok([("fingerprint", fingerprint.into())].into_iter().chain(words).collect())
    }
}
