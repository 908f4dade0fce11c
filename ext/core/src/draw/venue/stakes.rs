//! What people draw for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use crate::board::labels::Labels;
use crate::draw::terms::{Teams, Terms};
use crate::error::{DrawError, Field, Int, OwnWord, Quoted, Result, TextFault};
use crate::support::by_key::ByKey;
use crate::support::limits;

#[derive(Clone, Debug)]
pub enum Stakes {
    Order,
    /// Or duties.
    Prizes(Arc<Labels>),
    /// They are even, unless each has its number of `places`.
    Teams {
        names: Arc<Labels>,
        are_numbered: bool,
        places: Option<Vec<usize>>,
    },
    Exchange,
    Seats(Arc<Plan>),
}

/// The stakes without their lists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StakesKind {
    Order,
    Prizes,
    Teams,
    Exchange,
    Seats,
}

impl StakesKind {
    /// As data calls each.
    pub const ALL: [(&'static str, StakesKind); 5] = [
        ("order", StakesKind::Order),
        ("prizes", StakesKind::Prizes),
        ("teams", StakesKind::Teams),
        ("exchange", StakesKind::Exchange),
        ("seats", StakesKind::Seats),
    ];

    pub const ANY: &'static [StakesKind] = &[
        StakesKind::Order,
        StakesKind::Prizes,
        StakesKind::Teams,
        StakesKind::Exchange,
        StakesKind::Seats,
    ];

    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// As a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            StakesKind::Order => "an order",
            StakesKind::Exchange => "an exchange",
            StakesKind::Prizes | StakesKind::Teams | StakesKind::Seats => self.key(),
        }
    }
}

impl Stakes {
    pub fn new(terms: &Terms, people: usize) -> Result<Self> {
        match (terms.prizes_or_duties(), &terms.teams, terms.exchange) {
            (None, None, false) if terms.seats.is_none() => Ok(Stakes::Order),

            (None, None, false) => Ok(Stakes::Seats(
                Plan::read(terms.seats.as_deref().map_or("", Labels::joined))?
                    .for_method(terms.method)
                    .into(),
            )),
            _ if terms.seats.is_some() || terms.prizes.is_some() && terms.duties.is_some() => {
                Err(DrawError::ConflictingStakes.into())
            }
            (Some(prizes), None, false) => {
                check_list(if terms.duties.is_some() { "duties" } else { "prizes" }, prizes)?;
                Ok(Stakes::Prizes(Arc::clone(prizes)))
            }
            (None, Some(teams), false) => Stakes::teams(teams, people),
            (None, None, true) if people > 1 => Ok(Stakes::Exchange),
            (None, None, true) => Err(DrawError::LoneExchange.into()),
            _ => Err(DrawError::ConflictingStakes.into()),
        }
    }

    fn teams(option: &Teams, people: usize) -> Result<Self> {
        let teams = match option {
            Teams::Count(count) => *count,
            Teams::Names(names) => names.count() as Int,
            Teams::Sized(all) => all.len() as Int,
        };
        if !(1..=people as Int).contains(&teams) {
            return Err(DrawError::TeamCount { teams, people }.into());
        }
        let field = Field::draw("teams");
        let (names, places) = match option {
            Teams::Count(_) => {
                (Labels::new(field, (1..=teams).map(|team| format!("Team {team}")))?.into(), None)
            }
            Teams::Names(names) => (Arc::clone(names), None),
            Teams::Sized(all) => {
                let places = all.iter().map(|&(_, size)| {
                    limits::size("the size of a team", size.into(), 1, limits::ENTRIES)
                        .map(|size| size as usize)
                });
                (
                    Labels::new(field, all.iter().map(|(name, _)| name))?.into(),
                    Some(places.collect::<Result<_>>()?),
                )
            }
        };
        check_list("teams", &names)?;
        if let Some(equal) = ByKey::new(names.iter())?.members.iter().find(|equal| equal.len() > 1)
        {
            return Err(DrawError::RepeatedTeam { name: Quoted::new(&names[equal[0]]) }.into());
        }
        let has_numbers =
            (1..).zip(names.iter()).all(|(team, name)| name == format!("Team {team}"));
        Ok(Stakes::Teams {
            are_numbered: has_numbers && !matches!(option, Teams::Names(_)),
            names,
            places,
        })
    }

    pub fn own_word(&self, has_reserves: bool) -> OwnWord {
        OwnWord(match self {
            Stakes::Teams { are_numbered: true, .. } => Some("Team"),
            _ => has_reserves.then_some("Reserve"),
        })
    }

    pub fn prizes(&self) -> Option<&Labels> {
        match self {
            Stakes::Prizes(prizes) => Some(prizes),
            _ => None,
        }
    }

    /// The text of each thing that one of `names` could get, but for a blank.
    pub fn awards(&self, names: &Arc<Labels>) -> Result<Arc<Labels>> {
        Ok(match self {
            Stakes::Prizes(awards) | Stakes::Teams { names: awards, .. } => Arc::clone(awards),
            Stakes::Exchange => Arc::clone(names),
            Stakes::Seats(plan) => Arc::clone(&plan.labels),
            Stakes::Order => Labels::new(
                Field::draw("places"),
                (1..=names.count()).map(|place| place.to_string()),
            )?
            .into(),
        })
    }

    pub fn kind(&self) -> StakesKind {
        match self {
            Stakes::Order => StakesKind::Order,
            Stakes::Prizes(_) => StakesKind::Prizes,
            Stakes::Teams { .. } => StakesKind::Teams,
            Stakes::Exchange => StakesKind::Exchange,
            Stakes::Seats(_) => StakesKind::Seats,
        }
    }

    pub fn team_count(&self) -> Option<usize> {
        match self {
            Stakes::Teams { names, .. } => Some(names.count()),
            _ => None,
        }
    }

    pub fn plan(&self) -> Option<&Arc<Plan>> {
        if let Stakes::Seats(plan) = self { Some(plan) } else { None }
    }

    /// The most people that each team may have, where that was given.
    pub fn places(&self) -> Option<&[usize]> {
        if let Stakes::Teams { places, .. } = self { places.as_deref() } else { None }
    }

    pub fn check_room_for(&self, people: usize) -> Result<()> {
        let places =
            self.places().map(|all| all.iter().fold(0, |sum: usize, &own| sum.saturating_add(own)));
        match (self.plan().map(|plan| plan.desks.len()), places) {
            (Some(seats), _) if seats < people => {
                Err(DrawError::TooFewSeats { people, seats }.into())
            }
            (_, Some(places)) if places < people => {
                Err(DrawError::TooFewPlaces { people, places }.into())
            }
            _ => Ok(()),
        }
    }

    pub fn is_exchange(&self) -> bool {
        matches!(self, Stakes::Exchange)
    }
}

pub fn check_list(list: &'static str, entries: &Labels) -> Result<()> {
    if entries.count() == 0 {
        return Err(DrawError::EmptyList { list }.into());
    }
    limits::check_entries(list, entries.count() as Int)?;
    match entries.iter().position(|entry| entry.trim().is_empty()) {
        Some(position) => Err(Field::draw(list).at(position).has(TextFault::EmptyEntry).into()),
        None => Ok(()),
    }
}
