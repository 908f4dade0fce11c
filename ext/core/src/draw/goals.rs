//! The labels at the ends of a draw's lines.

use std::iter::repeat;

use super::spec::{DrawSpec, Stakes};
use crate::board::labels::Labels;
use crate::error::{Field, Result};

const LABELS: Field = Field::draw("labels");

/// The names, and an empty label for the line of each spare prize.
pub fn start_labels(spec: &DrawSpec) -> Result<Labels> {
    Labels::new(LABELS, spec.names.iter().chain(repeat("")).take(spec.width()))
}

/// What stands under each line. The teams get a seat each in turn, for as many whole rounds as
/// there are. The seats after that go to `larger_teams`, or are `Team ?` while those are secret.
pub fn goal_labels(spec: &DrawSpec, larger_teams: &[u32]) -> Result<Labels> {
    let width = spec.width();
    match &spec.stakes {
        Stakes::Order => Labels::new(LABELS, (1..=width).map(|place| place.to_string())),
        Stakes::Prizes(prizes) => {
            Labels::new(LABELS, prizes.iter().chain(repeat(&*spec.blank)).take(width))
        }
        Stakes::Teams(teams) => {
            let whole_rounds = (0..width - width % teams).map(|seat| seat % teams);
            let seats = whole_rounds.chain(larger_teams.iter().map(|&team| team as usize));
            let names = seats.map(|team| format!("Team {}", team + 1));
            Labels::new(LABELS, names.chain(repeat("Team ?".into())).take(width))
        }
        Stakes::Exchange => spec.names.try_clone(),
    }
}
