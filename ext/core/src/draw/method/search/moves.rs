//! What a move is, and the two kinds that need no blocks.

use super::costs::PairCosts;
use super::sides::Sides;
use crate::draw::chance::dice::Dice;
use crate::draw::chance::sample::Sample;
use crate::draw::problem::Problem;

/// `person_at` has the person at each place.
pub trait Moves {
    /// Picks the next move, and returns false if the dice give none.
    fn choose(&mut self, person_at: &[usize], dice: &mut Dice) -> bool;

    /// How much the chosen move would add to the total.
    fn change(&self, person_at: &[usize], costs: &PairCosts) -> i64;

    fn make(&mut self, person_at: &mut [usize]);

    fn total(&self, person_at: &[usize], costs: &PairCosts) -> i64;

    /// Unless a kind of move says otherwise, place `i` is goal `i`.
    fn sample(&self, person_at: &[usize]) -> Sample {
        place_as_goal(person_at)
    }

    /// About how many others a step has to look at, for each person who moves.
    fn reach(&self) -> usize {
        1
    }

    /// Takes note of an arrangement that did not come about by a move.
    fn start_from(&mut self, _person_at: &[usize]) {}

    /// Those of the chosen move, where the places are in blocks.
    fn sides(&self) -> Option<&Sides> {
        None
    }
}

pub fn place_as_goal(person_at: &[usize]) -> Sample {
    let mut goals = vec![0; person_at.len()];
    for (place, &person) in person_at.iter().enumerate() {
        goals[person] = place as u32;
    }
    Sample { goals, ..Sample::default() }
}

/// Two people swap their goals: their prizes, their places in an order, or their receivers.
pub struct GoalSwaps {
    award_at: Vec<u32>,
    chosen: [usize; 2],
}

impl GoalSwaps {
    pub fn new(problem: &Problem) -> Self {
        GoalSwaps { award_at: problem.award_of_each_goal(), chosen: [0; 2] }
    }

    fn cost(&self, costs: &PairCosts, person: usize, place: usize) -> i64 {
        costs.of_award.get(person, self.award_at[place] as usize)
    }
}

impl Moves for GoalSwaps {
    fn choose(&mut self, person_at: &[usize], dice: &mut Dice) -> bool {
        self.chosen = [dice.below(person_at.len()), dice.below(person_at.len())];
        true
    }

    fn change(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let [one, other] = self.chosen;
        let cost = |from: usize, to: usize| self.cost(costs, person_at[from], to);
        let before = cost(one, one) + cost(other, other);
        let after = cost(one, other) + cost(other, one);
        after - before
    }

    fn make(&mut self, person_at: &mut [usize]) {
        person_at.swap(self.chosen[0], self.chosen[1]);
    }

    fn total(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        (0..person_at.len()).map(|place| self.cost(costs, person_at[place], place)).sum()
    }
}

/// Each gives to the next, and the last to the first. The circle is cut after three places, and
/// the two stretches between the cuts swap, so `A|BC|DE|F` becomes `A|DE|BC|F`. Only those before
/// a cut get a new receiver.
#[derive(Default)]
pub struct CircleCuts {
    cuts: [usize; 3],
}

fn person_after(person_at: &[usize], place: usize) -> usize {
    person_at[(place + 1) % person_at.len()]
}

impl Moves for CircleCuts {
    fn choose(&mut self, person_at: &[usize], dice: &mut Dice) -> bool {
        self.cuts.fill_with(|| dice.below(person_at.len()));
        self.cuts.sort_unstable();
        let [a, b, c] = self.cuts;
        a < b && b < c
    }

    fn change(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let [a, b, c] = self.cuts;
        let cost = |giver: usize, cut: usize| {
            costs.of_award.get(person_at[giver], person_after(person_at, cut))
        };
        let before = cost(a, a) + cost(b, b) + cost(c, c);
        let after = cost(a, b) + cost(b, c) + cost(c, a);
        after - before
    }

    fn make(&mut self, person_at: &mut [usize]) {
        let [a, b, c] = self.cuts;
        person_at[a + 1..=c].rotate_left(b - a);
    }

    fn total(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let cost = |place| costs.of_award.get(person_at[place], person_after(person_at, place));
        (0..person_at.len()).map(cost).sum()
    }

    fn sample(&self, person_at: &[usize]) -> Sample {
        let mut goals = vec![0; person_at.len()];
        for (place, &giver) in person_at.iter().enumerate() {
            goals[giver] = person_after(person_at, place) as u32;
        }
        Sample { goals, ..Sample::default() }
    }
}
