//! The ways to give a joiner a desk or a team in which the fewest others move.
//!
//! The joiner tries each place. While a rule is broken, one of those who break it has to move, so each
//! of them tries each place in turn. That is done with nobody allowed to move, then one, and so on.

use super::checker::Age;
use super::lineup::Lineup;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::sorting::Sorting;

/// Each who gets a place, by their position, and that place.
pub type Way = Vec<(usize, usize)>;

/// The search gives up when the places that it has tried, times the members, come to this.
const MOST_WORK: usize = 200_000_000;
const MOST_WAYS: usize = 2_000;

struct Search<'a, 'b> {
    lineup: &'a mut Lineup<'b>,
    places: &'a [usize],
    /// The joiner, and those who have moved.
    way: Way,
    found: Vec<Way>,
    /// Whether more moves might have led to a way.
    ran_out_of_moves: bool,
    tries_left: usize,
    cancel: CancelCheck,
}

impl Lineup<'_> {
    /// The joiner is the last member. The `places` are tried in their order.
    pub fn ways_with_fewest_moves(&mut self, places: &[usize]) -> Result<Vec<Way>> {
        let joiner = self.members.len() - 1;
        let mut search = Search {
            tries_left: (MOST_WORK / (joiner + 100)).max(places.len()),
            lineup: self,
            places,
            way: Way::new(),
            found: Vec::new(),
            ran_out_of_moves: true,
            cancel: CancelCheck::new(),
        };
        for moves in 0.. {
            if !search.found.is_empty() || !std::mem::take(&mut search.ran_out_of_moves) {
                break;
            }
            search.try_each_place(joiner, moves)?;
        }
        search.found.put_in_order();
        search.found.dedup();
        Ok(search.found)
    }
}

impl Search<'_, '_> {
    /// `moves` more people may move after this one.
    fn try_each_place(&mut self, person: usize, moves: usize) -> Result<()> {
        let member = self.lineup.members[person];
        let is_joiner = self.way.is_empty();
        for &place in self.places.iter().filter(|&&place| is_joiner || place != member.got) {
            if self.tries_left == 0 || self.found.len() >= MOST_WAYS {
                break;
            }
            self.tries_left -= 1;
            self.cancel.after(self.lineup.members.len())?;
            self.lineup.members[person].got = place;
            self.way.push((person, place));
            self.mend(moves)?;
            self.way.pop();
        }
        self.lineup.members[person] = member;
        Ok(())
    }

    fn mend(&mut self, moves: usize) -> Result<()> {
        let Some(could_move) = self.those_in_the_way() else {
            let mut way = self.way.clone();
            way.put_in_order();
            self.found.push(way);
            return Ok(());
        };
        match moves.checked_sub(1) {
            Some(fewer) => {
                could_move.into_iter().try_for_each(|one| self.try_each_place(one, fewer))?
            }
            None => self.ran_out_of_moves |= !could_move.is_empty(),
        }
        Ok(())
    }

    /// Of the rules that are broken, take the one that the fewest could mend. Nobody moves twice.
    fn those_in_the_way(&self) -> Option<Vec<usize>> {
        let could_mend = |&(mover, _): &(usize, usize)| {
            let mut people = self.lineup.breach_by(mover, Age::New)?.people;
            people.retain(|&one| self.way.iter().all(|&(moved, _)| moved != one));
            Some(people)
        };
        self.way.iter().filter_map(could_mend).min_by_key(Vec::len)
    }
}
