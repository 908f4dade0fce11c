//! What a seed gave, it gives for ever. `digests.txt` has the results of commit a81ae24, a line for
//! each family of cases, and is never edited.

mod cases;

use amidakuji_core::*;
use sha2::{Digest, Sha256};

use crate::common::*;
use cases::Cases;

/// Building a board takes longer than all else, so only these have theirs pinned.
const FEW_LINES: usize = 12;

fn digest(text: &str) -> String {
    Sha256::digest(text)[..3].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn digest_of(draw: Result<Draw>) -> String {
    let Ok(draw) = draw else { return "refused".into() };
    let options = RecordOptions { board: draw.width() <= FEW_LINES, by_prize: true };
    let record = write_record(&draw, options).unwrap();
    let kept = ["results", "leftOver", "byPrize", "board", "spec", "fingerprint", "changes"];
    digest(&JsonFile(&record.without(|key, _| !kept.contains(&key))).to_text().unwrap())
}

fn stored(spec: &str, seed: usize, changes: &str) -> Result<Draw> {
    let head = r#""format": "amidakuji-record", "version": 2"#;
    read_basis(&read_json(&format!(
        r#"{{{head}, "seed": "{seed}", "spec": {{{spec}}}, "changes": [{changes}]}}"#
    ))?)
}

#[track_caller]
fn assert_pinned(family: &str, count: usize, mut case: impl FnMut(&mut Cases, usize) -> String) {
    let mut cases = Cases::new(family);
    let found: Vec<String> = (0..count).map(|number| case(&mut cases, number)).collect();
    let line = include_str!("digests.txt").lines().find_map(|line| line.strip_prefix(family));
    let pinned: Vec<&str> = line.unwrap().split(' ').skip(1).collect();
    assert_eq!(pinned.len(), count);
    let differing: Vec<usize> = (0..count).filter(|&at| found[at] != pinned[at]).collect();
    assert!(differing.is_empty(), "these cases of {family} have changed: {differing:?}");
}

#[track_caller]
fn assert_drawn(family: &str, count: usize, keys: impl Fn(&mut Cases, usize) -> String) {
    assert_pinned(family, count, |cases, seed| {
        digest_of(try_draw(&options(&keys(cases, seed)), seed))
    });
}

/// Most are small, and the last few of `count` reach `largest`.
fn size(cases: &mut Cases, number: usize, count: usize, largest: usize) -> usize {
    match count - number {
        1..=4 => largest,
        5..=12 => cases.within(40..=largest / 4),
        _ => cases.within(4..=20),
    }
}

#[test]
fn the_shuffle() {
    assert_drawn("shuffle", 200, |cases, number| {
        let people = size(cases, number, 200, 1000);
        cases.plain(people, number)
    });
}

#[test]
fn picks_within_bounds() {
    assert_drawn("bounds", 400, |cases, number| {
        let people = size(cases, number, 400, 1000);
        cases.ruled(people, number)
    });
}

#[test]
fn dealing() {
    assert_drawn("dealing", 200, |cases, number| {
        let people = size(cases, number, 200, 1000).max(9);
        cases.balanced(people)
    });
}

#[test]
fn tickets() {
    assert_drawn("tickets", 200, |cases, number| {
        let people = size(cases, number, 200, 1000);
        cases.with_tickets(people, number)
    });
}

#[test]
fn the_search() {
    assert_drawn("search", 300, |cases, number| {
        let people = size(cases, number, 300, 1000);
        let keys =
            if number % 5 == 0 { cases.balanced(people) } else { cases.ruled(people, number) };
        keys + r#", "sampling": "search""#
    });
}

#[test]
fn the_hand_over_from_exact_tries_to_the_search() {
    let tight = [(80, 4, r#""exchange": true"#), (200, 10, r#""exchange": true, "circle": true"#)];
    let tight = [&tight[..], &[(50, 25, r#""teams": 2"#), (1000, 5, r#""exchange": true"#)]];
    assert_pinned("hand-over", 8, |_, seed| {
        let (people, groups, stakes) = tight.concat()[seed % 4];
        let group = |first| (first..people).step_by(groups).collect::<Vec<_>>();
        let apart: Vec<_> = (0..groups).map(group).collect();
        let keys = format!(r#""names": {}, {stakes}, "apart": {apart:?}"#, numbered(people));
        let draw = try_draw(&options(&keys), seed).unwrap();
        assert!(record_of(&draw).contains(r#""sampling": "search""#));
        digest_of(Ok(draw))
    });
}

#[test]
fn stored_rounds() {
    assert_pinned("rounds", 250, |cases, seed| {
        let people = if seed < 246 { cases.within(5..=8) } else { [35, 35, 200, 60][seed % 4] };
        let draw = stored(&cases.round(people, seed), seed, "");
        let repeated = draw.as_ref().ok().map(|draw| format!("{:?}", draw.repeated().unwrap()));
        digest(&format!("{}{repeated:?}", digest_of(draw)))
    });
}

#[test]
fn changes() {
    assert_pinned("changes", 350, |cases, seed| {
        let people = size(cases, seed, 350, 400).max(7);
        let keys = match seed / 4 % 4 {
            0 => cases.plain(people, seed),
            1 if seed % 4 < 2 => cases.with_tickets(people, seed),
            _ => cases.ruled(people, seed),
        };
        let draw = stored(&keys, seed, &cases.changes(people, keys.contains("prizes")));
        // The pinned release refused these changes to an order, though a way exists.
        if [268, 296].contains(&seed) {
            return draw.map(|_| "refused".into()).unwrap();
        }
        digest_of(draw)
    });
}

#[test]
fn sealed_draws() {
    assert_pinned("sealed", 100, |cases, number| {
        let people = cases.within(8..=14);
        let keys = match number % 3 {
            0 => cases.with_tickets(people, number),
            _ => cases.ruled(people, number),
        };
        let sealed = Spec::new(&options(&keys)).and_then(|spec| seal(spec.into(), "a secret"));
        digest_of(sealed.and_then(|sealed| Draw::reveal(sealed.into(), &["word".into()])))
    });
}

#[test]
fn boards() {
    assert_pinned("boards", 60, |_, number| {
        let seed = Seed::new(&number.to_string()).unwrap();
        let board = match number {
            0 => Board::fair(1000, &seed),
            1..50 => Board::fair(number as Int, &seed),
            _ => Board::traditional(number as Int - 45, 300, &seed),
        };
        digest(&format!("{:?}", board.unwrap().rungs().collect::<Vec<_>>()))
    });
}
