//! Showing that rules cannot be met, and by whom. No result depends on this: it only replaces a
//! series of failed tries with a better message.

use super::backtracking::{is_impossible, reachable};
use super::{Problem, feasible_teams};
use crate::error::{DrawError, Result};
use crate::support::cancel::CancelCheck;

pub fn check(problem: &Problem) -> Result<()> {
    check_enough_goals(problem)?;
    if problem.constraints.one_loop {
        check_circle(problem)?;
    }
    match problem.teams {
        Some(teams) => feasible_teams::check(problem, teams),
        None => Ok(()),
    }
}

/// Gives the ruled people their awards one by one, moving others along where that helps. When it does not, all
/// who could have moved are too many for the awards that they may get (Hall's theorem).
fn check_enough_goals(problem: &Problem) -> Result<()> {
    let awards = problem.awards.len();
    let capacity =
        |award: usize| problem.awards[award].goals.len() + problem.larger_team_count().min(1);
    let mut holders: Vec<Vec<usize>> = vec![Vec::new(); awards];
    let mut award_of = vec![None; problem.ruled.len()];
    let mut cancel = CancelCheck::new();
    for newcomer in 0..problem.ruled.len() {
        let mut wanted_by = vec![None; awards];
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
                    movers.extend(&holders[award]);
                }
            }
        }
        if free_award.is_none() {
            let wanted = (0..awards).filter(|&award| wanted_by[award].is_some());
            let awards = wanted
                .map(|award| problem.venue.own_word().quoted(&problem.awards[award].name))
                .collect();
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
