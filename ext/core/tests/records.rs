//! Stored formats: what is written reads back, and what was tampered with never verifies.

#![allow(clippy::unwrap_used, reason = "its helpers are no tests themselves")]

mod common;

use std::sync::Arc;

use amidakuji_core::*;
use common::*;
use proptest::prelude::*;

const KINDS: [&str; 9] = [
    r#""title": "T""#,
    r#""prizes": ["x", "y"], "reserves": 1, "avoid": [["A", "x"]]"#,
    r#""teams": ["r", "g"], "apart": [["A", "B"]], "balance": ["1", "2", "1", "2", "1", "2"]"#,
    r#""exchange": true, "circle": true"#,
    r#""prizes": ["x"], "weights": [1, 2, 3, 0, 5, 6]"#,
    r#""teams": 3, "together": [["A", "F"]], "sampling": "search""#,
    r#""exchange": true, "notes": ["a\nb", "", "", "", "", "\"c\""]"#,
    r#""names": ["Jo", "Jo", "B", "C"], "teams": 2, "apart": [[0, 1]]"#,
    r#""exchange": true, "after": [{"names": ["A", "B"], "receivers": [1, 0]}]"#,
];

fn sealed(keys: &str) -> Arc<SealedDraw> {
    Arc::new(seal(Arc::new(DrawSpec::new(&options(keys)).unwrap()), "a secret").unwrap())
}

fn revealed(keys: &str, word: &str) -> Draw {
    Draw::reveal(sealed(keys), &[word.into()]).unwrap()
}

fn of_room() -> Draw {
    let mut room = Room::new(&RoomOptions {
        lines: 3,
        rungs: 1,
        secret: "s".into(),
        ..RoomOptions::default()
    })
    .unwrap();
    room.join("A", 1).and_then(|()| room.join("B", 3)).and_then(|()| room.unfold()).unwrap();
    Draw::of_room(Arc::new(room)).unwrap().unwrap()
}

fn data_of(draw: &Draw) -> Data<'_> {
    write_record(draw, RecordOptions { board: true, by_prize: true }).unwrap()
}

fn witness_of(draw: &Draw) -> Witnessed {
    let words =
        draw.words().map(|words| GivenWords::Listed(words.iter().map(String::from).collect()));
    Witnessed { fingerprint: draw.fingerprint().map(String::from), words }
}

fn said(findings: &[Finding]) -> String {
    findings.iter().map(|finding| format!("{finding}\n")).collect()
}

fn verified(draw: &Draw) -> Verification {
    verify(&data_of(draw), &Witnessed::default()).unwrap()
}

fn read_error(json: &str) -> String {
    read_record(&read_json(json).unwrap()).err().unwrap().to_string()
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

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_record_reads_back_as_the_same_text(kind in 0..KINDS.len(), word in "[a-z]{3}", is_sealed: bool, is_changed: bool) {
        let held = if is_sealed { revealed(KINDS[kind], &word) } else { draw(KINDS[kind], &word) };
        let held = if is_changed { held.changed(&[Change::Without("b".into())])? } else { held };
        let json = record_of(&held);
        prop_assert_eq!(&record_of(&read_record(&read_json(&json)?)?), &json);
        prop_assert_eq!(&record_of(&read_basis(&write_basis(&held)?)?), &json);
        prop_assert_eq!(verify(&read_json(&json)?, &witness_of(&held))?.differences, []);
    }

    #[test]
    fn any_text_survives_json(text in any::<String>()) {
        let data = Data::map([("key", Data::text(&text))])?;
        let json = JsonFile(&data).to_text()?;
        prop_assert_eq!(read_json(&json)?, data);
    }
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
            let holds =
                verify(&data, &witness_of(&held)).is_ok_and(|found| found.differences.is_empty());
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
            verify(&both, &witness_of(&draws[one]))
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
    for claim in [("words", Data::texts(["a"]).unwrap()), ("fingerprint", Data::text("00"))] {
        assert_ne!(
            verify(&data_of(&plain).with(claim.0, claim.1), &Witnessed::default())
                .unwrap()
                .differences,
            []
        );
    }
    let words = Witnessed { fingerprint: None, words: Some(GivenWords::Typed("a".into())) };
    assert_eq!(verify(&data_of(&plain), &words).unwrap().differences, [Finding::PlainSeed]);
    assert_eq!(verify(&data_of(&room), &words).unwrap().differences, [Finding::NoWords]);
}

#[test]
fn other_words_or_another_fingerprint_are_a_difference() {
    let held = revealed("", "apple river");
    let check = |fingerprint: &str, words: &str| {
        let witnessed = Witnessed {
            fingerprint: Some(fingerprint.into()),
            words: Some(GivenWords::Typed(words.into())),
        };
        verify(&data_of(&held), &witnessed).unwrap()
    };
    let right = check(held.fingerprint().unwrap(), "River, APPLE");
    assert_eq!((right.checked.len(), right.unchecked), (3, vec![Finding::WhetherAgreed]));
    assert_eq!(
        said(&check(held.fingerprint().unwrap(), "apple").differences),
        "The record's words are apple, river, but you gave apple.\n"
    );
    assert!(matches!(
        check("00", "apple river").differences[..],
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
    let changed = draw("", 1)
        .changed(&[Change::Without("b".into()), Change::With("\u{410}".into())])
        .unwrap();
    assert_eq!(
        said(&verified(&changed).terms),
        "Change: B left\nChange: А joined\nNames that look alike: \"A\", \"А\" (U+0410)\n"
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

#[test]
fn only_a_draw_that_uses_something_new_has_the_new_versions() {
    for (kind, keys) in KINDS.iter().enumerate() {
        let version = if kind < 4 { 1 } else { 2 };
        assert_eq!(data_of(&draw(keys, 1)).get("version"), Some(&Data::Integer(version)));
        assert_eq!(
            write_sealed(&sealed(keys)).unwrap().get("version"),
            Some(&Data::Integer(version + 1))
        );
    }
}

/// The digest is that of `sha256sum`, for the lines that the manual gives.
#[test]
fn the_fingerprint_of_version_three_has_only_what_is_not_at_its_default() {
    let file = r#"{"format": "amidakuji-sealed-draw", "version": 3, "secret": "s", "circle": false,
        "notes": ["a\nb", ""], "names": ["A", "B"], "exchange": true, "sampling": "exact"}"#;
    assert_eq!(
        read_sealed(&read_json(file).unwrap()).unwrap().fingerprint(),
        "20dd393e7f21ca53d82288591f5e26046971d1efaca44f91bc3e804a4b02f5a0"
    );
}

#[test]
fn a_key_that_could_bear_on_the_result_is_refused_by_name() {
    let (old, new) = (record_of(&draw("", 1)), record_of(&draw(KINDS[4], 1)));
    let with_key =
        |json: &str, before: &str, key: &str| json.replacen(before, &format!("{key}, {before}"), 1);
    assert_eq!(
        read_error(&with_key(&old, r#""names""#, r#""weights": null"#)),
        r#"the key "weights" is unknown in a spec"#
    );
    assert_eq!(
        read_error(&with_key(&new, r#""names""#, r#""luck": 1"#)),
        r#"the key "luck" is unknown in a spec"#
    );
    assert_eq!(
        read_error(&with_key(&new, r#""seed""#, r#""luck": 1"#)),
        r#"the key "luck" is unknown in a record"#
    );
    assert_eq!(
        read_error(&with_key(&old, r#""seed""#, r#""changes": []"#)),
        r#"the key "changes" is unknown in a record"#
    );
    assert!(
        read_error(&with_key(&new, r#""seed""#, r#""changes": [{}]"#))
            .starts_with("changes[0] is a map")
    );
    assert!(
        read_json(&with_key(&old, r#""seed""#, r#""seed": "2""#))
            .unwrap_err()
            .to_string()
            .contains("duplicate key")
    );
    let annotated = with_key(&old, r#""seed""#, r#""note": "mine""#);
    assert!(
        said(&verify(&read_json(&annotated).unwrap(), &Witnessed::default()).unwrap().unchecked)
            .contains(r#""note""#)
    );
}

#[test]
fn a_file_of_another_kind_or_version_says_so() {
    let old = record_of(&draw("", 1));
    assert!(
        read_error(&old.replace(r#""version": 1"#, r#""version": 3"#)).ends_with("upgrade the gem")
    );
    assert!(
        read_error(&old.replace(r#""version": 1"#, r#""version": 0"#)).ends_with("version 1 and 2")
    );
    assert_eq!(read_error(&old.replace(r#""circle": false,"#, "")), "the key circle is missing");
    assert_eq!(
        read_error(&old.replace(r#""circle": false"#, r#""circle": 0"#)),
        "circle is 0, but it must be true or false"
    );
    assert_eq!(read_error("[]"), "is not the JSON of a draw");
    assert!(
        read_record(&write_sealed(&sealed("")).unwrap())
            .err()
            .unwrap()
            .to_string()
            .contains("not yet revealed")
    );
    assert!(
        read_error(&old.replacen(r#""prize":""#, r#""prize":"0"#, 1)).contains("do not follow")
    );
}

#[test]
fn results_that_were_stored_without_their_lists_are_found_again() {
    for keys in [
        "",
        r#""teams": 4"#,
        r#""exchange": true"#,
        r#""prizes": ["x", "y"]"#,
        r#""names": ["A"], "prizes": ["x", "y"]"#,
    ] {
        let held = draw(keys, "friday");
        let bare = data_of(&held).without(|key, _| !["seed", "results", "leftOver"].contains(&key));
        assert!(read_record(&bare).unwrap() == held);
        assert_eq!(
            record_of(&recover_from_board("friday", held.board().unwrap()).unwrap()),
            record_of(&held)
        );
        assert!(verify(&bare, &Witnessed::default()).is_err());
    }
}

#[test]
fn files_that_cannot_be_made_again_are_told_from_others() {
    let secret = JsonFile(&write_sealed(&sealed("")).unwrap()).to_text().unwrap();
    let texts = [secret, record_of(&revealed("", "word")), "width: 3".into()];
    assert_eq!(
        texts.map(|text| what_is_held(&text)),
        [Some(Holds::Secret), Some(Holds::Record), None]
    );
}

#[test]
fn a_board_file_has_either_spelling_of_a_key_and_only_one() {
    let read = |keys: &str| {
        read_board(&read_json(&format!(r#"{{"width": 2, "height": 1, {keys}}}"#))?)
            .map(|file| file.board)
    };
    let board = read(r#""horizontal_lines": [[1, 1]], "topLabels": ["a", 7]"#).unwrap();
    assert_eq!(read_board(&write_board(&board).unwrap()).unwrap().board, board);
    assert_eq!((goals(&board, 1).unwrap(), &board.top_labels().unwrap()[1]), (vec![2, 1], "7"));
    for (keys, cause) in [
        (r#""horizontalLines": [], "horizontal_lines": []"#, "only one can count"),
        (r#""horizontalLines": [[1]]"#, "a rung is [line, row]"),
        (r#""horizontalLines": [], "startLocation": 3"#, "startLocation is 3"),
        (r#""horizontalLines": [], "colour": 3"#, r#""colour" is unknown"#),
    ] {
        assert!(read(keys).unwrap_err().to_string().contains(cause), "{keys}");
    }
}
