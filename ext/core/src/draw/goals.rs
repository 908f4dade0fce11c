//! The labels at the ends of a draw's lines.

use std::borrow::Cow;
use std::iter::repeat;

use super::spec::DrawSpec;
use super::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{Field, Result};

const LABELS: Field = Field::draw("labels");

/// The names, and an empty label for the line of each spare prize.
pub fn start_labels(spec: &DrawSpec) -> Result<Labels> {
    Labels::new(LABELS, spec.names().iter().chain(repeat("")).take(spec.width()))
}

/// What stands under each line. A seat that waits for one of the `larger_teams` gets a `?`.
pub fn goal_labels(spec: &DrawSpec, larger_teams: &[u32], reserves: usize) -> Result<Labels> {
    let width = spec.width();
    match &spec.stakes {
        Stakes::Order => Labels::new(LABELS, (1..=width).map(|place| place.to_string())),
        Stakes::Prizes(prizes) => {
            let reserves = (1..=reserves).map(|reserve| Cow::from(format!("Reserve {reserve}")));
            let blanks = repeat(Cow::from(&spec.options.blank));
            Labels::new(
                LABELS,
                prizes.iter().map(Cow::from).chain(reserves).chain(blanks).take(width),
            )
        }
        Stakes::Teams { names, are_numbered } => {
            let known = team_of_each_seat(spec, larger_teams).map(|team| &names[team]);
            let unknown = repeat(if *are_numbered { "Team ?" } else { "?" });
            Labels::new(LABELS, known.chain(unknown).take(width))
        }
        Stakes::Exchange => spec.names().try_clone(),
    }
}

/// The teams get a seat each in turn, for as many whole rounds as there are, and then the larger.
pub fn team_of_each_seat(spec: &DrawSpec, larger_teams: &[u32]) -> impl Iterator<Item = usize> {
    let (seats, teams) = (spec.width(), spec.stakes.team_count().unwrap_or(1));
    let whole_rounds = (0..seats - seats % teams).map(move |seat| seat % teams);
    whole_rounds.chain(larger_teams.iter().map(|&team| team as usize))
}
