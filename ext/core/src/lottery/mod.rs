//! Fair draws: names in, a board out. The result is drawn first, and the board is built to match.
//!
//! What a seed gives is a promise to users. `docs/draws.md` states the method, and tests pin it.

mod ladder;
mod random;
mod seal;
mod seed;

pub use seed::Seed;

use crate::board::Board;
use crate::error::{Error, Int, Number, Result};
use crate::labels::{self, Labels};
use crate::limits;

/// Who takes part, and what they draw for.
pub struct Lottery {
    names: Labels,
    stakes: Stakes,
    blank: String,
}

enum Stakes {
    Order,
    Prizes(Labels),
    Teams(usize),
    Exchange,
}

pub struct Draw {
    /// The names are on top and the prizes below. A line for a spare prize has an empty name.
    pub board: Board,
    /// What may be shown before the result: the labels, less those that the seed decides.
    pub preview: Board,
}

impl Lottery {
    pub fn new(
        names: Labels,
        prizes: Option<Labels>,
        teams: Option<Int>,
        exchange: bool,
        blank: &str,
    ) -> Result<Self> {
        check_list("names", &names)?;
        labels::check("blank", blank, Error::Draw)?;
        let people = names.count();
        let refuse = |message: &str| Err(Error::Draw(message.into()));
        let stakes = match (prizes, teams, exchange) {
            (None, None, false) => Stakes::Order,
            (Some(prizes), None, false) => {
                check_list("prizes", &prizes)?;
                Stakes::Prizes(prizes)
            }
            (None, Some(teams), false) if (1..=people as Int).contains(&teams) => {
                Stakes::Teams(teams as usize)
            }
            (None, Some(teams), false) => {
                let teams = Number(teams);
                return refuse(&format!(
                    "teams is {teams}, but there must be at least 1 team, \
                     and no more teams than people ({people})"
                ));
            }
            (None, None, true) if people > 1 => Stakes::Exchange,
            (None, None, true) => return refuse("names has 1, but an exchange needs at least 2"),
            _ => return refuse("prizes, teams and exchange conflict: choose at most one of them"),
        };
        Ok(Lottery { names, stakes, blank: blank.into() })
    }

    pub fn width(&self) -> usize {
        match &self.stakes {
            Stakes::Prizes(prizes) => prizes.count().max(self.names.count()),
            _ => self.names.count(),
        }
    }

    pub fn draw(&self, seed: &Seed) -> Result<Draw> {
        let mut numbers = seed.numbers("goals");
        let mut goals = numbers.shuffled(self.width());
        // Discarding whole shuffles leaves every exchange equally likely.
        while matches!(self.stakes, Stakes::Exchange) && (0..).zip(&goals).any(|(a, &b)| a == b) {
            goals = numbers.shuffled(self.width());
        }
        Ok(Draw {
            board: self.labelled(ladder::build(&goals, seed)?, Some(seed))?,
            preview: self.labelled(Board::bare(self.width() as Int, 0)?, None)?,
        })
    }

    fn labelled(&self, board: Board, seed: Option<&Seed>) -> Result<Board> {
        let width = self.width();
        let bottom = match &self.stakes {
            Stakes::Order => first(width, (1..).map(|place: usize| place.to_string())),
            Stakes::Prizes(prizes) => {
                first(width, prizes.iter().chain(std::iter::repeat(&*self.blank)))
            }
            Stakes::Teams(teams) => first(width, seats(width, *teams, seed)),
            Stakes::Exchange => self.names.try_clone(),
        };
        let top = first(width, self.names.iter().chain(std::iter::repeat("")));
        board.with_labels(Some(top?), Some(bottom?))
    }
}

/// Every team gets the same number of seats, and the seed says which teams get one more.
fn seats(people: usize, teams: usize, seed: Option<&Seed>) -> impl Iterator<Item = String> {
    let even = (0..people - people % teams).map(move |seat| seat % teams);
    let drawn = seed.into_iter().flat_map(move |seed| seed.numbers("teams").shuffled(teams));
    let known = even.chain(drawn.map(|team| team as usize));
    known.map(|team| format!("Team {}", team + 1)).chain(std::iter::repeat("Team ?".into()))
}

fn first(count: usize, texts: impl Iterator<Item = impl AsRef<str>>) -> Result<Labels> {
    let mut labels = Labels::default();
    texts.take(count).try_for_each(|text| labels.push("labels", text.as_ref(), Error::Draw))?;
    Ok(labels)
}

fn check_list(name: &str, list: &Labels) -> Result<()> {
    if list.count() == 0 {
        return Err(Error::Draw(format!("{name} is empty, but a draw needs at least one")));
    }
    limits::check_entries(name, list.count() as Int)?;
    list.iter().position(|entry| entry.trim().is_empty()).map_or(Ok(()), |position| {
        Err(Error::Draw(format!("{name}[{position}] is empty, but each entry needs some text")))
    })
}
