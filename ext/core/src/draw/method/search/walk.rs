//! An arrangement of people at places, which the passes change one move at a time.

use super::costs::{PairCosts, place_count};
use super::desks::DeskSwaps;
use super::moves::{CircleCuts, GoalSwaps, Moves};
use super::shares::Shares;
use super::strengths::Strengths;
use super::tally::{IN, OUT, Tally};
use super::teams::TeamSwaps;
use crate::draw::chance::dice::Dice;
use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::Seed;
use crate::draw::problem::Problem;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

const STEPS_A_PLACE_IN_A_LAP: usize = 20;
/// Apart from the others that it looks at, a step takes as long as looking at so many.
const WORK_OF_ANY_STEP: usize = 4;

/// One of the things that a pass keeps low. Each is 0 when nothing is wrong.
#[derive(Clone, Copy)]
pub enum Cost<'a> {
    /// These costs, and any missed shares.
    Rules(&'a PairCosts),
    Strength,
    Pairs(&'a PairCosts),
}

pub struct Walk<'a> {
    person_at: Vec<usize>,
    moves: Box<dyn Moves + 'a>,
    reach: usize,
    pub dice: Dice,
    shares: Option<Shares>,
    pub strengths: Option<Strengths<'a>>,
    cancel: CancelCheck,
}

fn moves_for<'a>(problem: &'a Problem) -> Result<Box<dyn Moves + 'a>> {
    Ok(if let Some(sizes) = problem.teams {
        Box::new(TeamSwaps::new(problem, sizes))
    } else if let Some(plan) = problem.plan {
        Box::new(DeskSwaps::new(problem, plan)?)
    } else if problem.constraints.one_loop {
        Box::new(CircleCuts::default())
    } else {
        Box::new(GoalSwaps::new(problem))
    })
}

fn has_shares(problem: &Problem) -> bool {
    let has_tables = problem.plan.is_some_and(|plan| plan.has_tables);
    let has_given_sizes = problem.teams.is_some_and(|sizes| sizes.given.is_some());
    !problem.constraints.spread.is_empty() && (has_tables || has_given_sizes)
}

impl<'a> Walk<'a> {
    pub fn new(problem: &'a Problem, seed: &Seed) -> Result<Self> {
        let mut numbers = seed.numbers("search");
        let shuffled = numbers.shuffled(place_count(problem.venue))?;
        let person_at: Vec<usize> = shuffled.into_iter().map(|person| person as usize).collect();
        let mut moves = moves_for(problem)?;
        moves.start_from(&person_at);

        let mut shares = None;
        let mut strengths = None;
        if let Some(sides) = moves.sides() {
            if has_shares(problem) {
                shares = Some(Shares::new(problem, sides, &person_at)?);
            }
            if let Some(ratings) = &problem.constraints.ratings {
                strengths = Some(Strengths::new(ratings, sides, &person_at));
            }
        }
        Ok(Walk {
            reach: moves.reach(),
            dice: Dice::new(&mut numbers),
            cancel: CancelCheck::new(),
            person_at,
            moves,
            shares,
            strengths,
        })
    }

    pub fn places(&self) -> usize {
        self.person_at.len()
    }

    pub fn steps_in_a_lap(&self) -> usize {
        STEPS_A_PLACE_IN_A_LAP * self.places()
    }

    /// A move that breaks one more rule is kept once in so many times.
    pub fn odds_of_breaking_a_rule(&self) -> usize {
        self.places().pow(2)
    }

    /// A step takes longer in a large team or at a large table, so there are fewer.
    pub fn scaled(&self, steps: usize) -> usize {
        steps / (WORK_OF_ANY_STEP + self.reach) * WORK_OF_ANY_STEP
    }

    /// Returns false if the dice give no move.
    pub fn choose_move(&mut self) -> Result<bool> {
        self.cancel.after((WORK_OF_ANY_STEP + self.reach) / 2)?;
        Ok(self.moves.choose(&self.person_at, &mut self.dice))
    }

    pub fn make_move(&mut self) {
        if let Some(sides) = self.moves.sides() {
            for tally in tallies(&mut self.shares, &mut self.strengths) {
                tally.follow_move(sides, &self.person_at);
            }
        }
        self.moves.make(&mut self.person_at);
    }

    pub fn arrangement(&self) -> Vec<usize> {
        self.person_at.clone()
    }

    pub fn return_to(&mut self, arrangement: Vec<usize>) {
        if let Some(sides) = self.moves.sides() {
            for tally in tallies(&mut self.shares, &mut self.strengths) {
                tally.count_everyone(sides, &self.person_at, OUT);
                tally.count_everyone(sides, &arrangement, IN);
            }
        }
        self.moves.start_from(&arrangement);
        self.person_at = arrangement;
    }

    pub fn total(&self, cost: Cost) -> i64 {
        match cost {
            Cost::Rules(costs) => {
                self.total(Cost::Pairs(costs)) + self.shares.as_ref().map_or(0, Tally::cost)
            }
            Cost::Strength => self.strengths.as_ref().map_or(0, Tally::cost),
            Cost::Pairs(costs) => self.moves.total(&self.person_at, costs) - costs.floor,
        }
    }

    /// How much the chosen move would add to that.
    pub fn change(&mut self, cost: Cost) -> i64 {
        let Walk { moves, person_at, shares, strengths, .. } = self;
        let change_in =
            |tally: &mut dyn Tally| moves.sides().map_or(0, |sides| tally.change(sides, person_at));
        match cost {
            Cost::Rules(costs) => {
                moves.change(person_at, costs) + shares.as_mut().map_or(0, |all| change_in(all))
            }
            Cost::Strength => strengths.as_mut().map_or(0, |all| change_in(all)),
            Cost::Pairs(costs) => moves.change(person_at, costs),
        }
    }

    pub fn sample(&self) -> Sample {
        self.moves.sample(&self.person_at)
    }
}

fn tallies<'t>(
    shares: &'t mut Option<Shares>,
    strengths: &'t mut Option<Strengths>,
) -> impl Iterator<Item = &'t mut dyn Tally> {
    let shares = shares.as_mut().map(|all| all as &mut dyn Tally);
    let strengths = strengths.as_mut().map(|all| all as &mut dyn Tally);
    shares.into_iter().chain(strengths)
}
