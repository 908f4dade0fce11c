//! The chances that tickets give.

use std::collections::BTreeMap;

use amidakuji_core::Change;

use crate::common::*;

#[test]
fn tickets_give_the_chances_of_drawing_without_replacement() {
    let keys = r#""names": ["A", "B", "C", "D"], "prizes": ["x", "y"], "weights": [5, 3, 0, 2]"#;
    let mut counts = BTreeMap::new();
    for seed in 0..6000 {
        let got = prizes_of(&draw(keys, seed));
        *counts
            .entry(["x", "y"].map(|prize| got.iter().position(|own| own == prize).unwrap()))
            .or_insert(0) += 1;
    }
    assert!(counts.keys().eq(&[[0, 1], [0, 3], [1, 0], [1, 3], [3, 0], [3, 1]]));
    let chances =
        [0.5 * 3. / 5., 0.5 * 2. / 5., 0.3 * 5. / 7., 0.3 * 2. / 7., 0.2 * 5. / 8., 0.2 * 3. / 8.];
    assert_chances(&counts.into_values().collect::<Vec<_>>(), &chances);
}

#[test]
fn every_ticket_among_hundreds_counts_the_same() {
    let weights: Vec<usize> =
        (0..300).map(|person| if person % 37 == 3 { person } else { 0 }).collect();
    let options = options(&format!(r#""names": {}, "weights": {weights:?}"#, numbered(300)));
    let mut firsts = [0; 9];
    for seed in 0..1500 {
        firsts[try_draw(&options, seed)
            .unwrap()
            .results()
            .position(|(_, place)| place == "1")
            .unwrap()
            / 37] += 1;
    }
    let total: usize = weights.iter().sum();
    assert_chances(
        &firsts,
        &Vec::from_iter((0..9).map(|nth| (37 * nth + 3) as f64 / total as f64)),
    );
}

#[test]
fn a_prize_is_left_over_rather_than_won_with_no_ticket() {
    let held =
        draw(r#""names": ["A", "B", "C"], "prizes": ["x", "y", "z"], "weights": [0, 4, 0]"#, 1);
    assert_eq!(prizes_of(&held), ["-", "x", "-"]);
    assert!(held.outcome().left_over().eq(["y", "z"]));
    assert!(
        held.board().unwrap().top_labels().unwrap().iter().eq(["A ×0", "B ×4", "C ×0", "", ""])
    );
}

#[test]
fn tickets_keep_to_avoid() {
    let keys = r#""names": ["A", "B", "C", "D"], "weights": [9, 1, 0, 0], "avoid": [["A", "1"], ["D", "4"]]"#;
    assert!((0..30).all(|seed| prizes_of(&draw(keys, seed)) == ["2", "1", "4", "3"]));
}

/// By docs/method.md, a raffle and an order take the same tickets in turn.
#[test]
fn a_large_raffle_passes_its_prize_down_the_order_of_its_tickets() {
    let weights: Vec<usize> = (0..3500).map(|person| person % 7).collect();
    let keys = format!(r#""names": {}, "weights": {weights:?}"#, numbered(3500));
    let order = draw(&keys, 1);
    let in_line: Vec<&str> =
        order.outcome().by_prize().unwrap().iter().map(|place| place.names[0]).collect();
    let leavers: Vec<Change> =
        in_line[..1000].iter().map(|&name| Change::Without(name.into())).collect();
    let raffle = draw(&format!(r#"{keys}, "prizes": ["bike"]"#), 1).changed(&leavers).unwrap();
    assert_eq!(raffle.outcome().by_prize().unwrap()[0].names, [in_line[1000]]);
    assert_eq!(raffle.results().filter(|(_, prize)| *prize == "-").count(), 2499);
}
