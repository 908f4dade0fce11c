//! Two plain searches, which only look for a reason to refuse a circle.

use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// A circle is a hard problem, so a search is for few people, and gives up after a while.
const SEARCH_PEOPLE: usize = 200;
const SEARCH_STEPS: usize = 2_000_000;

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
