//! Storing and following rungs, against a walker that steps through a set of them.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::common::{Plan, goals, plans, seeded};

fn walk(plan: &Plan, rungs: &BTreeSet<[u32; 2]>, start: u32) -> Vec<u32> {
    let mut path = vec![start];
    let mut line = start;
    for row in 1..=plan.height {
        let has = |line: u32| rungs.contains(&[line, row]);
        match (has(line - 1), has(line)) {
            (false, true) => line = (line..).find(|&line| !has(line)).unwrap_or(0),
            (true, false) => line = (1..line).rfind(|&line| !has(line - 1)).unwrap_or(0),
            _ => {}
        }
        path.push(line);
    }
    path
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_way_to_solve_agrees_with_a_walk(plan in plans(200, 6)) {
        let (board, rungs) = (plan.build()?, plan.rungs.iter().copied().collect());
        for (start, goal) in (1..).zip(goals(&board, 1)?) {
            let expected = walk(&plan, &rungs, start);
            let start = board.line("start", start.into())?;
            prop_assert_eq!(Some(&goal), expected.last());
            prop_assert_eq!(board.solve(start)?.number(), goal);
            prop_assert_eq!(board.start_for(board.solve(start)?)?, start);
            prop_assert_eq!(board.path(start)?.map(|line| line.number()).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn repeating_is_stacking(plan in plans(9, 5), repeat in 0..8u32) {
        let lowered = |copy| plan.rungs.iter().map(move |&[line, row]| [line, row + copy * plan.height]);
        let stack = Plan { height: plan.height * repeat, rungs: (0..repeat).flat_map(lowered).collect(), ..plan };
        prop_assert_eq!(goals(&plan.build()?, repeat.into())?, goals(&stack.build()?, 1)?);
    }

    #[test]
    fn a_board_is_the_same_however_its_rungs_arrive(plan in plans(140, 3)) {
        let mut board = Plan { rungs: vec![], ..plan }.build()?;
        for &[line, row] in plan.rungs.iter().rev() {
            board = board.add_rung(line.into(), row.into())?;
        }
        prop_assert_eq!(board, plan.build()?);
    }
}

fn scattered(count: u32) -> Plan {
    let rung = |i: u32| {
        [
            i.wrapping_mul(2_654_435_761) % 9_999_999 + 1,
            i.wrapping_mul(40_503_001) % 999_999_937 + 1,
        ]
    };
    Plan { width: 10_000_000, height: 1_000_000_000, rungs: (0..count).map(rung).collect() }
}

#[test]
fn a_bare_board_lists_its_rungs_in_reading_order() {
    let plan = scattered(1_100_000); // Enough to be sorted in two halves.
    let mut expected = plan.rungs.clone();
    expected.sort_by_key(|&[line, row]| (row, line));
    assert!(plan.build().unwrap().rungs().eq(expected));
}
