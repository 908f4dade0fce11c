//! Each kind of round against a full enumeration of the outcomes that repeat nothing.

use std::collections::BTreeMap;

use amidakuji_core::*;

use crate::common::*;

/// Every arrangement of the first round's results that `is_allowed` comes equally often in the second.
#[track_caller]
fn assert_uniform(
    first: &Draw,
    keys: &str,
    each: usize,
    is_allowed: impl Fn(&[String], &[String]) -> bool,
) {
    let before = prizes_of(first);
    let all = permutations(before.len())
        .into_iter()
        .map(|order| order.iter().map(|&at| before[at].clone()).collect());
    let mut counts: BTreeMap<Vec<String>, usize> =
        all.filter(|now: &Vec<String>| is_allowed(&before, now)).map(|now| (now, 0)).collect();
    for seed in 0..each * counts.len() {
        *counts.get_mut(&prizes_of(&following(first, keys, seed))).unwrap() += 1;
    }
    assert_chances(
        &Vec::from_iter(counts.values().copied()),
        &vec![1.0 / counts.len() as f64; counts.len()],
    );
}

fn is_new(before: &[String], now: &[String]) -> bool {
    before.iter().zip(now).all(|(before, now)| before != now || now == "-")
}

fn receiver(now: &[String], giver: usize) -> usize {
    now[giver][1..].parse::<usize>().unwrap() - 1
}

fn exchange(people: usize, keys: &str, seed: usize) -> Draw {
    draw(&format!(r#""names": {}, "exchange": true, {keys}"#, numbered(people)), seed)
}

#[test]
fn the_second_year_of_an_exchange() {
    let is_allowed = |before: &[String], now: &[String]| {
        is_new(before, now) && (0..now.len()).all(|giver| receiver(now, giver) != giver)
    };
    (1..4).for_each(|seed| assert_uniform(&exchange(4, "", seed), "", 500, is_allowed));
    assert_uniform(&exchange(6, "", 1), "", 60, is_allowed);
}

#[test]
fn the_second_year_of_a_circle() {
    let is_one_loop = |now: &[String]| {
        std::iter::successors(Some(0), |&at| Some(receiver(now, at)))
            .skip(1)
            .take(now.len() - 1)
            .all(|at| at != 0)
    };
    for keys in ["", r#""sampling": "search""#] {
        assert_uniform(&exchange(6, r#""circle": true"#, 1), keys, 40, |before, now| {
            is_new(before, now) && is_one_loop(now)
        });
    }
}

#[test]
fn the_second_round_of_an_order_and_of_a_rota() {
    assert_uniform(&draw(&format!(r#""names": {}"#, numbered(5)), 1), "", 60, is_new);
    let had_none = |before: &[String], now: &[String]| {
        before.iter().zip(now).all(|(before, now)| before == "-" || now == "-")
    };
    assert_uniform(&draw(r#""prizes": ["cook", "bins"]"#, 1), "", 200, had_none);
}

#[test]
fn the_second_round_of_teams() {
    let nobody_meets_again = |before: &[String], now: &[String]| {
        (0..now.len())
            .all(|one| (0..one).all(|other| before[one] != before[other] || now[one] != now[other]))
    };
    assert_uniform(&draw(r#""teams": 3"#, 1), "", 40, nobody_meets_again);
}

/// With A barred from the first prize, B and C have it by their 1 and 3 tickets.
#[test]
fn in_turn_a_seat_goes_by_the_tickets_of_those_who_may_have_it() {
    let keys = r#""names": ["A", "B", "C"], "prizes": ["x"], "weights": [9, 1, 3], "avoid": [["A", "x"]], "sampling": "search""#;
    let mut wins = [0; 2];
    (0..2000).for_each(|seed| wins[usize::from(prizes_of(&draw(keys, seed))[2] == "x")] += 1);
    assert_chances(&wins, &[0.25, 0.75]);
}
