//! The rules as costs.

use super::costs::{Matrix, PairCosts, fillers, pairs_among};
use crate::draw::problem::Problem;
use crate::draw::venue::plan::Plan;
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::Result;

/// Its total is at its floor just when every rule holds, the [shares](super::shares) aside.
pub fn broken_rules(problem: &Problem) -> Result<PairCosts> {
    let mut costs = PairCosts::of_awards(Matrix::by_award(problem)?);
    for ruled in &problem.ruled {
        for &award in ruled.withheld.iter().chain(&ruled.avoided) {
            *costs.of_award.cell(ruled.person, award) = 1;
        }
    }
    if let Some(sizes) = problem.teams {
        add_rules_of_teams(&mut costs, problem, sizes)?;
    } else if let Some(plan) = problem.plan {
        add_rules_at_desks(&mut costs, problem, plan)?;
    }
    Ok(costs)
}

fn add_rules_of_teams(costs: &mut PairCosts, problem: &Problem, sizes: TeamSizes) -> Result<()> {
    let constraints = problem.constraints;
    costs.of_mates = Matrix::by_person(problem)?;
    for group in &constraints.separate {
        costs.of_mates.change_pairs(group, |_| 1);
    }
    for group in &constraints.joined {
        costs.of_mates.change_pairs(group, |cost| cost - 1);
        costs.floor -= pairs_among(group.len());
    }
    if sizes.given.is_none() {
        for category in constraints.spread.iter().flatten() {
            spread_evenly(costs, category, sizes.teams);
        }
        spread_evenly(costs, &Vec::from_iter(fillers(problem)), sizes.teams);
    }
    costs.of_mates.find_short_rows();
    Ok(())
}

/// A category has the fewest pairs of team-mates just when it is spread evenly. Five girls in two
/// teams are 3 + 1 pairs as three and two, and 6 + 0 as four and one.
fn spread_evenly(costs: &mut PairCosts, category: &[usize], teams: usize) {
    costs.of_mates.change_pairs(category, |cost| cost + 1);
    let in_each = category.len() / teams;
    let teams_with_one_more = category.len() % teams;
    costs.floor += teams_with_one_more as i64 * pairs_among(in_each + 1);
    costs.floor += (teams - teams_with_one_more) as i64 * pairs_among(in_each);
}

fn add_rules_at_desks(costs: &mut PairCosts, problem: &Problem, plan: &Plan) -> Result<()> {
    costs.of_touching = Matrix::by_person(problem)?;
    for group in &problem.constraints.separate {
        costs.of_touching.change_pairs(group, |_| 1);
    }
    costs.of_mates = Matrix::by_person(problem)?;
    for group in &problem.constraints.joined {
        costs.of_mates.change_pairs(group, |cost| cost - 1);
        // At a table they are all neighbours. In a row, only each and the next are.
        let in_a_row = group.len() as i64 - 1;
        costs.floor -= if plan.has_tables { pairs_among(group.len()) } else { in_a_row };
    }
    Ok(())
}

/// 1 for each two of one category who sit side by side. At tables, only the third method has it.
pub fn alike_side_by_side(problem: &Problem) -> Result<Option<PairCosts>> {
    let lists = &problem.constraints.spread;
    if lists.is_empty() || problem.plan.is_none_or(|plan| plan.has_tables && !plan.evens_out_tables)
    {
        return Ok(None);
    }
    let mut alike = Matrix::by_person(problem)?;
    for category in lists.iter().flatten() {
        alike.change_pairs(category, |cost| cost + 1);
    }
    Ok(Some(PairCosts { of_side_by_side: alike, ..PairCosts::default() }))
}
