//! What the search keeps low at desks, as the tables that [`DeskMoves`](super::desks::DeskMoves) takes.

use super::costs::Table;
use super::costs::pairs;
use crate::draw::problem::Problem;
use crate::draw::venue::plan::{Plan, each_two_neighbours, thirds};
use crate::error::Result;
use crate::support::by_key::ByKey;

pub fn broken_rules_at_desks(problem: &Problem, plan: &Plan) -> Result<Table> {
    let (constraints, seats) = (problem.constraints, problem.lines);
    let mut table = Table::new(seats, 3 * seats)?;
    for ruled in &problem.ruled {
        ruled.withheld.iter().for_each(|&seat| *table.at(ruled.person, seat) = 1);
    }
    constraints
        .separate
        .iter()
        .for_each(|group| table.each_pair(2 * seats, group, |cost| *cost = 1));
    for group in &constraints.joined {
        table.each_pair(seats, group, |cost| *cost -= 1);
        table.floor -= if plan.has_tables { pairs(group.len()) } else { group.len() as i64 - 1 };
    }
    Ok(table)
}

/// Neighbours who are of one category. At tables, the shares see to the categories.
pub fn alike_side_by_side(problem: &Problem, plan: &Plan) -> Result<Option<Table>> {
    let (lists, seats) = (&problem.constraints.spread, problem.lines);
    if lists.is_empty() || plan.has_tables {
        return Ok(None);
    }
    let mut table = Table::new(seats, 2 * seats)?;
    lists.iter().flatten().for_each(|category| table.each_pair(seats, category, |cost| *cost += 1));
    Ok(Some(table))
}

/// The same neighbour, the same seat, and the same third of the rows.
pub fn repeats_at_desks(problem: &Problem) -> Result<Vec<Table>> {
    let (past, seats) = (&problem.constraints.past, problem.lines);
    let mut neighbours = Table::new(seats, 2 * seats)?;
    each_two_neighbours(past, |one, other| *neighbours.at(one, seats + other) += 1)?;
    neighbours.weigh_meetings(seats, problem);

    let labels = problem.awards.iter().map(|award| award.name.as_str());
    let (numbers, third_of) = (ByKey::new(labels.clone())?, thirds(labels));
    let (mut same_seat, mut same_third) = (Table::new(seats, seats)?, Table::new(seats, seats)?);
    let mut times = vec![[0; 3]; seats];
    for (round, people) in past.iter() {
        let had = (0..people.len()).map(|then| round.result(then));
        for ((person, seat), third) in people.iter().zip(had.clone()).zip(thirds(had)) {
            let Some((person, third)) = person.zip(third) else { continue };
            numbers.of(&seat).iter().for_each(|&seat| *same_seat.at(person, seat) += 1);
            times[person][third] += 1;
        }
    }
    for (person, times) in times.iter().enumerate() {
        for (seat, third) in third_of.iter().flatten().enumerate() {
            *same_third.at(person, seat) = times[*third];
        }
    }
    Ok(vec![neighbours, same_seat, same_third])
}
