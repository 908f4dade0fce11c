//! The search, for rounds and for rules on which the exact tries give up.
//!
//! It starts from a shuffle and makes random moves. A move is kept if the cost does not rise, and
//! else with a small chance, which gets it out of dead ends. A first pass meets the rules, and a
//! second lowers the repeats. It treats equal people alike, but is not exactly uniform.

mod costs;
mod moves;
mod teams;

use super::Sample;
use crate::draw::chance::dice::Dice;
use crate::draw::chance::seed::Seed;
use crate::draw::problem::Problem;
use crate::draw::spec::Spec;
use crate::error::{DrawError, LimitError, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits::SEARCH_SEATS;
use costs::Table;
use moves::{Layout, Loop, Seats};
use teams::Teams;

/// So many laps pass before the first look at the cost. To stop at the first 0 would favour some outcomes.
const FIRST_LAPS: usize = 10;
const STEPS_A_PLACE_AND_LAP: usize = 20;
const MOST_STEPS_FOR_RULES: usize = 60_000_000;
/// The second pass has these stages. In each, a rise is kept once in so many times.
const ODDS: [usize; 16] =
    [8, 16, 24, 32, 48, 64, 80, 96, 128, 160, 256, 512, 2048, 8192, 65_536, 1_048_576];
/// A sealed draw must meet its rules with this many seeds, each in that share of the steps.
const REHEARSALS: usize = 8;

pub fn check_size(spec: &Spec) -> Result<()> {
    match places(spec) as u64 {
        seats if seats > SEARCH_SEATS => {
            Err(LimitError::TooLargeToSearch { seats, limit: SEARCH_SEATS }.into())
        }
        _ => Ok(()),
    }
}

pub fn outcome(problem: &Problem, seed: &Seed) -> Result<Sample> {
    let mut tables = vec![costs::broken_rules(problem, places(problem.spec))?];
    let mut walk = Walk::new(problem, seed)?;
    walk.meet_rules(&tables[0], MOST_STEPS_FOR_RULES)?;
    tables.extend(costs::repeats(problem, places(problem.spec))?);
    walk.lower_repeats(&tables)?;
    Ok(walk.layout.sample(&walk.at))
}

pub fn rehearse(problem: &Problem) -> Result<()> {
    let rules = costs::broken_rules(problem, places(problem.spec))?;
    (0..REHEARSALS).try_for_each(|number| {
        let seed = Seed::new(&format!("rehearsal {number}"))?;
        Walk::new(problem, &seed)?.meet_rules(&rules, MOST_STEPS_FOR_RULES / REHEARSALS)
    })
}

/// Every team has the places of the largest.
fn places(spec: &Spec) -> usize {
    spec.width().next_multiple_of(spec.stakes.team_count().unwrap_or(1))
}

struct Walk {
    layout: Box<dyn Layout>,
    /// The person at each place.
    at: Vec<u32>,
    dice: Dice,
    /// The size of a team, or 1. A step takes longer with it, so there are fewer.
    effort: usize,
    cancel: CancelCheck,
}

impl Walk {
    fn new(problem: &Problem, seed: &Seed) -> Result<Self> {
        let places = places(problem.spec);
        let layout: Box<dyn Layout> = match problem.teams {
            Some(teams) => Box::new(Teams::new(problem, teams)),
            None if problem.spec.options.circle => Box::new(Loop::default()),
            None => {
                let mut award_of = vec![0; places];
                (0..).zip(&problem.seats).for_each(|(award, seats)| {
                    seats.iter().for_each(|&seat| award_of[seat] = award)
                });
                Box::new(Seats { award_of, swap: [0; 2] })
            }
        };
        let mut numbers = seed.numbers("search");
        let (at, effort) =
            (numbers.shuffled(places)?, problem.teams.map_or(1, |teams| places / teams));
        Ok(Walk { layout, at, dice: Dice::new(&mut numbers), effort, cancel: CancelCheck::new() })
    }

    fn scaled(&self, steps: usize) -> usize {
        steps / (4 + self.effort) * 4
    }

    fn choose_move(&mut self) -> Result<bool> {
        self.cancel.after(2 + self.effort / 2)?;
        Ok(self.layout.choose_move(&self.at, &mut self.dice))
    }

    fn meet_rules(&mut self, rules: &Table, most_steps: usize) -> Result<()> {
        let places = self.at.len();
        let lap = STEPS_A_PLACE_AND_LAP * places;
        let laps = FIRST_LAPS + self.scaled(most_steps) / lap;
        let mut broken = self.layout.total(&self.at, rules) - rules.floor;
        for laps_done in 1..=laps {
            for _ in 0..lap {
                if self.choose_move()? {
                    let change = self.layout.change(&self.at, rules);
                    if self.dice.allow(change, places * places) {
                        self.layout.make_move(&mut self.at);
                        broken += change;
                    }
                }
            }
            if laps_done >= FIRST_LAPS && broken == 0 {
                return Ok(());
            }
        }
        Err(DrawError::NoWayFound { steps: (laps * lap) as u64 }.into())
    }

    /// The first table in which a move changes the cost decides. It ends at the best that it saw.
    fn lower_repeats(&mut self, tables: &[Table]) -> Result<()> {
        let places = self.at.len();
        let size = places.min(1000);
        let steps = (800_000 + 20_000 * size).min((size * size * size).saturating_mul(400));
        let steps_a_stage = self.scaled(steps) / ODDS.len();
        let mut cost: Vec<i64> =
            tables.iter().map(|table| self.layout.total(&self.at, table) - table.floor).collect();
        let (mut best, mut least, mut changes) = (self.at.clone(), cost.clone(), cost.clone());
        for step in 0..steps_a_stage * ODDS.len() {
            if least.iter().all(|&cost| cost == 0) {
                break;
            }
            if !self.choose_move()? {
                continue;
            }
            changes
                .iter_mut()
                .zip(tables)
                .for_each(|(change, table)| *change = self.layout.change(&self.at, table));
            let deciding = changes.iter().position(|&change| change != 0).unwrap_or(0);
            let odds = if deciding == 0 { places * places } else { ODDS[step / steps_a_stage] };
            if self.dice.allow(changes[deciding], odds) {
                self.layout.make_move(&mut self.at);
                cost.iter_mut().zip(&changes).for_each(|(cost, change)| *cost += change);
                if cost < least {
                    best.clone_from(&self.at);
                    least.clone_from(&cost);
                }
            }
        }
        self.at = best;
        Ok(())
    }
}
