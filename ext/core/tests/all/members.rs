//! A series keeps its members' rules, whoever comes and goes, and however it is asked.

use amidakuji_core::*;

use crate::common::rounds::*;
use crate::common::*;

const SIX: &str = r#""names": "Ann,Bo,Cy,Di,Ed,Flo""#;
const FUTSAL: &str = "Name,Rating,Keeper,Wk1,Wk2,Wk3\nAl,8,Y,Y,Y,Y\nBea,5,Y,Y,N,Y\nCal,9,,Y,N,Y\n\
    Dee,6.5,,Y,Y,Y\nEze,7,,Y,Y,Y\nFinn,4,,Y,Y,N\nGus,3,,N,Y,Y\nHana,8,,N,Y,Y";

fn row_of(draw: &Draw, name: &str) -> u8 {
    result_of(draw, name).as_bytes()[1] - b'0'
}

fn share_a_team(draw: &Draw, one: &str, other: &str) -> bool {
    result_of(draw, one) == result_of(draw, other)
}

#[test]
fn partners_stay_apart_after_a_year_away_by_any_route() {
    let all = "Name,In\nAnn,Y\nBo,Y\nCy,Y\nDi,Y";
    for seed in 0..20 {
        let first = series(&[(r#""exchange": true, "apart": ["Ann,Bo"]"#, all)], seed).draw;
        let without_bo = [
            round_after(&first, r#""names": "Ann,Cy,Di""#, "", seed),
            round_after(&first, r#""absent": "Bo""#, "", seed),
            round_after(&first, r#""where": ["In=Y"]"#, &all.replace("Bo,Y", "Bo,N"), seed),
            round_after(&amend(&first, "without Bo").unwrap(), "", "", seed),
        ];
        for away in without_bo {
            for back in [round_after(&away, "", all, seed), amend(&away, "with Bo").unwrap()] {
                assert!(result_of(&back, "Ann") != "Bo" && result_of(&back, "Bo") != "Ann");
            }
        }
    }
}

#[test]
fn keepers_stay_apart_after_one_has_missed_a_week() {
    let first = r#""teams": "2", "apart_column": ["Keeper"], "rating_column": "Rating", "where": ["Wk1=Y"]"#;
    let weeks = [first, r#""where": ["Wk2=Y"]"#, r#""where": ["Wk3=Y"]"#].map(|own| (own, FUTSAL));
    for seed in 0..20 {
        let Held { draw, summary } = series(&weeks, seed);
        assert!(!share_a_team(&draw, "Al", "Bea"));
        assert_eq!(draw.spec().terms().ratings.as_ref().unwrap().len(), 7);
        assert!(summary.contains("Kept from the last round: apart, ratings"), "{summary}");
    }
    let one_keeper = first.replace("Wk1", "Wk2");
    for seed in 0..20 {
        let late = amend(&series(&[(&one_keeper, FUTSAL)], seed).draw, "with Bea").unwrap();
        assert!(!share_a_team(&late, "Al", "Bea"));
    }
}

#[test]
fn a_flag_adds_to_the_rules_of_its_kind() {
    let first =
        r#""numbers": "1-24", "seats": "4x6", "only": ["1,2=front", "3=back"], "apart": ["5,6"]"#;
    let rounds = [(first, ""), (r#""only": ["3,4=front"], "apart": ["7,8"]"#, "")];
    for seed in 0..10 {
        let Held { draw, summary } = series(&rounds, seed);
        assert!(["1", "2", "3", "4"].iter().all(|name| row_of(&draw, name) <= 2));
        assert_eq!(draw.spec().terms().apart.len(), 2);
        assert!(summary.contains(r#"Replaced: the earlier limit of "3""#), "{summary}");
    }
}

#[test]
fn limits_last_with_any_stakes() {
    let cases = [
        (r#""exchange": true, "never": ["Ann=Bo"]"#, "Bo"),
        (r#""teams": "Red,Blue", "only": ["Ann=Red"]"#, "Blue"),
        (r#""prizes": "Bins,Cook", "never": ["Ann=Bins"]"#, "Bins"),
        (r#""never": ["Ann=1"]"#, "1"),
    ];
    for (flags, barred) in cases {
        let mut draw = series(&[(&format!("{SIX}, {flags}"), "")], 0).draw;
        for seed in 1..15 {
            draw = round_after(&draw, "", "", seed);
            assert_ne!(result_of(&draw, "Ann"), barred);
        }
    }
}

#[test]
fn nobody_is_alone_under_the_size_that_was_asked_for() {
    let first = format!(r#"{SIX}, "team_size": 2, "title": "Pairs""#);
    let draw = series(&[(&first, ""), (r#""absent": "Ann,Bo""#, "")], 1).draw;
    assert!(draw.outcome().by_prize().unwrap().iter().map(|team| team.names.len()).eq([2, 2]));
    assert_eq!(draw.spec().title(), Some("Pairs"));
}

#[test]
fn an_updated_table_needs_no_flags_and_one_without_a_column_keeps_what_it_said() {
    let class = "Name,Seat,Talks\nAnn,front,a\nBo,,a\nCy,,\nDi,,\nEd,,";
    let first = (r#""seats": "3x4", "only_column": ["Seat"], "apart_column": ["Talks"]"#, class);
    let updated = format!("{}\nKim,back,", class.replace("Ann,front", "Ann,"));
    for seed in 0..10 {
        let second = series(&[first, ("", &updated)], seed).draw;
        assert!(row_of(&second, "Kim") >= 3);
        assert!(second.spec().terms().only.iter().all(|pair| pair[0] == "Kim".into()));

        let bare =
            try_round(Some(&second), "", "Name,Age\nKim,9\nBo,9\nAnn,9\nCy,9", seed).unwrap();
        assert!(row_of(&bare.draw, "Kim") >= 3);
        assert_eq!(bare.draw.spec().terms().apart.len(), 1);
        assert!(bare.summary.contains("everyone keeps what they had"), "{}", bare.summary);
    }
}

#[test]
fn a_newcomer_joins_the_group_of_someone_whom_the_table_lacks() {
    let rounds = [
        (r#""teams": "3", "apart_column": ["Home"]"#, "Name,Home\nAnn,x\nBo,x\nCy,\nDi,"),
        ("", "Name,Home\nAnn,x\nKim,x\nCy,\nDi,"),
        (r#""names": "Bo,Kim,Cy,Di""#, ""),
    ];
    assert_eq!(series(&rounds, 1).draw.spec().terms().apart, [["Bo".into(), "Kim".into()]]);
}

#[test]
fn rules_are_dropped_for_some_or_for_all_and_the_summary_says_so() {
    let first = format!(r#"{SIX}, "teams": "3", "apart": ["Ann,Bo,Cy"], "never": ["Ann=Team 1"]"#);
    let forgotten = series(&[(&first, ""), (r#""forget": ["Ann"]"#, "")], 1);
    let terms = forgotten.draw.spec().terms();
    assert_eq!((&terms.apart, terms.avoid.len()), (&vec![vec!["Bo".into(), "Cy".into()]], 0));
    assert!(forgotten.summary.contains(r#"Dropped: the rules of "Ann""#));

    let none = series(&[(&first, ""), (r#""earlier_rules": false"#, ""), ("", "")], 1).draw;
    assert!(none.spec().terms().apart.is_empty() && none.spec().terms().avoid.is_empty());
}

#[test]
fn a_newcomers_values_are_asked_for_only_when_they_play() {
    let table = "Name,Rating,Side\nAnn,1,f\nBo,2,m\nCy,3,f\nDi,4,m";
    let first = r#""teams": "2", "rating_column": "Rating", "balance_column": ["Side"]"#;
    let joined = amend(&series(&[(first, table)], 1).draw, "with Kim").unwrap();
    assert!(refusal_after(&joined, "", "").contains("--category"));
    assert!(refusal_after(&joined, r#""category": ["Kim=f"]"#, "").contains("--rating"));
    assert!(refusal_after(&joined, r#""category": ["Kim=x"]"#, "").contains("nobody is known"));

    let rested = round_after(&joined, r#""absent": "Kim""#, "", 1);
    let rated = round_after(&rested, r#""category": ["Kim=F"], "rating": ["Kim=6"]"#, "", 1);
    let record = record_of(&round_after(&rated, "", "", 1)).replace([' ', '\n'], "");
    assert!(record.contains(r#""balance":["1","2","1","2","1"]"#), "{record}");
    assert!(record.contains(r#""ratings":[1,2,3,4,6]"#), "{record}");
}

#[test]
fn a_screen_begins_anew_for_strangers_and_a_seat_waits_while_teams_are_drawn() {
    let first = format!(r#"{SIX}, "seats": "3x4", "only": ["Ann=back"], "apart": ["Bo,Cy"]"#);
    let other_class = r#""may_begin_anew": true, "names": "Ann,Kim,Lou,Mo,Nat,Oz""#;
    let terms = series(&[(&first, ""), (other_class, "")], 1).draw.spec().terms().clone();
    assert!(terms.seats.is_some() && terms.after.is_empty() && terms.only.is_empty());

    let teams = (r#""may_begin_anew": true, "teams": "2""#, "");
    assert!(!share_a_team(&series(&[(&first, ""), teams], 1).draw, "Bo", "Cy"));
    let seats = (r#""may_begin_anew": true, "seats": "3x4""#, "");
    assert!(row_of(&series(&[(&first, ""), teams, seats], 1).draw, "Ann") >= 3);
}

#[test]
fn a_late_guest_was_not_in_the_earlier_sittings() {
    let first = (r#""names": "Ann,Bo,Cy", "prizes": "mug", "once": true"#, "");
    let Held { draw, summary } = series(&[first, (r#""names": "Ann,Bo,Cy,Late""#, "")], 1);
    let rows = HistoryTable::new(&draw, HistoryOptions::default()).unwrap().rows;
    let took_part = |name: &str| !rows.iter().find(|row| row[0] == name).unwrap()[1].is_empty();
    assert!(took_part("Ann") && took_part("Bo") && !took_part("Late"), "{rows:?}");
    assert!(!summary.contains("Warning"), "{summary}");
}

#[test]
fn a_series_that_does_not_fit_its_record_is_refused() {
    let rounds = [
        (&*format!(r#"{SIX}, "teams": "2", "apart": ["Ann,Bo"]"#), ""),
        (r#""names": "Ann,Cy""#, ""),
    ];
    let record =
        record_of(&series(&rounds, 1).draw).replace([' ', '\n'], "").replace("Team", "Team ");
    assert!(read_record(&read_json(&record).unwrap()).is_ok());
    for (sound, damaged) in
        [("[0,2]", "[0,6]"), (r#""away""#, r#""ids":[1],"away""#), (r#""away""#, r#""gone""#)]
    {
        assert!(record.contains(sound));
        assert!(read_record(&read_json(&record.replace(sound, damaged)).unwrap()).is_err());
    }
}
