//! The assignment problem, by the Hungarian method. Which of the cheapest assignments it comes upon
//! has no bearing on what it returns.

use super::backtracking::reachable;
use crate::error::{DrawError, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// For each line and each award, whether some cheapest assignment has that pair. There is a line for
/// each of the awards' `goals`, and a pair with no cost is forbidden.
pub fn choices_of_least_cost(
    goals: &[usize],
    cost: impl Fn(usize, usize) -> Option<i64>,
) -> Result<Vec<Vec<bool>>> {
    let (lines, awards) = (goals.iter().sum(), goals.len());
    let mut cheapest = Assignment {
        goals,
        cost,
        prices: vec![0; awards],
        holders: vec![Vec::new(); awards],
        award_of: vec![0; lines],
        cancel: CancelCheck::new(),
    };
    (0..lines).try_for_each(|line| cheapest.add(line))?;
    let is_as_good = |line: usize, award| {
        cheapest.price_for(line, award) == cheapest.price_for(line, cheapest.award_of[line])
    };
    // A line can move to another award just if a chain of such moves leads back to its own.
    let circle_of = circles(awards, |from, to| {
        cheapest.holders[from].iter().any(|&line| is_as_good(line, to))
    })?;
    let (mut choices, mut cancel) = (Vec::new(), CancelCheck::new());
    for (line, &own) in cheapest.award_of.iter().enumerate() {
        cancel.after(awards)?;
        choices.push(try_from_fn(awards, |award| {
            circle_of[award] == circle_of[own] && is_as_good(line, award)
        })?);
    }
    Ok(choices)
}

/// At its prices, no line would rather have another award.
struct Assignment<'a, F> {
    goals: &'a [usize],
    cost: F,
    prices: Vec<i64>,
    holders: Vec<Vec<usize>>,
    award_of: Vec<usize>,
    cancel: CancelCheck,
}

impl<F: Fn(usize, usize) -> Option<i64>> Assignment<'_, F> {
    fn price_for(&self, line: usize, award: usize) -> Option<i64> {
        Some((self.cost)(line, award)? + self.prices[award])
    }

    /// Finds the cheapest chain of moves that ends at a free goal, as Dijkstra would.
    fn add(&mut self, newcomer: usize) -> Result<()> {
        let awards = self.goals.len();
        // For each award, what it costs to bring one more line to it, and which line that is.
        let mut ways: Vec<_> = (0..awards)
            .map(|award| self.price_for(newcomer, award).map(|price| (price, newcomer)))
            .collect();
        let mut is_settled = vec![false; awards];
        let (least, free) = loop {
            let is_full = |award: usize| self.holders[award].len() == self.goals[award];
            let open = (0..awards).filter(|&award| !is_settled[award]);
            let nearest =
                open.filter_map(|award| Some((ways[award]?.0, is_full(award), award))).min();
            let (so_far, is_full, award) =
                nearest.ok_or(DrawError::NoWayFound { steps: newcomer as u64 })?;
            if !is_full {
                break (so_far, award);
            }
            is_settled[award] = true;
            self.cancel.after(awards * self.goals[award])?;
            for &line in &self.holders[award] {
                let before = so_far - self.price_for(line, award).unwrap_or(0);
                for other in (0..awards).filter(|&other| !is_settled[other]) {
                    let way = self.price_for(line, other).map(|price| (before + price, line));
                    ways[other] = ways[other].into_iter().chain(way).min();
                }
            }
        };
        for award in (0..awards).filter(|&award| is_settled[award]) {
            self.prices[award] += ways[award].map_or(0, |(so_far, _)| least - so_far);
        }
        let mut award = free;
        while let Some((_, line)) = ways[award] {
            self.holders[award].push(line);
            award = std::mem::replace(&mut self.award_of[line], award);
            if line == newcomer {
                break;
            }
            self.holders[award].retain(|&holder| holder != line);
        }
        Ok(())
    }
}

/// For each of `0..count`, the first of those that it leads to and that lead back to it.
fn circles(count: usize, leads: impl Fn(usize, usize) -> bool) -> Result<Vec<usize>> {
    let mut first_of = vec![usize::MAX; count];
    for first in 0..count {
        if first_of[first] == usize::MAX {
            let onward =
                reachable(first, count, |from, to| first_of[to] == usize::MAX && leads(from, to))?;
            let back = reachable(0, onward.len(), |to, from| leads(onward[from], onward[to]))?;
            back.into_iter().for_each(|at| first_of[onward[at]] = first);
        }
    }
    Ok(first_of)
}
