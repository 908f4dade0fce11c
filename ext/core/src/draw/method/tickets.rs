//! A draw with tickets: each seat in turn goes to one of the tickets of those who have none yet.

use crate::board::labels::Labels;
use crate::draw::chance::seed::Numbers;
use crate::draw::problem::Sample;
use crate::draw::rules::avoid::{Avoided, Side};
use crate::draw::spec::Spec;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::limits::{CHANGES, FAIR_WIDTH};
use crate::support::memory::{try_collect, try_from_fn};

pub fn most_tries(spec: &Spec) -> usize {
    (20_000_000 / spec.width()).max(20)
}

/// It fails if someone gets what they avoid.
pub fn try_once(
    spec: &Spec,
    tickets: &[u32],
    avoided: &Avoided,
    numbers: &mut Numbers,
) -> Result<Option<Sample>> {
    let (people, entrants) = (tickets.len(), spec.rules.entrants);
    let is_avoided = |person: usize, seat: usize| {
        let has = |award: &str| {
            avoided.has(Side::both(person, &spec.names()[person]), &[Side::Text(award)])
        };
        !spec.options.avoid.is_empty()
            && match spec.stakes.prizes() {
                Some(prizes) => seat < prizes.count() && has(&prizes[seat]),
                None => has(&(seat + 1).to_string()),
            }
    };
    let mut drum = Drum::new(tickets)?;
    let mut goals = try_from_fn(spec.width(), |_| 0)?;
    let mut cancel = CancelCheck::new();
    let drawn = seats_that_matter(spec);
    for seat in 0..drawn {
        cancel.after(16)?;
        let person = drum.take(numbers.below(drum.total));
        if is_avoided(person, seat) {
            return Ok(None);
        }
        goals[person] = seat as u32;
    }
    drum.owners().zip(drawn as u32..).for_each(|(person, seat)| goals[person] = seat);
    // Prizes that outnumber the entrants go to lines with no name, and never to those with no ticket.
    let first_blank = entrants.max(spec.stakes.prizes().map_or(0, Labels::count));
    let ticketless = try_collect((0..people).filter(|&person| tickets[person] == 0))?;
    for (&person, place) in ticketless.iter().zip(numbers.shuffled(ticketless.len())?) {
        goals[person] = first_blank as u32 + place;
    }
    goals[people..].iter_mut().zip(entrants as u32..).for_each(|(goal, seat)| *goal = seat);
    let keeps_rules = ticketless.iter().all(|&person| !is_avoided(person, goals[person] as usize));
    Ok(keeps_rules.then_some(Sample { goals, larger_teams: Vec::new() }))
}

/// In a large raffle, the later seats are blanks that no board shows and no change reaches, so it
/// cannot be seen who has which. Under `avoid`, a change may pass over any number of people.
fn seats_that_matter(spec: &Spec) -> usize {
    match spec.stakes.prizes() {
        Some(prizes) if spec.options.avoid.is_empty() => {
            let in_sight = prizes.count() + spec.rules.reserves + (CHANGES + FAIR_WIDTH) as usize;
            in_sight.min(spec.rules.entrants)
        }
        _ => spec.rules.entrants,
    }
}

/// The tickets, with the sum of each run of [`Drum::RUN`], of each run of those, and so on. Finding
/// a ticket's owner among a million then takes five short scans.
struct Drum {
    levels: Vec<Vec<u64>>,
    total: u64,
}

impl Drum {
    const RUN: usize = 16;

    fn new(tickets: &[u32]) -> Result<Self> {
        let mut levels = vec![try_from_fn(tickets.len(), |person| u64::from(tickets[person]))?];
        while let Some(below) = levels.last().filter(|level| level.len() > Self::RUN) {
            levels.push(try_collect(below.chunks(Self::RUN).map(|run| run.iter().sum()))?);
        }
        Ok(Drum { total: tickets.iter().map(|&count| u64::from(count)).sum(), levels })
    }

    /// Those who still have tickets in it.
    fn owners(&self) -> impl Iterator<Item = usize> {
        (0..self.levels[0].len()).filter(|&person| self.levels[0][person] > 0)
    }

    /// The owner of that ticket, all of whose tickets then leave the drum.
    fn take(&mut self, mut ticket: u64) -> usize {
        let mut owner = 0;
        for level in self.levels.iter().rev() {
            owner *= Self::RUN;
            while ticket >= level[owner] {
                ticket -= level[owner];
                owner += 1;
            }
        }
        let (count, mut position) = (self.levels[0][owner], owner);
        for level in &mut self.levels {
            level[position] -= count;
            position /= Self::RUN;
        }
        self.total -= count;
        owner
    }
}
