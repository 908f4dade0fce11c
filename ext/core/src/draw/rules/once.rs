//! Whoever won a prize in an earlier round sits out.

use super::behaviour::{Behaviour, Privacy, names_at};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Finding, Result};

pub struct Once;

impl Behaviour for Once {
    fn key(&self) -> &'static str {
        "once"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Prizes]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        _: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        let mut tickets = match constraints.tickets.take() {
            Some(tickets) => tickets,
            None => vec![1; terms.names.count()],
        };
        winners(terms)?.into_iter().for_each(|winner| tickets[winner] = 0);
        constraints.tickets = Some(tickets);
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let people = names_at(&winners(terms)?, terms);
        let sitting_out = (!people.is_empty()).then_some(Finding::Tickets { tickets: 0, people });
        Ok([Finding::RuleOnce].into_iter().chain(sitting_out).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::TellsResults
    }
}

fn winners(terms: &Terms) -> Result<Vec<usize>> {
    let mut winners = Vec::new();
    for round in &terms.after {
        winners.extend(round.winners_among(&terms.names, &terms.namesakes)?);
    }
    winners.sort_unstable();
    winners.dedup();
    Ok(winners)
}
