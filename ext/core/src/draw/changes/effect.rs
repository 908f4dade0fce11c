//! What a change did, for those who check the draw.

use crate::error::Finding;
use crate::support::data::Data;

#[derive(Clone)]
pub struct Effect {
    /// `Ann#2` was the second Ann at the time.
    pub name: String,
    pub id: usize,
    pub kind: ChangeKind,
    pub consequence: Consequence,
    /// Whether the record says where a joiner went, so that it does not follow from the seed.
    pub is_place_stated: bool,
    /// Only a change that an earlier release stored can have one.
    pub broken_rule: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ChangeKind {
    Left,
    Joined,
    /// The name is then both of theirs.
    Swapped,
    Moved,
}

#[derive(Clone)]
pub enum Consequence {
    None,
    /// With no heir, it is left over.
    PrizePassed {
        prize: String,
        heir: Option<String>,
    },
    /// Those behind that place moved up.
    PlaceFreed(usize),
    /// The smallest and the largest team differ by two or more.
    TeamsUneven(usize, usize),
    /// Each as `Ann -> Bo`.
    NewResults(Vec<Data<'static>>),
}

impl Effect {
    pub fn new(kind: ChangeKind, name: String, id: usize, consequence: Consequence) -> Self {
        Effect { name, id, kind, consequence, is_place_stated: false, broken_rule: None }
    }

    pub fn told(&self, hides_results: bool) -> Finding {
        let name = self.name.clone();
        let consequence = if hides_results { Consequence::None } else { self.consequence.clone() };
        match (consequence, self.kind == ChangeKind::Left) {
            _ if self.kind == ChangeKind::Swapped => Finding::Swapped { name },
            (Consequence::NewResults(results), _) if self.kind == ChangeKind::Moved => {
                Finding::Moved { name, results }
            }
            _ if self.kind == ChangeKind::Moved => Finding::Moved { name, results: Vec::new() },
            (Consequence::TeamsUneven(least, most), _) => {
                Finding::TeamsUneven { name, least, most }
            }
            (Consequence::None, true) => Finding::Left { name },
            (Consequence::None, false) => Finding::Joined { name },
            (Consequence::PrizePassed { prize, heir }, _) => {
                Finding::PrizePassed { name, prize, heir: heir.unwrap_or_default() }
            }
            (Consequence::PlaceFreed(place), _) => Finding::PlaceFreed { name, place },
            (Consequence::NewResults(results), has_left) => {
                Finding::NewResults { name, has_left, results }
            }
        }
    }
}
