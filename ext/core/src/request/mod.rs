//! A draw as people ask for it: typed lists, tables, columns and typed rules. It gives a spec, and
//! a summary of what was read, which is the one chance to notice a list that was meant otherwise.

mod lists;
pub mod past;
mod rules;

use serde::Deserialize;

use crate::draw::options::DrawOptions;
use crate::draw::spec::DrawSpec;
use crate::error::{Int, Result, Summary};

/// Each field is a flag of the command line, as it was typed.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub names: Option<String>,
    pub column: Option<String>,
    #[serde(rename = "where")]
    pub filters: Vec<String>,
    pub unique: bool,
    pub heading: Option<bool>,

    pub prizes: Option<String>,
    pub prize_column: Option<String>,
    pub count_column: Option<String>,
    pub teams: Option<String>,
    pub exchange: bool,
    pub blank: Option<String>,
    pub title: Option<String>,

    pub apart: Vec<String>,
    pub apart_column: Option<String>,
    pub balance_column: Option<String>,
    pub circle: bool,
    pub reserves: Int,

    #[serde(skip)]
    pub files: Files,
}

#[derive(Default)]
pub struct Files {
    pub names: Option<File>,
    pub prizes: Option<File>,
    pub avoid: Vec<File>,
}

pub struct File {
    /// What messages call it. Its ending may say that it is a table.
    pub name: String,
    pub text: String,
}

impl Request {
    /// `summary` gets its lines even if this then fails, since they may explain why.
    pub fn spec(&self, summary: &mut Vec<Summary>) -> Result<DrawSpec> {
        let people = self.people(summary)?;
        let usual = DrawOptions::default();
        let mut options = DrawOptions {
            names: lists::labels_of(&people)?.into(),
            prizes: self.prizes(people.entries().len(), summary)?.map(Into::into),
            teams: self.teams()?,
            exchange: self.exchange,
            blank: self.blank.clone().unwrap_or(usual.blank),
            title: self.title.clone(),
            circle: self.circle,
            reserves: self.reserves,
            ..usual
        };
        self.add_rules(&mut options, &people, summary)?;
        self.spec_avoiding_the_past(options, summary)
    }
}
