//! Each category of people is spread evenly over the teams or tables. Without tables, those side by
//! side differ.

use std::sync::Arc;

use super::behaviour::{Behaviour, Privacy, names_at};
use super::constraints::Constraints;
use crate::board::labels::Labels;
use crate::draw::terms::{Categories, Terms};
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Finding, Result};
use crate::support::by_key::ByKey;

pub struct Balance;

impl Behaviour for Balance {
    fn key(&self) -> &'static str {
        "balance"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Teams, StakesKind::Seats]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        _: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        for list in lists(terms) {
            let (count, people) = (list.count(), terms.names.count());
            if count != people {
                return Err(DrawError::CategoryCount { count, people }.into());
            }
            constraints.spread.push(ByKey::new(list.iter())?.members);
        }
        terms.balance = Categories::of(lists(terms).to_vec());
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let mut told = Vec::new();
        for list in lists(terms) {
            let members = ByKey::new(list.iter())?.members;
            told.push(Finding::RuleBalance { categories: members.len() });
            told.extend(
                members
                    .iter()
                    .map(|people| Finding::RuleCategory { people: names_at(people, terms) }),
            );
        }
        Ok(told)
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}

fn lists(terms: &Terms) -> &[Arc<Labels>] {
    terms.balance.as_ref().map_or(&[], Categories::lists)
}
