//! All that chance decides in a draw.

use super::seed::Seed;
use super::spec::{DrawSpec, Stakes};
use crate::error::Result;

#[derive(PartialEq, Eq, Hash)]
pub struct Sample {
    /// Where each line ends.
    pub goals: Vec<u32>,
    /// The teams that have one member more than the others, in the order of their last seats.
    pub larger_teams: Vec<u32>,
}

impl Sample {
    pub fn new(spec: &DrawSpec, seed: &Seed) -> Result<Self> {
        let mut numbers = seed.numbers("goals");
        let mut goals = numbers.shuffled(spec.width())?;
        let mut larger_teams = Vec::new();
        match spec.stakes {
            Stakes::Exchange => {
                // Discarding whole shuffles leaves every exchange equally likely.
                while (0..).zip(&goals).any(|(giver, &receiver)| giver == receiver) {
                    goals = numbers.shuffled(spec.width())?;
                }
            }
            Stakes::Teams(teams) => {
                larger_teams = seed.numbers("teams").shuffled(teams)?;
                larger_teams.truncate(spec.width() % teams);
            }
            Stakes::Order | Stakes::Prizes(_) => {}
        }
        Ok(Sample { goals, larger_teams })
    }
}
