//! SVG as text. The Ruby tests read it as XML, and look at it in a browser.

use amidakuji_core::{Format, Paths, VectorOptions};
use proptest::prelude::*;

use crate::common::{goals, labels, parse, picture, plans, seeded};

#[test]
fn labels_stay_text() {
    let board = parse("|-|").unwrap().with_labels(labels(&["<b>", "'&\""]).ok(), None).unwrap();
    let svg = picture(&board, Format::Svg(VectorOptions::default())).unwrap();
    assert!(svg.contains(">&lt;b&gt;<") && svg.contains(">&#39;&amp;&quot;<"), "{svg}");
}

#[test]
fn a_covered_board_shows_neither_its_rungs_nor_its_height() {
    let options = VectorOptions { hide: true, paths: Paths::All, language: None };
    let covered = |text| picture(&parse(text).unwrap(), Format::Svg(options)).unwrap();
    assert_eq!(covered("|-| |"), covered("| |-|\n|-| |"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_path_names_its_goal(plan in plans(8, 5)) {
        let board = plan.build()?;
        let svg = picture(&board, Format::Svg(VectorOptions { paths: Paths::All, ..Default::default() }))?;
        for (start, goal) in (1..).zip(goals(&board, 1)?) {
            let attributes = format!(r#"data-start="{start}" data-goal="{goal}""#);
            prop_assert!(svg.contains(&attributes), "{}", svg);
        }
    }
}
