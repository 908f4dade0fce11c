//! How far the members are from `balance` and `ratings`, which a draw meets as well as it can. A
//! change must not make either worse.

use super::checker::Age;
use super::lineup::Lineup;
use crate::draw::terms::Terms;
use crate::draw::terms::rating::{Rating, Ratings};
use crate::draw::venue::team_sizes::{share, sizes_for_shares};
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::fraction::Fraction;

/// Less is better.
#[derive(Default)]
pub struct Unevenness {
    /// A number for each category.
    pub categories: Vec<i64>,
    /// Between the strongest team and the weakest.
    pub gap: i64,
    wanted_gap: i64,
    has_unrated: bool,
}

impl Unevenness {
    /// The rule that is met less well than `before`.
    pub fn worse_than(&self, before: &Unevenness, age: Age) -> Option<&'static str> {
        let heeds_gap = age == Age::New || !self.has_unrated;
        if self.categories.iter().zip(&before.categories).any(|(now, before)| now > before) {
            Some("balance")
        } else if heeds_gap && self.gap > before.gap.max(self.wanted_gap) {
            Some("ratings")
        } else {
            None
        }
    }
}

impl Lineup<'_> {
    pub fn is_to_be_even(&self) -> bool {
        self.spec.terms.balance.is_some() || self.spec.terms.ratings.is_some()
    }

    pub fn unevenness(&self) -> Result<Unevenness> {
        let mut unevenness = Unevenness::default();
        if !self.is_to_be_even() {
            return Ok(unevenness);
        }
        let got = Vec::from_iter(self.members.iter().map(|member| member.got));
        let plan = self.spec.venue.stakes.plan();
        let blocks =
            plan.map_or_else(|| Ok(ByKey::new(&got)?.members), |plan| plan.blocks(&got))?;
        let sizes = match plan {
            Some(plan) => plan.sizes_for_shares(&blocks, &got)?,
            None => sizes_for_shares(&Vec::from_iter(blocks.iter().map(Vec::len)), None)?,
        };
        for list in self.additions.categories(&self.spec.terms) {
            let own = Vec::from_iter(self.members.iter().map(|member| list[member.id]));
            for alike in ByKey::new(&own)?.members.iter().filter(|alike| own[alike[0]].is_some()) {
                unevenness.categories.push(self.unevenness_of(alike, &blocks, &sizes));
            }
        }
        let all = self.additions.ratings(&self.spec.terms);
        let own = Vec::from_iter(self.members.iter().map(|member| *all.get(member.id)?));
        if let Some(ratings) = with_the_mean_for_none(&own, &self.spec.terms) {
            unevenness.gap = ratings.gap(&blocks).0;
            unevenness.wanted_gap = ratings.wanted_gap();
            unevenness.has_unrated = own.contains(&None);
        }
        Ok(unevenness)
    }

    /// Of the members of one category. `blocks` has those of each team or table.
    fn unevenness_of(&self, alike: &[usize], blocks: &[Vec<usize>], sizes: &[Fraction]) -> i64 {
        let stakes = &self.spec.venue.stakes;
        if let Some(plan) = stakes.plan().filter(|plan| !plan.has_tables) {
            return plan
                .pairs_side_by_side(&Vec::from_iter(alike.iter().map(|&one| self.members[one].got)))
                as i64;
        }
        let of_block = |(block, &size): (&Vec<usize>, &Fraction)| {
            let count = block.iter().filter(|one| alike.binary_search(one).is_ok()).count();
            if stakes.plan().is_none() && stakes.places().is_none() {
                return (count as i64).pow(2);
            }
            let (least, most) = share(alike.len(), size, self.members.len());
            least.saturating_sub(count).max(count.saturating_sub(most)) as i64
        };
        blocks.iter().zip(sizes).map(of_block).sum()
    }
}

/// Whoever has no rating counts as the mean of the others, rounded down.
fn with_the_mean_for_none(own: &[Option<Rating>], terms: &Terms) -> Option<Ratings> {
    let known = own.iter().flatten().map(|rating| rating.0);
    let mean = known.clone().sum::<i64>().checked_div_euclid(known.count() as i64)?;
    let values = own.iter().map(|rating| rating.map_or(mean, |rating| rating.0));
    Some(Ratings::new(values.collect(), terms.rating_gap, terms.rating_by))
}
