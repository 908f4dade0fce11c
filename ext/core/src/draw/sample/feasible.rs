//! Showing that rules cannot be met, and by whom. No result depends on this: it only replaces a
//! series of failed tries with a better message.

use super::problem::Problem;
use crate::error::{DrawError, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// Circles and teams are hard problems, so a search is for few people, and gives up after a while.
const SEARCH_PEOPLE: usize = 200;
const SEARCH_STEPS: usize = 2_000_000;

pub fn check(problem: &Problem) -> Result<()> {
    check_enough_seats(problem)?;
    if problem.spec.options.circle {
        check_circle(problem)?;
    }
    match problem.teams {
        Some(teams) => check_apart(problem, teams),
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

/// Each set of people whom `apart` links must fit the teams on its own.
fn check_apart(problem: &Problem, teams: usize) -> Result<()> {
    let (ruled, spec) = (&problem.ruled, problem.spec);
    if let Some(group) = spec.rules.apart.iter().position(|group| group.len() > teams) {
        let members = (0..ruled.len()).filter(|&at| ruled[at].groups.contains(&group));
        return Err(DrawError::NotApart { people: problem.names_of(members), teams }.into());
    }
    let are_apart =
        |a: usize, b: usize| ruled[a].groups.iter().any(|g| ruled[b].groups.contains(g));
    let category = |at: usize| spec.options.balance.as_ref().map(|all| &all[ruled[at].person]);
    let share_of = |category| {
        let members = spec.options.balance.iter().flat_map(|all| all.iter());
        members.filter(|&other| Some(other) == category).count().div_ceil(teams)
    };

    let mut unchecked: Vec<usize> =
        (0..ruled.len()).filter(|&at| !ruled[at].groups.is_empty()).collect();
    while let Some(&first) = unchecked.first().filter(|_| ruled.len() <= 5 * SEARCH_PEOPLE) {
        let linked = reachable(first, ruled.len(), are_apart)?;
        let shares: Vec<usize> = linked.iter().map(|&at| share_of(category(at))).collect();
        let fits = |teams_so_far: &[usize], team: usize| {
            let (next, share) = (linked[teams_so_far.len()], shares[teams_so_far.len()]);
            let placed = linked.iter().zip(teams_so_far);
            let mates = placed.filter(|&(_, &theirs)| theirs == team).map(|(&mate, _)| mate);
            let alike = mates.clone().filter(|&mate| category(mate) == category(next));
            ruled[next].may_get(team)
                && mates.clone().count() < spec.width().div_ceil(teams)
                && (category(next).is_none() || alike.count() < share)
                && !mates.clone().any(|mate| are_apart(mate, next))
        };
        if is_impossible(linked.len(), teams, fits) {
            return Err(DrawError::NotApart { people: problem.names_of(linked), teams }.into());
        }
        unchecked.retain(|at| !linked.contains(at));
    }
    Ok(())
}

/// Those of `0..count` to whom `leads` gets from `first`, in any number of steps.
fn reachable(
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
fn is_impossible(len: usize, choices: usize, fits: impl Fn(&[usize], usize) -> bool) -> bool {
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
