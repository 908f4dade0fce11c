//! Showing that `apart` and `together` cannot be met in the teams, and by whom.

use super::Problem;
use super::backtracking::{SEARCH_PEOPLE, is_impossible, reachable};
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::{DrawError, Error, Quoted, Result};
use crate::support::cancel::CancelCheck;

pub fn check(problem: &Problem, sizes: TeamSizes) -> Result<()> {
    let ruled = &problem.ruled;
    if let Some(group) =
        problem.constraints.separate.iter().position(|group| group.len() > sizes.teams)
    {
        let members = (0..ruled.len()).filter(|&at| ruled[at].groups.contains(&group));
        return Err(do_not_part(problem.names_of(members), sizes));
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
        check_fit(problem, &linked, sizes)?;
        unchecked.retain(|at| !linked.contains(at));
    }
    if !in_company.is_empty() && !can_fill_a_team(problem, sizes)? {
        return Err(do_not_fit(problem, &in_company, sizes));
    }
    check_fit(problem, &in_company, sizes)
}

fn are_apart(problem: &Problem, a: usize, b: usize) -> bool {
    a != b && problem.ruled[a].groups.iter().any(|group| problem.ruled[b].groups.contains(group))
}

fn are_together(problem: &Problem, a: usize, b: usize) -> bool {
    problem.ruled[a].company.is_some() && problem.ruled[a].company == problem.ruled[b].company
}

fn check_fit(problem: &Problem, people: &[usize], sizes: TeamSizes) -> Result<()> {
    let (ruled, constraints, largest) = (&problem.ruled, problem.constraints, sizes.largest());
    let category_of = |&at: &usize| {
        let first_list = constraints.spread.first().filter(|_| sizes.given.is_none());
        first_list?.iter().find(|members| members.contains(&ruled[at].person))
    };
    let categories: Vec<_> = people.iter().map(category_of).collect();
    let fits = |teams_so_far: &[usize], team: usize| {
        let (next, category) = (people[teams_so_far.len()], categories[teams_so_far.len()]);
        let placed = people.iter().zip(teams_so_far);
        let mates = placed.clone().filter(|&(_, &theirs)| theirs == team).map(|(&mate, _)| mate);
        let has_room_for = |members: &Vec<usize>| {
            let alike =
                mates.clone().filter(|&mate| members.binary_search(&ruled[mate].person).is_ok());
            alike.count() < members.len().div_ceil(sizes.teams)
        };
        ruled[next].may_get(team)
            && mates.clone().count() < sizes.most_in(team)
            && category.is_none_or(has_room_for)
            && !mates.clone().any(|mate| are_apart(problem, mate, next))
            && !placed
                .clone()
                .any(|(&other, &theirs)| theirs != team && are_together(problem, other, next))
    };
    let is_too_large = |&at: &usize| {
        ruled[at].company.is_some_and(|company| constraints.joined[company].len() > largest)
    };
    if people.iter().any(is_too_large)
        || !people.is_empty() && is_impossible(people.len(), sizes.teams, fits)
    {
        return Err(do_not_fit(problem, people, sizes));
    }
    Ok(())
}

/// Whether whole groups and single people add up to each size that a team has. Couples cannot make 25.
fn can_fill_a_team(problem: &Problem, sizes: TeamSizes) -> Result<bool> {
    let (people, groups) = (problem.lines, &problem.constraints.joined);
    let singles = people - groups.iter().map(Vec::len).sum::<usize>();
    let mut is_a_sum = (0..=sizes.largest()).map(|size| size <= singles).collect::<Vec<_>>();
    let mut cancel = CancelCheck::new();
    for group in groups {
        cancel.after(is_a_sum.len())?;
        (group.len()..is_a_sum.len())
            .rev()
            .for_each(|size| is_a_sum[size] |= is_a_sum[size - group.len()]);
    }
    Ok(is_a_sum[sizes.smallest()] && is_a_sum[sizes.largest()])
}

fn do_not_fit(problem: &Problem, ruled: &[usize], sizes: TeamSizes) -> Error {
    let (people, teams) = (problem.names_of(ruled.iter().copied()), sizes.teams);
    match ruled.iter().any(|&at| problem.ruled[at].company.is_some()) {
        true => DrawError::NotTogether { people, teams, are_even: sizes.given.is_none() }.into(),
        false => do_not_part(people, sizes),
    }
}

fn do_not_part(people: Vec<Quoted>, sizes: TeamSizes) -> Error {
    DrawError::NotApart { people, teams: sizes.teams, are_even: sizes.given.is_none() }.into()
}
