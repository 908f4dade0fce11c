//! Duties, of which every one is done.

use std::collections::{BTreeMap, BTreeSet};

use amidakuji_core::*;

use crate::common::rounds::{amend, refusal_after, round_after, series, try_round};

const HOUSE: &str =
    r#""names": "Ana,Ben,Chloe", "duties": "Kitchen,Bathroom,Bins,Hoover,Shopping""#;

fn by_person(draw: &Draw) -> BTreeMap<&str, Vec<&str>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for (name, duty) in draw.results() {
        all.entry(name).or_default().extend((duty != "-").then_some(duty));
    }
    all
}

fn loads(draw: &Draw) -> Vec<usize> {
    let mut loads = Vec::from_iter(by_person(draw).values().map(Vec::len));
    loads.sort_unstable();
    loads
}

fn first(flags: &str, seed: u32) -> Draw {
    series(&[(flags, "")], seed).draw
}

/// For each person, a bit for each duty that they have: every way in which each duty has its `places`.
fn every_way(places: &[usize], may: &[usize]) -> Vec<Vec<usize>> {
    let mut ways = vec![Vec::new()];
    for &allowed in may {
        let own = Vec::from_iter((0..1 << places.len()).filter(|duties| duties & !allowed == 0));
        let longer =
            |way: &Vec<usize>| Vec::from_iter(own.iter().map(|&own| [&way[..], &[own]].concat()));
        ways = ways.iter().flat_map(longer).collect();
    }
    let holders =
        |way: &[usize], duty: usize| way.iter().filter(|&own| own >> duty & 1 == 1).count();
    ways.retain(|way| {
        (0..places.len()).all(|duty| holders(way, duty) == places[duty].min(holders(may, duty)))
    });
    ways
}

fn unevenness(way: &[usize]) -> u32 {
    way.iter().map(|own| own.count_ones().pow(2)).sum()
}

fn flags_of(places: &[usize], may: &[usize]) -> String {
    let names = Vec::from_iter((0..may.len()).map(|person| format!("P{person}")));
    let duties = (0..).zip(places).map(|(duty, count)| format!("d{duty}*{count}"));
    let mut never = Vec::new();
    for (name, allowed) in names.iter().zip(may) {
        let barred = (0..places.len()).filter(|duty| allowed >> duty & 1 == 0);
        never.extend(barred.map(|duty| format!("{name}=d{duty}")));
    }
    let (names, duties) = (names.join(","), Vec::from_iter(duties).join(","));
    format!(r#""names": "{names}", "duties": "{duties}", "never": {never:?}"#)
}

fn as_way(draw: &Draw) -> Vec<usize> {
    let bits =
        |duties: &Vec<&str>| duties.iter().map(|duty| 1 << duty[1..].parse::<u32>().unwrap()).sum();
    by_person(draw).values().map(bits).collect()
}

#[test]
fn every_round_is_one_of_the_most_even_ways_that_keep_the_rules() {
    let mut state = 1_u32;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as usize % bound
    };
    for seed in 0..150 {
        let places = Vec::from_iter((0..2 + below(3)).map(|_| 1 + below(5) / 2));
        let all = (1 << places.len()) - 1;
        let may =
            Vec::from_iter((0..2 + below(3)).map(|_| if below(2) == 0 { all } else { below(all) }));
        let held = try_round(None, &flags_of(&places, &may), "", seed);
        if may.iter().fold(0, |any, own| any | own) != all {
            assert!(held.err().unwrap().to_string().contains("nobody who is there may do"));
            continue;
        }
        let (ways, mut draw) = (every_way(&places, &may), held.unwrap().draw);
        for _ in 0..3 {
            assert!(ways.contains(&as_way(&draw)), "{places:?} {may:?}");
            assert_eq!(
                Some(unevenness(&as_way(&draw))),
                ways.iter().map(|way| unevenness(way)).min()
            );
            draw = round_after(&draw, "", "", seed + 1);
        }
    }
}

#[test]
fn each_of_those_ways_is_equally_likely() {
    let (places, may) = ([2, 1, 1, 1], [15, 15, 7]);
    let ways = every_way(&places, &may);
    let least = ways.iter().map(|way| unevenness(way)).min();
    let even = BTreeSet::from_iter(ways.into_iter().filter(|way| Some(unevenness(way)) == least));
    let (mut counts, each) = (BTreeMap::new(), 60);
    for seed in 0..each * even.len() as u32 {
        *counts.entry(as_way(&first(&flags_of(&places, &may), seed))).or_insert(0.0) += 1.0;
    }
    assert!(counts.keys().eq(&even));
    let (each, freedom) = (f64::from(each), (even.len() - 1) as f64);
    let chi_squared: f64 =
        counts.values().map(|count| (count - each) * (count - each) / each).sum();
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {freedom}");
}

#[test]
fn with_no_more_duties_than_people_they_are_drawn_as_prizes_are() {
    for seed in 0..20 {
        let [duties, prizes] = ["duties", "prizes"].map(|stakes| {
            let flags = format!(r#""names": "A,B,C,D,E", "{stakes}": "x,y*2", "never": ["A=x"]"#);
            series(&[(&flags, ""), ("", ""), (r#""absent": "B""#, ""), ("", "")], seed).draw
        });
        assert!(duties.results().eq(prizes.results()));
        assert_eq!(duties.board().unwrap(), prizes.board().unwrap());
    }
}

#[test]
fn a_year_has_no_duty_twice_running_and_stays_near_every_share() {
    for (people, duties) in [(2, 3), (3, 5), (4, 5), (6, 14)] {
        let flags = flags_of(&vec![1; duties], &vec![(1 << duties) - 1; people]);
        let (mut draw, mut times) = (first(&flags, 0), BTreeMap::<(usize, usize), f64>::new());
        for round in 1..=30 {
            let way = as_way(&draw);
            for (person, duty) in
                (0..people).flat_map(|person| (0..duties).map(move |duty| (person, duty)))
            {
                *times.entry((person, duty)).or_default() += (way[person] >> duty & 1) as f64;
            }
            let share = f64::from(round) / people as f64;
            let gap = times.values().map(|had| (had - share).abs()).fold(0.0, f64::max);
            assert!(gap < 1.3, "{gap}");
            assert!(draw.share_gap().unwrap().is_none_or(|told| (told.turns - gap).abs() < 0.001));
            draw = round_after(&draw, "", "", round);
            assert!(way.iter().zip(as_way(&draw)).all(|(before, now)| before & now == 0));
        }
    }
}

#[test]
fn someone_with_two_duties_has_two_lines_and_a_covered_board_does_not_say_who() {
    let draw = first(HOUSE, 1);
    let board = draw.board().unwrap();
    let (names, duties) = (board.top_labels().unwrap(), board.bottom_labels().unwrap());
    let ends =
        board.destinations(1).unwrap().into_iter().map(|goal| &duties[goal.number() as usize - 1]);
    assert!(names.iter().zip(ends).eq(draw.results()));
    assert_eq!((draw.names().count(), loads(&draw)), (3, vec![1, 2, 2]));
    assert!((2..9).all(|seed| first(HOUSE, seed).preview().unwrap() == draw.preview().unwrap()));
}

#[test]
fn a_leavers_duties_go_to_those_who_have_fewest_and_nobody_loses_one() {
    for seed in 0..20 {
        let draw = round_after(&first(HOUSE, seed), r#""never": ["Ben=Bins"]"#, "", seed);
        let after = amend(&draw, "without Ana").unwrap();
        assert_eq!(loads(&after).iter().sum::<usize>(), 5);
        assert!(!by_person(&after)["Ben"].contains(&"Bins"));
        let had_bins = by_person(&draw)["Ana"].contains(&"Bins");
        assert!(had_bins || loads(&after) == [2, 3]);
        assert!(draw.results().all(|own| own.0 == "Ana" || after.results().any(|now| now == own)));
        assert_eq!(loads(&round_after(&after, "", "", seed)), [2, 3]);
    }
}

#[test]
fn a_swap_trades_all_their_duties_and_keeps_the_rules() {
    let draw = first(HOUSE, 1);
    let (before, swapped) = (by_person(&draw), amend(&draw, "swap Ana,Ben").unwrap());
    assert_eq!(
        [&by_person(&swapped)["Ana"], &by_person(&swapped)["Ben"]],
        [&before["Ben"], &before["Ana"]]
    );
    let ruled = first(&format!(r#"{HOUSE}, "never": ["Ana=Shopping", "Chloe=Shopping"]"#), 1);
    assert!(amend(&ruled, "swap Ana,Ben").is_err());
    assert!(amend(&ruled, "without Ben").err().unwrap().to_string().contains("Shopping"));
}

#[test]
fn a_duty_for_two_is_done_by_one_who_is_alone_and_that_is_said() {
    let draw = first(r#""names": "Ana,Ben", "duties": "Dishes*2,Bins", "absent": "Ben""#, 1);
    assert!(draw.results().eq([("Ana", "Dishes"), ("Ana", "Bins")]));
    assert!(
        remarks(&draw, false).unwrap()[0].to_string().ends_with("fewer than they take: Dishes")
    );
}

#[test]
fn a_series_of_prizes_goes_on_as_duties_and_its_history_names_what_was_left_over() {
    let prizes =
        series(&[(&HOUSE.replace("duties", "prizes"), ""), (r#""never": ["Ana=Bins"]"#, "")], 1)
            .draw;
    let told = Vec::from_iter(remarks(&prizes, false).unwrap().iter().map(Summary::to_string));
    assert!(told[0].starts_with("Furthest from a fair share") && told[1].contains("left over"));
    for seed in 0..10 {
        let duties = round_after(&prizes, HOUSE, "", seed);
        assert!(!by_person(&duties)["Ana"].contains(&"Bins"));
        let rounds = duties.history().unwrap().rounds;
        assert!(rounds[1].left_over.iter().eq(prizes.outcome().left_over()));
        assert_eq!(Vec::from_iter(rounds.iter().map(|round| round.left_over.len())), [2, 2, 0]);
    }
    let refusal = refusal_after(&prizes, &format!(r#"{HOUSE}, "once": true"#), "");
    assert_eq!(refusal, "once makes sense only with prizes");
}
