//! A draw as people ask for it: typed lists, tables, columns and typed rules. It gives a spec, and
//! a summary of what was read, which is the one chance to notice a list that was meant otherwise.

mod again;
pub mod asked;
mod changes;
pub mod chosen;
mod lists;
mod numbers;
pub mod past;
pub mod plan;
pub mod preview;
pub mod restrictions;
mod rounds;
mod rules;
pub mod trimmed;
pub mod turnover;
mod wishes;

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::room::RoomOptions;
use crate::draw::spec::Spec;
use crate::draw::terms::{Sampling, Teams, Terms};
use crate::error::{DrawError, Int, Result, Summary};
use crate::list::doubt::Answer;
use crate::list::roster::{Content, Roster, RosterOptions};
use crate::support::choice::choose;
use chosen::{Chosen, Keys};
use past::Past;
use restrictions::add_restrictions;

/// Each field is a flag of the command line, as it was typed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flags {
    pub names: Option<String>,
    pub numbers: Option<String>,
    pub sheet: Option<String>,
    pub column: Option<String>,
    #[serde(rename = "where")]
    pub filters: Vec<String>,
    pub unique: bool,
    pub heading: Option<bool>,
    pub as_typed: bool,
    pub tidy: bool,

    pub prizes: Option<String>,
    pub prize_sheet: Option<String>,
    pub prize_column: Option<String>,
    pub count_column: Option<String>,
    pub teams: Option<String>,
    pub team_size: Option<Int>,
    pub exchange: bool,
    pub seats: Option<String>,
    pub seats_sheet: Option<String>,
    pub blank: Option<String>,
    pub title: Option<String>,

    pub apart: Vec<String>,
    pub apart_column: Vec<String>,
    pub balance_column: Vec<String>,
    pub rating_column: Option<String>,
    pub rating_gap: Option<String>,
    pub circle: bool,
    pub reserves: Int,
    pub together: Vec<String>,
    pub together_column: Vec<String>,
    pub never: Vec<String>,
    pub only: Vec<String>,
    pub never_column: Vec<String>,
    pub only_column: Vec<String>,
    pub weight_column: Option<String>,
    pub note_column: Option<String>,
    pub once: bool,
    pub absent: Option<String>,
    pub earlier_rules: Option<bool>,
    pub sampling: Option<String>,
    pub private: bool,

    /// No flag, but in place of `as_typed` and `tidy`, since a screen asks about each list apart.
    pub answers: Option<Answers>,
    /// No flag, but the lists of an earlier draw. Each comes before its flag.
    pub listed: Listed,
    /// No flag, but what is chosen on a screen.
    pub chosen: Chosen,
    #[serde(skip)]
    pub files: Files,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Listed {
    pub names: Option<Arc<Labels>>,
    pub prizes: Option<Arc<Labels>>,
    pub teams: Option<Teams>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Answers {
    pub names: Option<Answer>,
    /// For the prizes, the teams or the plan.
    pub stakes: Option<Answer>,
    /// For the columns of `apart` and `together`.
    pub groups: Option<Answer>,
}

#[derive(Default)]
pub struct Files {
    pub names: Option<File>,
    pub prizes: Option<File>,
    pub absent: Option<File>,
    pub seats: Option<File>,
    pub avoid: Vec<Past>,
    pub after: Vec<Past>,
}

pub struct File {
    /// What messages call it. Its ending may say that it is a table.
    pub name: String,
    /// A workbook, or text in UTF-8.
    pub bytes: Vec<u8>,
}

impl File {
    /// What `read` makes of its text, with its name before any error.
    fn read_text<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(&String::from_utf8_lossy(&self.bytes)).map_err(|error| error.in_file(&self.name))
    }
}

/// What a request comes to before any rule that names people.
struct Lists {
    terms: Terms,
    people: Roster,
    keys: Keys,
}

impl Flags {
    /// `summary` gets its lines even if this then fails, since they may explain why.
    pub fn spec(&self, summary: &mut Vec<Summary>) -> Result<Spec> {
        self.spec_and_people(summary).map(|(spec, _)| spec)
    }

    /// Also the list of the people, whose other columns may go with the results.
    pub fn spec_and_people(&self, summary: &mut Vec<Summary>) -> Result<(Spec, Roster)> {
        let rounds = self.rounds()?;
        let people = match rounds.last().filter(|_| !self.has_names()) {
            Some(last) => self.told(
                Roster::of_entries(last.still_listed()?.1.iter(), &RosterOptions::default())?,
                summary,
            )?,
            None => self.people(summary)?,
        };
        let lists = self.lists(people, &rounds, summary)?;
        if self.blank.is_some() && lists.terms.prizes.is_none() {
            return Err(DrawError::RuleNeeds { rule: "--blank", needs: "--prizes".into() }.into());
        }
        self.spec_of(lists, summary)
    }

    /// That list alone, for a draw that has been held.
    pub fn roster(&self) -> Result<Roster> {
        self.list(Content::Names)?.read()
    }

    /// A room of so many `lines`, with its title and its stakes.
    pub fn room(&self, lines: u32, rungs: u32, secret: &str) -> Result<RoomOptions> {
        Ok(RoomOptions {
            title: self.title.clone(),
            lines: lines.into(),
            rungs: rungs.into(),
            prizes: self.prizes(lines as usize, &mut Vec::new())?.map(Into::into),
            teams: self.teams(lines as usize)?,
            secret: secret.into(),
            blank: self.blank.clone(),
        })
    }

    fn answers(&self) -> Result<Answers> {
        let answer = Answer::of_flags(self.as_typed, self.tidy)?;
        Ok(self.answers.unwrap_or(Answers { names: answer, stakes: answer, groups: answer }))
    }

    fn spec_of(&self, lists: Lists, summary: &mut Vec<Summary>) -> Result<(Spec, Roster)> {
        let Lists { mut terms, people, keys } = lists;
        self.add_rules(&mut terms, &people, summary)?;
        self.chosen.add_to(&mut terms, &keys)?;
        let mut restrictions = self.restrictions(&terms, &people, summary)?;
        restrictions.extend(self.chosen.restrictions(&keys, terms.exchange)?);
        add_restrictions(&mut terms, &restrictions)?;
        Ok((self.spec_avoiding_the_past(terms, summary)?, people))
    }

    fn lists(
        &self,
        people: Roster,
        rounds: &[Arc<Draw>],
        summary: &mut Vec<Summary>,
    ) -> Result<Lists> {
        let (keys, names) = (self.chosen.keys(&people)?, lists::labels_of(&people)?);
        let absent = self.absentees(&names, &keys, summary)?;
        let (usual, present) = (Terms::default(), names.count() - absent.len());
        let mut terms = Terms {
            names: names.into(),
            absent,
            prizes: self.prizes(present, summary)?.map(Into::into),
            teams: self.teams(present)?,
            exchange: self.exchange,
            seats: self.plan(summary)?,
            blank: self.blank.clone().unwrap_or(usual.blank),
            title: self.title.clone(),
            circle: self.circle,
            reserves: self.reserves,
            once: self.once,
            is_private: self.private,
            sampling: choose(
                "--sampling",
                self.sampling.as_deref().unwrap_or("auto"),
                &Sampling::ALL,
            )?,
            ..usual
        };
        self.add_rounds(&mut terms, rounds, summary)?;
        Ok(Lists { terms, people, keys })
    }
}

/// What an organiser should know of a draw besides its results. With `is_secret`, it names no pair.
pub fn remarks(draw: &Draw, is_secret: bool) -> Result<Vec<Summary>> {
    let terms = draw.spec().terms();
    let has_tickets = draw.spec().constraints.tickets.is_some();
    let method = if has_tickets { Summary::DrawnInTurn } else { Summary::Searched };
    let mut remarks = Vec::from_iter((terms.sampling == Sampling::Search).then_some(method));
    if !terms.after.is_empty() && !terms.once {
        let (repeated, rounds) = (draw.repeated()?, terms.after.len());
        let results: HashSet<_> = draw.results().filter(|_| terms.teams.is_none()).collect();
        let between = |pair| if results.contains(pair) { "->" } else { "&" };
        let shown = repeated
            .iter()
            .filter(|_| !is_secret)
            .map(|pair| format!("{} {} {}", pair.0, between(pair), pair.1));
        remarks.push(Summary::Repeats { repeats: repeated.len(), rounds, which: shown.collect() });
    }
    Ok(remarks)
}
