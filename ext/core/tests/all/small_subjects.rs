//! Cards, against trying every game, and odds, against counting every board.

use amidakuji_core::{Cards, Int, Odds};

use crate::common::{Plan, goals};

fn after_taking(row: &[u8], taken: usize) -> Vec<u8> {
    let place = |(index, &card): (usize, &u8)| match (index.abs_diff(taken), card) {
        (0, _) => b'.',
        (1, b'0') => b'1',
        (1, b'1') => b'0',
        _ => card,
    };
    row.iter().enumerate().map(place).collect()
}

fn winning_moves(row: &[u8]) -> Vec<usize> {
    (0..row.len())
        .filter(|&card| row[card] == b'1' && can_be_won(&after_taking(row, card)))
        .collect()
}

fn can_be_won(row: &[u8]) -> bool {
    row.iter().all(|&place| place == b'.') || !winning_moves(row).is_empty()
}

#[test]
fn every_row_of_seven_places() {
    for number in 0..3usize.pow(7) {
        let row: Vec<u8> = (0..7).map(|place| b"01."[number / 3usize.pow(place) % 3]).collect();
        let cards = Cards::new(&row).unwrap();
        assert_eq!(cards.is_solvable(), can_be_won(&row));
        assert_eq!(cards.safe_moves().unwrap(), winning_moves(&row));
        if let Some(moves) = cards.solution().unwrap() {
            let take = |row: Vec<u8>, &card| Cards::new(&row).unwrap().flip(card as i128).unwrap();
            assert_eq!(moves.iter().fold(row.clone(), take), b".......");
        }
    }
}

#[test]
fn the_odds_of_five_rungs_on_four_lines() {
    let boards = 3u32.pow(5);
    let mut counts = [[0.0; 4]; 4];
    for number in 0..boards {
        let rungs = (0..5).map(|row| [number / 3u32.pow(row) % 3 + 1, row + 1]).collect();
        let board = Plan { width: 4, height: 5, rungs }.build().unwrap();
        for (start, goal) in goals(&board, 1).unwrap().into_iter().enumerate() {
            counts[start][goal as usize - 1] += 1.0;
        }
    }
    for (chance, count) in Odds::new(4, 5).unwrap().rows().flatten().zip(counts.as_flattened()) {
        assert!((chance - count / f64::from(boards)).abs() < 1e-12);
    }
}

#[test]
fn a_run_is_dead_exactly_when_no_order_of_moves_clears_it() {
    fn can_be_cleared(row: &[u8]) -> bool {
        let after = |index: usize| Cards::new(row).unwrap().flip(index as Int).ok();
        row.iter().all(|&place| place == b'.')
            || (0..row.len()).filter_map(after).any(|row| can_be_cleared(&row))
    }
    assert_eq!(Cards::new(b"0101.010.00").unwrap().dead_runs().unwrap(), [0..=3, 9..=10]);
    for bits in 0..64 {
        let run = format!("{bits:06b}");
        let dead = Cards::new(format!("1..{run}").as_bytes()).unwrap().dead_runs().unwrap();
        assert_eq!(dead, Vec::from_iter((!can_be_cleared(run.as_bytes())).then_some(3..=8)));
    }
}
