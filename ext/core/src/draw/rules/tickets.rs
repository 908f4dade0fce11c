//! How many tickets each person has, by `weights` and `once`.

use crate::draw::terms::Terms;
use crate::error::{DrawError, Field, Int, Result};
use crate::support::limits::TICKETS;
use crate::support::memory::try_from_fn;

/// `None` if chances are equal.
pub fn tickets(options: &Terms) -> Result<Option<Vec<u32>>> {
    let mut tickets = match &options.weights {
        Some(weights) => checked(weights)?,
        None if options.once => try_from_fn(options.names.count(), |_| 1)?,
        None => return Ok(None),
    };
    for round in options.after.iter().filter(|_| options.once) {
        round.winners_among(&options.names)?.into_iter().for_each(|winner| tickets[winner] = 0);
    }
    if tickets.iter().all(|&count| count == 0) {
        return Err(DrawError::NoTickets { once: options.once }.into());
    }
    Ok(Some(tickets))
}

fn checked(weights: &[Int]) -> Result<Vec<u32>> {
    match weights.iter().position(|weight| !(0..=TICKETS.into()).contains(weight)) {
        Some(at) => Err(DrawError::BadWeight {
            field: Field::draw("weights").at(at),
            weight: weights[at],
            limit: TICKETS,
        }
        .into()),
        None => try_from_fn(weights.len(), |person| weights[person] as u32),
    }
}
