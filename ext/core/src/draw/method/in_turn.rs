//! Where the exact tries give up on tickets or on a round, the goals are drawn in turn, each among
//! those who may have it. That never fails where a way exists, but is not exactly uniform.

use super::drum::Drum;
use super::tickets::avoids;
use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::{Numbers, Seed};
use crate::draw::problem::Problem;
use crate::draw::problem::matching::Matching;
use crate::draw::rules::constraints::Forbidden;
use crate::draw::venue::Venue;
use crate::error::{DrawError, Result};

/// The entrants get the first goals, and then those with no ticket the last.
pub fn with_tickets(
    venue: &Venue,
    tickets: &[u32],
    forbidden: &Forbidden,
    seed: &Seed,
) -> Result<Sample> {
    let (mut numbers, people) = (seed.numbers("in turn"), tickets.len());
    let mut goals: Vec<_> = (0..venue.lines)
        .map(|line| (venue.entrants + line.saturating_sub(people)) as u32)
        .collect();
    for (has_tickets, first_goal) in [(true, 0), (false, venue.entrants.max(venue.prize_count()))] {
        let group: Vec<_> =
            (0..people).filter(|&person| (tickets[person] > 0) == has_tickets).collect();
        let counts: Vec<_> = group.iter().map(|&person| tickets[person].max(1)).collect();
        let may_have = |nth: usize, goal| !avoids(venue, forbidden, group[nth], first_goal + goal);
        for (goal, nth) in (first_goal as u32..).zip(holders(&counts, may_have, &mut numbers)?) {
            goals[group[nth]] = goal;
        }
    }
    Ok(Sample { goals, ..Sample::default() })
}

/// Every line of the `problem` is ruled. The goals take their turns in a random order.
pub fn at_random(problem: &Problem, seed: &Seed) -> Result<Sample> {
    let mut numbers = seed.numbers("in turn");
    let (in_turn, award_of) = (numbers.shuffled(problem.lines)?, problem.award_of_each_goal());
    let may_have = |line: usize, turn: usize| {
        problem.ruled[line].may_get(award_of[in_turn[turn] as usize] as usize)
    };
    let mut goals = vec![0; problem.lines];
    for (&goal, line) in
        in_turn.iter().zip(holders(&vec![1; problem.lines], may_have, &mut numbers)?)
    {
        goals[line] = goal;
    }
    Ok(Sample { goals, ..Sample::default() })
}

/// Who gets each goal. A ticket that cannot have it is put aside until the next goal.
fn holders(
    tickets: &[u32],
    may_have: impl Fn(usize, usize) -> bool,
    numbers: &mut Numbers,
) -> Result<Vec<usize>> {
    let mut matching =
        Matching::new(tickets.len(), may_have)?.ok_or(DrawError::NoWayWithTickets)?;
    let (mut drum, mut holders, mut aside) = (Drum::new(tickets), Vec::new(), Vec::new());
    while holders.len() < tickets.len() {
        let person = drum.take(numbers.below(drum.total));
        if matching.give_next(person)? {
            holders.push(person);
            aside.drain(..).for_each(|other| drum.put_back(other, tickets[other]));
        } else {
            aside.push(person);
        }
    }
    Ok(holders)
}
