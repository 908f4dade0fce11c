//! People who are on the list, with their rules and their past, but not in this round.

use super::behaviour::{Behaviour, Privacy, shown};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::people::Spellings;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Finding, Result};

pub struct Absent;

impl Behaviour for Absent {
    fn key(&self) -> &'static str {
        "absent"
    }

    fn fits(&self) -> &'static [StakesKind] {
        StakesKind::ANY
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        _: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        let (given, known) = (std::mem::take(&mut terms.absent), Spellings::new(&terms.names)?);
        let mut absent =
            given.iter().map(|person| known.find("absent", person)).collect::<Result<Vec<_>>>()?;
        absent.sort_unstable();
        absent.dedup();
        if absent.len() == terms.names.count() {
            return Err(DrawError::AllAbsent.into());
        }
        terms.absent = absent.iter().map(|&person| known.stored(person)).collect();
        constraints.absent = absent;
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        Ok(vec![Finding::RuleAbsent { people: shown(&terms.absent, terms) }])
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}
