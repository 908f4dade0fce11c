//! A draw as people type it: lists, tables, columns and typed rules. They give a `Request`, and a
//! summary of what was read, which is the one chance to notice a list that was meant otherwise.

mod absent;
mod changes;
pub mod chosen;
mod columns;
mod lists;
mod numbers;
pub mod past;
pub mod plan;
pub mod preview;
mod reading;
pub mod remarks;
mod rules;
mod to_request;
mod wishes;

use std::sync::Arc;

use serde::Deserialize;

use crate::board::labels::Labels;
use crate::draw::terms::Teams;
use crate::error::{Int, Result};
use crate::list::doubt::Answer;
use chosen::Chosen;
use past::Past;
use to_request::Lists;

/// Each field is a flag of the command line, as it was typed.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flags {
    pub names: Option<String>,
    pub numbers: Option<String>,
    pub sheet: Option<String>,
    pub column: Option<String>,
    #[serde(rename = "where")]
    pub filters: Vec<String>,
    pub id_column: Option<String>,
    pub unique: bool,
    pub heading: Option<bool>,
    pub as_typed: bool,
    pub tidy: bool,

    pub prizes: Option<String>,
    /// They are read as prizes are. On a screen, they may be `listed` or in the file of the prizes.
    pub duties: Option<String>,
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
    pub rating_by: Option<String>,
    pub rating: Vec<String>,
    pub category: Vec<String>,
    pub circle: Option<bool>,
    pub reserves: Option<Int>,
    pub together: Vec<String>,
    pub together_column: Vec<String>,
    pub never: Vec<String>,
    pub only: Vec<String>,
    pub never_column: Vec<String>,
    pub only_column: Vec<String>,
    pub weight_column: Option<String>,
    pub note_column: Option<String>,
    pub once: Option<bool>,
    pub absent: Option<String>,
    pub earlier_rules: Option<bool>,
    pub forget: Vec<String>,
    pub sampling: Option<String>,
    pub private: bool,

    pub date: Option<String>,
    pub every: Option<String>,
    pub away: Vec<String>,
    pub from: Option<String>,
    pub rounds: Option<Int>,

    /// No flag, but in place of `as_typed` and `tidy`, since a screen asks about each list apart.
    pub answers: Option<Answers>,
    /// No flag, but the lists of an earlier draw. Each comes before its flag.
    pub listed: Listed,
    /// No flag, but what is chosen on a screen.
    pub chosen: Chosen,
    /// No flags, but as in a `Request`.
    pub may_begin_anew: bool,
    pub keeps_tickets: bool,
    pub months: Option<u32>,
    /// No flag, but an order in place of the last round's stakes.
    pub order: bool,
    #[serde(skip)]
    pub files: Files,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Listed {
    pub names: Option<Arc<Labels>>,
    pub prizes: Option<Arc<Labels>>,
    pub teams: Option<Teams>,
}

#[derive(Clone, Copy, Default, Deserialize)]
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
    pub duties: Option<File>,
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
