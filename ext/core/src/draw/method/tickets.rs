//! A draw with tickets: each goal in turn goes to one of the tickets of those who have none yet.

use super::drum::Drum;
use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::Numbers;
use crate::draw::rules::constraints::Forbidden;
use crate::draw::venue::Venue;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// It is part of the method, so it stays as it is if the limits on boards or changes rise.
const BLANKS_IN_SIGHT: usize = 2_000;

pub fn most_tries(venue: &Venue) -> usize {
    (20_000_000 / venue.lines).max(20)
}

/// It fails if someone gets what they avoid.
pub fn try_once(
    venue: &Venue,
    tickets: &[u32],
    forbidden: &Forbidden,
    numbers: &mut Numbers,
) -> Result<Option<Sample>> {
    let (people, entrants) = (tickets.len(), venue.entrants);
    let is_avoided = |person, goal| avoids(venue, forbidden, person, goal);
    let mut drum = Drum::new(tickets);
    let mut goals = vec![0; venue.lines];
    let mut cancel = CancelCheck::new();
    let drawn = goals_that_matter(venue, forbidden);
    for goal in 0..drawn {
        cancel.after(16)?;
        let person = drum.take(numbers.below(drum.total));
        if is_avoided(person, goal) {
            return Ok(None);
        }
        goals[person] = goal as u32;
    }
    drum.owners().zip(drawn as u32..).for_each(|(person, goal)| goals[person] = goal);
    // Prizes that outnumber the entrants go to lines with no name, and never to those with no ticket.
    let first_blank = entrants.max(venue.prize_count());
    let ticketless: Vec<_> = (0..people).filter(|&person| tickets[person] == 0).collect();
    for (&person, nth) in ticketless.iter().zip(numbers.shuffled(ticketless.len())?) {
        goals[person] = first_blank as u32 + nth;
    }
    for (line, goal) in (people..venue.lines).zip(entrants as u32..) {
        goals[line] = goal;
    }
    let keeps_rules = ticketless.iter().all(|&person| !is_avoided(person, goals[person] as usize));
    Ok(keeps_rules.then_some(Sample { goals, ..Sample::default() }))
}

pub fn avoids(venue: &Venue, forbidden: &Forbidden, person: usize, goal: usize) -> bool {
    let has = |award: &str| forbidden.has(person, &venue.names[person], &award.into());
    !forbidden.is_empty()
        && match venue.stakes.prizes() {
            Some(prizes) => goal < prizes.count() && has(&prizes[goal]),
            None => has(&(goal + 1).to_string()),
        }
}

/// In a large raffle, the later goals are blanks that no board shows and no change reaches, so it
/// cannot be seen who has which. Under `avoid`, a change may pass over any number of people.
fn goals_that_matter(venue: &Venue, forbidden: &Forbidden) -> usize {
    match venue.stakes.prizes() {
        Some(prizes) if forbidden.is_empty() => {
            let in_sight = prizes.count() + venue.reserves + BLANKS_IN_SIGHT;
            in_sight.min(venue.entrants)
        }
        _ => venue.entrants,
    }
}
