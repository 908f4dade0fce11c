//! The card flipping game. `1` is a card face up, `0` one face down, and `.` an empty place.
//!
//! A *run* is the cards between two empty places. Taking a face-up card flips its neighbours and
//! splits its run in two. A run with an odd number of `1`s can be split into two such runs, and one
//! with an even number cannot. So a row can be won exactly when every run has an odd number.

use std::ops::RangeInclusive;

use crate::error::{CardError, Error, Int, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_from_fn, try_push, try_with_capacity};

const UP: u8 = b'1';
const DOWN: u8 = b'0';
const EMPTY: u8 = b'.';

/// How many places are checked at a time.
const BLOCK: usize = 4096;

/// What is known of the run that is being read, from the left.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    NotBegun,
    EvenUps,
    OddUps,
}

impl Run {
    /// The run after one or more further cards.
    fn with_cards(self, odd_ups: bool) -> Run {
        if (self == Run::OddUps) != odd_ups { Run::OddUps } else { Run::EvenUps }
    }

    fn with_place(self, place: u8) -> Run {
        if place == EMPTY { Run::NotBegun } else { self.with_cards(place == UP) }
    }
}

/// A checked row of cards.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    places: &'a [u8],
    solvable: bool,
}

impl<'a> Cards<'a> {
    /// Reads a row, ignoring white space around it.
    pub fn new(text: &'a [u8]) -> Result<Self> {
        let places = text.trim_ascii();
        let (mut run, mut has_lost_run) = (Run::NotBegun, false);
        let mut cancel = CancelCheck::new();
        for (block, start) in places.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            cancel.after(BLOCK / 256)?;
            if let Some(odd_ups) = odd_ups_if_only_cards(block) {
                run = run.with_cards(odd_ups);
                continue;
            }
            for (&place, index) in block.iter().zip(start..) {
                if !matches!(place, UP | DOWN | EMPTY) {
                    return Err(not_a_card(places, index));
                }
                has_lost_run |= place == EMPTY && run == Run::EvenUps;
                run = run.with_place(place);
            }
        }
        Ok(Cards { places, solvable: !has_lost_run && run != Run::EvenUps })
    }

    pub fn is_solvable(self) -> bool {
        self.solvable
    }

    /// The moves that win by always taking the leftmost face-up card. Taking it turns up the
    /// face-down cards on its left one by one, so they follow it, from right to left.
    pub fn solution(self) -> Result<Option<Vec<usize>>> {
        if !self.solvable {
            return Ok(None);
        }
        let mut moves = try_with_capacity(self.places.len())?;
        let (mut run, mut first_waiting) = (Run::NotBegun, 0);
        let mut cancel = CancelCheck::new();
        for (index, &place) in self.places.iter().enumerate() {
            cancel.after(1)?;
            run = run.with_place(place);
            // After the moves so far, this card is face up exactly when the count of `1`s is odd.
            if run == Run::OddUps {
                moves.extend((first_waiting..index + 1).rev());
            }
            if run != Run::EvenUps {
                first_waiting = index + 1;
            }
        }
        Ok(Some(moves))
    }

    /// The moves after which the row can still be won: the 1st, 3rd, 5th... `1` of each run.
    pub fn safe_moves(self) -> Result<Vec<usize>> {
        let mut moves = Vec::new();
        if !self.solvable {
            return Ok(moves);
        }
        let mut run = Run::NotBegun;
        let mut cancel = CancelCheck::new();
        for (index, &place) in self.places.iter().enumerate() {
            cancel.after(1)?;
            run = run.with_place(place);
            if place == UP && run == Run::OddUps {
                try_push(&mut moves, index)?;
            }
        }
        Ok(moves)
    }

    /// The runs that cannot be cleared, which are those with an even number of `1`s.
    pub fn dead_runs(self) -> Result<Vec<RangeInclusive<usize>>> {
        let (mut dead, mut start, mut cancel) = (Vec::new(), 0, CancelCheck::new());
        for run in self.places.split(|&place| place == EMPTY) {
            cancel.after(1 + run.len() / 32)?;
            if !run.is_empty() && odd_ups_if_only_cards(run) == Some(false) {
                try_push(&mut dead, start..=start + run.len() - 1)?;
            }
            start += run.len() + 1;
        }
        Ok(dead)
    }

    /// The row after the card at `index` is taken.
    pub fn flip(self, index: Int) -> Result<Vec<u8>> {
        let taken = self.face_up_card(index)?;
        try_from_fn(self.places.len(), |other| match self.places[other] {
            _ if other == taken => EMPTY,
            UP if other.abs_diff(taken) == 1 => DOWN,
            DOWN if other.abs_diff(taken) == 1 => UP,
            place => place,
        })
    }

    fn face_up_card(self, index: Int) -> Result<usize> {
        let places = self.places.len();
        if !(0..places as Int).contains(&index) {
            return Err(CardError::PastTheRow { index, places }.into());
        }
        let index = index as usize;
        match self.places[index] {
            UP => Ok(index),
            DOWN => Err(CardError::FaceDown { index }.into()),
            _ => Err(CardError::EmptyPlace { index }.into()),
        }
    }
}

/// Whether `block` has an odd number of `1`s, or `None` if it has anything but `0` and `1`.
/// The loop has no branch, so the compiler vectorises it.
fn odd_ups_if_only_cards(block: &[u8]) -> Option<bool> {
    let (mut bits_seen, mut parity) = (0, 0);
    for place in block {
        let bit = place ^ DOWN;
        bits_seen |= bit;
        parity ^= bit;
    }
    (bits_seen <= 1).then_some(parity == 1)
}

fn not_a_card(places: &[u8], index: usize) -> Error {
    let rest = String::from_utf8_lossy(&places[index..places.len().min(index + 4)]);
    let character: String = rest.chars().take(1).collect();
    CardError::NotACard { found: Quoted::new(&character), index }.into()
}
