//! Rules, against a list of every allowed outcome that is made here by brute force.

use std::collections::{BTreeMap, BTreeSet};

use amidakuji_core::*;

use crate::common::*;

/// Each way to give `seats` to the six people that `is_allowed` accepts.
fn allowed(seats: &[&str], is_allowed: impl Fn(&[&str]) -> bool) -> BTreeSet<Vec<String>> {
    let mut all = BTreeSet::new();
    for mut number in 0..(1..=seats.len()).product::<usize>() {
        let (mut free, mut got) = (seats.to_vec(), Vec::new());
        while !free.is_empty() {
            let count = free.len();
            got.push(free.remove(number % count));
            number /= count;
        }
        if is_allowed(&got[..6]) {
            all.insert(got[..6].iter().map(|&text| text.into()).collect());
        }
    }
    all
}

/// Both methods give just these outcomes, and each as often as chance allows.
#[track_caller]
fn assert_even_over(keys: &str, outcomes: BTreeSet<Vec<String>>) {
    for sampling in ["exact", "search"] {
        let options = options(&format!(r#"{keys}, "sampling": "{sampling}""#));
        let mut counts = BTreeMap::new();
        for seed in 0..outcomes.len() * 25 {
            *counts.entry(prizes_of(&try_draw(&options, seed).unwrap())).or_insert(0) += 1;
        }
        assert!(counts.keys().eq(&outcomes), "{sampling}: {} of {}", counts.len(), outcomes.len());
        assert_chances(
            &counts.into_values().collect::<Vec<_>>(),
            &vec![1.0 / outcomes.len() as f64; outcomes.len()],
        );
    }
}

const PEOPLE: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

fn is_exchange(got: &[&str]) -> bool {
    got.iter().zip(PEOPLE).all(|(got, own)| *got != own)
}

fn is_one_loop(got: &[&str]) -> bool {
    let next = |giver: &usize| PEOPLE.iter().position(|name| *name == got[*giver]);
    std::iter::successors(Some(0), next).take(6).collect::<BTreeSet<_>>().len() == 6
}

#[test]
fn an_exchange_keeps_families_apart() {
    let outside =
        |got: &[&str]| (0..6).all(|giver| !PEOPLE[giver / 2 * 2..][..2].contains(&got[giver]));
    assert_even_over(
        r#""exchange": true, "apart": [["A", "B"], ["C", "D"], ["E", "F"]]"#,
        allowed(&PEOPLE, outside),
    );
}

#[test]
fn a_circle_is_one_loop_without_the_avoided_pairs() {
    let fits =
        |got: &[&str]| is_exchange(got) && is_one_loop(got) && got[0] != "B" && got[2] != "A";
    assert_even_over(
        r#""exchange": true, "circle": true, "avoid": [["A", "B"], [2, 0]]"#,
        allowed(&PEOPLE, fits),
    );
}

#[test]
fn equal_prizes_are_avoided_together_and_blanks_never() {
    let keys = r#""prizes": ["x", "x", "y"], "avoid": [["A", "x"], ["B", "y"], ["C", "-"]]"#;
    assert_even_over(
        keys,
        allowed(&["x", "x", "y", "-", "-", "-"], |got| got[0] != "x" && got[1] != "y"),
    );
}

#[test]
fn teams_keep_people_apart_and_together() {
    let keys = r#""teams": ["r", "g"], "apart": [["A", "B"]], "together": [["C", "D"]]"#;
    assert_even_over(
        keys,
        allowed(&["r", "r", "r", "g", "g", "g"], |got| got[0] != got[1] && got[2] == got[3]),
    );
}

#[test]
fn any_team_may_be_the_larger_one() {
    let keys = r#""teams": ["r", "g", "b", "y"], "together": [["A", "B"]], "avoid": [["C", "r"]]"#;
    let is_even = |got: &[&str]| ["r", "g", "b", "y"].iter().all(|team| got.contains(team));
    let seats = ["r", "r", "g", "g", "b", "b", "y", "y"];
    assert_even_over(
        keys,
        allowed(&seats, |got| is_even(got) && got[0] == got[1] && got[2] != "r"),
    );
}

#[test]
fn balance_spreads_each_category() {
    let keys = r#""teams": ["r", "g"], "balance": ["x", "x", "y", "y", "z", "z"]"#;
    assert_even_over(
        keys,
        allowed(&["r", "r", "r", "g", "g", "g"], |got| got.chunks(2).all(|two| two[0] != two[1])),
    );
}

#[test]
fn groups_that_share_a_person_share_a_team() {
    for seed in 0..20 {
        let got = prizes_of(&draw(r#""teams": 2, "together": [["A", "C"], ["C", "F"]]"#, seed));
        assert!(got[0] == got[2] && got[2] == got[5]);
    }
}

#[test]
fn namesakes_are_told_apart_by_position_or_by_number() {
    for group in ["[0, 2]", r#"["Jo#1", "jo #2"]"#] {
        let keys =
            format!(r#""names": ["Jo", "Bo", "Jo", "Di"], "teams": 2, "together": [{group}]"#);
        assert!((0..20).map(|seed| prizes_of(&draw(&keys, seed))).all(|got| got[0] == got[2]));
    }
    let keys = r#""names": ["Jo", "Jo", "Bo"], "exchange": true, "avoid": [["Bo", 1]]"#;
    assert!((0..20).all(|seed| draw(keys, seed).outcome().receivers() == Some(&[1, 2, 0])));
}

#[test]
fn a_name_in_a_rule_may_be_typed_in_another_way() {
    let options = options(
        r#""names": ["Ann Lee", "山田　花", "Cy"], "teams": 2, "apart": [["ann  lee", "山田花"]]"#,
    );
    let spec = Spec::new(&options).unwrap();
    assert_eq!(spec.terms().apart, [["Ann Lee".into(), "山田　花".into()]]);
}

#[test]
fn the_search_takes_over_only_where_the_tries_give_up() {
    let couples: Vec<[usize; 2]> = (0..25).map(|couple| [2 * couple, 2 * couple + 1]).collect();
    let keys = format!(r#""names": {}, "teams": 2, "apart": {couples:?}"#, numbered(50));
    let tight = draw(&keys, 1);
    assert_eq!(tight.spec().terms().sampling, Sampling::Search);
    assert!(prizes_of(&tight).chunks(2).all(|couple| couple[0] != couple[1]));
    assert!(refusal(&format!(r#"{keys}, "sampling": "exact""#)).contains("too tight"));
    assert_eq!(
        draw(r#""teams": 2, "apart": [[0, 1]]"#, 1).spec().terms().sampling,
        Sampling::Exact
    );
}

#[test]
fn the_search_finds_balanced_teams_that_dealing_cannot() {
    let keys = r#""names": ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2"], "teams": 4,
        "balance": ["a", "a", "b", "b", "c", "c", "d", "d"], "apart": [[0, 2, 3], [1, 4, 5], [1, 6, 7]]"#;
    let got = prizes_of(&draw(keys, 1));
    assert!(
        [2, 3].iter().any(|&b| got[b] == got[1])
            && [4, 5, 6, 7].iter().any(|&other| got[other] == got[0])
    );
}

/// Nobody may have a prize after their own, so only one outcome is allowed. Thousands break a single rule.
#[test]
fn the_search_does_not_settle_for_one_broken_rule() {
    let later =
        |person: usize| (person + 1..12).map(move |prize| format!(r#"[{person}, "P{prize}"]"#));
    let avoid: Vec<String> = (0..12).flat_map(later).collect();
    let prizes: Vec<String> = (0..12).map(|prize| format!("P{prize}")).collect();
    let keys = format!(
        r#""names": {}, "prizes": {prizes:?}, "sampling": "search", "avoid": [{}]"#,
        numbered(12),
        avoid.join(",")
    );
    (0..5).for_each(|seed| assert_eq!(prizes_of(&draw(&keys, seed)), prizes));
}

#[test]
fn a_large_circle_alternates_between_two_departments() {
    let halves = [Vec::from_iter(0..60), Vec::from_iter(60..120)];
    let keys = format!(
        r#""names": {}, "exchange": true, "circle": true, "sampling": "search", "apart": {halves:?}"#,
        numbered(120)
    );
    let held = draw(&keys, 1);
    let receivers = held.outcome().receivers().unwrap();
    assert!((0..).zip(receivers).all(|(giver, receiver)| giver / 60 != receiver / 60));
    let visited = std::iter::successors(Some(0), |&giver| Some(receivers[giver as usize]));
    assert_eq!(visited.take(120).collect::<BTreeSet<_>>().len(), 120);
}

#[test]
fn rules_that_cannot_be_met_name_their_people_under_either_method() {
    for (keys, cause) in [
        (r#""exchange": true, "apart": [[0, 1, 2, 3]]"#, r#"may only get "E" or "F""#),
        (r#""teams": 2, "apart": [[0, 1, 2]]"#, r#""A", "B" and "C" cannot be kept apart"#),
        (
            r#""teams": 2, "apart": [[0, 1], [1, 2], [2, 0]]"#,
            r#""A", "B" and "C" cannot be kept apart"#,
        ),
        (
            r#""teams": 2, "apart": [[0, 2]], "together": [[0, 1], [1, 2]]"#,
            r#""A" and "C" must be both"#,
        ),
        (r#""teams": 2, "together": [[0, 1, 2, 3]]"#, r#""C" and "D" cannot be kept together"#),
        (
            r#""teams": 2, "together": [[0, 1], [2, 3], [4, 5]]"#,
            r#""E" and "F" cannot be kept together"#,
        ),
        (
            r#""teams": ["r", "g"], "together": [[0, 1]], "avoid": [[0, "r"], [1, "g"]]"#,
            r#""A" and "B" cannot be kept"#,
        ),
        (
            r#""teams": 3, "together": [[0, 1]], "balance": ["x", "x", "y", "y", "z", "z"]"#,
            r#""A" and "B" cannot be kept"#,
        ),
        (
            r#""exchange": true, "circle": true, "apart": [[0, 3], [0, 4], [0, 5], [1, 3], [1, 4], [1, 5]]"#,
            "no one circle",
        ),
    ] {
        for sampling in ["exact", "search"] {
            let said = refusal(&format!(r#"{keys}, "sampling": "{sampling}""#));
            assert!(said.contains(cause), "{keys}: {said}");
        }
    }
}

#[test]
fn couples_cannot_fill_teams_of_an_odd_size() {
    let couples: Vec<[usize; 2]> = (0..25).map(|couple| [2 * couple, 2 * couple + 1]).collect();
    assert!(
        refusal(&format!(r#""names": {}, "teams": 2, "together": {couples:?}"#, numbered(50)))
            .contains("kept together")
    );
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    for (keys, cause) in [
        (r#""together": [[0, 1]]"#, "together makes sense only with teams"),
        (
            r#""teams": 2, "weights": [1, 1, 1, 1, 1, 1]"#,
            "weights makes sense only with prizes or an order",
        ),
        (r#""notes": ["", "", "", "", "", ""]"#, "notes makes sense only with an exchange"),
        (r#""weights": [1]"#, "weights has 1, but it needs one for each of the 6 names"),
        (r#""weights": [1, 1, -1, 1, 1, 1]"#, "weights[2] is -1"),
        (r#""weights": [0, 0, 0, 0, 0, 0]"#, "nobody can win"),
        (r#""prizes": ["x"], "weights": [1, 1, 0, 0, 0, 0], "reserves": 2"#, "from 0 to 1"),
        (r#""teams": 2, "apart": [[0, 6]]"#, "apart has the position 6"),
        (r#""teams": 2, "apart": [["A", 0]]"#, "apart[0] has fewer than two people"),
        (r#""avoid": [["A", 1]]"#, "avoid[0] is not a pair"),
        (r#""teams": 7"#, "no more teams than people"),
        (r#""teams": 2, "exchange": true"#, "conflict"),
    ] {
        assert!(refusal(keys).contains(cause), "{keys}: {}", refusal(keys));
    }
}

#[test]
fn a_note_goes_to_whoever_draws_its_writer() {
    let held = draw(
        r#""names": ["Jo", "Jo"], "exchange": true, "notes": [" tea\r\nor\tcake ", "socks"]"#,
        1,
    );
    assert_eq!([held.outcome().note_for(0), held.outcome().note_for(1)], ["socks", "tea\nor cake"]);
    let with_note =
        |note: String| format!(r#""names": ["A", "B"], "exchange": true, "notes": ["{note}", ""]"#);
    assert_eq!(draw(&with_note("あ".repeat(1000)), 1).outcome().note_for(1).chars().count(), 1000);
    assert!(refusal(&with_note("a".repeat(1001))).contains("the limit for a note"));
    assert!(refusal(&with_note(r"\u001b[2J".into())).contains("control character"));
}
