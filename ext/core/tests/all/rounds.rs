//! Draws that follow one another. Repeats are counted here, from the results alone.

use std::collections::{BTreeMap, BTreeSet};

use amidakuji_core::*;

use crate::common::*;

fn series(keys: &str, rounds: usize, seed: usize) -> Vec<Draw> {
    let mut draws: Vec<Draw> = Vec::new();
    for round in 0..rounds {
        draws.push(next_round(keys, draws.last(), format!("{seed} {round}")));
    }
    draws
}

/// How often each two people shared a team.
fn meetings(draws: &[Draw]) -> BTreeMap<(usize, usize), usize> {
    let mut met = BTreeMap::new();
    for teams in draws.iter().map(prizes_of) {
        let pairs = (0..teams.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        pairs
            .filter(|&(one, other)| teams[one] == teams[other])
            .for_each(|pair| *met.entry(pair).or_insert(0) += 1);
    }
    met
}

#[test]
fn a_class_in_seven_teams_meets_nobody_twice_in_four_rounds() {
    let draws = series(&format!(r#""names": {}, "teams": 7"#, numbered(35)), 4, 1);
    assert_eq!(meetings(&draws).len(), 4 * 7 * 10);
}

#[test]
fn rounds_keep_every_hard_rule() {
    let sexes: Vec<&str> = (0..22).map(|person| ["f", "m"][person % 2]).collect();
    let keys = format!(
        r#""names": {}, "teams": 5, "balance": {sexes:?}, "apart": [[0, 1, 2]], "together": [[3, 4, 5]]"#,
        numbered(22)
    );
    for got in series(&keys, 4, 1).iter().map(prizes_of) {
        assert!(
            got[..3].iter().collect::<BTreeSet<_>>().len() == 3
                && got[3] == got[4]
                && got[4] == got[5]
        );
        for team in &got {
            let members = |sex| (sex..22).step_by(2).filter(|&person| got[person] == *team).count();
            assert!([(2, 2), (2, 3), (3, 2)].contains(&(members(0), members(1))));
        }
    }
}

#[test]
fn nobody_meets_a_third_time_while_others_have_not_met() {
    let met = meetings(&series(r#""names": ["A", "B", "C", "D"], "teams": 2"#, 9, 1));
    assert_eq!(Vec::from_iter(met.into_values()), [3; 6]);
}

#[test]
fn the_pairs_who_meet_again_are_named() {
    let draws = series(r#""teams": 2"#, 2, 1);
    let again = meetings(&draws).into_iter().filter(|&(_, times)| times == 2);
    let names = draws[1].names();
    let again: BTreeSet<_> = again.map(|((one, other), _)| (&names[other], &names[one])).collect();
    assert_eq!((again.len(), BTreeSet::from_iter(draws[1].repeated().unwrap())), (2, again));
}

#[test]
fn an_exchange_of_ten_goes_nine_years_and_then_repeats_the_oldest() {
    let draws = series(&format!(r#""names": {}, "exchange": true"#, numbered(10)), 10, 1);
    assert_eq!(draws[..9].iter().flat_map(Draw::results).collect::<BTreeSet<_>>().len(), 90);
    assert_eq!(draws[8].repeated().unwrap(), []);
    assert_eq!(draws[9].repeated().unwrap(), Vec::from_iter(draws[0].results()));
}

#[test]
fn a_circle_avoids_the_past_too() {
    let draws =
        series(&format!(r#""names": {}, "exchange": true, "circle": true"#, numbered(12)), 5, 1);
    assert_eq!(draws.iter().flat_map(Draw::results).collect::<BTreeSet<_>>().len(), 60);
}

#[test]
fn a_rota_shares_every_chore_and_every_rest() {
    let draws = series(
        &format!(r#""names": {}, "prizes": ["bins", "dishes", "floor", "shop"]"#, numbered(7)),
        14,
        1,
    );
    let mut turns = BTreeMap::new();
    draws.iter().flat_map(Draw::results).for_each(|turn| *turns.entry(turn).or_insert(0) += 1);
    assert!(
        turns.iter().all(|(&(_, chore), &times)| times == if chore == "-" { 6 } else { 2 }),
        "{turns:?}"
    );
    let is_again = |two: &[Draw]| {
        two[0].results().zip(two[1].results()).any(|(last, now)| last == now && now.1 != "-")
    };
    assert!(!draws.windows(2).any(is_again));
}

#[test]
fn an_order_gives_everyone_every_place() {
    let draws = series("", 6, 1);
    assert_eq!(draws.iter().flat_map(Draw::results).collect::<BTreeSet<_>>().len(), 36);
    assert_eq!(next_round("", draws.last(), 1).repeated().unwrap().len(), 6);
}

#[test]
fn people_are_found_in_another_spelling_and_after_missing_a_round() {
    for seed in 0..10 {
        let first = draw(r#""names": ["Ann Lee", "Bo", "Cy"], "exchange": true"#, seed);
        let second = next_round(r#""names": ["X", "Y"], "exchange": true"#, Some(&first), seed);
        let third = next_round(
            r#""names": ["ann  lee", "Ｂｏ", "Cy"], "exchange": true"#,
            Some(&second),
            seed,
        );
        assert_ne!(third.outcome().receivers(), first.outcome().receivers());
    }
}

#[test]
fn a_past_that_is_given_twice_counts_once() {
    let draws = series(r#""teams": 3"#, 3, 1);
    let mut options = options(r#""teams": 3"#);
    draws.iter().for_each(|round| options.add_round(round).unwrap());
    assert_eq!(options.after.len(), 3);
}

#[test]
fn in_sittings_nobody_wins_twice_and_a_reserve_has_not_won() {
    let keys = r#""prizes": ["x", "y"], "once": true"#;
    let mut draws = vec![draw(r#""prizes": ["x", "y"], "reserves": 2"#, 1)];
    (0..2).for_each(|seed| draws.push(next_round(keys, draws.last(), seed)));
    let winners =
        draws.iter().flat_map(Draw::results).filter(|(_, prize)| ["x", "y"].contains(prize));
    assert_eq!(winners.map(|(name, _)| name).collect::<BTreeSet<_>>().len(), 6);
    assert!(draws[2].spec().terms().after.iter().all(|round| round.names.count() == 2));
    let mut options = options(keys);
    options.add_round(&draws[2]).unwrap();
    assert!(try_draw(&options, 1).err().unwrap().to_string().contains("everyone has won"));
}

#[test]
fn only_the_namesake_who_won_sits_out_unless_that_cannot_be_told() {
    let first = draw(r#""names": ["Jo", "Jo", "Bo"], "prizes": ["x"], "weights": [0, 1, 0]"#, 1);
    let again = |names| {
        prizes_of(&next_round(
            &format!(r#""names": {names}, "prizes": ["x", "x"], "once": true"#),
            Some(&first),
            1,
        ))
    };
    assert_eq!(again(r#"["Jo", "Jo", "Bo"]"#), ["x", "-", "x"]);
    assert_eq!(again(r#"["Jo", "Bo"]"#), ["-", "x"]);
}

#[test]
fn rounds_that_do_not_fit_are_refused() {
    let after_teams = |keys: &str| {
        let mut options = options(keys);
        options.add_round(&draw(r#""teams": 2"#, 1)).unwrap();
        try_draw(&options, 1).err().unwrap().to_string()
    };
    assert!(
        after_teams(r#""prizes": ["x"]"#)
            .starts_with("after has a draw for teams, but this one is for prizes")
    );
    assert!(
        after_teams(r#""teams": 2, "sampling": "exact""#)
            .starts_with("after and the sampling exact conflict")
    );
    assert!(
        after_teams(&format!(r#""names": {}, "teams": 2"#, numbered(5001)))
            .ends_with("the limit for the search is 5,000")
    );
    for round in [
        r#"{"names": ["A"]}"#,
        r#"{"names": ["A"], "receivers": [1]}"#,
        r#"{"names": ["A"], "results": []}"#,
    ] {
        assert!(
            refusal(&format!(r#""exchange": true, "after": [{round}]"#))
                .starts_with("after[0] is no round")
        );
    }
    let many = vec![r#"{"names": [], "results": []}"#; 1001].join(",");
    assert_eq!(
        refusal(&format!(r#""after": [{many}]"#)),
        "the number of rounds reaches 1001, but the limit is 1,000"
    );
}
