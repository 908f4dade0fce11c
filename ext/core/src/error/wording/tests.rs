use std::collections::BTreeSet;

use super::entries;
use crate::error::message::code_of;
use crate::error::*;
use crate::support::language::Language::{self, English, Japanese, Korean};

const ALL: &[&[(&str, &[&str])]] = &[
    DrawError::SHAPES,
    FileError::SHAPES,
    Finding::SHAPES,
    Gist::SHAPES,
    Tidying::SHAPES,
    BadCell::SHAPES,
    LimitError::SHAPES,
    MoveError::SHAPES,
    Notice::SHAPES,
    Summary::SHAPES,
    TableError::SHAPES,
    TextFault::SHAPES,
    JsonFault::SHAPES,
    WorkbookError::SHAPES,
    BoardError::SHAPES,
    CardError::SHAPES,
    ParseError::SHAPES,
    PictureFault::SHAPES,
];

/// The names between braces, in every text of that code.
fn values_used(wanted: &str, language: Language) -> Option<BTreeSet<&'static str>> {
    let mut texts = entries(language).filter(|&(code, ..)| code == wanted).peekable();
    texts.peek()?;
    let braces = texts.flat_map(|(.., text)| text.split(['{', '}']).skip(1).step_by(2));
    Some(braces.filter_map(|value| value.split(':').next()).collect())
}

#[test]
fn each_message_has_its_own_code_and_a_text_that_uses_only_its_values() {
    let mut codes = BTreeSet::new();
    for &(variant, values) in ALL.iter().copied().flatten() {
        let used = values_used(&code_of(variant), English)
            .unwrap_or_else(|| panic!("{variant} has no text"));
        assert!(used.iter().all(|value| values.contains(value) || *value == "field"), "{variant}");
        assert!(codes.insert(variant), "{variant}");
    }
}

#[test]
fn every_message_is_translated() {
    for &(variant, _) in ALL.iter().copied().flatten() {
        for language in [Japanese, Korean] {
            assert!(values_used(&code_of(variant), language).is_some(), "{variant}");
        }
    }
}

#[test]
fn a_translation_shows_the_values_that_the_english_shows() {
    for (language, other) in [(Japanese, Korean), (Korean, Japanese)] {
        for (code, ..) in entries(language).filter(|(code, ..)| !code.starts_with("term_")) {
            assert_eq!(values_used(code, language), values_used(code, English), "{code}");
            assert!(values_used(code, other).is_some(), "{code}");
        }
    }
}

#[test]
fn a_long_list_says_how_many_are_left_out() {
    let lines = |last| Notice::RowsWithoutName { lines: (1..=last).collect() }.to_string();
    assert_eq!(lines(1), "line 1 has no name, and is left out");
    assert_eq!(lines(3), "line 1, 2 and 3 has no name, and is left out");
    assert!(lines(15).contains("11, 12 and 3 more has"));
}

#[test]
fn a_users_braces_and_backslashes_stay_text() {
    let error = DrawError::RepeatedTeam { name: Quoted::new(r"{name}\n") };
    assert!(error.to_string().starts_with(r#"teams has "{name}\\n" twice"#));
}

#[test]
fn a_message_with_no_translation_is_in_english() {
    let error = Error::from(MoveError::LineTaken { line: 3 });
    assert_eq!(error.in_language(Japanese), "3番の線はもう選ばれています");
    let sample = crate::error::message::of("ColumnSample", Vec::new());
    assert_eq!(super::word(&sample, Korean), super::word(&sample, English));
}

#[test]
fn each_language_has_every_word_of_the_pages() {
    let keys = |language: Language| language.page_words().map(|(key, _)| key).collect::<Vec<_>>();
    assert_eq!([keys(Japanese), keys(Korean)], [keys(English), keys(English)]);
}

#[test]
fn one_is_singular_and_a_draws_own_words_are_translated() {
    let told = [1, 2].map(|categories| Finding::RuleBalance { categories }.to_string());
    assert_eq!(told, ["Rule: balance over 1 category", "Rule: balance over 2 categories"]);
    let results = vec![OwnWord(Some("Team")).after_name("Team 3", "Team 12")];
    let change = Finding::NewResults { name: "Kim".into(), has_left: false, results };
    assert!(change.in_language(Japanese).contains("Team 3 -> チーム12"));
}
