//! A draw as the caller describes it, not yet checked.
//!
//! Each field is a keyword in Ruby, and a key in the newest stored formats, which leave out
//! whatever is at its default. So a default never changes, and a new field needs no new version.

pub mod people;
pub mod round;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use super::terms::round::Round;
use crate::board::labels::Labels;
use crate::error::Int;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub names: Arc<Labels>,
    /// With none of `prizes`, `teams` and `exchange`, people draw for an order.
    pub prizes: Option<Arc<Labels>>,
    pub teams: Option<Teams>,
    pub exchange: bool,
    /// What those who win no prize get.
    pub blank: String,
    pub title: Option<String>,
    /// Groups, no two of whom share a team or draw each other.
    pub apart: Vec<Vec<Person>>,
    /// Each is a person, and the prize or the person that they must not get.
    pub avoid: Vec<Vec<Person>>,
    /// An exchange forms one loop.
    pub circle: bool,
    /// A category for each name, which is spread evenly over the teams.
    pub balance: Option<Arc<Labels>>,
    /// How many of the first blanks are reserves.
    pub reserves: Int,
    /// Groups that share a team.
    pub together: Vec<Vec<Person>>,
    /// The tickets of each name.
    pub weights: Option<Arc<Vec<Int>>>,
    /// A text for each name, for the slip of whoever draws them.
    pub notes: Option<Arc<Vec<String>>>,
    /// The earlier rounds, oldest first.
    pub after: Vec<Round>,
    /// Whoever won a prize in them sits out.
    pub once: bool,
    pub sampling: Sampling,
}

impl Default for Terms {
    fn default() -> Self {
        Terms {
            names: Arc::default(),
            prizes: None,
            teams: None,
            exchange: false,
            blank: "-".into(),
            title: None,
            apart: Vec::new(),
            avoid: Vec::new(),
            circle: false,
            balance: None,
            reserves: 0,
            together: Vec::new(),
            weights: None,
            notes: None,
            after: Vec::new(),
            once: false,
            sampling: Sampling::Exact,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an Integer or an Array of names")]
pub enum Teams {
    Count(#[serde(deserialize_with = "small_integer")] Int),
    Names(Arc<Labels>),
}

/// Someone whom a rule names. A position among the names, from 0, tells namesakes apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "a name or a position")]
pub enum Person {
    Name(String),
    Position(#[serde(deserialize_with = "small_integer")] Int),
}

impl From<&str> for Person {
    fn from(name: &str) -> Self {
        Person::Name(name.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sampling {
    /// Exact, or the search where that gives up. A draw and a file say which it was.
    #[serde(skip)]
    Auto,
    Exact,
    Search,
}

impl Sampling {
    pub const ALL: [(&'static str, Sampling); 3] =
        [("auto", Sampling::Auto), ("exact", Sampling::Exact), ("search", Sampling::Search)];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

/// Serde reads no 128-bit number inside an untagged enum.
fn small_integer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Int, D::Error> {
    i64::deserialize(deserializer).map(Int::from)
}
