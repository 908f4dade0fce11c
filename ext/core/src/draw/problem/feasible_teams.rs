//! Showing that `apart` and `together` cannot be met in even teams, and by whom.

use super::Problem;
use super::feasible::{SEARCH_PEOPLE, is_impossible, reachable};
use crate::error::{DrawError, Error, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

pub fn check(problem: &Problem, teams: usize) -> Result<()> {
    let ruled = &problem.ruled;
    if let Some(group) = problem.spec.rules.apart.iter().position(|group| group.len() > teams) {
        let members = (0..ruled.len()).filter(|&at| ruled[at].groups.contains(&group));
        return Err(DrawError::NotApart { people: problem.names_of(members), teams }.into());
    }
    if ruled.len() > 5 * SEARCH_PEOPLE {
        return Ok(());
    }
    let in_company: Vec<usize> =
        (0..ruled.len()).filter(|&at| ruled[at].company.is_some()).collect();
    for &one in &in_company {
        if let Some(&other) = in_company
            .iter()
            .find(|&&other| are_together(problem, one, other) && are_apart(problem, one, other))
        {
            return Err(
                DrawError::ApartAndTogether { people: problem.names_of([one, other]) }.into()
            );
        }
    }
    // Each set of people whom the groups link must fit the teams on its own.
    let mut unchecked: Vec<usize> = (0..ruled.len())
        .filter(|&at| !ruled[at].groups.is_empty() || ruled[at].company.is_some())
        .collect();
    while let Some(&first) = unchecked.first() {
        let linked = reachable(first, ruled.len(), |a, b| {
            are_apart(problem, a, b) || are_together(problem, a, b)
        })?;
        check_fit(problem, &linked, teams)?;
        unchecked.retain(|at| !linked.contains(at));
    }
    if !in_company.is_empty() && !can_fill_a_team(problem, teams)? {
        return Err(do_not_fit(problem, &in_company, teams));
    }
    check_fit(problem, &in_company, teams)
}

fn are_apart(problem: &Problem, a: usize, b: usize) -> bool {
    a != b && problem.ruled[a].groups.iter().any(|group| problem.ruled[b].groups.contains(group))
}

fn are_together(problem: &Problem, a: usize, b: usize) -> bool {
    problem.ruled[a].company.is_some() && problem.ruled[a].company == problem.ruled[b].company
}

fn check_fit(problem: &Problem, people: &[usize], teams: usize) -> Result<()> {
    let (ruled, spec) = (&problem.ruled, problem.spec);
    let largest = spec.width().div_ceil(teams);
    let category = |at: usize| spec.options.balance.as_ref().map(|all| &all[ruled[at].person]);
    let share_of = |category| {
        let members = spec.options.balance.iter().flat_map(|all| all.iter());
        members.filter(|&other| Some(other) == category).count().div_ceil(teams)
    };
    let shares: Vec<usize> = people.iter().map(|&at| share_of(category(at))).collect();
    let fits = |teams_so_far: &[usize], team: usize| {
        let (next, share) = (people[teams_so_far.len()], shares[teams_so_far.len()]);
        let placed = people.iter().zip(teams_so_far);
        let mates = placed.clone().filter(|&(_, &theirs)| theirs == team).map(|(&mate, _)| mate);
        let alike = mates.clone().filter(|&mate| category(mate) == category(next));
        ruled[next].may_get(team)
            && mates.clone().count() < largest
            && (category(next).is_none() || alike.count() < share)
            && !mates.clone().any(|mate| are_apart(problem, mate, next))
            && !placed
                .clone()
                .any(|(&other, &theirs)| theirs != team && are_together(problem, other, next))
    };
    let is_too_large = |&at: &usize| {
        ruled[at].company.is_some_and(|company| spec.rules.together[company].len() > largest)
    };
    if people.iter().any(is_too_large)
        || !people.is_empty() && is_impossible(people.len(), teams, fits)
    {
        return Err(do_not_fit(problem, people, teams));
    }
    Ok(())
}

/// Whether whole groups and single people add up to each size that a team has. Couples cannot make 25.
fn can_fill_a_team(problem: &Problem, teams: usize) -> Result<bool> {
    let (people, groups) = (problem.spec.width(), &problem.spec.rules.together);
    let singles = people - groups.iter().map(Vec::len).sum::<usize>();
    let mut is_a_sum = try_from_fn(people.div_ceil(teams) + 1, |size| size <= singles)?;
    let mut cancel = CancelCheck::new();
    for group in groups {
        cancel.after(is_a_sum.len())?;
        (group.len()..is_a_sum.len())
            .rev()
            .for_each(|size| is_a_sum[size] |= is_a_sum[size - group.len()]);
    }
    Ok(is_a_sum[people / teams] && is_a_sum[people.div_ceil(teams)])
}

fn do_not_fit(problem: &Problem, ruled: &[usize], teams: usize) -> Error {
    let people = problem.names_of(ruled.iter().copied());
    match ruled.iter().any(|&at| problem.ruled[at].company.is_some()) {
        true => DrawError::NotTogether { people, teams }.into(),
        false => DrawError::NotApart { people, teams }.into(),
    }
}
