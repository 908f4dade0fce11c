//! How the table of a series is read, so that an updated one needs no flags.

use serde::{Deserialize, Serialize};

use crate::draw::rules::Rule;
use crate::support::folding::spelling;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unique: bool,
    pub columns: Vec<UsedColumn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UsedColumn {
    #[serde(rename = "for")]
    pub purpose: Purpose,
    pub heading: String,
    /// What a tick in it stands for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Names,
    Ids,
    Apart,
    Together,
    Only,
    Never,
    Balance,
    Ratings,
    Weights,
    Notes,
}

impl Purpose {
    /// Its cells name results, which mean nothing with other stakes.
    pub fn is_for_one_kind(self) -> bool {
        matches!(self, Purpose::Only | Purpose::Never)
    }

    pub fn rule(self) -> Option<Rule> {
        Some(match self {
            Purpose::Names | Purpose::Ids => return None,
            Purpose::Apart => Rule::Apart,
            Purpose::Together => Rule::Together,
            Purpose::Only => Rule::Only,
            Purpose::Never => Rule::Never,
            Purpose::Balance => Rule::Balance,
            Purpose::Ratings => Rule::Ratings,
            Purpose::Weights => Rule::Weights,
            Purpose::Notes => Rule::Notes,
        })
    }
}

impl UsedColumn {
    /// A rule of groups, limits or categories may have many columns, and anything else has one.
    pub fn replaces(&self, earlier: &UsedColumn) -> bool {
        use Purpose::*;
        let has_many = matches!(self.purpose, Apart | Together | Only | Never | Balance);
        self.purpose == earlier.purpose
            && (!has_many || is_same_heading(&self.heading, &earlier.heading))
    }
}

impl Reading {
    pub fn used_for(&self, purpose: Purpose) -> impl Iterator<Item = &UsedColumn> {
        self.columns.iter().filter(move |column| column.purpose == purpose)
    }

    pub fn heading_of(&self, purpose: Purpose) -> Option<&str> {
        self.used_for(purpose).next().map(|column| &*column.heading)
    }

    /// Takes on how a `later` table was read. A column that it lacked is looked for again next time.
    pub fn update(&mut self, later: &Reading) {
        self.sheet = later.sheet.clone().or(self.sheet.take());
        self.unique = later.unique;
        self.columns.retain(|own| !later.columns.iter().any(|column| column.replaces(own)));
        self.columns.extend_from_slice(&later.columns);
    }
}

pub fn is_same_heading(one: &str, other: &str) -> bool {
    one == other || spelling(one) == spelling(other)
}
