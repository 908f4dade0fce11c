//! Stored formats: what is written reads back, and what is not known is refused.

use amidakuji_core::*;
use proptest::prelude::*;

use crate::common::records::*;
use crate::common::*;

fn read_error(json: &str) -> String {
    read_record(&read_json(json).unwrap()).err().unwrap().to_string()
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
        prop_assert_eq!(verify(&read_json(&json)?, &witness_of(&held), false)?.differences, []);
    }

    #[test]
    fn any_text_survives_json(text in any::<String>()) {
        let data = Data::map([("key", Data::text(&text))]);
        let json = JsonFile(&data).to_text()?;
        prop_assert_eq!(read_json(&json)?, data);
    }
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
    let annotated = read_json(&annotated).unwrap();
    assert!(read_record(&annotated).is_ok());
    let refusal = verify(&annotated, &Witnessed::default(), false).err().unwrap();
    assert_eq!(refusal.to_string(), r#"the key "note" is unknown in a record"#);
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
        assert!(verify(&bare, &Witnessed::default(), false).is_err());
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
