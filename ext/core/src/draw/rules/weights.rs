//! How many tickets each person has.

use super::behaviour::{Behaviour, Privacy, check_one_for_each_name, names_at};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Finding, Int, Result};
use crate::support::by_key::ByKey;
use crate::support::limits::TICKETS;
use crate::support::sorting::Sorting;

pub struct Weights;

impl Behaviour for Weights {
    fn key(&self) -> &'static str {
        "weights"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Prizes, StakesKind::Order]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        _: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        check_one_for_each_name("weights", weights(terms).len(), terms)?;
        constraints.tickets = Some(checked(weights(terms))?);
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let tickets = checked(weights(terms))?;
        let mut holders = ByKey::new(&tickets)?.members;
        holders.put_in_order_of(Vec::len);
        // The largest set of people is only counted.
        let rest = holders
            .pop()
            .map(|rest| Finding::OthersTickets { tickets: tickets[rest[0]], people: rest.len() });
        let named = holders.iter().map(|people| Finding::Tickets {
            tickets: tickets[people[0]],
            people: names_at(people, terms),
        });
        Ok(named.chain(rest).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}

fn weights(terms: &Terms) -> &[Int] {
    terms.weights.as_deref().map_or(&[], Vec::as_slice)
}

fn checked(weights: &[Int]) -> Result<Vec<u32>> {
    match weights.iter().position(|weight| !(0..=TICKETS.into()).contains(weight)) {
        Some(at) => Err(DrawError::BadWeight {
            field: Field::draw("weights").at(at),
            weight: weights[at],
            limit: TICKETS,
        }
        .into()),
        None => Ok((0..weights.len()).map(|person| weights[person] as u32).collect()),
    }
}
