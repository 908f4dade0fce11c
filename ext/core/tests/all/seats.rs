//! Plans, and the rules and changes at desks. What is near what is worked out here from the seats' names.

use std::collections::{BTreeMap, HashSet};

use amidakuji_core::*;

use crate::common::*;

/// `B3` is `(1, 2)`.
fn place(seat: &str) -> (i32, i32) {
    (i32::from(seat.as_bytes()[0] - b'A'), seat[1..].parse::<i32>().unwrap() - 1)
}

fn touch(one: &str, other: &str) -> bool {
    let (one, other) = (place(one), place(other));
    (one.0 - other.0).abs() <= 1 && (one.1 - other.1).abs() <= 1
}

/// At double desks.
fn share_a_desk(one: &str, other: &str) -> bool {
    let (one, other) = (place(one), place(other));
    one.1 == other.1 && one.0 / 2 == other.0 / 2
}

fn rows(plan: &str) -> Result<Vec<String>> {
    Ok(plan_rows(plan)?.iter().map(String::from).collect())
}

fn seats_taken(draw: &Draw) -> String {
    let mut seats = prizes_of(draw);
    seats.sort_by_key(|seat| (place(seat).1, place(seat).0));
    seats.join(" ")
}

#[test]
fn a_plan_is_read_as_people_type_it() {
    let same = [
        "2+1x2",
        "２＋１ × ２",
        "oo o\noo o",
        "\n  OO   O \r\n○○\u{3000}○\n\n",
        "```\noo o\noo o\n```",
        "o,o,,o\no,o,,o\n",
        "\to\to\t\to\n\to\to\t\to",
    ];
    same.iter().for_each(|plan| assert_eq!(rows(plan).unwrap(), ["oo o", "oo o"], "{plan}"));
    assert_eq!(rows("1,1,,o\n,,,\n12,12,,\n").unwrap(), ["11 o", "", "⑫⑫ ."]);
}

#[test]
fn what_is_no_plan_is_refused_with_its_cause() {
    let causes = [
        ("", "has no desk"),
        ("..\n..", "has no desk"),
        ("0x5", "has no desk"),
        ("ooo\n\noo", "line 3 of the plan has 2 places, but the first has 3"),
        ("o#o", "has \"#\""),
        ("Front\nooooo", "\"F\" in the plan would be a table"),
        ("oxo\noxo", "\"x\" in the plan"),
        ("o,board,o", "has \"board\""),
        ("101x1", "too large"),
        ("50x41", "too large"),
    ];
    for (plan, cause) in causes {
        assert!(rows(plan).unwrap_err().to_string().contains(cause), "{plan}");
    }
}

#[test]
fn rules_that_cannot_be_met_are_refused_with_their_people() {
    let causes = [
        (r#""seats": ["2x2"]"#, "there are 6 people, but the plan has only 4 seats"),
        (
            r#""seats": ["3x2"], "only": [["A", "D1"]]"#,
            r#"the rule for "A" has "D1", which is not in the plan"#,
        ),
        (r#""seats": ["3x2"], "never": [["A", "table 1"]]"#, "not in the plan"),
        (
            r#""seats": ["3x2"], "only": [["A", "A1"], ["C", "a1"]]"#,
            r#""A" and "C" may only get "A1""#,
        ),
        (r#""seats": ["3x2"], "apart": [["A", "B", "D"]]"#, r#"for "A", "B" and "D": drop"#),
        (r#""seats": ["1+1+1x2"], "together": [["E", "F"]]"#, r#"for "E" and "F": drop"#),
        (r#""seats": ["3x2"], "teams": 2"#, "conflict"),
    ];
    causes
        .iter()
        .for_each(|(keys, cause)| assert!(refusal(keys).contains(cause), "{}", refusal(keys)));
}

#[test]
fn spare_seats_are_the_last_unless_a_rule_or_a_table_needs_them() {
    assert_eq!(
        seats_taken(&draw(r#""seats": ["o.o o", "ooo o", "ooo o"]"#, 1)),
        "A1 C1 D1 A2 B2 C2"
    );
    assert_eq!(
        seats_taken(&draw(r#""seats": ["4x3"], "only": [["A", "D3"]]"#, 1)),
        "A1 B1 C1 D1 A2 D3"
    );
    let tables = r#""seats": ["11111", "22222"]"#;
    assert_eq!(seats_taken(&draw(tables, 1)), "A1 B1 C1 A2 B2 C2");
    let couples = format!(r#"{tables}, "together": [["A", "B"], ["C", "D"], ["E", "F"]]"#);
    assert_eq!(seats_taken(&draw(&couples, 1)), "A1 B1 C1 D1 A2 B2");
}

#[test]
fn each_part_of_a_plan_has_its_desks() {
    let parts = [
        ("front", "A1 B1 A2 B2"),
        ("前", "A1 B1 A2 B2"),
        ("뒤", "A3 B3 A4 B4"),
        ("Row 3", "A3 B3"),
        ("b3:a2", "A2 B2 A3 B3"),
        ("Ｂ４", "B4"),
        ("table 1", "A1 A2"),
        ("12班", "A4 B4"),
    ];
    for (part, seats) in parts {
        let keys = format!(
            r#""names": {}, "seats": ["1o", "1o", "oo", "⑫⑫"], "only": [["P1", "{part}"]]"#,
            numbered(8)
        );
        let got: HashSet<String> =
            (0..60).map(|seed| prizes_of(&draw(&keys, seed))[0].clone()).collect();
        assert_eq!(got, seats.split(' ').map(String::from).collect(), "{part}");
    }
}

#[track_caller]
fn assert_uniform(keys: &str, is_allowed: impl Fn(&[String]) -> bool) {
    let seats = prizes_of(&draw(keys, 0));
    let all = permutations(seats.len())
        .into_iter()
        .map(|order| order.iter().map(|&at| seats[at].clone()).collect());
    let mut counts: BTreeMap<Vec<String>, usize> =
        all.filter(|now: &Vec<String>| is_allowed(now)).map(|now| (now, 0)).collect();
    for seed in 0..30 * counts.len() {
        *counts.get_mut(&prizes_of(&draw(keys, seed))).unwrap() += 1;
    }
    assert_chances(
        &Vec::from_iter(counts.values().copied()),
        &vec![1.0 / counts.len() as f64; counts.len()],
    );
}

#[test]
fn every_allowed_seating_is_equally_likely() {
    for sampling in ["exact", "search"] {
        let rules = r#""only": [["A", "row 1"]], "never": [["B", "A2"]], "apart": [["A", "C"]], "together": [["D", "E"]]"#;
        assert_uniform(
            &format!(r#""seats": ["oo oo", "oo .."], {rules}, "sampling": "{sampling}""#),
            |seats| {
                place(&seats[0]).1 == 0
                    && seats[1] != "A2"
                    && !touch(&seats[0], &seats[2])
                    && share_a_desk(&seats[3], &seats[4])
            },
        );
    }
    let table = |seat: &str| place(seat).0 / 3;
    assert_uniform(
        r#""seats": ["111 222"], "apart": [["A", "B"]], "together": [["A", "C"]]"#,
        |seats| {
            table(&seats[0]) != table(&seats[1])
                && !touch(&seats[0], &seats[1])
                && table(&seats[0]) == table(&seats[2])
        },
    );
    assert_uniform(r#""seats": ["3x2"], "together": [["A", "B"], ["B", "C"]]"#, |seats| {
        place(&seats[1]).0 == 1 && seats[..3].iter().all(|seat| place(seat).1 == place(&seats[1]).1)
    });
}

#[test]
fn a_class_goes_eleven_months_with_no_neighbour_and_no_seat_twice() {
    let sexes = Vec::from_iter((0..35).map(|pupil| ["f", "m"][pupil % 2]));
    let rules = r#""only": [[0, "front"], [1, "front"], [2, "front"]], "apart": [[0, 5], [6, 7], [8, 9], [10, 11]]"#;
    let first = draw(
        &format!(
            r#""names": {}, "seats": ["2+2+2x6"], {rules}, "balance": {sexes:?}"#,
            numbered(35)
        ),
        1,
    );
    let (mut last, mut neighbours, mut had, mut at_the_back) =
        (first, HashSet::new(), HashSet::new(), [0; 35]);
    for month in 1..=11 {
        if month > 1 {
            last = following(&last, "", month);
        }
        let seats = prizes_of(&last);
        assert!(seats[..3].iter().all(|seat| place(seat).1 < 2));
        assert!(
            [(0, 5), (6, 7), (8, 9), (10, 11)]
                .iter()
                .all(|&(one, other)| !touch(&seats[one], &seats[other]))
        );
        for (pupil, seat) in seats.iter().enumerate() {
            assert!(had.insert((pupil, seat.clone())));
            at_the_back[pupil] += i32::from(place(seat).1 >= 4);
            for other in (0..pupil).filter(|&other| share_a_desk(seat, &seats[other])) {
                assert!(sexes[pupil] != sexes[other] && neighbours.insert((pupil, other)));
            }
        }
        assert_eq!(last.repeated().unwrap(), []);
    }
    assert!(at_the_back[3..].iter().all(|months| (3..=5).contains(months)), "{at_the_back:?}");
}

#[test]
fn repeats_are_told_but_not_what_a_rule_asks_for() {
    let first = draw(
        r#""names": ["A", "B", "C", "D"], "seats": ["2+2x1"], "only": [["A", "A1"]], "together": [["A", "B"]]"#,
        1,
    );
    assert_eq!(following(&first, "", 2).repeated().unwrap(), [("C", "D"), ("B", "B1")]);
}

#[test]
fn tables_get_their_shares_and_new_table_mates() {
    let keys = format!(
        r#""names": {}, "seats": ["111 222 333"], "balance": ["a", "a", "a", "b", "b", "b", "c", "c", "c"]"#,
        numbered(9)
    );
    let first = draw(&keys, 1);
    let rounds = [prizes_of(&following(&first, "", 2)), prizes_of(&first)];
    for (one, other) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let shared = rounds
            .iter()
            .filter(|seats| place(&seats[one]).0 / 3 == place(&seats[other]).0 / 3)
            .count();
        assert!(shared <= usize::from(one / 3 != other / 3));
    }
}

#[test]
fn a_leavers_seat_stays_empty_and_a_joiner_keeps_the_rules() {
    let first = draw(r#""seats": ["7x1"], "only": [["A", "F1"], ["B", "A1"]]"#, 1);
    let left = first.changed(&[Change::Without("B".into())]).unwrap();
    assert!(left.results().all(|(name, seat)| result_of(&first, name) == seat));
    let joiner = || {
        [Change::With(Box::new(Joiner {
            name: "Kim".into(),
            apart: vec!["A".into()],
            ..Joiner::default()
        }))]
    };
    assert_eq!(result_of(&left.changed(&joiner()).unwrap(), "Kim"), "A1");
    assert!(["B1", "C1", "D1"].contains(&result_of(&first.changed(&joiner()).unwrap(), "Kim")));

    let swap = |one: &str, other: &str| first.changed(&[Change::Swap([one.into(), other.into()])]);
    assert_eq!(result_of(&swap("C", "D").unwrap(), "C"), result_of(&first, "D"));
    assert!(swap("A", "C").is_err());
}

#[test]
fn the_chart_has_each_name_on_its_desk_in_both_views() {
    let seating = draw(
        r#""names": ["Ann", "山田", "Cy"], "seats": ["11 o", ".. o"], "only": [["Ann", "A1"], ["Cy", "C1"]]"#,
        1,
    );
    let chart = |viewpoint| {
        let format = Format::Ascii(TextOptions::default());
        let view =
            View::of_draw(&seating, format, ViewOptions { viewpoint, ..ViewOptions::default() })
                .unwrap();
        format.picture(view.scene()).unwrap().to_text().unwrap()
    };
    let pupils = [
        "            [ Front ]",
        "+Table 1------------+  +C1-------+",
        "| A1        B1      |  | Cy      |",
        "| Ann       山田    |  |         |",
        "+-------------------+  +C2-------+",
        "                       |         |",
        "                       +---------+",
        "",
        "Table 1: Ann, 山田",
    ];
    let teacher = [
        "+C2-------+",
        "|         |",
        "+C1-------+  +----------Table 1--+",
        "| Cy      |  | B1        A1      |",
        "|         |  | 山田      Ann     |",
        "+---------+  +-------------------+",
        "            [ Front ]",
        "",
        "Table 1: Ann, 山田",
    ];
    assert_eq!(Vec::from_iter(chart(Viewpoint::Pupils).lines()), pupils);
    assert_eq!(Vec::from_iter(chart(Viewpoint::Teacher).lines()), teacher);
}
