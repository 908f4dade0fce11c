//! A change to a draw that has been held, as it is asked for and as a record has it.
//!
//! A position is one among the names as they are before the change.

use serde::{Deserialize, Serialize};

use super::people::Person;
use super::rating::Rating;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Without(Person),
    With(Box<Joiner>),
    Swap([Person; 2]),
    /// To that desk or team.
    Move(Person, String),
}

/// Its fields are the stored keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Joiner {
    #[serde(rename = "with")]
    pub name: String,
    /// Those of the people already there from whom they are kept apart, and with whom they stay.
    pub apart: Vec<Person>,
    pub together: Vec<Person>,
    /// Teams, places, parts of the plan, or in an exchange people.
    pub only: Vec<Person>,
    pub never: Vec<Person>,
    pub note: String,
    pub rating: Option<Rating>,
    /// As asked for, any of the draw's categories. As stored, one or none for each of its lists.
    pub category: Vec<Option<String>>,
    /// Their desk or team, where it is not the one that the lot gives.
    pub to: Option<String>,
    /// Those who made room, and where each went.
    pub moved: Vec<(Person, String)>,
}

impl From<&str> for Box<Joiner> {
    fn from(name: &str) -> Self {
        Box::new(Joiner { name: name.into(), ..Joiner::default() })
    }
}
