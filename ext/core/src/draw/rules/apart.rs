//! Groups, no two of whom share a team, draw each other, or have desks that touch.

use super::behaviour::{Behaviour, Privacy, shown};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::people::find_groups;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Finding, Result};

pub struct Apart;

impl Behaviour for Apart {
    fn key(&self) -> &'static str {
        "apart"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Teams, StakesKind::Exchange, StakesKind::Seats]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        _: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        constraints.separate.extend(find_groups("apart", &mut terms.apart, &terms.names)?);
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        Ok(terms
            .apart
            .iter()
            .map(|group| Finding::RuleApart { people: shown(group, terms) })
            .collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}
