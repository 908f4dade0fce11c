//! Groups that share a team or a table, or sit side by side.

use super::behaviour::{Behaviour, Privacy, shown};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::people::find_groups;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Finding, Result};
use crate::support::by_key::ByKey;

pub struct Together;

impl Behaviour for Together {
    fn key(&self) -> &'static str {
        "together"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Teams, StakesKind::Seats]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        stakes: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        let groups = find_groups("together", &mut terms.together, &terms.names)?;
        constraints.joined = as_kept(groups, stakes, terms.names.count())?;
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let told = |group: &Vec<_>| Finding::RuleTogether { people: shown(group, terms) };
        Ok(terms.together.iter().map(told).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}

/// In a row, Ann beside Bo and Bo beside Cy says more than that the three are together. Anywhere else
/// it says just that.
pub fn as_kept(groups: Vec<Vec<usize>>, stakes: &Stakes, people: usize) -> Result<Vec<Vec<usize>>> {
    let is_in_rows = stakes.plan().is_some_and(|plan| !plan.has_tables);
    if is_in_rows { Ok(groups) } else { merged(&groups, people) }
}

/// Groups that share a person become one.
fn merged(groups: &[Vec<usize>], people: usize) -> Result<Vec<Vec<usize>>> {
    let mut linked_to: Vec<_> = (0..people).collect();
    let first_of = |linked_to: &[usize], mut person: usize| {
        while linked_to[person] != person {
            person = linked_to[person];
        }
        person
    };
    for pair in groups.iter().flat_map(|group| group.windows(2)) {
        let [one, other] = [pair[0], pair[1]].map(|person| first_of(&linked_to, person));
        linked_to[one.max(other)] = one.min(other);
    }
    let mut merged = ByKey::new((0..people).map(|person| first_of(&linked_to, person)))?.members;
    merged.retain(|group| group.len() > 1);
    Ok(merged)
}
