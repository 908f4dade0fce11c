//! A draw as the caller describes it, not yet checked.
//!
//! Each field is a keyword in Ruby, and a key in the newest stored formats, which leave out
//! whatever is at its default. So a default never changes, and a new field needs no new version.

pub mod change;
pub mod date;
pub mod namesakes;
pub mod past;
pub mod people;
pub mod rating;
pub mod round;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::labels::Labels;
use crate::error::{Int, Result};
use crate::support::limits;
use date::Date;
use namesakes::Namesakes;
use people::{Person, small_integer};
use rating::{Rating, RatingBy};
use round::Round;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub names: Arc<Labels>,
    /// With none of `prizes`, `duties`, `teams`, `exchange` and `seats`, people draw for an order.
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
    /// Each category is spread evenly over the teams.
    pub balance: Option<Categories>,
    /// How many of the first blanks are reserves.
    pub reserves: Int,
    /// Groups that share a team.
    pub together: Vec<Vec<Person>>,
    /// The tickets of each name.
    pub weights: Option<Arc<Vec<Int>>>,
    /// A text for each name, for the slip of whoever draws them.
    pub notes: Option<Arc<Vec<String>>>,
    /// The earlier rounds, oldest first.
    pub after: Vec<Arc<Round>>,
    /// Whoever won a prize in them sits out.
    pub once: bool,
    pub sampling: Sampling,
    /// Those who are on the list, with their rules and their past, but not in this round.
    pub absent: Vec<Person>,
    /// 2 says how the earlier rounds count: only stored draws have them with method 1. 3 is the same,
    /// for a plan with arms or with `balance` at tables.
    pub method: Int,
    /// The rows of a plan's picture.
    pub seats: Option<Arc<Labels>>,
    /// Each is a person, and a part of the plan. With other stakes, these two become `avoid`.
    pub only: Vec<Vec<Person>>,
    pub never: Vec<Vec<Person>>,
    /// How strong each of the names is, and by how much the teams may differ. The absent need no rating.
    pub ratings: Option<Arc<Vec<Option<Rating>>>>,
    pub rating_gap: Option<Rating>,
    pub rating_by: RatingBy,
    /// Who is who in the earlier rounds, where their order does not tell.
    pub namesakes: Namesakes,
    /// Where the usual one cannot meet the rules.
    pub layout: Option<Layout>,
    /// Prizes of which none is left over, since someone may have several.
    pub duties: Option<Arc<Labels>>,
    /// No result follows from it.
    pub date: Option<Date>,
    /// Each person is told only their own result. A file has this beside its terms, and outside
    /// any fingerprint, since a draw may become private later.
    #[serde(skip)]
    pub is_private: bool,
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
            absent: Vec::new(),
            method: 1,
            seats: None,
            only: Vec::new(),
            never: Vec::new(),
            ratings: None,
            rating_gap: None,
            rating_by: RatingBy::Mean,
            namesakes: Namesakes::default(),
            layout: None,
            duties: None,
            date: None,
            is_private: false,
        }
    }
}

impl Terms {
    pub fn prizes_or_duties(&self) -> Option<&Arc<Labels>> {
        self.prizes.as_ref().or(self.duties.as_ref())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an Integer or an Array of names")]
pub enum Teams {
    Count(#[serde(deserialize_with = "small_integer")] Int),
    Names(Arc<Labels>),
    /// Each name and its places. It is no map, whose order not every reader of JSON keeps.
    Sized(Vec<(String, i64)>),
}

impl Teams {
    /// The fewest teams of at most `size`, or one fewer if someone would be alone.
    pub fn of_size(size: Int, people: usize) -> Result<Self> {
        let size = limits::size("the size of a team", size, 1, limits::ENTRIES)? as usize;
        let most = if size > 1 { (people / 2).max(1) } else { people };
        Ok(Teams::Count(people.div_ceil(size).min(most) as Int))
    }
}

/// Which of the places are taken, where there are more than people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an Array of sizes or of seats")]
pub enum Layout {
    /// How many are in each team.
    Sizes(Vec<u32>),
    /// In the order of the plan.
    Seats(Arc<Labels>),
}

/// A category for each name, or several such lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an Array of categories, or several")]
pub enum Categories {
    One(Arc<Labels>),
    Several(Vec<Arc<Labels>>),
}

impl Categories {
    pub fn of(lists: Vec<Arc<Labels>>) -> Option<Self> {
        match lists.as_slice() {
            [] => None,
            [only] => Some(Categories::One(Arc::clone(only))),
            _ => Some(Categories::Several(lists)),
        }
    }

    pub fn lists(&self) -> &[Arc<Labels>] {
        match self {
            Categories::One(only) => std::slice::from_ref(only),
            Categories::Several(lists) => lists,
        }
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
