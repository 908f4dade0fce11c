//! The labels at the ends of a draw's lines.

pub mod stakes;

use std::borrow::Cow;
use std::iter::repeat;

use super::spec::Spec;
use super::standing::Standing;
use super::venue::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{Field, Result};

const LABELS: Field = Field::draw("labels");
/// So many characters of a name leave room in a label for its tickets.
const NAME_BEFORE_TICKETS: usize = 188;

/// The names, and an empty label for the line of each spare prize. A board suggests equal chances,
/// so where they are not, a name has its tickets after it.
pub fn start_labels(spec: &Spec, standing: &Standing) -> Result<Labels> {
    let label = |(person, name): (usize, &str)| {
        let tickets = spec.rules.tickets.as_ref().and_then(|all| all.get(standing.id(person)));
        match tickets.filter(|&&count| count == 0 || spec.options.weights.is_some()) {
            Some(count) => {
                format!("{} ×{count}", name.chars().take(NAME_BEFORE_TICKETS).collect::<String>())
            }
            None => name.to_owned(),
        }
    };
    let names = standing.names.iter().enumerate().map(label);
    Labels::new(LABELS, names.chain(repeat(String::new())).take(standing.goals.len()))
}

/// What stands under each line. A seat that waits for one of the `larger_teams` gets a `?`.
pub fn goal_labels(spec: &Spec, larger_teams: &[u32], reserves: usize) -> Result<Labels> {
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
pub fn team_of_each_seat(spec: &Spec, larger_teams: &[u32]) -> impl Iterator<Item = usize> {
    let (seats, teams) = (spec.width(), spec.stakes.team_count().unwrap_or(1));
    let whole_rounds = (0..seats - seats % teams).map(move |seat| seat % teams);
    whole_rounds.chain(larger_teams.iter().map(|&team| team as usize))
}
