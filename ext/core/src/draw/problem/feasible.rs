//! Showing that rules cannot be met, and by whom. No result depends on this: it only replaces a
//! series of failed tries with a better message.

use super::Problem;
use super::feasible_teams;
use crate::error::{DrawError, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// Circles and teams are hard problems, so a search is for few people, and gives up after a while.
pub const SEARCH_PEOPLE: usize = 200;
const SEARCH_STEPS: usize = 2_000_000;

pub fn check(problem: &Problem) -> Result<()> {
    check_enough_seats(problem)?;
    if problem.spec.options.circle {
        check_circle(problem)?;
    }
    match problem.teams {
        Some(teams) => feasible_teams::check(problem, teams),
        None => Ok(()),
    }
}

/// Seats the ruled people one by one, moving others along where that helps. When it does not, all
/// who could have moved are too many for the awards that they may get (Hall's theorem).
fn check_enough_seats(problem: &Problem) -> Result<()> {
    let awards = problem.seats.len();
    let capacity = |award: usize| problem.seats[award].len() + problem.larger_team_count().min(1);
    let mut holders: Vec<Vec<usize>> = try_from_fn(awards, |_| Vec::new())?;
    let mut award_of = try_from_fn(problem.ruled.len(), |_| None)?;
    let mut cancel = CancelCheck::new();
    for newcomer in 0..problem.ruled.len() {
        cancel.after(awards / 8 + 1)?;
        let has_room = |&award: &usize| holders[award].len() < capacity(award);
        if let Some(award) =
            (0..awards).filter(has_room).find(|&award| problem.ruled[newcomer].may_get(award))
        {
            holders[award].push(newcomer);
            award_of[newcomer] = Some(award);
            continue;
        }
        let mut wanted_by = try_from_fn(awards, |_| None)?;
        let (mut movers, mut tried, mut free_award) = (vec![newcomer], 0, None);
        while let (Some(&mover), None) = (movers.get(tried), free_award) {
            cancel.after(awards)?;
            tried += 1;
            for award in 0..awards {
                if wanted_by[award].is_none() && problem.ruled[mover].may_get(award) {
                    wanted_by[award] = Some(mover);
                    if holders[award].len() < capacity(award) {
                        free_award = Some(award);
                        break;
                    }
                    movers.try_reserve(holders[award].len())?;
                    movers.extend(&holders[award]);
                }
            }
        }
        if free_award.is_none() {
            let wanted = (0..awards).filter(|&award| wanted_by[award].is_some());
            let awards = wanted.map(|award| Quoted::new(&problem.award_names[award])).collect();
            return Err(DrawError::TooFewAwards { people: problem.names_of(movers), awards }.into());
        }
        while let Some((award, mover)) =
            free_award.and_then(|award| Some((award, wanted_by[award]?)))
        {
            holders[award].push(mover);
            free_award = award_of[mover].replace(award);
            free_award.inspect(|&left| holders[left].retain(|&holder| holder != mover));
        }
    }
    Ok(())
}

/// The gifts must be able to lead from the first person to everyone, and back.
fn check_circle(problem: &Problem) -> Result<()> {
    let people = problem.ruled.len();
    let may_give = |giver: usize, receiver: usize| problem.ruled[giver].may_get(receiver);
    let onward = reachable(0, people, may_give)?;
    let back = reachable(0, people, |receiver, giver| may_give(giver, receiver))?;
    let mut closed_off = if onward.len() < people { onward } else { Vec::new() };
    if closed_off.is_empty() {
        closed_off = (0..people).filter(|person| !back.contains(person)).collect();
    }
    if !closed_off.is_empty() {
        return Err(DrawError::ClosedGroup { people: problem.names_of(closed_off) }.into());
    }
    let follows = |circle: &[usize], next: usize| match circle.last() {
        None => next == 0,
        Some(&last) => {
            let closes = circle.len() + 1 < people || may_give(next, 0);
            may_give(last, next) && closes && !circle.contains(&next)
        }
    };
    if is_impossible(people, people, follows) {
        return Err(DrawError::NoCircle { people: problem.names_of(0..people) }.into());
    }
    Ok(())
}

/// Those of `0..count` to whom `leads` gets from `first`, in any number of steps.
pub fn reachable(
    first: usize,
    count: usize,
    leads: impl Fn(usize, usize) -> bool,
) -> Result<Vec<usize>> {
    let mut unreached: Vec<usize> = (0..count).filter(|&other| other != first).collect();
    let (mut reached, mut visited) = (vec![first], 0);
    let mut cancel = CancelCheck::new();
    while let Some(&from) = reached.get(visited) {
        cancel.after(unreached.len())?;
        reached.extend(unreached.extract_if(.., |&mut to| leads(from, to)));
        visited += 1;
    }
    Ok(reached)
}

/// Whether it is certain that no list of `len` numbers below `choices` can be built, when each
/// number must be one that `fits` those before it.
pub fn is_impossible(len: usize, choices: usize, fits: impl Fn(&[usize], usize) -> bool) -> bool {
    if len > SEARCH_PEOPLE {
        return false;
    }
    let (mut chosen, mut next) = (Vec::new(), 0);
    for _ in 0..SEARCH_STEPS / len {
        if chosen.len() == len {
            return false;
        } else if next == choices {
            let Some(last) = chosen.pop() else { return true };
            next = last + 1;
        } else if fits(&chosen, next) {
            chosen.push(std::mem::take(&mut next));
        } else {
            next += 1;
        }
    }
    false
}
