//! A change to a draw that has been held, as it is asked for and as a record has it.
//!
//! A position is one among the names as they are before the change.

use serde::{Deserialize, Serialize};

use super::people::{Id, Person};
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
    /// For the series alone.
    pub id: Option<Id>,
    /// Their number among those of their name, where it is not the one that the name alone would give.
    pub namesake: Option<u32>,
    pub standing: StandingFacts,
    /// Their desk or team, where it is not the one that the lot gives.
    pub to: Option<String>,
    /// Those who made room, and where each went.
    pub moved: Vec<(Person, String)>,
}

/// What the series knows of a joiner, and the terms of this round do not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StandingFacts {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<Person>,
    /// The others of each of their groups.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub together: Vec<Vec<Person>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<Person>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub never: Vec<Person>,
    /// Those who must not get the joiner in an exchange, or the new last place in an order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub not_for: Vec<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub category: Vec<Option<String>>,
}

impl From<&str> for Box<Joiner> {
    fn from(name: &str) -> Self {
        Box::new(Joiner { name: name.into(), ..Joiner::default() })
    }
}
