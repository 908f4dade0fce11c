//! What people draw for.

use crate::board::labels::Labels;
use crate::error::{DrawError, Field, Int, Quoted, Result, TextFault};
use crate::support::data::Data;
use crate::support::groups::Groups;
use crate::support::limits;

/// Teams as the caller describes them.
pub enum TeamOption {
    Count(Int),
    Names(Labels),
}

/// The stakes as the caller describes them, not yet checked. With none, people draw for an order.
#[derive(Default)]
pub struct StakeOptions {
    pub prizes: Option<Labels>,
    pub teams: Option<TeamOption>,
    pub exchange: bool,
}

#[derive(Debug)]
pub enum Stakes {
    Order,
    Prizes(Labels),
    Teams { names: Labels, are_numbered: bool },
    Exchange,
}

impl Stakes {
    pub fn new(options: &StakeOptions, people: usize) -> Result<Self> {
        match (&options.prizes, &options.teams, options.exchange) {
            (None, None, false) => Ok(Stakes::Order),
            (Some(prizes), None, false) => {
                check_list("prizes", prizes)?;
                Ok(Stakes::Prizes(prizes.try_clone()?))
            }
            (None, Some(teams), false) => Stakes::teams(teams, people),
            (None, None, true) if people > 1 => Ok(Stakes::Exchange),
            (None, None, true) => Err(DrawError::LoneExchange.into()),
            _ => Err(DrawError::ConflictingStakes.into()),
        }
    }

    fn teams(option: &TeamOption, people: usize) -> Result<Self> {
        let teams = match option {
            TeamOption::Count(count) => *count,
            TeamOption::Names(names) => names.count() as Int,
        };
        if !(1..=people as Int).contains(&teams) {
            return Err(DrawError::TeamCount { teams, people }.into());
        }
        let TeamOption::Names(names) = option else {
            let names =
                Labels::new(Field::draw("teams"), (1..=teams).map(|team| format!("Team {team}")))?;
            return Ok(Stakes::Teams { names, are_numbered: true });
        };
        check_list("teams", names)?;
        if let Some(equal) = Groups::new(names.iter())?.members.iter().find(|equal| equal.len() > 1)
        {
            return Err(DrawError::RepeatedTeam { name: Quoted::new(&names[equal[0]]) }.into());
        }
        Ok(Stakes::Teams { names: names.try_clone()?, are_numbered: false })
    }

    pub fn prizes(&self) -> Option<&Labels> {
        match self {
            Stakes::Prizes(prizes) => Some(prizes),
            _ => None,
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

    /// The options that give these stakes again.
    pub fn to_options(&self) -> Result<StakeOptions> {
        let teams = match self {
            Stakes::Teams { names, are_numbered: true } => {
                Some(TeamOption::Count(names.count() as Int))
            }
            Stakes::Teams { names, .. } => Some(TeamOption::Names(names.try_clone()?)),
            _ => None,
        };
        let prizes = self.prizes().map(Labels::try_clone).transpose()?;
        Ok(StakeOptions { prizes, teams, exchange: self.is_exchange() })
    }

    /// `prizes` and `teams`, as files hold them.
    pub fn to_data(&self) -> Result<[(&'static str, Data<'_>); 2]> {
        let teams = match self {
            Stakes::Teams { names, are_numbered: true } => Data::Integer(names.count() as Int),
            Stakes::Teams { names, .. } => Data::texts(names.iter())?,
            _ => Data::Null,
        };
        let prizes = self.prizes().map_or(Ok(Data::Null), |prizes| Data::texts(prizes.iter()))?;
        Ok([("prizes", prizes), ("teams", teams)])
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
