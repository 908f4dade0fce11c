//! The earlier rounds as costs.

use super::costs::{Matrix, PairCosts, fillers};
use crate::draw::problem::Problem;
use crate::draw::venue::plan::{each_two_neighbours, thirds};
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::Result;
use crate::support::by_key::ByKey;

/// Meetings past this many more than the rarest all cost the same.
const MOST_MEETINGS: i16 = 30;
/// Marks two whom a rule keeps apart or together, so that the search has no say in whether they meet.
const DECIDED_BY_A_RULE: i16 = i16::MAX;

/// How many more rounds than anyone else someone may have had in a larger team, before that
/// outweighs meeting new people. Even teams differ by one person, so it matters less there.
const SLACK_IN_GIVEN_SIZES: i16 = 1;
const SLACK_IN_EVEN_TEAMS: i16 = 2;

/// The weightiest first.
pub fn repeats(problem: &Problem) -> Result<Vec<PairCosts>> {
    if let Some(sizes) = problem.teams {
        repeats_in_teams(problem, sizes)
    } else if problem.plan.is_some() {
        repeats_at_desks(problem)
    } else if problem.is_exchange {
        repeated_gifts(problem)
    } else {
        repeated_turns(problem)
    }
}

/// Turns how often each two have met into a cost. Where every pair has met at least once, a pair
/// that has met 1, 2 or 3 times costs 0, 1 or 8. So one more meeting of those who have met most is
/// worse than several of others.
fn weigh_meetings(problem: &Problem, mut met: Matrix) -> PairCosts {
    for group in problem.constraints.separate.iter().chain(&problem.constraints.joined) {
        met.change_pairs(group, |_| DECIDED_BY_A_RULE);
    }
    let of_each_pair = (0..problem.lines).flat_map(|person| &met.row(person)[..person]);
    let fewest = of_each_pair.copied().min().unwrap_or(0);
    for cell in met.cells() {
        *cell = match *cell {
            DECIDED_BY_A_RULE => 0,
            times => (times - fewest).clamp(0, MOST_MEETINGS).pow(3),
        };
    }
    PairCosts::of_mates(met)
}

fn repeats_in_teams(problem: &Problem, sizes: TeamSizes) -> Result<Vec<PairCosts>> {
    let mut met = Matrix::by_person(problem)?;
    problem.constraints.past.each_meeting(|one, other| *met.cell(one, other) += 1)?;
    let meetings = weigh_meetings(problem, met);
    if problem.constraints.has_first_method() || sizes.smallest() == sizes.largest() {
        return Ok(vec![meetings]);
    }
    // Meetings alone would keep some in a larger team for ever.
    let slack = if sizes.given.is_some() { SLACK_IN_GIVEN_SIZES } else { SLACK_IN_EVEN_TEAMS };
    Ok(vec![
        small_teams_out_of_turn(problem, sizes, slack)?,
        meetings,
        small_teams_out_of_turn(problem, sizes, 0)?,
    ])
}

/// The smallest teams are for those who have most often been in a larger one. Anyone else costs
/// their *shortfall* there. With a `slack` of 1:
///
/// | | Ann | Bo | Cy |
/// |---|---|---|---|
/// | Times in a larger team | 4 | 2 | 1 |
/// | Lead, which is that less the fewest and the slack, or 0 | 2 | 0 | 0 |
/// | Shortfall, which is the greatest lead less their own | 0 | 2 | 2 |
fn small_teams_out_of_turn(problem: &Problem, sizes: TeamSizes, slack: i16) -> Result<PairCosts> {
    let times = problem.constraints.past.times_in_larger_teams(problem.lines)?;
    let fewest = times.iter().copied().min().unwrap_or(0);
    let leads: Vec<i16> = times.iter().map(|own| (own - fewest - slack).max(0)).collect();
    let greatest_lead = leads.iter().copied().max().unwrap_or(0);
    let mut shortfalls: Vec<i16> = leads.iter().map(|own| greatest_lead - own).collect();

    let mut costs = PairCosts::default();
    let smallest_teams;
    if let Some(given) = sizes.given {
        let teams: Vec<_> = (0..sizes.teams).filter(|&t| given[t] == sizes.smallest()).collect();
        smallest_teams = teams.len();
        costs.of_award = Matrix::by_award(problem)?;
        for (person, &shortfall) in shortfalls.iter().enumerate() {
            for &team in &teams {
                *costs.of_award.cell(person, team) = shortfall;
            }
        }
    } else {
        // Of even teams, the smallest are those that have a filler.
        smallest_teams = fillers(problem).len();
        costs.of_mates = Matrix::by_person(problem)?;
        for (person, &shortfall) in shortfalls.iter().enumerate() {
            for filler in fillers(problem) {
                *costs.of_mates.cell(person, filler) = shortfall;
                *costs.of_mates.cell(filler, person) = shortfall;
            }
        }
    }

    shortfalls.sort_unstable();
    let of_most_owed = shortfalls.iter().take(smallest_teams * sizes.smallest());
    costs.floor = of_most_owed.map(|&shortfall| i64::from(shortfall)).sum();
    Ok(costs)
}

/// The same neighbour, the same seat, and the same third of the rows.
fn repeats_at_desks(problem: &Problem) -> Result<Vec<PairCosts>> {
    let past = &problem.constraints.past;
    let mut met = Matrix::by_person(problem)?;
    each_two_neighbours(past, problem.constraints.method, |one, other| *met.cell(one, other) += 1)?;

    let seats_now = || problem.awards.iter().map(|award| award.name.as_str());
    let awards_by_seat = ByKey::new(seats_now())?;
    let mut same_seat = Matrix::by_award(problem)?;
    let mut times_in_third = vec![[0; 3]; problem.lines];
    for (round, people) in past.iter() {
        let thirds_then = thirds((0..people.len()).map(|then| round.result(then)));
        for (then, (&person, third)) in people.iter().zip(thirds_then).enumerate() {
            let (Some(person), Some(third)) = (person, third) else { continue };
            times_in_third[person][third] += 1;
            for &award in awards_by_seat.of_text(round.result(then)) {
                *same_seat.cell(person, award) += 1;
            }
        }
    }

    let thirds_now = thirds(seats_now());
    let mut same_third = Matrix::by_award(problem)?;
    for (person, times) in times_in_third.iter().enumerate() {
        for (award, &third) in thirds_now.iter().flatten().enumerate() {
            *same_third.cell(person, award) = times[third];
        }
    }
    Ok(vec![
        weigh_meetings(problem, met),
        PairCosts::of_awards(same_seat),
        PairCosts::of_awards(same_third),
    ])
}

/// How often each gave to each, and in which round last.
fn repeated_gifts(problem: &Problem) -> Result<Vec<PairCosts>> {
    let mut times = Matrix::by_award(problem)?;
    let mut last_round = Matrix::by_award(problem)?;
    for (round, giver, receiver) in problem.constraints.past.gifts() {
        *times.cell(giver, receiver) += 1;
        *last_round.cell(giver, receiver) = round as i16;
    }
    Ok(vec![PairCosts::of_awards(times), PairCosts::of_awards(last_round)])
}

/// For prizes and an order, by method 1. Someone who has had five times a prize of which there are
/// two has had 2 whole turns of it, and 1 part.
fn repeated_turns(problem: &Problem) -> Result<Vec<PairCosts>> {
    let mut times = Matrix::by_award(problem)?;
    let mut latest_award = vec![None; problem.lines];
    problem.each_earlier_turn(|person, award| {
        latest_award[person] = award;
        if let Some(award) = award {
            *times.cell(person, award) += 1;
        }
    })?;

    let copies: Vec<i16> = problem.awards.iter().map(|award| award.goals.len() as i16).collect();
    let mut whole_turns = Matrix::by_award(problem)?;
    let mut had_it_last = Matrix::by_award(problem)?;
    let mut part_turns = Matrix::by_award(problem)?;
    for (person, latest) in latest_award.into_iter().enumerate() {
        let own = || times.row(person).iter().zip(&copies);
        let fewest = own().map(|(times, copies)| times / copies).min().unwrap_or(0);
        for (award, (times, copies)) in own().enumerate() {
            *whole_turns.cell(person, award) = times / copies - fewest;
            *had_it_last.cell(person, award) = (latest == Some(award)).into();
            *part_turns.cell(person, award) = times % copies;
        }
    }
    Ok([whole_turns, had_it_last, part_turns].map(PairCosts::of_awards).into())
}
