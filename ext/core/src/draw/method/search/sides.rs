//! A swap between two *blocks* of places, which are teams, tables or runs of desks. Those who must
//! stay together may go along, so that a couple can move at all.

use crate::draw::chance::dice::Dice;
use crate::draw::problem::Problem;

pub struct Sides {
    /// The places of each block.
    pub blocks: Vec<Vec<usize>>,
    pub block_of: Vec<usize>,
    /// These two go by person, and gaps count as people.
    pub place_of: Vec<usize>,
    company_of: Vec<Option<usize>>,
    /// The people of each joined group. Someone who is in two counts for the later.
    companies: Vec<Vec<usize>>,
    /// The places in each of two blocks whose people swap.
    pub places: [Vec<usize>; 2],
}

impl Sides {
    pub fn new(problem: &Problem, blocks: Vec<Vec<usize>>) -> Self {
        let mut block_of = vec![0; blocks.iter().map(Vec::len).sum()];
        for (block, places) in blocks.iter().enumerate() {
            places.iter().for_each(|&place| block_of[place] = block);
        }
        let mut company_of = vec![None; block_of.len()];
        let mut companies = vec![Vec::new(); problem.constraints.joined.len()];
        for ruled in &problem.ruled {
            company_of[ruled.person] = ruled.company;
            ruled.company.inspect(|&company| companies[company].push(ruled.person));
        }
        Sides {
            place_of: vec![0; block_of.len()],
            blocks,
            block_of,
            company_of,
            companies,
            places: Default::default(),
        }
    }

    /// Whether the dice give a swap. Two of one block swap only if it `matters_within`, and then alone.
    pub fn choose(&mut self, at: &[u32], dice: &mut Dice, matters_within: bool) -> bool {
        let places = [(); 2].map(|()| dice.below(at.len()));
        let blocks = places.map(|place| self.block_of[place]);
        if blocks[0] == blocks[1] && (!matters_within || places[0] == places[1]) {
            return false;
        }
        self.places.iter_mut().for_each(Vec::clear);
        if blocks[0] == blocks[1] || self.companies.is_empty() || dice.below(2) == 0 {
            self.places.iter_mut().zip(places).for_each(|(side, place)| side.push(place));
            return true;
        }
        (0..2).for_each(|side| self.add_company(side, places[side], at));
        while self.places[0].len() != self.places[1].len() {
            let side = usize::from(self.places[1].len() < self.places[0].len());
            let block = &self.blocks[blocks[side]];
            let place = block[dice.below(block.len())];
            if self.places[side].contains(&place) {
                return false;
            }
            self.add_company(side, place, at);
        }
        true
    }

    /// Adds that place to a side, with the places in its block of those who must stay with its person.
    fn add_company(&mut self, side: usize, place: usize, at: &[u32]) {
        let (places, block_of) = (&mut self.places[side], &self.block_of);
        let Some(company) = self.company_of[at[place] as usize] else { return places.push(place) };
        let (before, theirs) =
            (places.len(), self.companies[company].iter().map(|&one| self.place_of[one]));
        places.extend(theirs.filter(|&other| block_of[other] == block_of[place]));
        places[before..].sort_unstable();
    }

    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.places[0].iter().copied().zip(self.places[1].iter().copied())
    }

    pub fn start_from(&mut self, at: &[u32]) {
        at.iter().enumerate().for_each(|(place, &person)| self.place_of[person as usize] = place);
    }

    pub fn swap(&mut self, at: &mut [u32]) {
        for (&one, &other) in self.places[0].iter().zip(&self.places[1]) {
            self.place_of.swap(at[one] as usize, at[other] as usize);
            at.swap(one, other);
        }
    }
}
