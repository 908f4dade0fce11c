//! The one description of a draw: who takes part, and what they draw for.

use crate::board::labels::{Labels, check_label};
use crate::error::{DrawError, Field, Int, Result, TextFault};
use crate::file::data::Data;
use crate::support::limits;

/// A draw as the caller describes it, not yet checked.
#[derive(Default)]
pub struct DrawOptions {
    pub names: Labels,
    pub prizes: Option<Labels>,
    pub teams: Option<Int>,
    pub exchange: bool,
    pub blank: String,
}

impl DrawOptions {
    /// Roughly the work of [`DrawSpec::new`].
    pub fn steps_to_check(&self) -> usize {
        self.names.count() + self.prizes.as_ref().map_or(0, Labels::count)
    }
}

#[derive(Debug)]
pub struct DrawSpec {
    pub(crate) names: Labels,
    pub(crate) stakes: Stakes,
    pub(crate) blank: String,
}

#[derive(Debug)]
pub enum Stakes {
    Order,
    Prizes(Labels),
    Teams(usize),
    Exchange,
}

impl DrawSpec {
    pub fn new(options: DrawOptions) -> Result<Self> {
        let DrawOptions { names, prizes, teams, exchange, blank } = options;
        check_list("names", &names)?;
        check_label(Field::draw("blank"), &blank)?;
        let stakes = Stakes::new(prizes, teams, exchange, names.count())?;
        Ok(DrawSpec { names, stakes, blank })
    }

    /// The number of lines. Each spare prize has one with no name.
    pub fn width(&self) -> usize {
        self.names.count().max(self.prizes().map_or(0, Labels::count))
    }

    /// Roughly the work of holding the draw, without its board.
    pub fn steps(&self) -> usize {
        self.width() * 64
    }

    pub fn bytes(&self) -> usize {
        self.names.bytes() + self.prizes().map_or(0, Labels::bytes)
    }

    pub(crate) fn prizes(&self) -> Option<&Labels> {
        match &self.stakes {
            Stakes::Prizes(prizes) => Some(prizes),
            _ => None,
        }
    }

    /// Every option by its name, as files hold it.
    pub fn options(&self) -> Result<Vec<(&'static str, Data<'_>)>> {
        let teams = match self.stakes {
            Stakes::Teams(count) => Data::Integer(count as Int),
            _ => Data::Null,
        };
        Ok(vec![
            ("names", Data::texts(self.names.iter())?),
            ("prizes", self.prizes().map_or(Ok(Data::Null), |list| Data::texts(list.iter()))?),
            ("teams", teams),
            ("exchange", Data::Boolean(matches!(self.stakes, Stakes::Exchange))),
            ("blank", Data::text(&self.blank)),
        ])
    }
}

impl Stakes {
    fn new(
        prizes: Option<Labels>,
        teams: Option<Int>,
        exchange: bool,
        people: usize,
    ) -> Result<Self> {
        match (prizes, teams, exchange) {
            (None, None, false) => Ok(Stakes::Order),
            (Some(prizes), None, false) => {
                check_list("prizes", &prizes)?;
                Ok(Stakes::Prizes(prizes))
            }
            (None, Some(teams), false) if (1..=people as Int).contains(&teams) => {
                Ok(Stakes::Teams(teams as usize))
            }
            (None, Some(teams), false) => Err(DrawError::TeamCount { teams, people }.into()),
            (None, None, true) if people > 1 => Ok(Stakes::Exchange),
            (None, None, true) => Err(DrawError::LoneExchange.into()),
            _ => Err(DrawError::ConflictingStakes.into()),
        }
    }
}

fn check_list(list: &'static str, entries: &Labels) -> Result<()> {
    if entries.count() == 0 {
        return Err(DrawError::EmptyList { list }.into());
    }
    limits::check_entries(list, entries.count() as Int)?;
    match entries.iter().position(|entry| entry.trim().is_empty()) {
        Some(position) => Err(Field::draw(list).at(position).has(TextFault::EmptyEntry).into()),
        None => Ok(()),
    }
}
