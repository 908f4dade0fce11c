//! An arrangement that is being changed, one random move at a time.

use super::costs::Table;
use super::desks::DeskMoves;
use super::moves::{Loop, Moves, Seats};
use super::tallies::{Shares, Strengths, Tally};
use super::teams::TeamMoves;
use crate::draw::chance::dice::Dice;
use crate::draw::chance::seed::Seed;
use crate::draw::method::sample::Sample;
use crate::draw::problem::Problem;
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

pub struct Walk<'a> {
    moves: Box<dyn Moves + 'a>,
    /// The person at each place.
    pub at: Vec<u32>,
    pub dice: Dice,
    /// These are among the rules.
    shares: Option<Shares>,
    pub strengths: Option<Strengths<'a>>,
    /// The size of a team, the most neighbours of a desk, or 1. A step takes longer with it, so there are fewer.
    effort: usize,
    cancel: CancelCheck,
}

/// Every even team has the places of the largest.
pub fn places(lines: usize, teams: Option<TeamSizes>) -> usize {
    teams.filter(|sizes| sizes.given.is_none()).map_or(lines, |sizes| sizes.largest() * sizes.teams)
}

impl<'a> Walk<'a> {
    pub fn new(problem: &'a Problem, seed: &Seed) -> Result<Self> {
        let (mut moves, effort): (Box<dyn Moves>, _) = match (problem.teams, problem.plan) {
            (Some(sizes), _) => (Box::new(TeamMoves::new(problem, sizes)), sizes.largest()),
            (_, Some(plan)) => {
                let moves = DeskMoves::new(problem, plan)?;
                let effort = moves.most_neighbours();
                (Box::new(moves), effort)
            }
            _ if problem.constraints.one_loop => (Box::new(Loop::default()), 1),
            _ => (Box::new(Seats { award_of: problem.award_of_each_seat(), swap: [0; 2] }), 1),
        };
        let (mut numbers, lists) = (seed.numbers("search"), &problem.constraints.spread);
        let at = numbers.shuffled(places(problem.lines, problem.teams))?;
        moves.start_from(&at);
        let may_differ = problem.plan.is_some_and(|plan| plan.has_tables)
            || problem.venue.stakes.places().is_some();
        let shared = moves.sides().filter(|_| may_differ && !lists.is_empty());
        let rated = problem.constraints.ratings.as_ref().zip(moves.sides());
        Ok(Walk {
            shares: shared.map(|sides| Shares::new(lists, sides, &at)).transpose()?,
            strengths: rated.map(|(ratings, sides)| Strengths::new(ratings, sides, &at)),
            dice: Dice::new(&mut numbers),
            cancel: CancelCheck::new(),
            moves,
            at,
            effort,
        })
    }

    pub fn scaled(&self, steps: usize) -> usize {
        steps / (4 + self.effort) * 4
    }

    pub fn choose_move(&mut self) -> Result<bool> {
        self.cancel.after(2 + self.effort / 2)?;
        Ok(self.moves.choose_move(&self.at, &mut self.dice))
    }

    pub fn make_move(&mut self) {
        if let Some(sides) = self.moves.sides() {
            self.shares.iter_mut().for_each(|shares| _ = shares.follow(sides, &self.at, 1));
            self.strengths
                .iter_mut()
                .for_each(|strengths| _ = strengths.follow(sides, &self.at, 1));
        }
        self.moves.make_move(&mut self.at);
    }

    /// Goes back to an earlier arrangement, which kept the rules as this one does.
    pub fn return_to(&mut self, at: Vec<u32>) {
        if let Some(sides) = self.moves.sides() {
            self.shares.iter_mut().for_each(|shares| shares.recount(sides, &self.at, &at));
            self.strengths.iter_mut().for_each(|strengths| strengths.recount(sides, &self.at, &at));
        }
        self.moves.start_from(&at);
        self.at = at;
    }

    pub fn total(&self, cost: Cost) -> i64 {
        let of = |table: &Table| self.moves.total(&self.at, table) - table.floor;
        match cost {
            Cost::Rules(table) => of(table) + self.shares.as_ref().map_or(0, Shares::cost),
            Cost::Strength => self.strengths.as_ref().map_or(0, Strengths::cost),
            Cost::Other(table) => of(table),
        }
    }

    /// How much the chosen move would add to that.
    pub fn change(&mut self, cost: Cost) -> i64 {
        let (moves, at) = (&self.moves, &self.at);
        let of = |tally: &mut dyn Tally| moves.sides().map_or(0, |sides| tally.change(sides, at));
        match cost {
            Cost::Rules(table) => {
                moves.change(at, table) + self.shares.as_mut().map_or(0, |shares| of(shares))
            }
            Cost::Strength => self.strengths.as_mut().map_or(0, |strengths| of(strengths)),
            Cost::Other(table) => moves.change(at, table),
        }
    }

    pub fn sample(&self) -> Sample {
        self.moves.sample(&self.at)
    }
}

/// One of the things that a pass keeps low. Each is 0 when nothing is wrong.
#[derive(Clone, Copy)]
pub enum Cost<'a> {
    Rules(&'a Table),
    Strength,
    Other(&'a Table),
}
