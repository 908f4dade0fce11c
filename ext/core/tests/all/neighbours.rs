//! Tables, the arms of a U, and what is made even in teams of two sizes.

use std::collections::HashSet;

use amidakuji_core::*;

use crate::common::rounds::*;
use crate::common::*;

const U: &str = r#""numbers": "1-11", "seats": "o...o\no...o\no...o\nooooo""#;
/// Those of that plan, from one end to the other.
const ROUND_THE_U: [&str; 11] = ["A1", "A2", "A3", "A4", "B4", "C4", "D4", "E4", "E3", "E2", "E1"];
const SIX_TABLES: &str = r#""seats": "111 222 333\n111 222 333\n\n444 555 666\n444 555 666""#;

fn elbow_to_elbow(draw: &Draw) -> HashSet<[&str; 2]> {
    let at = |seat: &str| draw.results().find(|&(_, own)| own == seat).unwrap().0;
    let pairs = ROUND_THE_U.windows(2).map(|pair| [at(pair[0]), at(pair[1])]);
    pairs.map(|[one, other]| [one.min(other), one.max(other)]).collect()
}

#[test]
fn nobody_sits_elbow_to_elbow_twice_along_a_u() {
    for seed in 0..10 {
        let first = series(&[(U, "")], seed).draw;
        let second = round_after(&first, "", "", seed);
        assert!(elbow_to_elbow(&first).is_disjoint(&elbow_to_elbow(&second)));
        assert_eq!(second.repeated().unwrap(), []);

        let mut same = second.clone();
        for (name, seat) in first.results() {
            let sitter = same.results().find(|&(_, own)| own == seat).unwrap().0.to_owned();
            same = amend(&same, &format!("swap {name},{sitter}")).unwrap_or(same);
        }
        assert_eq!(same.repeated().unwrap().len(), 10 + 11);
    }
}

#[test]
fn pairs_sit_together_along_the_arms_and_nobody_comes_between() {
    let flags = format!(r#"{U}, "together": ["1,2", "3,4", "5,6", "7,8,9"], "only": ["1=A1"]"#);
    for seed in 0..10 {
        let draw = series(&[(&flags, "")], seed).draw;
        assert!(
            [["1", "2"], ["3", "4"], ["5", "6"]]
                .iter()
                .all(|pair| elbow_to_elbow(&draw).contains(pair))
        );
        assert!(amend(&draw, "swap 2,10").is_err());
    }
}

#[test]
fn single_desks_across_an_aisle_have_no_neighbours_and_keep_their_method() {
    let draw = series(&[(r#""numbers": "1-6", "seats": "o o o\no o o""#, ""), ("", "")], 1).draw;
    assert_eq!(draw.spec().terms().method, 2);
}

fn class(is_marked: impl Fn(usize) -> bool) -> String {
    let rows =
        (0..35).map(|pupil| format!("P{pupil},{}\n", if is_marked(pupil) { "a" } else { "b" }));
    format!("Name,Kind\n{}", String::from_iter(rows))
}

#[test]
fn a_spare_seat_leaves_no_table_without_a_leader_even_after_a_swap() {
    let (flags, class) =
        (format!(r#"{SIX_TABLES}, "balance_column": ["Kind"]"#), class(|pupil| pupil < 6));
    for seed in 0..20 {
        let draw = series(&[(&flags, &class)], seed).draw;
        let table_of =
            |pupil: usize| draw.outcome().table_of(result_of(&draw, &format!("P{pupil}")));
        assert_eq!(HashSet::<_>::from_iter((0..6).map(table_of)).len(), 6);
        for leader in 0..6 {
            let other = (6..35).find(|&other| table_of(other) != table_of(leader)).unwrap();
            assert!(amend(&draw, &format!("swap P{leader},P{other}")).is_err());
        }
    }
}

#[test]
fn at_tables_those_side_by_side_differ() {
    let plan = r#""seats": "11 22 33\n11 22 33\n11 22 33\n\n44 55 66\n44 55 66\n44 55 66", "balance_column": ["Kind"]"#;
    let class = class(|pupil| pupil % 2 == 0);
    for seed in 0..5 {
        let draw = series(&[(plan, &class), ("", "")], seed).draw;
        let pair_of = |(pupil, (_, seat)): (usize, (&str, &str))| {
            (pupil % 2, (seat.as_bytes()[0] - b'A') / 2, seat.as_bytes()[1])
        };
        assert_eq!(HashSet::<_>::from_iter(draw.results().enumerate().map(pair_of)).len(), 35);
    }
}

#[test]
fn every_result_names_its_table() {
    let draw =
        series(&[(r#""names": "Ann,Bo,Cy", "seats": "⑫⑫ o", "only": ["Ann=A1", "Cy=C1"]"#, "")], 1)
            .draw;
    let options = TableOptions {
        format: TableFormat::Csv,
        by_prize: false,
        language: Language::English,
        kept: None,
        disclose: false,
        viewpoint: Viewpoint::Pupils,
    };
    let csv = String::from_utf8(results_as_table(&draw, &options).unwrap()).unwrap();
    assert!(csv.ends_with("name,prize,table\r\nAnn,A1,12\r\nBo,B1,12\r\nCy,C1,\r\n"), "{csv}");
    assert_eq!(past_results(&csv).unwrap().0[0], ["Ann", "A1"]);
    assert_eq!(draw.outcome().result_in(Language::Japanese, "A1"), "A1 (12班)");
    assert_eq!(
        draw.outcome().chart(Viewpoint::Pupils).unwrap().tables(),
        [("12".into(), vec!["Ann", "Bo"])]
    );
}

#[test]
fn thirteen_players_are_even_per_head_or_in_total_and_the_draw_says_which() {
    let ratings = [8.0, 5.0, 9.0, 6.5, 7.0, 4.0, 3.0, 8.0, 5.0, 6.0, 2.0, 7.0, 1.0];
    let keys = format!(
        r#""names": {}, "teams": 2, "ratings": {ratings:?}, "rating_gap": 1"#,
        numbered(13)
    );
    for (by, seed) in
        ["mean", "total"].into_iter().flat_map(|by| (0..10).map(move |seed| (by, seed)))
    {
        let draw = following(&draw(&format!(r#"{keys}, "rating_by": "{by}""#), seed), "", seed);
        let teams = draw.outcome().by_prize().unwrap();
        let total = |team: usize| teams[team].lines.iter().map(|&one| ratings[one]).sum::<f64>();
        let mean = |team: usize| total(team) / teams[team].lines.len() as f64;
        let (in_total, per_head) = ((total(0) - total(1)).abs(), (mean(0) - mean(1)).abs());
        let mut expected = [("gapPerHead", per_head), ("gapInTotal", in_total)];
        expected.rotate_left(usize::from(by == "total"));
        for ((key, gap), (own, told)) in expected.into_iter().zip(draw.gaps().unwrap()) {
            assert!(key == own && (gap - told.to_f64()).abs() < 0.001);
        }
        assert!(if by == "total" { in_total } else { per_head * 6.5 } <= 1.001);
    }
}
