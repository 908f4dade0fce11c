//! Building a board for a wanted result.

use super::{Board, index};
use crate::error::{BoardError, Int, LimitError, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits::{self, GENERATED_RUNGS};
use crate::support::memory::{try_from_fn, try_push, try_with_capacity};

impl Board {
    /// The board on which line 1 ends at `destinations[0]` and so on, with the fewest rungs that
    /// do not touch: one for each two paths that must pass each other.
    pub fn for_destinations(destinations: &[Int]) -> Result<Self> {
        limits::check_destinations(destinations.len())?;
        let mut goals = permutation(destinations)?;
        check_inversions(&goals)?;

        let mut board = Board::bare(goals.len() as Int, 0)?;
        let mut last_round = None;
        sort_by_neighbours(&mut goals, |line, round| {
            if last_round.replace(round) != Some(round) {
                board.height += 1;
            }
            board.rungs.append(line, board.height - 1)
        })?;
        Ok(board)
    }
}

/// Odd-even transposition sort, which ends within as many rounds as there are lines. It tells
/// `swapped` the left line and the round of each swap, in reading order.
pub fn sort_by_neighbours(
    goals: &mut [u32],
    mut swapped: impl FnMut(u32, u32) -> Result<()>,
) -> Result<()> {
    let gaps = goals.len() - 1;
    let mut candidates = try_from_fn(gaps.div_ceil(2), |half| half * 2)?;
    let mut next = try_from_fn(gaps / 2, |half| half * 2 + 1)?;
    let mut cancel = CancelCheck::new();
    for round in 0.. {
        for &line in &candidates {
            cancel.after(1)?;
            if goals[line] < goals[line + 1] {
                continue;
            }
            goals.swap(line, line + 1);
            swapped(line as u32, round)?;
            // After the first two rounds, only a pair beside a swap can be out of order.
            for beside in [line.wrapping_sub(1), line + 1] {
                if round > 0 && beside < gaps && next.last() != Some(&beside) {
                    try_push(&mut next, beside)?;
                }
            }
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut candidates, &mut next);
        next.clear();
    }
    Ok(())
}

fn permutation(destinations: &[Int]) -> Result<Vec<u32>> {
    let width = destinations.len();
    let mut goals = try_with_capacity(width)?;
    let mut taken = try_from_fn(width, |_| false)?;
    let mut fault = None;
    let mut cancel = CancelCheck::new();
    for (position, &number) in destinations.iter().enumerate() {
        cancel.after(1)?;
        match index(number, width as u32) {
            Some(goal) if !std::mem::replace(&mut taken[goal as usize], true) => goals.push(goal),
            goal => fault = fault.or(Some((position, number, goal.is_some()))),
        }
    }
    let Some((position, value, is_repeated)) = fault else { return Ok(goals) };
    let missing = taken.iter().take_while(|&&taken| taken).count() + 1;
    Err(BoardError::NotAPermutation { position, value, is_repeated, missing, width }.into())
}

/// Counts the pairs that are out of order, with a Fenwick tree, and stops at the limit.
fn check_inversions(goals: &[u32]) -> Result<()> {
    let mut tree = try_from_fn(goals.len() + 1, |_| 0u32)?;
    let mut inversions = 0;
    let mut cancel = CancelCheck::new();
    for (seen, &goal) in goals.iter().enumerate() {
        cancel.after(8)?;
        let below = std::iter::successors(Some(goal), |&i| (i > 0).then(|| i & (i - 1)));
        inversions += seen as u64 - below.map(|i| u64::from(tree[i as usize])).sum::<u64>();
        if inversions > GENERATED_RUNGS {
            return Err(LimitError::TooManyRungs { limit: GENERATED_RUNGS }.into());
        }
        let mut i = goal as usize + 1;
        while let Some(count) = tree.get_mut(i) {
            *count += 1;
            i += 1 << i.trailing_zeros();
        }
    }
    Ok(())
}
