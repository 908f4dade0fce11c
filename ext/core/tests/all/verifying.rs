//! What was tampered with never verifies, and a verifier says what it cannot know.

use amidakuji_core::*;

use crate::common::records::*;
use crate::common::*;

fn verified(draw: &Draw) -> Verification {
    verify(&data_of(draw), &Witnessed::default(), false).unwrap()
}

/// Changes the `nth` text, number or flag in `data`, and says whether there were so many.
fn tamper(data: &mut Data, nth: &mut usize) -> bool {
    match data {
        Data::List(items) => return items.iter_mut().any(|item| tamper(item, nth)),
        Data::Map(entries) => return entries.iter_mut().any(|(_, value)| tamper(value, nth)),
        _ if *nth > 0 => *nth -= 1,
        _ => {
            *data = match &*data {
                Data::Text(text) => Data::Text(format!("{text}x").into()),
                Data::Integer(number) => Data::Integer(number + 1),
                Data::Boolean(value) => Data::Boolean(!value),
                _ => Data::Integer(2),
            };
            return true;
        }
    }
    false
}

#[test]
fn no_single_value_of_a_sealed_record_can_be_changed_unnoticed() {
    for held in KINDS.iter().map(|keys| revealed(keys, "word")).chain([of_room()]) {
        let honest = data_of(&held);
        for nth in 0.. {
            let mut data = honest.clone();
            if !tamper(&mut data, &mut nth.clone()) {
                assert!(nth > 30);
                break;
            }
            // A record may claim a later version than it needs.
            let is_harmless = data.get("version") != honest.get("version");
            let holds = verify(&data, &witness_of(&held), false)
                .is_ok_and(|found| found.differences.is_empty());
            assert!(!holds || is_harmless, "{data:?}");
        }
    }
}

#[test]
fn a_record_with_two_sources_is_refused() {
    let draws = [draw("", 1), revealed("", "word"), of_room()];
    for (one, other) in [(0, 1), (0, 2), (1, 2), (2, 1)] {
        let key = ["spec", "sealed", "room"][other];
        let both = data_of(&draws[one]).with(key, data_of(&draws[other]).get(key).unwrap().clone());
        assert!(
            verify(&both, &witness_of(&draws[one]), false)
                .err()
                .unwrap()
                .to_string()
                .contains("exactly one source")
        );
        assert!(read_record(&both).is_err());
    }
}

#[test]
fn a_plain_record_cannot_claim_words_or_a_fingerprint() {
    let (plain, room) = (draw("", 1), of_room());
    for claim in [("words", Data::texts(["a"])), ("fingerprint", Data::text("00"))] {
        assert_ne!(
            verify(&data_of(&plain).with(claim.0, claim.1), &Witnessed::default(), false)
                .unwrap()
                .differences,
            []
        );
    }
    let words = Witnessed { fingerprint: None, words: Some(GivenWords::Typed("a".into())) };
    assert_eq!(verify(&data_of(&plain), &words, false).unwrap().differences, [Finding::PlainSeed]);
    assert_eq!(verify(&data_of(&room), &words, false).unwrap().differences, [Finding::NoWords]);
}

#[test]
fn other_words_or_another_fingerprint_are_a_difference() {
    let held = revealed("", "apple river");
    let check = |fingerprint: &str, words: &str| {
        let witnessed = Witnessed {
            fingerprint: Some(fingerprint.into()),
            words: Some(GivenWords::Typed(words.into())),
        };
        verify(&data_of(&held), &witnessed, false).unwrap()
    };
    let right = check(held.fingerprint().unwrap(), "River, APPLE");
    assert_eq!((right.checked.len(), right.unchecked), (3, vec![Finding::WhetherAgreed]));
    assert_eq!(
        said(&check(held.fingerprint().unwrap(), "apple").differences),
        "The record's words are apple, river, but you gave apple.\n"
    );
    assert!(matches!(
        check(&"0".repeat(64), "apple river").differences[..],
        [Finding::OtherFingerprint { .. }]
    ));
}

#[test]
fn a_verifier_says_what_it_could_not_check() {
    assert!(said(&verified(&draw("", 1)).unchecked).contains("drew only once"));
    let open = said(&verified(&revealed("", "")).unchecked);
    assert!(
        ["that was posted", "(none)", "could have known"].iter().all(|part| open.contains(part))
    );
    assert!(said(&verified(&of_room()).unchecked).contains("moves"));
    let open =
        said(&verified(&draw(KINDS[8], 1).changed(&[Change::With("G".into())]).unwrap()).unchecked);
    assert!(open.contains("earlier rounds") && open.contains("left or joined"));
}

#[test]
fn a_verifier_shows_whatever_could_favour_someone() {
    for (kind, shown) in [
        (0, "Title: T\n"),
        (1, "Rule: A avoids x\nRule: reserves: 1\n"),
        (2, "Rule: apart: A, B\nRule: balance over 2 categories\nRule: spread evenly: A, C, E\n"),
        (3, "Rule: one circle\n"),
        (4, "Tickets: 0 for D\n"),
        (5, "Rule: together: A, F\nMethod: a search"),
        (7, "Rule: apart: Jo (#1), Jo (#2)\nListed more than once: Jo\n"),
        (8, "Earlier round 1: A -> B, B -> A\nRepeats: 0\n"),
    ] {
        let terms = said(&verified(&draw(KINDS[kind], 1)).terms);
        assert!(terms.contains(shown), "{terms}");
    }
    let changed = draw(r#""teams": 1"#, 1)
        .changed(&[Change::Without("b".into()), Change::With("\u{410}".into())])
        .unwrap();
    assert_eq!(
        said(&verified(&changed).terms),
        "Change: B left\nChange: А joined, and now А -> Team 1\nNames that look alike: \"A\", \"А\" (U+0410)\n"
    );
}

#[test]
fn a_namesake_who_left_is_named() {
    let first = draw(r#""names": ["Jo", "Bo", "Jo"], "prizes": ["bike", "bike", "bike"]"#, 1);
    let changed = first.changed(&[Change::Without(Person::Position(2))]).unwrap();
    assert_eq!(said(&changed.changes_told(false)), "Change: Jo#2 left, and bike is left over\n");
    assert_eq!(said(&changed.changes_told(true)), "Change: Jo#2 left\n");
}

#[test]
fn of_a_private_draw_a_verifier_tells_no_result_even_where_one_is_wrong() {
    let private = draw(KINDS[8], 1).as_private().changed(&[Change::With("G".into())]).unwrap();
    let told = |record: &Data, disclose| {
        let found = verify(record, &Witnessed::default(), disclose).unwrap();
        said(&[found.differences, found.terms].concat())
    };
    let record = data_of(&private);
    assert_eq!([false, true].map(|disclose| told(&record, disclose).contains("->")), [false, true]);
    let other = draw(KINDS[8], 2).changed(private.changes()).unwrap();
    let forged = record
        .without(|key, _| key == "results")
        .with("results", data_of(&other).get("results").unwrap().clone());
    assert_eq!(
        told(&forged, false),
        "The record's key results does not follow from the rest of it.\n"
    );
}

#[test]
fn a_verifier_points_out_each_disguise() {
    for disguise in ["ANN", "Ａｎｎ", r"A\u200bnn", r"\u0410nn", "An n"] {
        let terms =
            said(&verified(&draw(&format!(r#""names": ["Ann", "Bo", "{disguise}"]"#), 1)).terms);
        assert!(terms.starts_with("Names that look alike"), "{disguise}");
    }
    assert_eq!(verified(&draw(r#""names": ["Ann", "Anne", "Zoe", "Zoë"]"#, 1)).terms, []);
}
