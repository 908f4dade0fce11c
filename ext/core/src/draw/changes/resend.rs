//! Whose slips to send again after a change. Were it only those that changed, an organiser who
//! takes part would learn who gives to the newcomer.

use std::collections::HashSet;

use crate::draw::chance::seed::Numbers;
use crate::draw::outcome::Outcome;
use crate::draw::rules::constraints::Constraints;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::sorting::Sorting;

/// Each slip that may be new goes out among so many.
const CROWD: usize = 4;

/// The positions of any newcomers, of those whose result changed, and of others to hide them among.
pub fn to_resend(
    now: &Outcome,
    earlier: &Outcome,
    constraints: &Constraints,
    mut numbers: Numbers,
) -> Result<Vec<usize>> {
    let ids = |outcome: &Outcome| -> HashSet<usize> {
        (0..outcome.names().count()).map(|person| outcome.standing.id(person)).collect()
    };
    let (people, changed) = (now.names().count(), now.changed_since(earlier));
    let movers: HashSet<usize> = ids(now).symmetric_difference(&ids(earlier)).copied().collect();
    let joiners =
        changed.iter().filter(|&&person| movers.contains(&now.standing.id(person))).count();
    let wanted = match now.kind {
        // How many moved up would tell the leaver's place.
        StakesKind::Order => people,
        _ => joiners + CROWD * (changed.len() - joiners).max(1),
    };

    let mut others: Vec<_> =
        numbers.shuffled(people)?.into_iter().map(|person| person as usize).collect();
    others.retain(|person| changed.binary_search(person).is_err());
    // The organiser knows that whoever is kept apart from a leaver did not give to them.
    let has_a_mover = |group: &&Vec<usize>| group.iter().any(|id| movers.contains(id));
    let ruled_out: HashSet<_> = constraints.separate.iter().filter(has_a_mover).flatten().collect();
    others.put_in_order_of(|&person| ruled_out.contains(&now.standing.id(person)));

    let mut chosen: Vec<_> = changed.into_iter().chain(others).take(wanted).collect();
    chosen.sort_unstable();
    Ok(chosen)
}
