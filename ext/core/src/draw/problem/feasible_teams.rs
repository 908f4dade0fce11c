//! The plainest reasons why `apart` and `together` cannot be met in the teams.

use super::Problem;
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::{DrawError, Error, Result};
use crate::support::cancel::CancelCheck;

/// Past so many ruled people, not every two are compared.
const MOST_COMPARED: usize = 1000;

pub fn check(problem: &Problem, sizes: TeamSizes) -> Result<()> {
    let ruled = &problem.ruled;
    if let Some(group) =
        problem.constraints.separate.iter().position(|group| group.len() > sizes.teams)
    {
        let members = (0..ruled.len()).filter(|&at| ruled[at].groups.contains(&group));
        let (people, are_even) = (problem.names_of(members), sizes.given.is_none());
        return Err(DrawError::NotApart { people, teams: sizes.teams, are_even }.into());
    }
    if ruled.len() > MOST_COMPARED {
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
    if let Some(group) =
        problem.constraints.joined.iter().find(|group| group.len() > sizes.largest())
    {
        let members = in_company.iter().filter(|&&at| group.contains(&ruled[at].person));
        return Err(refusal(problem, &Vec::from_iter(members.copied()), sizes));
    }
    if !in_company.is_empty() && !can_fill_a_team(problem, sizes)? {
        return Err(refusal(problem, &in_company, sizes));
    }
    Ok(())
}

fn are_apart(problem: &Problem, a: usize, b: usize) -> bool {
    a != b && problem.ruled[a].groups.iter().any(|group| problem.ruled[b].groups.contains(group))
}

fn are_together(problem: &Problem, a: usize, b: usize) -> bool {
    problem.ruled[a].company.is_some() && problem.ruled[a].company == problem.ruled[b].company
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

/// For those among the ruled people, whose rules cannot all be met.
pub fn refusal(problem: &Problem, ruled: &[usize], sizes: TeamSizes) -> Error {
    let (people, teams, are_even) =
        (problem.names_to_blame(ruled), sizes.teams, sizes.given.is_none());
    let own = || ruled.iter().map(|&at| &problem.ruled[at]);
    if own().any(|one| one.company.is_some()) {
        DrawError::NotTogether { people, teams, are_even }.into()
    } else if own().any(|one| !one.groups.is_empty()) {
        DrawError::NotApart { people, teams, are_even }.into()
    } else {
        DrawError::NoTeams { people }.into()
    }
}
