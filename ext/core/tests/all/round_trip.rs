//! Whatever text picture is printed reads back as the same board.

use amidakuji_core::{Board, Format, Labels, Paths, TextOptions};
use proptest::prelude::*;

use crate::common::{Plan, labels, parse, picture, plans, seeded};

/// Labels made of what a reader could most easily take for a part of the board.
const AWKWARD: &str = "[-|xX+#{`\"12 a│─├佐🎉\u{301}<]{0,4}";
const EVERYDAY: &str = "(x|X|-|#|\\{|[3-9]|[A-Z][a-z]{1,5}( [A-Z][a-z]{1,4})?|佐藤|👨‍👩‍👧|e\u{301})";

type End = Option<Vec<String>>;

fn labelled(label: &'static str) -> impl Strategy<Value = (Plan, End, End)> {
    prop_oneof![plans(4, 2), plans(12, 4)].prop_flat_map(move |plan| {
        let end = || prop::option::of(prop::collection::vec(label, plan.width as usize));
        (Just(plan.clone()), end(), end())
    })
}

fn build((plan, top, bottom): &(Plan, End, End)) -> amidakuji_core::Result<Board> {
    let end = |texts: &End| texts.as_deref().map(labels).transpose();
    plan.build()?.with_labels(end(top)?, end(bottom)?)
}

/// No path, or some or all of one, with or without a legend.
fn options(board: &Board, (start, marks, columns): (u32, Option<u64>, Option<u64>)) -> TextOptions {
    let start = board.line("start", (start % (board.width() + 1)).into());
    TextOptions {
        language: None,
        paths: start.map_or(Paths::None, Paths::From),
        marks,
        columns,
        ..TextOptions::default()
    }
}

fn choices() -> impl Strategy<Value = (u32, Option<u64>, Option<u64>)> {
    (0..100u32, prop::option::of(0..20u64), prop::option::of(0..60u64))
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn rungs_read_back_whatever_the_labels(case in labelled(AWKWARD), choice in choices()) {
        let board = build(&case)?;
        for format in [Format::Ascii, Format::Unicode] {
            let text = picture(&board, format(options(&board, choice)))?;
            let read = parse(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            prop_assert_eq!(read.width(), board.width(), "\n{}", text);
            prop_assert!(read.rungs().eq(board.rungs()), "\n{}", text);
            prop_assert!(!text.contains(" \n"), "\n{}", text);
        }
    }

    #[test]
    fn everyday_labels_read_back(case in labelled(EVERYDAY), (start, marks, _) in choices()) {
        let board = build(&case)?;
        let text = picture(&board, Format::Ascii(options(&board, (start, marks, None))))?;
        let read = parse(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let texts = |end: Option<&Labels>| end.map(|end| end.iter().map(String::from).collect());
        prop_assert_eq!((texts(read.top_labels()), texts(read.bottom_labels())), (case.1, case.2), "\n{}", text);
    }

    #[test]
    fn a_hidden_board_is_refused_and_not_misread(case in labelled(AWKWARD)) {
        let text = picture(&build(&case)?, Format::Ascii(TextOptions { hide: true, ..TextOptions::default() }))?;
        prop_assert!(parse(&text).is_err(), "\n{}", text);
    }
}
