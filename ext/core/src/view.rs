//! What a format gets to see of a draw.

use std::sync::Arc;

use crate::board::Board;
use crate::draw::chance::seed::Seed;
use crate::draw::finished::Draw;
use crate::draw::ladder;
use crate::draw::outcome::chart::Viewpoint;
use crate::draw::outcome::proof::Proof;
use crate::draw::outcome::{Outcome, Standing};
use crate::draw::room::Room;
use crate::error::{BoardError, Result};
use crate::file::json_writer::JsonFile;
use crate::format::Format;
use crate::record::draw::{RecordOptions, write_record};
use crate::support::language::Language;
use crate::support::picture::Picture;
use crate::vector::scene::{Scene, VectorOptions};

/// It decides only where the rungs lie, which must stay so for links that have been sent.
const LOOKS_OF_A_LINK: &str = "told";

#[derive(Clone, Copy, Default)]
pub struct ViewOptions {
    /// Only the winners, with no board.
    pub is_card: bool,
    /// Whether a page holds the record, for people to check. By default it does where the record
    /// tells no more than the page.
    pub has_record: Option<bool>,
    /// Show even a private draw.
    pub disclose: bool,
    pub viewpoint: Viewpoint,
}

pub struct View<'a> {
    outcome: &'a Outcome,
    heading: Option<String>,
    board: Option<Arc<Board>>,
    proof: Proof,
    record: Option<String>,
    fold: Option<u32>,
    is_card: bool,
    viewpoint: Viewpoint,
}

impl<'a> View<'a> {
    pub fn of_draw(draw: &'a Draw, format: Format, options: ViewOptions) -> Result<Self> {
        draw.check_may_show(options.disclose)?;
        let is_harmless = !draw.is_private() && !draw.has_private_rules();
        let is_open_page = matches!(format, Format::Html(VectorOptions { hide: false, .. }));
        let record = (is_open_page && options.has_record.unwrap_or(is_harmless)).then(|| {
            JsonFile(&write_record(&draw.anonymous(), RecordOptions::default())?).to_text()
        });
        Ok(View {
            outcome: draw.outcome(),
            heading: draw.outcome().heading(format.language()),
            board: board_of(draw, format, options.is_card)?,
            proof: draw.proof()?,
            record: record.transpose()?,
            fold: draw.room().map(Room::rows),
            is_card: options.is_card,
            viewpoint: options.viewpoint,
        })
    }

    /// Results that were only told have no seed, so any board that leads to them will do.
    pub fn of_outcome(outcome: &'a Outcome, language: Language) -> Result<Self> {
        let Standing { goals, goal_labels, .. } = &outcome.standing;
        let board = outcome.has_board().then(|| {
            let board = ladder::build(goals, &Seed::new(LOOKS_OF_A_LINK)?)?;
            let labels = (outcome.start_labels()?, goal_labels.try_clone()?);
            outcome.board_in(language, board.with_labels(Some(labels.0), Some(labels.1))?.into())
        });
        let (board, proof) = (board.transpose()?, Proof::default());
        Ok(View {
            outcome,
            heading: outcome.heading(language),
            board,
            proof,
            record: None,
            fold: None,
            is_card: false,
            viewpoint: Viewpoint::Pupils,
        })
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            title: self.heading.as_deref(),
            proof: Some(&self.proof),
            record: self.record.as_deref(),
            fold: self.fold,
            is_card: self.is_card,
            viewpoint: self.viewpoint,
            ..Scene::of_outcome(self.outcome, self.board.as_deref())
        }
    }
}

/// A covered page needs the real board, to play it, but other covered pictures hold no trace of
/// the result.
fn board_of(draw: &Draw, format: Format, is_card: bool) -> Result<Option<Arc<Board>>> {
    let (hide, language, can_list_results) = match format {
        Format::Ascii(options) | Format::Unicode(options) => (options.hide, None, false),
        Format::Svg(options)
        | Format::Html(options)
        | Format::Png(options)
        | Format::Pdf(options) => (options.hide, options.language, true),
    };
    let board = match (is_card, hide && !matches!(format, Format::Html(_))) {
        (true, _) if hide => return Err(BoardError::HiddenCard.into()),
        (true, _) => return Ok(None),
        (false, true) => Arc::new(draw.preview()?),
        // A still picture of a seating is its chart, unless it is to show one path.
        (false, false) if draw.outcome().plan.is_some() && !format.needs_board() => {
            return Ok(None);
        }
        (false, false) if can_list_results && !draw.outcome().has_board() => return Ok(None),
        (false, false) => Arc::clone(draw.board()?),
    };
    draw.outcome().board_in(language.unwrap_or_default(), board).map(Some)
}
