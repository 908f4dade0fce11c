//! Draws and sealed draws. The pinned values come from the method in the manual, by way of a
//! separate program.

use std::sync::Arc;

use amidakuji_core::*;
use proptest::prelude::*;

use crate::common::{goals, labels, seeded, spec};

fn kinds(people: usize) -> impl Strategy<Value = Arc<Spec>> {
    (0..4, 1..=people + 2).prop_map(move |(kind, count)| {
        let prizes = (0..count).map(|prize| format!("prize {}", prize / 2)).collect::<Vec<_>>();
        let options = Terms {
            prizes: labels(&prizes).ok().filter(|_| kind == 1).map(Arc::new),
            teams: (kind == 2).then_some(Teams::Count(count.min(people) as i128)),
            exchange: kind == 3,
            ..Terms::default()
        };
        spec(people, options)
    })
}

#[test]
fn a_seed_gives_the_published_order() {
    let draw = Draw::new(spec(8, Terms::default()), Seed::new("friday").unwrap()).unwrap();
    let places: String = draw.results().map(|(_, place)| place).collect();
    assert_eq!(places, "27641358");
}

#[test]
fn the_board_is_built_once_and_only_up_to_its_limit() {
    let draw = |people| Draw::new(spec(people, Terms::default()), Seed::new("s").unwrap());
    let small = draw(9).unwrap();
    assert!(Arc::ptr_eq(small.board().unwrap(), small.board().unwrap()));
    assert_eq!(
        draw(1001).unwrap().board().unwrap_err().to_string(),
        "this draw has 1,001 lines, so it has results and no board: the limit for a board is 1,000"
    );
}

#[test]
fn a_sealed_draw_of_version_one() {
    let secret = "00112233445566778899aabbccddeeff".repeat(2);
    let file = format!(
        r#"{{"format": "amidakuji-sealed-draw", "version": 1, "names": ["Ann", "Bo", "佐藤", "Di"],
            "prizes": ["cake", "tea"], "teams": null, "exchange": false, "blank": "-", "secret": "{secret}"}}"#
    );
    let sealed = read_sealed(&read_json(&file).unwrap()).unwrap();
    let posted = "Fingerprint: 66744EDDBDA985C0668E89FBEB18CC43\n69dbac42703eaf0342cac8455a6d7fe8";
    let compared = |posted| compare_fingerprint(Some(sealed.fingerprint()), posted);
    assert_eq!(compared(posted), Comparison::Same);
    assert_eq!(compared(&posted[..40]), Comparison::Unclear);
    let draw =
        Draw::reveal(Arc::new(sealed), &["river", "apple", "がっこう"].map(String::from)).unwrap();
    assert_eq!(draw.seed(), "35f4a313a94e6cc76e829e31860a542a3ed08dce78cd522b22312c3013cd1f26");
}

/// Otherwise the words as they are shown would give a checker another draw.
#[test]
fn words_are_the_same_when_they_are_typed_back() {
    let sealed = seal(spec(2, Terms::default()), "secret").unwrap();
    let mut accepted = 0;
    for character in '\0'..='\u{1ffff}' {
        let text = format!("{character} a{character}\u{301} {character}\u{345}");
        let Ok(words) = sealed.words_in(&[text]) else { continue };
        let shown = words.iter().collect::<Vec<_>>().join(", ");
        assert_eq!(sealed.words_in(&[shown]).unwrap(), words, "{character:?}");
        accepted += 1;
    }
    assert!(accepted > 70_000);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_path_leads_to_its_result(spec in (2..12usize).prop_flat_map(kinds), seed in "[a-z]{4}") {
        let draw = Draw::new(spec, Seed::new(&seed)?)?;
        let board = draw.board()?;
        let prizes = board.bottom_labels().unwrap();
        let reached: Vec<_> = goals(board, 1)?.iter().map(|&goal| &prizes[goal as usize - 1]).collect();
        let results: Vec<_> = draw.results().map(|(_, prize)| prize).chain(draw.outcome().left_over()).collect();
        prop_assert_eq!(reached, results);
    }

    #[test]
    fn a_preview_is_the_same_for_every_seed(spec in (2..12usize).prop_flat_map(kinds)) {
        let preview = |seed| Draw::new(spec.clone(), Seed::new(seed)?)?.preview();
        prop_assert_eq!(preview("one")?, preview("two")?);
    }
}

#[test]
fn with_no_rules_too_each_team_is_sometimes_the_larger_one() {
    let larger = |seed: u32| {
        let held = crate::common::draw(r#""teams": 5"#, seed);
        let teams = held.outcome().by_prize().unwrap();
        teams.iter().find(|team| team.names.len() == 2).unwrap().prize.to_owned()
    };
    assert_eq!((0..100).map(larger).collect::<std::collections::BTreeSet<_>>().len(), 5);
}
