//! Two people trade their results.

use super::lineup::{Lineup, Member};
use crate::draw::venue::stakes::StakesKind;
use crate::draw::venue::team_sizes::share;
use crate::error::{DrawError, Quoted, Result};
use crate::support::by_key::ByKey;

impl Lineup<'_> {
    pub fn swap(&mut self, positions: [usize; 2]) -> Result<()> {
        let [one, other] = positions.map(|position| self.members[position]);
        let people = || [one, other].map(|member| Quoted::new(self.name(member.id))).to_vec();
        if one.got == other.got {
            return Err(DrawError::NothingToSwap { people: people() }.into());
        }
        let refusal = DrawError::SwapBreaksRules { people: people() };
        let before = self.unevenness_by_rule()?;
        (self.members[positions[0]].got, self.members[positions[1]].got) = (other.got, one.got);
        let [one, other] = positions.map(|position| self.members[position]);
        let is_as_even =
            self.unevenness_by_rule()?.iter().zip(before).all(|(&now, before)| now <= before);
        if is_as_even && self.may_have(one)? && self.may_have(other)? {
            Ok(())
        } else {
            Err(refusal.into())
        }
    }

    fn may_have(&self, Member { id, got }: Member) -> Result<bool> {
        let venue = &self.spec.venue;
        Ok(match self.spec.kind() {
            StakesKind::Exchange => return Err(DrawError::SwapInExchange.into()),
            StakesKind::Order => self.may_stand_at(id, got),
            StakesKind::Prizes => {
                got >= venue.prize_count() + venue.reserves
                    || self.goal_labels[got] == venue.blank
                    || self.may_win(id, got)
            }
            StakesKind::Teams => self.teams_allowed(id)?[got],
            StakesKind::Seats => self.may_sit(id, got),
        })
    }

    /// A number for each category and one for the ratings. No swap may raise any.
    fn unevenness_by_rule(&self) -> Result<Vec<i64>> {
        let (constraints, plan) = (&self.spec.constraints, self.spec.venue.stakes.plan());
        let got: Vec<_> = self.members.iter().map(|member| member.got).collect();
        let blocks = match plan {
            Some(plan) => plan.blocks(&got)?,
            None => ByKey::new(&got)?.members,
        };
        let of_category = |category: &Vec<usize>| {
            let is_in = |at: &usize| category.binary_search(&self.members[*at].id).is_ok();
            let alike: Vec<usize> = (0..got.len()).filter(is_in).collect();
            let each = blocks
                .iter()
                .map(|block| (block.iter().filter(|at| is_in(at)).count(), block.len()));
            match plan.filter(|plan| !plan.has_tables) {
                Some(plan) => {
                    let beside = |&one: &usize| {
                        alike
                            .iter()
                            .filter(|&&other| plan.are_neighbours(got[one], got[other]))
                            .count()
                    };
                    alike.iter().map(beside).sum::<usize>() as i64
                }
                None if plan.is_none() && self.spec.venue.stakes.places().is_none() => {
                    each.map(|(count, _)| (count as i64).pow(2)).sum()
                }
                None => each
                    .map(|(count, size)| {
                        let (least, most) = share(alike.len(), size, got.len());
                        least.saturating_sub(count).max(count.saturating_sub(most)) as i64
                    })
                    .sum(),
            }
        };
        let ids = self.members.iter().map(|member| member.id);
        let ratings = constraints.ratings.as_ref().and_then(|all| all.of(ids));
        let gap = ratings.map(|ratings| ratings.gap(&blocks).0.max(ratings.wanted_gap()));
        Ok(constraints.spread.iter().flatten().map(of_category).chain(gap).collect())
    }
}
