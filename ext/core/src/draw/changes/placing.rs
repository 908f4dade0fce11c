//! A desk or a team for a joiner.
//!
//! The *lot* gives one that keeps the rules, and both verifiers work it out. Where another is better
//! for `balance` or `ratings`, or others have to make room, the record states the places, and a
//! verifier checks them against the rules.

use super::checker::Age;
use super::effect::Consequence;
use super::lineup::Lineup;
use super::making_room::Way;
use crate::draw::chance::seed::Numbers;
use crate::draw::terms::change::Joiner;
use crate::draw::terms::people::Spellings;
use crate::error::{DrawError, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::data::Data;
use crate::support::fraction::Fraction;
use crate::support::sorting::Sorting;

/// What the lot goes by: how full the team is, and how often the joiner has met its people. For a
/// desk, it is the row.
type LotCost = (Fraction, usize);

/// The least is chosen, by these fields in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The sum of the squares of their sizes, where teams are to be even.
    sizes: usize,
    categories: i64,
    gap: i64,
    of_the_lot: LotCost,
}

impl Lineup<'_> {
    pub fn add_as_stored(
        &mut self,
        id: usize,
        joiner: &Joiner,
        numbers: &mut Numbers,
    ) -> Result<()> {
        let mut way = Way::new();
        for (person, to) in &joiner.moved {
            let (position, _) = self.find("moved", person)?;
            way.push((position, self.place_called("moved", to, self.members[position].id)?));
        }
        let (position, costs) = self.add_with_no_place(id)?;
        let place = match &joiner.to {
            Some(to) => Some(self.place_called("to", to, id)?),
            None if way.is_empty() => self.place_by_lot(&costs, numbers),
            None => None,
        };
        way.push((position, place.ok_or_else(|| self.rules_forbid(id))?));
        self.take(&way);
        let breaks_a_rule = |&(one, _): &(usize, usize)| self.breach_by(one, Age::New).is_some();
        if joiner.to.is_some() && way.iter().any(breaks_a_rule) {
            return Err(self.rules_forbid(id));
        }
        Ok(())
    }

    /// `joiner` gets what the record has to state.
    pub fn add_at_best_place(
        &mut self,
        id: usize,
        joiner: &mut Joiner,
        numbers: &mut Numbers,
    ) -> Result<()> {
        let names = self.names()?;
        let (position, costs) = self.add_with_no_place(id)?;
        let by_lot = self.place_by_lot(&costs, &mut numbers.clone());
        let by_lot = Way::from_iter(by_lot.map(|place| (position, place)));
        self.take(&by_lot);
        if !by_lot.is_empty()
            && !self.is_to_be_even()
            && self.breach_by(position, Age::New).is_none()
        {
            return Ok(());
        }
        let best = self.best_ways(&costs)?;
        if best.contains(&by_lot) {
            self.take(&by_lot);
            return Ok(());
        }
        if best.is_empty() {
            return Err(self.rules_forbid(id));
        }
        let way = &best[numbers.below(best.len() as u64) as usize];
        self.take(way);
        let known = Spellings::new(&names)?;
        for &(one, place) in way {
            match one == position {
                true => joiner.to = Some(self.result_text(place)),
                false => joiner.moved.push((known.stored(one), self.result_text(place))),
            }
        }
        Ok(())
    }

    /// Returns their position, and the cost of each place for the lot.
    fn add_with_no_place(&mut self, id: usize) -> Result<(usize, Vec<LotCost>)> {
        let stakes = &self.spec.venue.stakes;
        stakes.check_room_for(self.members.len() + 1)?;
        let costs = match stakes.plan() {
            Some(plan) => {
                plan.desks.iter().map(|desk| (Fraction { part: 0, whole: 1 }, desk.row)).collect()
            }
            None => self.costs_of_teams(id)?,
        };
        self.add(id, 0);
        Ok((self.members.len() - 1, costs))
    }

    fn costs_of_teams(&self, joiner: usize) -> Result<Vec<LotCost>> {
        let mut met = vec![0; self.id_count()];
        self.past()?.each_meeting(|one, other| met[other] += usize::from(one == joiner))?;
        let places = |team: usize| self.spec.venue.stakes.places().map_or(1, |all| all[team]);
        let sizes = self.team_sizes().into_iter().enumerate();
        let mut costs: Vec<LotCost> =
            sizes.map(|(team, part)| (Fraction { part, whole: places(team) }, 0)).collect();
        self.members.iter().for_each(|member| costs[member.got].1 += met[member.id]);
        Ok(costs)
    }

    /// For the last member: one of the places that the rules allow, and that cost the least.
    fn place_by_lot(&mut self, costs: &[LotCost], numbers: &mut Numbers) -> Option<usize> {
        let joiner = self.members.len() - 1;
        let mut allowed = Vec::new();
        for place in 0..costs.len() {
            self.members[joiner].got = place;
            if self.breach_by(joiner, Age::Stored).is_none() {
                allowed.push(place);
            }
        }
        let least = allowed.iter().map(|&place| costs[place]).min()?;
        allowed.retain(|&place| costs[place] == least);
        Some(allowed[numbers.below(allowed.len() as u64) as usize])
    }

    /// Of the ways in which the fewest others move, those that cost the least.
    fn best_ways(&mut self, costs: &[LotCost]) -> Result<Vec<Way>> {
        let mut places = Vec::from_iter(0..costs.len());
        places.put_in_order_of(|&place| costs[place]);
        let (members, mut cancel) = (self.members.clone(), CancelCheck::new());
        let mut weighed = Vec::new();
        for way in self.ways_with_fewest_moves(&places)? {
            cancel.after(members.len() * 16)?;
            self.take(&way);
            weighed.push((self.cost_now(costs)?, way));
            self.members.clone_from(&members);
        }
        let least = weighed.iter().map(|&(cost, _)| cost).min();
        Ok(weighed
            .into_iter()
            .filter(|&(cost, _)| Some(cost) == least)
            .map(|(_, way)| way)
            .collect())
    }

    fn cost_now(&self, costs: &[LotCost]) -> Result<Cost> {
        let (joiner, unevenness) = (self.members[self.members.len() - 1], self.unevenness()?);
        let is_rated =
            matches!(self.additions.ratings(&self.spec.terms).get(joiner.id), Some(Some(_)));
        let squares = self.team_sizes().into_iter().map(|size| size.saturating_mul(size));
        Ok(Cost {
            sizes: match self.spec.venue.stakes.places() {
                Some(_) => 0,
                None => squares.fold(0, usize::saturating_add),
            },
            categories: unevenness.categories.iter().sum(),
            gap: if is_rated { unevenness.gap } else { 0 },
            of_the_lot: costs[joiner.got],
        })
    }

    fn take(&mut self, way: &Way) {
        way.iter().for_each(|&(position, place)| self.members[position].got = place);
    }

    /// There are none without teams.
    pub fn team_sizes(&self) -> Vec<usize> {
        let Some(teams) = self.spec.venue.stakes.team_count() else { return Vec::new() };
        let mut sizes = vec![0; teams];
        self.members.iter().for_each(|member| sizes[member.got] += 1);
        sizes
    }

    pub fn uneven_teams(&self) -> Consequence {
        let sizes = self.team_sizes();
        let are_to_be_even = self.spec.venue.stakes.places().is_none();
        match sizes.iter().min().zip(sizes.iter().max()) {
            Some((&least, &most)) if are_to_be_even && most > least + 1 => {
                Consequence::TeamsUneven(least, most)
            }
            _ => Consequence::None,
        }
    }

    pub fn check_has_places(&self) -> Result<()> {
        let stakes = &self.spec.venue.stakes;
        if stakes.plan().is_none() && stakes.team_count().is_none() {
            return Err(
                DrawError::RuleNeeds { rule: "move", needs: "teams or seats".into() }.into()
            );
        }
        Ok(())
    }

    /// The one desk or team of that name. `whose` is the id of whoever is to get it.
    pub fn place_called(&self, rule: &'static str, name: &str, whose: usize) -> Result<usize> {
        match self.results_called(rule, &name.into(), whose)?.1.as_slice() {
            &[place] => Ok(place),
            _ => Err(DrawError::NotOnePlace { found: Quoted::new(name) }.into()),
        }
    }

    pub fn shown_place(&self, place: usize) -> Data<'static> {
        self.spec.venue.own_word().quoted(&self.result_text(place))
    }
}
