//! `only` and `never` on a plan. Each is a list of pairs, of a person and a part of the plan.

use std::collections::{BTreeMap, HashSet};

use super::behaviour::{Behaviour, Privacy, by_person};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::venue::plan::Plan;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Finding, Result};
use crate::support::cancel::CancelCheck;

pub enum SeatLimit {
    /// They sit in one of those parts.
    Only,
    /// They sit in none of them.
    Never,
}

type Pairs = Vec<Vec<Person>>;

impl SeatLimit {
    fn pairs<'a>(&self, terms: &'a Terms) -> &'a Pairs {
        match self {
            SeatLimit::Only => &terms.only,
            SeatLimit::Never => &terms.never,
        }
    }

    fn set_pairs(&self, terms: &mut Terms, pairs: Pairs) {
        match self {
            SeatLimit::Only => terms.only = pairs,
            SeatLimit::Never => terms.never = pairs,
        }
    }

    /// The desks that the pairs name for each person. The pairs become what a file holds.
    fn find_desks(
        &self,
        terms: &mut Terms,
        plan: &Plan,
    ) -> Result<BTreeMap<usize, HashSet<usize>>> {
        let known = Spellings::new(&terms.names)?;
        let mut desks_of = BTreeMap::<_, HashSet<_>>::new();
        let mut stored = Vec::new();
        let mut seen = HashSet::new();
        let mut cancel = CancelCheck::new();
        for (position, pair) in self.pairs(terms).iter().enumerate() {
            cancel.after(plan.desks.len())?;
            let [person, Person::Name(typed)] = pair.as_slice() else {
                let field = Field::draw(self.key()).at(position);
                return Err(DrawError::NotAPair { field }.into());
            };
            let person = known.find(self.key(), person)?;
            let (part, desks) = plan.part_for(&terms.names[person], typed)?;
            desks_of.entry(person).or_default().extend(desks);
            if seen.insert((person, part.clone())) {
                stored.push(vec![known.stored(person), Person::Name(part)]);
            }
        }
        self.set_pairs(terms, stored);
        Ok(desks_of)
    }
}

impl Behaviour for SeatLimit {
    fn key(&self) -> &'static str {
        match self {
            SeatLimit::Only => "only",
            SeatLimit::Never => "never",
        }
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Seats]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        stakes: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        let Some(plan) = stakes.plan() else { return Ok(()) };
        let mut cancel = CancelCheck::new();
        for (person, named) in self.find_desks(terms, plan)? {
            cancel.after(plan.desks.len() * 16)?;
            constraints.forbidden.add_desks(person, plan, |desk| match self {
                SeatLimit::Only => !named.contains(desk),
                SeatLimit::Never => named.contains(desk),
            })?;
        }
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let finding = |(name, seats)| match self {
            SeatLimit::Only => Finding::RuleOnly { name, seats },
            SeatLimit::Never => Finding::RuleNever { name, seats },
        };
        Ok(by_person(self.pairs(terms), terms)?.into_iter().map(finding).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::TellsResults
    }
}
