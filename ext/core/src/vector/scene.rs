//! What a picture is of.

use std::borrow::Cow;

use super::geometry::{FEW_LINES, Rows, label_text};
use super::label::End;
use crate::board::Board;
use crate::board::trace::Paths;
use crate::draw::outcome::Outcome;
use crate::draw::outcome::chart::{Chart, Viewpoint};
use crate::draw::outcome::proof::Proof;
use crate::error::Result;
use crate::support::language::Language;

#[derive(Clone, Copy, Default)]
pub struct VectorOptions {
    pub paths: Paths,
    /// Cover the rungs.
    pub hide: bool,
    /// A picture with none is in English, and a page follows the browser.
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Default)]
pub struct Scene<'a> {
    /// A card has none, and nor does a very large draw.
    pub board: Option<&'a Board>,
    pub outcome: Option<&'a Outcome>,
    pub title: Option<&'a str>,
    /// Whether only the winners were asked for.
    pub is_card: bool,
    pub proof: Option<&'a Proof>,
    /// A covered page has a picture of the results, which must not show the seed either.
    pub hides_seed: bool,
    /// For a room, the rows above its fold.
    pub fold: Option<u32>,
    /// The draw's JSON, for a page to save.
    pub record: Option<&'a str>,
    pub viewpoint: Viewpoint,
}

/// A name and what it got.
pub type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

impl<'a> Scene<'a> {
    pub fn of_board(board: &'a Board, title: Option<&'a str>) -> Self {
        Scene { board: Some(board), title, ..Scene::default() }
    }

    pub fn of_outcome(outcome: &'a Outcome, board: Option<&'a Board>) -> Self {
        Scene { board, outcome: Some(outcome), ..Scene::default() }
    }

    pub fn chart(&self) -> Option<Chart<'a>> {
        self.outcome?.chart(self.viewpoint)
    }

    /// Whether the results are given in words, because there is no board or too many paths.
    pub fn lists_results(&self, options: VectorOptions) -> bool {
        let is_crowded =
            |board: &Board| board.width > FEW_LINES && matches!(options.paths, Paths::All);
        !options.hide && self.board.is_none_or(is_crowded)
    }

    pub fn rows(&self, hide: bool) -> Rows {
        match self.fold {
            _ if hide => Rows::Hidden,
            Some(rows) => Rows::FoldedAfter(rows),
            None => Rows::Plain,
        }
    }

    /// The paths that a still picture shows.
    pub fn paths(&self, options: VectorOptions) -> Paths {
        if options.hide || self.lists_results(options) { Paths::None } else { options.paths }
    }

    /// Everyone's result, in the order of the names.
    pub fn pairs(&self) -> Result<Vec<Pair<'a>>> {
        match (self.outcome, self.board) {
            (Some(outcome), _) => outcome.all_told_apart(),
            (None, Some(board)) => {
                let mut pairs = Vec::new();
                for (start, goal) in (0..).zip(board.destinations(1)?) {
                    let pair = (
                        label_text(board, End::Top, start),
                        label_text(board, End::Bottom, goal.0),
                    );
                    pairs.push(pair);
                }
                Ok(pairs)
            }
            (None, None) => Ok(Vec::new()),
        }
    }

    /// A hidden draw keeps its seed.
    pub fn proof_rows(&self, hide: bool) -> Vec<(&'static str, String)> {
        self.proof.map_or(Vec::new(), |proof| proof.rows(hide || self.hides_seed))
    }
}
