//! Series whose people come and go. Shares and repeats are counted here, from the results alone.

use std::collections::{BTreeMap, BTreeSet};

use amidakuji_core::*;

use crate::common::*;

fn changed(draw: &Draw, change: Change) -> Result<Draw> {
    draw.changed(&[change])
}

fn without(draw: &Draw, name: &str) -> Draw {
    changed(draw, Change::Without(name.into())).unwrap()
}

fn holders(draw: &Draw, prize: &str) -> Vec<String> {
    draw.results().filter(|&(_, own)| own == prize).map(|(name, _)| name.into()).collect()
}

#[test]
fn rules_last_for_those_who_are_still_there_unless_they_are_given_again() {
    let first = draw(
        r#""exchange": true, "circle": true, "apart": [["A", "B", "C"]], "avoid": [["D", "E"]]"#,
        1,
    );
    let terms = |keys| following(&first, keys, 1).spec().terms().clone();
    let next = terms(r#""names": ["G", "c", "A", "D", "E", "F"]"#);
    assert_eq!(
        (next.apart, next.circle, next.avoid.len()),
        (vec![vec!["c".into(), "A".into()]], true, 0)
    );
    assert!(terms(r#""apart": []"#).apart.is_empty());
}

#[test]
fn a_rule_is_not_guessed_for_a_newcomer_or_an_unclear_namesake() {
    let first = draw(
        r#""names": ["Jo", "Jo", "B", "C"], "teams": 2, "apart": [[0, 2]], "balance": ["x", "y", "y", "x"]"#,
        1,
    );
    let refusal = |keys| try_following(&first, keys, 1).err().unwrap().to_string();
    assert!(refusal(r#""names": ["Jo", "Jo", "B", "N"]"#).contains(r#"no value for "N""#));
    assert!(refusal(r#""names": ["Jo", "B", "C"], "balance": null"#).contains("--id-column"));
    let next = following(&changed(&first, Change::Without(Person::Position(1))).unwrap(), "", 1);
    assert_eq!(next.spec().terms().apart, [["Jo".into(), "B".into()]]);
}

#[test]
fn whoever_is_absent_keeps_their_rules_for_a_late_arrival_and_the_next_round() {
    for seed in 0..20 {
        let first = draw(r#""teams": 2, "apart": [["A", "B"]], "absent": ["A"]"#, seed);
        assert_eq!(
            prizes_of(&first),
            prizes_of(&draw(r#""names": ["B", "C", "D", "E", "F"], "teams": 2"#, seed))
        );
        for later in
            [changed(&first, Change::With("A".into())).unwrap(), following(&first, "", seed)]
        {
            assert_ne!(result_of(&later, "A"), result_of(&later, "B"));
        }
    }
}

#[test]
fn a_joiner_has_a_partner_and_a_wish_and_the_partner_lasts() {
    for seed in 0..20 {
        let joiner = Joiner {
            name: "K".into(),
            apart: vec!["A".into()],
            note: "Yarn".into(),
            ..Joiner::default()
        };
        let late =
            changed(&draw(r#""exchange": true"#, seed), Change::With(joiner.into())).unwrap();
        let giver = late.results().position(|(_, receiver)| receiver == "K").unwrap();
        assert_eq!(late.outcome().note_for(giver), "Yarn");
        for round in [&late, &following(&late, "", seed)] {
            assert!(result_of(round, "A") != "K" && result_of(round, "K") != "A");
        }
    }
}

/// Ten people and a newcomer. One leaves, some are away, and one is excused for eight weeks.
#[test]
fn over_a_year_everyone_stays_within_one_turn_of_their_share() {
    for (seed, prizes) in [
        r#"["dishes", "dishes", "dishes"]"#,
        r#"["on call"]"#,
        r#"["cook", "bins", "shop", "shop"]"#,
    ]
    .into_iter()
    .enumerate()
    {
        let (mut last, mut owed) = (None, BTreeMap::<(String, String), f64>::new());
        let chore = prizes.split('"').nth(1).unwrap();
        for week in 0..52 {
            let names: Vec<_> = (usize::from(week >= 20)..10 + usize::from(week >= 30))
                .map(|one| format!("P{one}"))
                .collect();
            let absent =
                [(10..22).contains(&week).then_some(3), (week % 5 == 0).then_some(4 + week % 3)];
            let absent: Vec<_> = absent.iter().flatten().map(|one| format!("P{one}")).collect();
            let avoid = if (25..33).contains(&week) { vec![["P2", chore]] } else { Vec::new() };
            let keys = format!(
                r#""names": {names:?}, "prizes": {prizes}, "absent": {absent:?}, "avoid": {avoid:?}"#
            );
            let round = next_round(&keys, last.as_ref(), format!("{seed} {week}"));
            for prize in BTreeSet::from_iter(prizes_of(&round)).iter().filter(|&prize| prize != "-")
            {
                let (had, rivals) = (
                    holders(&round, prize),
                    round.names().iter().filter(|&name| !avoid.contains(&[name, prize])),
                );
                assert!(
                    last.iter()
                        .flat_map(|last| holders(last, prize))
                        .all(|before| !had.contains(&before))
                );
                for name in rivals.clone() {
                    let own = owed.entry((name.into(), prize.clone())).or_default();
                    *own += had.len() as f64 / rivals.clone().count() as f64
                        - f64::from(had.contains(&name.into()));
                    assert!(own.abs() <= 1.0, "{name} is owed {own} of {prize} in week {week}");
                }
            }
            last = Some(round);
        }
    }
}

#[test]
fn a_leavers_chore_does_not_go_to_last_weeks_holder() {
    for seed in 0..30 {
        let first = draw(r#""prizes": ["bins"]"#, seed);
        let second = following(&first, "", seed);
        assert_ne!(
            holders(&without(&second, &holders(&second, "bins")[0]), "bins"),
            holders(&first, "bins")
        );
    }
}

#[test]
fn a_change_brings_back_no_gift_of_last_year() {
    for seed in 0..60 {
        let first = draw(&format!(r#""names": {}, "exchange": true"#, numbered(8)), seed);
        let second = without(&following(&first, "", seed), "P1");
        assert!(second.results().all(|gift| first.results().all(|earlier| earlier != gift)));
    }
}

#[test]
fn a_winner_who_was_removed_sits_out_too() {
    let first = draw(r#""prizes": ["x"], "once": true"#, 1);
    let (gone, amended) = (&holders(&first, "x")[0], without(&first, &holders(&first, "x")[0]));
    let next = following(
        &amended,
        r#""names": ["A", "B", "C", "D", "E", "F"], "prizes": ["y", "y", "y", "y", "y"]"#,
        1,
    );
    assert_eq!((holders(&next, "y").len(), result_of(&next, gone)), (4, "-"));
}

#[test]
fn a_raffle_that_bars_its_last_winners_is_drawn() {
    let weights: Vec<_> = (0..200).map(|person| 1 + person % 3).collect();
    let barred: Vec<_> = (1..=50).map(|person| [format!("P{person}"), "seat".into()]).collect();
    let keys = format!(
        r#""names": {}, "prizes": {:?}, "weights": {weights:?}, "avoid": {barred:?}"#,
        numbered(200),
        ["seat"; 50]
    );
    let got = prizes_of(&draw(&keys, 1));
    assert_eq!(
        [&got[..50], &got[50..]].map(|part| part.iter().filter(|&prize| prize == "seat").count()),
        [0, 50]
    );
}

#[test]
fn an_order_finds_a_way_for_a_change() {
    let late = draw(r#""names": ["A", "N"], "avoid": [["N", "2"]], "absent": ["N"]"#, 1);
    assert_eq!(prizes_of(&changed(&late, Change::With("N".into())).unwrap()), ["2", "1"]);
    let only_one_way =
        r#""names": ["A", "B", "C"], "avoid": [["B", "1"], ["B", "3"], ["C", "2"], ["A", "3"]]"#;
    assert_eq!(prizes_of(&without(&draw(only_one_way, 1), "B")), ["2", "1"]);
}

#[test]
fn a_swap_keeps_every_rule() {
    let first = draw(
        r#""teams": 2, "avoid": [["A", "Team 2"], ["C", "Team 2"]], "apart": [["A", "B"]], "together": [["B", "D"]], "absent": ["F"]"#,
        1,
    );
    let swap = |draw: &Draw, one: &str, other: &str| {
        changed(draw, Change::Swap([one.into(), other.into()]))
    };
    assert!(swap(&first, "A", "B").err().unwrap().to_string().contains("break a rule"));
    assert!(swap(&first, "A", "C").err().unwrap().to_string().contains("nothing to swap"));
    let order = draw("", 1);
    let swapped = swap(&order, "A", "B").unwrap();
    assert_eq!(
        [result_of(&swapped, "A"), result_of(&swapped, "B")],
        [result_of(&order, "B"), result_of(&order, "A")]
    );
    assert_eq!(swapped.changes_told(false)[0].to_string(), "Change: A & B swapped");
}

#[test]
fn being_in_the_larger_team_goes_round() {
    let (mut last, mut times) = (None, BTreeMap::new());
    for week in 0..14 {
        let round =
            next_round(&format!(r#""names": {}, "teams": 3"#, numbered(7)), last.as_ref(), week);
        let trio = round
            .outcome()
            .by_prize()
            .unwrap()
            .into_iter()
            .find(|team| team.names.len() == 3)
            .unwrap()
            .lines;
        trio.into_iter().for_each(|person| *times.entry(person).or_insert(0) += 1);
        last = Some(round);
    }
    assert!(times.len() == 7 && times.values().all(|times| (5..=7).contains(times)), "{times:?}");
}

#[test]
fn a_history_has_everyone_and_gaps_where_they_were_away() {
    let first = draw(r#""names": ["A", "B"], "prizes": ["x"], "avoid": [["B", "x"]]"#, 1);
    let second =
        following(&first, r#""names": ["C", "B", "D"], "absent": ["D"], "avoid": [["C", "x"]]"#, 1);
    let table = HistoryTable::new(&second, HistoryOptions::default()).unwrap();
    let rows: Vec<String> = table.rows.iter().map(|row| row.join("|")).collect();
    assert_eq!(
        rows,
        ["Name|Round 1|Round 2|Rounds|x", "C||-|1|0", "B|-|x|2|1", "D|||0|0", "A|x||1|1"]
    );
}
