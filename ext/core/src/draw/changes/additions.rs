//! What joiners add to the terms. Each person is their [id](super::lineup::Member::id).

use crate::board::labels::Labels;
use crate::draw::rules::behaviour::Privacy;
use crate::draw::terms::Terms;
use crate::draw::terms::namesakes::Namesakes;
use crate::draw::terms::people::{Id, Person};
use crate::draw::terms::rating::Rating;
use crate::error::{Field, Finding, Result};

#[derive(Clone, Default)]
pub struct Additions {
    pub newcomers: Vec<String>,
    /// The ids of those of them whose number is stated, and that number.
    pub numbers: Vec<(u32, u32)>,
    pub notes: Vec<(usize, String)>,
    /// Of each joining in turn.
    pub rules: Vec<JoinersRules>,
    /// What a verifier says of those.
    pub told: Vec<(Finding, Privacy)>,
}

/// What a joiner was given, which the series takes on. It has their standing facts already.
#[derive(Clone, Default)]
pub struct JoinersRules {
    pub id: usize,
    pub own_id: Option<Id>,
    pub apart: Vec<usize>,
    pub together: Vec<usize>,
    /// In an exchange, these are ids.
    pub only: Vec<Person>,
    pub never: Vec<Person>,
    pub rating: Option<Rating>,
    /// For each list of categories.
    pub category: Vec<Option<String>>,
}

impl Additions {
    /// The name of each id.
    pub fn everyone(&self, first: &Labels) -> Result<Labels> {
        let newcomers = self.newcomers.iter().map(String::as_str);
        Labels::new(Field::draw("names"), first.iter().chain(newcomers))
    }

    /// Those of [`everyone`](Self::everyone).
    pub fn namesakes(&self, terms: &Terms) -> Namesakes {
        Namesakes([&terms.namesakes.0[..], &self.numbers].concat())
    }

    /// That of each id. One that someone brought when they joined comes before that of the `terms`.
    pub fn ratings(&self, terms: &Terms) -> Vec<Option<Rating>> {
        let Some(first) = &terms.ratings else { return Vec::new() };
        let mut ratings = first.to_vec();
        ratings.resize(first.len() + self.newcomers.len(), None);
        for joiner in self.rules.iter().filter(|joiner| joiner.rating.is_some()) {
            ratings[joiner.id] = joiner.rating;
        }
        ratings
    }

    /// The same for each list of categories.
    pub fn categories<'a>(&'a self, terms: &'a Terms) -> Vec<Vec<Option<&'a str>>> {
        let mut lists = Vec::new();
        for (nth, first) in terms.balance.iter().flat_map(|all| all.lists()).enumerate() {
            let mut list = Vec::from_iter(first.iter().map(Some));
            list.resize(first.count() + self.newcomers.len(), None);
            for joiner in &self.rules {
                if let Some(Some(category)) = joiner.category.get(nth) {
                    list[joiner.id] = Some(category);
                }
            }
            lists.push(list);
        }
        lists
    }
}
