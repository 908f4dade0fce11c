//! The parts of a plan in which someone does not sit.

use super::behaviour::{Behaviour, Privacy, by_person};
use super::constraints::Constraints;
use super::parts_of_plan;
use crate::draw::terms::Terms;
use crate::draw::terms::stayers::Stayers;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Finding, Result};

pub struct Never;

impl Behaviour for Never {
    fn key(&self) -> &'static str {
        "never"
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
        for (person, desks) in parts_of_plan::find("never", &mut terms.never, &terms.names, plan)? {
            constraints.forbidden.add_desks(person, plan, |desk| desks.contains(desk))?;
        }
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let all = by_person(&terms.never, terms)?.into_iter();
        Ok(all.map(|(name, seats)| Finding::RuleNever { name, seats }).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::TellsResults
    }

    fn carry<'a>(&self, terms: &'a Terms, stayers: &Stayers<'a>, next: &mut Terms) -> Result<()> {
        next.never = parts_of_plan::of_stayers("never", &terms.never, stayers)?;
        Ok(())
    }
}
