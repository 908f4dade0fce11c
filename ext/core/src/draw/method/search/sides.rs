//! A swap between two *blocks* of places, which are teams, tables or runs of desks.
//!
//! One person at a time, a couple could change teams only by way of breaking its rule. So half the
//! time each of the two people takes their *companions* along, and the shorter *side* is made up
//! with others of its block. Ann and her partner Bo then swap with Cy and whoever is drawn.

use crate::draw::chance::dice::Dice;
use crate::draw::problem::Problem;

pub struct Sides {
    /// The places of each block.
    pub blocks: Vec<Vec<usize>>,
    /// The block of each place.
    pub block_at: Vec<usize>,
    /// The place of each person.
    pub place_of: Vec<usize>,
    /// The places of the chosen move. Each on one side swaps with the one across from it.
    pub chosen: [Vec<usize>; 2],
    /// The people of each group that stays together. Someone who is in two counts for the later.
    groups: Vec<Vec<usize>>,
    group_of: Vec<Option<usize>>,
    /// The order within a team means nothing, but at desks it does.
    swaps_within_a_block: bool,
}

/// One person's part in a move, from block to block.
pub struct Transfer {
    pub person: usize,
    pub from: usize,
    pub to: usize,
}

impl Sides {
    pub fn new(problem: &Problem, blocks: Vec<Vec<usize>>) -> Self {
        let places = blocks.iter().map(Vec::len).sum();
        let mut block_at = vec![0; places];
        for (block, own) in blocks.iter().enumerate() {
            for &place in own {
                block_at[place] = block;
            }
        }
        let mut groups = vec![Vec::new(); problem.constraints.joined.len()];
        let mut group_of = vec![None; places];
        for ruled in &problem.ruled {
            if let Some(group) = ruled.company {
                groups[group].push(ruled.person);
                group_of[ruled.person] = Some(group);
            }
        }
        Sides {
            blocks,
            block_at,
            place_of: vec![0; places],
            chosen: [Vec::new(), Vec::new()],
            groups,
            group_of,
            swaps_within_a_block: problem.plan.is_some(),
        }
    }

    pub fn start_from(&mut self, person_at: &[usize]) {
        for (place, &person) in person_at.iter().enumerate() {
            self.place_of[person] = place;
        }
    }

    /// Returns false if the dice give no swap.
    pub fn choose(&mut self, person_at: &[usize], dice: &mut Dice) -> bool {
        let one = dice.below(person_at.len());
        let other = dice.below(person_at.len());
        let is_within_a_block = self.block_at[one] == self.block_at[other];
        if one == other || is_within_a_block && !self.swaps_within_a_block {
            return false;
        }
        self.chosen[0].clear();
        self.chosen[1].clear();
        if is_within_a_block || self.groups.is_empty() || dice.below(2) == 0 {
            self.chosen[0].push(one);
            self.chosen[1].push(other);
            return true;
        }
        self.add_with_companions(0, one, person_at);
        self.add_with_companions(1, other, person_at);
        self.make_equally_long(person_at, dice)
    }

    /// Returns false if it draws a place that is on its side already.
    fn make_equally_long(&mut self, person_at: &[usize], dice: &mut Dice) -> bool {
        while self.chosen[0].len() != self.chosen[1].len() {
            let shorter = if self.chosen[0].len() < self.chosen[1].len() { 0 } else { 1 };
            let block = &self.blocks[self.block_at[self.chosen[shorter][0]]];
            let place = block[dice.below(block.len())];
            if self.chosen[shorter].contains(&place) {
                return false;
            }
            self.add_with_companions(shorter, place, person_at);
        }
        true
    }

    /// Adds that place, and those in its block whose people must stay with its person, in order.
    fn add_with_companions(&mut self, side: usize, place: usize, person_at: &[usize]) {
        let side = &mut self.chosen[side];
        let Some(group) = self.group_of[person_at[place]] else {
            side.push(place);
            return;
        };
        let first_new = side.len();
        for &person in &self.groups[group] {
            let theirs = self.place_of[person];
            if self.block_at[theirs] == self.block_at[place] {
                side.push(theirs);
            }
        }
        side[first_new..].sort_unstable();
    }

    /// Each two places whose people swap.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.chosen[0].iter().copied().zip(self.chosen[1].iter().copied())
    }

    pub fn transfers(&self, person_at: &[usize]) -> impl Iterator<Item = Transfer> {
        let transfer = |from: usize, to: usize| Transfer {
            person: person_at[from],
            from: self.block_at[from],
            to: self.block_at[to],
        };
        self.pairs().flat_map(move |(one, other)| [transfer(one, other), transfer(other, one)])
    }

    pub fn swap(&mut self, person_at: &mut [usize]) {
        for (&one, &other) in self.chosen[0].iter().zip(&self.chosen[1]) {
            self.place_of.swap(person_at[one], person_at[other]);
            person_at.swap(one, other);
        }
    }
}
