//! The standing facts of members: their groups, their limits and their categories.

use serde::{Deserialize, Serialize};

use super::marks::digest;
use crate::board::labels::Labels;
use crate::draw::terms::people::Person;
use crate::draw::venue::stakes::StakesKind;
use crate::support::folding::spelling;

/// Of `apart` or `together`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// In order.
    pub people: Vec<usize>,
    /// The heading of the column that it came from, and the digest of the value that they share there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

impl Group {
    pub fn of(mut people: Vec<usize>) -> Self {
        people.sort_unstable();
        people.dedup();
        Group { people, column: None, value: None }
    }
}

/// Of `only` or `never`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    pub person: usize,
    /// Prizes, teams, places or parts of a plan, or in an exchange the positions of members.
    pub results: Vec<Person>,
    /// With any other stakes, it waits.
    pub stakes: StakesKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    /// A column's, where one that was typed later counts instead, until the cell changes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_replaced: bool,
}

impl Limit {
    pub fn new(person: usize, results: Vec<Person>, stakes: StakesKind) -> Self {
        Limit { person, results, stakes, column: None, is_replaced: false }
    }

    pub fn counts_for(&self, stakes: StakesKind) -> bool {
        self.stakes == stakes && !self.is_replaced
    }

    /// Its own person, and any receivers.
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.results.iter().filter_map(Person::position).chain([self.person])
    }
}

/// One list of `balance`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CategoryList {
    /// That of each member. A column's are numbers from 1, so that no record has its values.
    pub categories: Vec<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    /// The digest of the value that each of those numbers stands for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
}

impl CategoryList {
    pub fn of(list: &Labels) -> Self {
        CategoryList {
            categories: list.iter().map(|own| Some(own.into())).collect(),
            ..Self::default()
        }
    }

    /// The digest of the value of that member.
    pub fn value_of(&self, member: usize) -> Option<&String> {
        let number: usize = self.categories[member].as_ref()?.parse().ok()?;
        self.values.get(number.checked_sub(1)?)
    }

    /// The category of those who have that value.
    pub fn called(&self, value: &str) -> Option<String> {
        if self.column.is_some() {
            let wanted = digest(value);
            return self
                .values
                .iter()
                .position(|own| *own == wanted)
                .map(|at| (at + 1).to_string());
        }
        let mut all = self.categories.iter().flatten();
        let exact = all.clone().find(|own| *own == value);
        exact.or_else(|| all.find(|own| spelling(own) == spelling(value))).cloned()
    }

    /// Whether a value that nobody has can be a category of its own. Where the categories stand for
    /// values that are not known, it may well be one of those.
    pub fn is_open_to(&self, value: &str) -> bool {
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        let mut all = self.categories.iter().flatten().peekable();
        self.column.is_none()
            && (all.peek().is_none() || is_number(value) || !all.all(|own| is_number(own)))
    }
}
