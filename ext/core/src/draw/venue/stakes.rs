//! What people draw for.

use std::sync::Arc;

use crate::board::labels::Labels;
use crate::draw::terms::{Teams, Terms};
use crate::error::{DrawError, Field, Int, Quoted, Result, TextFault};
use crate::support::by_key::ByKey;
use crate::support::limits;

#[derive(Clone, Debug)]
pub enum Stakes {
    Order,
    Prizes(Arc<Labels>),
    Teams { names: Arc<Labels>, are_numbered: bool },
    Exchange,
}

impl Stakes {
    pub fn new(options: &Terms, people: usize) -> Result<Self> {
        match (&options.prizes, &options.teams, options.exchange) {
            (None, None, false) => Ok(Stakes::Order),
            (Some(prizes), None, false) => {
                check_list("prizes", prizes)?;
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
        };
        if !(1..=people as Int).contains(&teams) {
            return Err(DrawError::TeamCount { teams, people }.into());
        }
        let Teams::Names(names) = option else {
            let names =
                Labels::new(Field::draw("teams"), (1..=teams).map(|team| format!("Team {team}")))?;
            return Ok(Stakes::Teams { names: names.into(), are_numbered: true });
        };
        check_list("teams", names)?;
        if let Some(equal) = ByKey::new(names.iter())?.members.iter().find(|equal| equal.len() > 1)
        {
            return Err(DrawError::RepeatedTeam { name: Quoted::new(&names[equal[0]]) }.into());
        }
        Ok(Stakes::Teams { names: Arc::clone(names), are_numbered: false })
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
            Stakes::Order => Labels::new(
                Field::draw("places"),
                (1..=names.count()).map(|place| place.to_string()),
            )?
            .into(),
        })
    }

    /// As a message calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Stakes::Order => "an order",
            Stakes::Prizes(_) => "prizes",
            Stakes::Teams { .. } => "teams",
            Stakes::Exchange => "an exchange",
        }
    }

    /// As data calls it.
    pub fn kind(&self) -> &'static str {
        match self {
            Stakes::Order => "order",
            Stakes::Prizes(_) => "prizes",
            Stakes::Teams { .. } => "teams",
            Stakes::Exchange => "exchange",
        }
    }

    pub fn team_count(&self) -> Option<usize> {
        match self {
            Stakes::Teams { names, .. } => Some(names.count()),
            _ => None,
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
