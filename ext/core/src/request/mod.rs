//! A draw as people ask for it: typed lists, tables, columns and typed rules. It gives a spec, and
//! a summary of what was read, which is the one chance to notice a list that was meant otherwise.

mod again;
pub mod chosen;
mod lists;
mod pairs;
pub mod past;
pub mod preview;
mod rules;

use serde::{Deserialize, Serialize};

use crate::draw::finished::Draw;
use crate::draw::room::RoomOptions;
use crate::draw::spec::Spec;
use crate::draw::terms::{Sampling, Terms};
use crate::error::{Int, Result, Summary};
use crate::format::choose;
use crate::list::roster::Roster;
use chosen::{Attendance, Chosen};
use past::Past;

/// Each field is a flag of the command line, as it was typed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub names: Option<String>,
    pub numbers: Option<String>,
    pub sheet: Option<String>,
    pub column: Option<String>,
    #[serde(rename = "where")]
    pub filters: Vec<String>,
    pub unique: bool,
    pub heading: Option<bool>,
    pub as_typed: bool,

    pub prizes: Option<String>,
    pub prize_sheet: Option<String>,
    pub prize_column: Option<String>,
    pub count_column: Option<String>,
    pub teams: Option<String>,
    pub team_size: Option<Int>,
    pub exchange: bool,
    pub blank: Option<String>,
    pub title: Option<String>,

    pub apart: Vec<String>,
    pub apart_column: Option<String>,
    pub balance_column: Option<String>,
    pub circle: bool,
    pub reserves: Int,
    pub together: Vec<String>,
    pub together_column: Option<String>,
    pub never: Vec<String>,
    pub only: Vec<String>,
    pub weight_column: Option<String>,
    pub note_column: Option<String>,
    pub once: bool,
    pub sampling: Option<String>,

    /// No flag, but what is chosen on a screen.
    pub chosen: Chosen,
    #[serde(skip)]
    pub files: Files,
}

#[derive(Default)]
pub struct Files {
    pub names: Option<File>,
    pub prizes: Option<File>,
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
    options: Terms,
    people: Roster,
    attendance: Attendance,
}

impl Request {
    /// `summary` gets its lines even if this then fails, since they may explain why.
    pub fn spec(&self, summary: &mut Vec<Summary>) -> Result<Spec> {
        let people = self.people(summary)?;
        self.spec_of(self.lists(people, summary)?, summary)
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
        })
    }

    fn spec_of(&self, lists: Lists, summary: &mut Vec<Summary>) -> Result<Spec> {
        let Lists { mut options, people, attendance } = lists;
        self.add_rules(&mut options, &people, summary)?;
        self.chosen.add_to(&mut options, &attendance)?;
        self.add_rounds(&mut options, summary)?;
        self.spec_avoiding_the_past(options, summary)
    }

    fn lists(&self, mut people: Roster, summary: &mut Vec<Summary>) -> Result<Lists> {
        let attendance = self.chosen.take_attendance(&mut people)?;
        let usual = Terms::default();
        let options = Terms {
            names: lists::labels_of(&people)?.into(),
            prizes: self.prizes(people.entries().len(), summary)?.map(Into::into),
            teams: self.teams(people.entries().len())?,
            exchange: self.exchange,
            blank: self.blank.clone().unwrap_or(usual.blank),
            title: self.title.clone(),
            circle: self.circle,
            reserves: self.reserves,
            once: self.once,
            sampling: choose(
                "--sampling",
                self.sampling.as_deref().unwrap_or("auto"),
                &Sampling::ALL,
            )?,
            ..usual
        };
        Ok(Lists { options, people, attendance })
    }
}

/// What an organiser should know of a draw besides its results. With `is_secret`, it names no pair.
pub fn remarks(draw: &Draw, is_secret: bool) -> Result<Vec<Summary>> {
    let options = draw.spec().options();
    let mut remarks =
        Vec::from_iter((options.sampling == Sampling::Search).then_some(Summary::Searched));
    if !options.after.is_empty() && !options.once {
        let (repeated, rounds) = (draw.repeated()?, options.after.len());
        let between = if options.teams.is_some() { "&" } else { "->" };
        let shown = repeated
            .iter()
            .filter(|_| !is_secret)
            .map(|(name, other)| format!("{name} {between} {other}"));
        remarks.push(Summary::Repeats { repeats: repeated.len(), rounds, which: shown.collect() });
    }
    Ok(remarks)
}
