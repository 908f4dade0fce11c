//! Joiners, swaps and moves keep every rule. What is right is worked out here, from the results alone.

use amidakuji_core::*;

use crate::common::rounds::amend;
use crate::common::*;

fn refusal_of(draw: &Draw, flags: &str) -> String {
    amend(draw, flags).err().unwrap().to_string()
}

fn movers<'a>(before: &'a Draw, after: &Draw) -> Vec<&'a str> {
    let has_moved = |&(name, had): &(&str, &str)| result_of(after, name) != had;
    before.results().filter(has_moved).map(|(name, _)| name).collect()
}

/// The column and the row of their seat.
fn seat(draw: &Draw, name: &str) -> (u8, u8) {
    let label = result_of(draw, name).as_bytes();
    (label[0] - b'A', label[1] - b'1')
}

fn are_side_by_side(draw: &Draw, one: &str, other: &str) -> bool {
    let (one, other) = (seat(draw, one), seat(draw, other));
    one.1 == other.1 && one.0.abs_diff(other.0) == 1
}

fn number_of(name: &str) -> usize {
    name[1..].parse().unwrap()
}

fn teams(draw: &Draw) -> Vec<Vec<&str>> {
    draw.outcome().by_prize().unwrap().into_iter().map(|team| team.names).collect()
}

#[test]
fn a_late_pupil_goes_where_their_category_is_short() {
    let sexes = ["f", "m"].repeat(18);
    let keys = format!(r#""names": {}, "teams": 6, "balance": {sexes:?}"#, numbered(36));
    for seed in 0..13 {
        let first = draw(&format!(r#"{keys}, "absent": ["P1", "P2"]"#), seed);
        for flags in ["with P1; with P2", "with P37,P38; category P37=f; category P38=m"] {
            for team in teams(&amend(&first, flags).unwrap()) {
                assert_eq!(team.iter().filter(|name| number_of(name) % 2 == 1).count(), 3);
            }
        }
    }
}

#[test]
fn nobody_swaps_in_between_two_whose_third_is_absent() {
    let keys = r#""names": ["Ann", "Bo", "Cy", "Di"], "seats": ["oooo"], "together": [["Ann", "Bo", "Cy"]], "absent": ["Cy"]"#;
    for first in (0..20).map(|seed| draw(keys, seed)) {
        let flags = ["swap Ann,Di", "swap Bo,Di", "move Ann=D1", "move Bo=D1", "with Ed"];
        for changed in flags.into_iter().filter_map(|flags| amend(&first, flags).ok()) {
            assert!(are_side_by_side(&changed, "Ann", "Bo"));
        }
        assert!(amend(&first, "swap Ann,Bo").is_ok());
    }
}

#[test]
fn a_verifier_tells_which_stored_changes_broke_a_rule() {
    let stored = include_str!("../../../../test/fixtures/released/changes-2.jsonl");
    let warnings = stored.lines().flat_map(|record| {
        let found = verify(&read_json(record).unwrap(), &Witnessed::default(), false).unwrap();
        found.terms.into_iter().filter_map(|finding| match finding {
            Finding::ChangeBrokeRule { name, rule } => Some(format!("{name}: {rule}")),
            _ => None,
        })
    });
    assert!(warnings.eq(["Bo & Di: together", "P8 & P2: ratings"]));
}

#[test]
fn swaps_keep_the_gap_after_a_joiner() {
    let keys = format!(
        r#""names": {}, "teams": 2, "ratings": [1, 2, 3, 4, 5, 6, 7, 8], "rating_gap": 0"#,
        numbered(8)
    );
    for flags in ["with Kim,Lu", "with Kim,Lu; rating Kim,Lu=4.5"] {
        let late = amend(&draw(&keys, 1), flags).unwrap();
        let rival = (1..8).map(|one| format!("P{one}"));
        let mut rivals = rival.filter(|name| result_of(&late, name) != result_of(&late, "P8"));
        assert!(
            refusal_of(&late, &format!("swap P8,{}", rivals.next().unwrap())).ends_with("ratings")
        );
        assert!(amend(&late, "swap Kim,Lu").is_ok());
    }
}

#[test]
fn a_strong_joiner_goes_to_the_weaker_team() {
    let keys = r#""names": ["A", "B"], "teams": 2, "ratings": [1, 9]"#;
    for first in (0..10).map(|seed| draw(keys, seed)) {
        let late = amend(&first, "with Kim; rating Kim=9").unwrap();
        assert_eq!(result_of(&late, "Kim"), result_of(&late, "A"));
        assert_eq!(late.rating_gap().unwrap().unwrap().to_f64(), (9.0 - 5.0) * 1.5);
    }
}

#[test]
fn one_pupil_makes_room_in_front_and_the_record_says_who() {
    let keys = format!(
        r#""names": {}, "seats": ["6x6"], "only": [["P1", "front"]], "absent": ["P1"]"#,
        numbered(35)
    );
    for first in (0..5).map(|seed| draw(&keys, seed)) {
        let late = amend(&first, "with P1").unwrap();
        let [mover] = movers(&first, &late)[..] else { panic!() };
        assert!(seat(&late, "P1").1 < 2);
        assert!(late.changes_told(false)[0].to_string().contains(&format!("{mover} -> ")));
        let found = verify(&read_json(&record_of(&late)).unwrap(), &Witnessed::default(), false);
        assert!(records::said(&found.unwrap().unchecked).contains("chance chose the place of P1"));
    }
}

/// Five sit at eight desks, and a sixth comes with rules. Every way to seat them is tried.
#[test]
fn as_few_move_as_in_the_best_of_all_seatings() {
    let names = ["A", "B", "C", "D", "E", "K"];
    let seatings = permutations(8);
    let keeps_rules = |desks: &[usize]| {
        let [a, b, c, d, e, k] = [0, 1, 2, 3, 4, 5].map(|one| (desks[one] % 4, desks[one] / 4));
        let beside = |one: (usize, usize), other: (usize, usize)| {
            one.1 == other.1 && one.0.abs_diff(other.0) == 1
        };
        beside(a, b) && beside(k, c) && k.0.abs_diff(d.0) > 1 && k.1 == 0 && e.0 != 3
    };
    let keys = r#""names": ["A", "B", "C", "D", "E"], "seats": ["4x2"], "together": [["A", "B"]], "never": [["E", "D1:D2"]]"#;
    let mut counts = std::collections::BTreeSet::new();
    for first in (0..25).map(|seed| draw(keys, seed)) {
        let desks_of = |draw: &Draw, count: usize| {
            let seats = names[..count].iter().map(|name| seat(draw, name));
            Vec::from_iter(seats.map(|(column, row)| usize::from(4 * row + column)))
        };
        let before = desks_of(&first, 5);
        let moves = |desks: &Vec<usize>| (0..5).filter(|&one| desks[one] != before[one]).count();
        let fewest = seatings.iter().filter(|desks| keeps_rules(desks)).map(moves).min().unwrap();
        let late = amend(&first, "with K; together K,C; apart K,D; only K=row 1").unwrap();
        assert!(keeps_rules(&desks_of(&late, 6)));
        assert_eq!(movers(&first, &late).len(), fewest);
        counts.insert(fewest);
    }
    assert!(counts.len() > 2, "{counts:?}");
}

#[test]
fn a_joiner_stays_with_a_partner_or_is_refused_where_no_seating_has_room() {
    let first = draw(r#""seats": ["2+2x2"]"#, 1);
    let late = amend(&first, "with Sam,Alex; together Sam,Alex").unwrap();
    assert!(are_side_by_side(&late, "Sam", "Alex") && movers(&first, &late).is_empty());
    assert!(refusal_of(&first, "with Sam; together Sam,A,B").contains("no way"));
    let in_teams = amend(&draw(r#""teams": 3"#, 1), "with Sam; together Sam,A").unwrap();
    assert_eq!(result_of(&in_teams, "Sam"), result_of(&in_teams, "A"));
}

#[test]
fn a_joiner_has_limits_in_an_order_and_in_an_exchange() {
    for seed in 0..10 {
        assert_eq!(result_of(&amend(&draw("", seed), "with K; only K=2").unwrap(), "K"), "2");
        let gifts = draw(r#""exchange": true"#, seed);
        assert_eq!(result_of(&amend(&gifts, "with K; only K=C").unwrap(), "K"), "C");
        assert_eq!(result_of(&amend(&gifts, "with K; never K=A,B,C,D,E").unwrap(), "K"), "F");
    }
}

#[test]
fn a_move_is_to_an_empty_desk_or_a_team_with_room() {
    let seats = draw(r#""seats": ["3x3"], "never": [["B", "row 3"]]"#, 1);
    let moved = amend(&seats, "move a=c3").unwrap();
    assert_eq!(moved.changes_told(false)[0].to_string(), "Change: A moved, and now A -> C3");
    assert!(refusal_of(&moved, "move C=C3").contains("has no room"));
    assert!(refusal_of(&moved, "move B=A3").contains("break a rule"));
    assert!(refusal_of(&moved, "move C=back").contains("several desks"));

    let even = draw(r#""teams": 2"#, 1);
    let [one, other] = &teams(&even)[..] else { panic!() };
    let to_the_first = format!("move {}=Team 1", other[0]);
    assert!(refusal_of(&even, &to_the_first).contains("has no room"));
    let fewer = amend(&even, &format!("without {},{}; {to_the_first}", one[0], one[1])).unwrap();
    assert!(teams(&fewer).iter().map(Vec::len).eq([2, 2]));
    assert!(refusal_of(&draw("", 1), "move A=2").contains("only with teams or seats"));
}

#[test]
fn a_name_with_a_comma_is_one_person_if_the_draw_has_it() {
    let first = draw(r#""names": ["Lee, Ann", "Bo", "Cy"], "absent": [0]"#, 1);
    assert!(amend(&first, "with Lee, Ann").unwrap().names().iter().eq(["Bo", "Cy", "Lee, Ann"]));
    assert_eq!(amend(&first, r#"with "Ray, Di", Ed"#).unwrap().names().count(), 4);
    assert!(refusal_of(&first, "with Di, Ed and Flo").contains("two ways"));
    assert!(refusal_of(&first, "with Di; only Bo=1").contains("for someone who joins"));
}
