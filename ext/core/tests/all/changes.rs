//! People who leave or join after the draw.

use std::collections::BTreeSet;

use amidakuji_core::*;

use crate::common::*;

fn without(draw: &Draw, name: &str) -> Result<Draw> {
    draw.changed(&[Change::Without(name.into())])
}

fn with(draw: &Draw, name: &str) -> Result<Draw> {
    draw.changed(&[Change::With(name.into())])
}

fn holder<'a>(draw: &'a Draw, wanted: &str) -> &'a str {
    draw.results().find(|&(_, prize)| prize == wanted).unwrap().0
}

/// The results that `after` has and `before` has not, which must be those that it reports.
fn news<'a>(before: &Draw, after: &'a Draw) -> Vec<(&'a str, &'a str)> {
    let new: Vec<_> =
        after.results().filter(|result| !before.results().any(|old| old == *result)).collect();
    let reported = after
        .outcome()
        .changed_since(before.outcome())
        .into_iter()
        .map(|person| &after.names()[person]);
    assert!(reported.eq(new.iter().map(|&(name, _)| name)));
    new
}

fn loop_length(draw: &Draw) -> usize {
    let receivers = draw.outcome().receivers().unwrap();
    1 + std::iter::successors(Some(receivers[0]), |&giver| Some(receivers[giver as usize]))
        .take_while(|&at| at != 0)
        .count()
}

#[test]
fn a_prize_goes_to_each_reserve_in_turn() {
    let first = draw(r#""prizes": ["x", "y"], "reserves": 2"#, 1);
    let second = without(&first, holder(&first, "x")).unwrap();
    assert_eq!(news(&first, &second), [(holder(&first, "Reserve 1"), "x")]);
    let third = without(&second, holder(&second, "y")).unwrap();
    assert_eq!(news(&second, &third), [(holder(&first, "Reserve 2"), "y")]);
}

#[test]
fn with_no_reserves_every_loser_is_as_likely_to_be_next() {
    let mut counts = [0; 6];
    for first in (0..3000)
        .map(|seed| draw(r#""prizes": ["x"]"#, seed))
        .filter(|first| first.outcome().prize_of(0) == "x")
    {
        counts[usize::from(holder(&without(&first, "A").unwrap(), "x").as_bytes()[0] - b'A')] += 1;
    }
    assert_chances(&counts[1..], &[0.2; 5]);
}

#[test]
fn a_prize_passes_over_those_who_may_not_have_it() {
    let keys =
        r#""names": ["A", "B", "C"], "prizes": ["x"], "weights": [1, 1, 0], "avoid": [["B", "x"]]"#;
    let changed = without(&draw(keys, 1), "A").unwrap();
    assert_eq!(prizes_of(&changed), ["-", "-"]);
    assert!(changed.outcome().left_over().eq(["x"]));
}

#[test]
fn a_loser_who_leaves_changes_nothing_and_nobody_joins_a_raffle() {
    let first = draw(r#""prizes": ["x"]"#, 1);
    assert_eq!(news(&first, &without(&first, holder(&first, "-")).unwrap()), []);
    assert!(with(&first, "G").err().unwrap().to_string().starts_with("nobody can join"));
}

#[test]
fn an_order_moves_up_and_a_joiner_is_last() {
    let first = draw("", 1);
    let changed = with(&without(&first, holder(&first, "2")).unwrap(), "G").unwrap();
    let expected = ["1", "3", "4", "5", "6"].map(|place| holder(&first, place));
    assert_eq!(["1", "2", "3", "4", "5"].map(|place| holder(&changed, place)), expected);
    assert_eq!(holder(&changed, "6"), "G");
}

#[test]
fn nobody_moves_up_to_a_place_that_they_avoid() {
    let keys =
        r#""names": ["A", "B", "C"], "avoid": [["B", "1"], ["C", "3"], ["A", "2"], ["A", "3"]]"#;
    let first = draw(keys, 1);
    assert_eq!(prizes_of(&without(&first, "A").unwrap()), ["2", "1"]);
    let alone = without(&first, "C").unwrap();
    assert!(without(&alone, "A").err().unwrap().to_string().contains("no way to make this change"));
    assert_eq!(prizes_of(&with(&alone, "C").unwrap()), ["1", "3", "2"]);
}

#[test]
fn in_teams_nobody_moves_and_a_joiner_fills_the_gap() {
    for first in (0..10).map(|seed| draw(r#""teams": 3"#, seed)) {
        let changed = with(&without(&first, "C").unwrap(), "G").unwrap();
        assert_eq!(news(&first, &changed), [("G", first.outcome().prize_of(2))]);
    }
}

#[test]
fn someone_who_comes_back_has_their_rules_again() {
    for first in (0..20)
        .map(|seed| draw(r#""teams": 3, "apart": [["A", "B"]], "together": [["C", "D"]]"#, seed))
    {
        let changes =
            [Change::Without("A".into()), Change::Without("E".into()), Change::Without("F".into())];
        let fewer = without(&first.changed(&changes).unwrap(), "C").unwrap();
        let got = prizes_of(&with(&with(&fewer, "c").unwrap(), "A").unwrap());
        assert!(got[1] == got[2] && got[0] != got[3], "{got:?}");
    }
}

#[test]
fn a_leavers_giver_takes_their_receiver_unless_that_is_themselves() {
    for first in (0..60).map(|seed| draw(r#""exchange": true"#, seed)) {
        let (giver, receiver, changed) =
            (holder(&first, "A"), first.outcome().prize_of(0), without(&first, "A").unwrap());
        match news(&first, &changed)[..] {
            [only] => assert_eq!(only, (giver, receiver)),
            ref two => assert!(
                two.len() == 2 && giver == receiver && two.iter().all(|(name, got)| name != got)
            ),
        }
    }
}

#[test]
fn a_joiner_changes_one_giver_and_each_is_as_likely() {
    let mut counts = [0; 6];
    for first in (0..600).map(|seed| draw(r#""exchange": true, "circle": true"#, seed)) {
        let changed = with(&first, "G").unwrap();
        let [(giver, "G"), ("G", _)] = news(&first, &changed)[..] else { panic!() };
        counts[usize::from(giver.as_bytes()[0] - b'A')] += 1;
        assert_eq!(loop_length(&changed), 7);
    }
    assert_chances(&counts, &[1.0 / 6.0; 6]);
}

#[test]
fn changes_keep_families_apart_and_a_circle_whole() {
    let family = |name: &str| (name[1..].parse::<usize>().unwrap() - 1) / 3;
    for circle in [false, true] {
        let keys = format!(
            r#""names": {}, "exchange": true, "circle": {circle}, "apart": [[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11]]"#,
            numbered(12)
        );
        let mut sizes = BTreeSet::new();
        for first in (0..60).map(|seed| draw(&keys, seed)) {
            let fewer = without(&first, "P1").unwrap();
            sizes.insert(news(&first, &fewer).len());
            for changed in [with(&fewer, "P1").unwrap(), fewer] {
                assert!(
                    changed.results().all(|(giver, receiver)| family(giver) != family(receiver))
                );
                assert_eq!(BTreeSet::from_iter(prizes_of(&changed)).len(), changed.names().count());
                assert!(!circle || loop_length(&changed) == changed.names().count());
            }
        }
        assert_eq!(sizes, BTreeSet::from([1, if circle { 3 } else { 2 }]));
    }
}

#[test]
fn a_change_that_no_arrangement_allows_is_refused() {
    let first =
        draw(r#""names": ["A", "B", "C", "D"], "exchange": true, "apart": [[0, 1], [2, 3]]"#, 1);
    assert!(
        without(&first, "A")
            .err()
            .unwrap()
            .to_string()
            .contains(r#"no way to make this change for "A""#)
    );
    assert!(without(&first, "Z").err().unwrap().to_string().contains("not among the names"));
    assert!(with(&first, " ").err().unwrap().to_string().contains("is empty"));
    let two = draw(r#""names": ["A", "B"], "exchange": true"#, 1);
    assert!(without(&two, "A").err().unwrap().to_string().contains("too few"));
    assert!(
        two.changed(&vec![Change::With("A".into()); 1001])
            .err()
            .unwrap()
            .to_string()
            .contains("limit is 1,000")
    );
}

#[test]
fn a_namesake_leaves_by_position_and_notes_stay_with_their_writers() {
    let first = draw(
        r#""names": ["Jo", "Jo", "Bo"], "exchange": true, "notes": ["one", "two", "three"]"#,
        1,
    );
    assert!(without(&first, "Jo").err().unwrap().to_string().contains("fits 2 people"));
    let changed = without(&first, "Jo#1").unwrap();
    assert_eq!(changed.changes(), [Change::Without(Person::Position(0))]);
    assert_eq!([changed.outcome().note_for(0), changed.outcome().note_for(1)], ["three", "two"]);
}

#[test]
fn the_board_of_a_changed_draw_leads_to_its_results() {
    for keys in [
        "",
        r#""teams": 4"#,
        r#""exchange": true"#,
        r#""prizes": ["a", "b", "c", "d", "e", "f", "g"]"#,
    ] {
        let changed = without(&draw(keys, 1), "b").unwrap();
        let board = changed.board().unwrap();
        let reached = goals(board, 1)
            .unwrap()
            .into_iter()
            .map(|goal| &board.bottom_labels().unwrap()[goal as usize - 1]);
        assert!(
            reached
                .eq(changed.results().map(|(_, prize)| prize).chain(changed.outcome().left_over()))
        );
    }
}
