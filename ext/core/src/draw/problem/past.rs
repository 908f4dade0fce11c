//! The earlier rounds as one more rule: only the outcomes that repeat least are allowed.

use super::least_cost::choices_of_least_cost;
use super::{Problem, Ruled};
use crate::draw::terms::past::Turns;
use crate::draw::venue::Award;
use crate::error::Result;
use crate::support::memory::{try_collect, try_from_fn};

/// These outweigh any sum of the costs that come after them.
const SAME_AS_LAST_TIME: i64 = 1 << 44;
const GIFT_AGAIN: i32 = 1 << 20;

impl Problem<'_> {
    /// Visits each person who was in each round, with their award if it is still to be had.
    pub fn each_earlier_turn(&self, mut visit: impl FnMut(usize, Option<usize>)) -> Result<()> {
        let awards_by_name = self.awards_by_name()?;
        for (person, result) in self.constraints.past.results() {
            let result = if result.is_empty() { &self.venue.blank } else { result };
            visit(person, awards_by_name.of(&result).first().copied());
        }
        Ok(())
    }

    /// Every line is ruled, and is offered just the awards that it has in some outcome of the least
    /// cost. Whatever outcome those offers allow then has that cost.
    pub fn with_fewest_repeats(self) -> Result<Self> {
        let mut rules_of = vec![None; self.lines];
        self.ruled.iter().for_each(|ruled| rules_of[ruled.person] = Some(ruled));
        let cost = match self.is_exchange {
            true => self.cost_of_gifts()?,
            false => self.cost_of_turns(&self.awards)?,
        };
        let offers = self.cheapest(&|line, award| {
            rules_of[line].is_none_or(|ruled| ruled.may_get(award)).then(|| cost(line, award))
        })?;
        self.offering(offers)
    }

    /// For each line and each award, whether some outcome of the least `cost` has that pair.
    pub(super) fn cheapest(
        &self,
        cost: &dyn Fn(usize, usize) -> Option<i64>,
    ) -> Result<Vec<Vec<bool>>> {
        let goals: Vec<_> = self.awards.iter().map(|award| award.goals.len()).collect();
        choices_of_least_cost(&goals, cost)
    }

    /// With those `offers` for each line as its only rules.
    pub(super) fn offering(mut self, offers: Vec<Vec<bool>>) -> Result<Self> {
        self.ruled = Vec::new();
        for (person, is_offered) in offers.into_iter().enumerate() {
            let withheld = try_collect((0..is_offered.len()).filter(|&award| !is_offered[award]))?;
            let (avoided, groups) = Default::default();
            self.ruled.push(Ruled { person, is_offered, withheld, avoided, groups, company: None });
        }
        Ok(self)
    }

    /// First how often each gave to each, and then how lately.
    fn cost_of_gifts(&self) -> Result<Cost> {
        let people = self.lines;
        let mut costs = try_from_fn(people * people, |_| 0)?;
        for (round, giver, receiver) in self.constraints.past.gifts() {
            let cost = &mut costs[giver * people + receiver];
            *cost += GIFT_AGAIN - *cost % GIFT_AGAIN + round as i32;
        }
        let (times, round) =
            (|cost| i64::from(cost / GIFT_AGAIN), |cost| i64::from(cost % GIFT_AGAIN));
        Ok(Box::new(move |giver, receiver| {
            let cost = costs[giver * people + receiver];
            (times(cost) << 24) + round(cost)
        }))
    }

    /// First whether each had it last time, and then how little they are owed it. Whoever is owed
    /// prizes is owed that much less of the blank, which evens out each one's turns of any kind.
    pub(super) fn cost_of_turns(&self, awards: &[Award]) -> Result<Cost> {
        let names: Vec<_> = awards.iter().map(|award| &*award.name).collect();
        let blank =
            self.venue.stakes.prizes().and(names.iter().position(|&name| name == self.venue.blank));
        let all = self.constraints.past.turns(self.venue.names.count(), &names)?;
        let in_all: Vec<_> = all
            .iter()
            .map(|turns| turns.owed.iter().map(|&owed| i64::from(owed)).sum::<i64>())
            .collect();
        Ok(Box::new(move |line, award| match all.get(line) {
            None => 0,
            Some(_) if Some(award) == blank => in_all[line],
            Some(Turns { last, owed }) => {
                i64::from(last.contains(&award)) * SAME_AS_LAST_TIME - i64::from(owed[award])
            }
        }))
    }
}

/// Of a line and an award.
type Cost = Box<dyn Fn(usize, usize) -> i64>;
