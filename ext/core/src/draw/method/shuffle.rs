//! A draw with no rule.

use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::Seed;
use crate::draw::venue::Venue;
use crate::error::Result;

pub fn shuffled(venue: &Venue, seed: &Seed) -> Result<Sample> {
    let mut numbers = seed.numbers("goals");
    let mut goals = numbers.shuffled(venue.lines)?;
    // Discarding whole shuffles leaves every exchange equally likely.
    while venue.stakes.is_exchange() && (0..).zip(&goals).any(|(giver, &goal)| giver == goal) {
        goals = numbers.shuffled(venue.lines)?;
    }
    let larger_teams = match venue.team_sizes() {
        Some(sizes) => sizes.larger_among(&seed.numbers("teams").shuffled(sizes.teams)?),
        None => Vec::new(),
    };
    Ok(Sample { goals, larger_teams, more: Vec::new() })
}
