//! Results as they are told to others: with no rule and no seed, so that they cannot be checked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::spec::Spec;
use crate::draw::standing::Standing;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::Stakes;
use crate::draw::venue::start_labels;
use crate::error::{Field, FileError, Result};
use crate::format::Format;
use crate::support::language::Language;
use crate::support::picture::Picture;
use crate::vector::page::{Html, MainOfPage};
use crate::vector::scene::{Scene, VectorOptions};

/// In a link of version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToldResults {
    title: Option<String>,
    /// `order`, `prizes`, `teams` or `exchange`.
    stakes: String,
    /// Whether the draw made up `Team 1` or `Reserve 1` itself.
    numbered: bool,
    blank: String,
    /// With their tickets, as a board has them.
    names: Arc<Labels>,
    /// What stands under each line, and the line on which each line ends.
    prizes: Arc<Labels>,
    goals: Vec<u32>,
}

/// One person's result, in a link of version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToldSlip {
    title: Option<String>,
    name: String,
    /// Whether the result is someone to give to.
    gives: bool,
    /// Nothing for a blank that has no words.
    result: String,
    note: String,
}

impl ToldSlip {
    pub fn of(draw: &Draw, person: usize, language: Language) -> Self {
        let prize = draw.prize_of(person);
        ToldSlip {
            title: draw.spec().title().map(String::from),
            name: draw.names()[person].into(),
            gives: draw.spec().stakes.is_exchange(),
            result: if draw.is_loss_without_words(prize) {
                String::new()
            } else {
                language.prize_in(draw, prize).into()
            },
            note: draw.note_for(person).into(),
        }
    }
}

impl ToldResults {
    pub fn of(draw: &Draw) -> Result<Self> {
        let (spec, standing) = (draw.spec(), draw.standing());
        let labels = start_labels(spec, standing)?;
        Ok(ToldResults {
            title: spec.title().map(String::from),
            stakes: spec.stakes.kind().into(),
            numbered: draw.numbered_word().is_some(),
            blank: spec.options.blank.clone(),
            names: Labels::new(Field::draw("names"), labels.iter().take(draw.names().count()))?
                .into(),
            prizes: standing.goal_labels.try_clone()?.into(),
            goals: standing.goals.clone(),
        })
    }

    /// The `main` element of a page that plays them.
    pub fn page(&self, language: Language) -> Result<String> {
        let (draw, options) = (
            self.as_draw()?,
            VectorOptions { language: Some(language), ..VectorOptions::default() },
        );
        let board = Format::Html(options).board_of(&draw, false)?;
        let scene = Scene { hides_seed: true, ..Scene::of_draw(&draw, board.as_deref()) };
        MainOfPage(Html::new(scene, options)?).to_text()
    }

    /// Its spec and its seed do not give its results, so it is fit only to be shown.
    fn as_draw(&self) -> Result<Draw> {
        let ToldResults { title, blank, names, prizes, goals, numbered, .. } = self;
        let mut sorted = goals.clone();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(0..prizes.count() as u32) || names.count() > goals.len() {
            return Err(FileError::BrokenLink.into());
        }
        let options = Terms {
            title: title.clone(),
            blank: blank.clone(),
            names: names.clone(),
            ..Terms::default()
        };
        let mut spec = Spec::new(&options)?;
        spec.rules.reserves = usize::from(*numbered);
        spec.stakes = match self.stakes.as_str() {
            "order" => Stakes::Order,
            "prizes" => Stakes::Prizes(prizes.clone()),
            "teams" => Stakes::Teams { names: prizes.clone(), are_numbered: *numbered },
            "exchange" => Stakes::Exchange,
            _ => return Err(FileError::NewerLink.into()),
        };
        let (names, goals, goal_labels) = (names.clone(), goals.clone(), prizes.try_clone()?);
        Draw::as_told(
            spec,
            Standing { names, ids: None, winning_seats: goals.len(), goals, goal_labels },
        )
    }
}
