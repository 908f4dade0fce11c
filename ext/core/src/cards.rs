//! The card flipping game. `1` is a card face up, `0` one face down, and `.` an empty place.
//!
//! Taking a face-up card flips its neighbours and splits its run in two. A run with an odd number
//! of `1`s can be split into two such runs, and one with an even number cannot. So a row can be
//! won exactly when every run holds an odd number of `1`s.

use crate::error::{Error, Int, Number, Quoted, Result};
use crate::memory::{push, tabulate, with_room};
use crate::stop::Pace;

const UP: u8 = b'1';
const DOWN: u8 = b'0';
const EMPTY: u8 = b'.';

/// A checked row of cards.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    places: &'a [u8],
    solvable: bool,
}

impl<'a> Cards<'a> {
    /// Reads a row, ignoring white space around it.
    pub fn new(text: &'a [u8]) -> Result<Self> {
        const BLOCK: usize = 4096;
        let places = text.trim_ascii();
        let (mut in_run, mut odd, mut lost) = (false, false, false);
        let mut pace = Pace::new();
        for (number, block) in places.chunks(BLOCK).enumerate() {
            pace.spend(BLOCK / 16)?;
            // This pass has no branch, so it is vectorised. It settles a block of cards alone.
            let (any, ups) = block
                .iter()
                .map(|place| place ^ DOWN)
                .fold((0, 0), |(any, ups), bit| (any | bit, ups ^ bit));
            if any <= 1 {
                (in_run, odd) = (true, odd ^ (ups == 1));
                continue;
            }
            for (offset, &place) in block.iter().enumerate() {
                match place {
                    UP | DOWN => (in_run, odd) = (true, odd ^ (place == UP)),
                    EMPTY => (in_run, odd, lost) = (false, false, lost || in_run && !odd),
                    _ => return Err(not_a_card(places, number * BLOCK + offset)),
                }
            }
        }
        Ok(Cards { places, solvable: !(lost || in_run && !odd) })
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
        let mut moves = with_room(self.places.len())?;
        let (mut waiting_from, mut pace) = (0, Pace::new());
        for (index, place, odd) in self.parities() {
            pace.spend(1)?;
            if odd {
                moves.extend((waiting_from..index + 1).rev());
            }
            if odd || place == EMPTY {
                waiting_from = index + 1;
            }
        }
        Ok(Some(moves))
    }

    /// The moves after which the row can still be won: the 1st, 3rd, 5th... `1` of each run.
    pub fn safe_moves(self) -> Result<Vec<usize>> {
        let (mut moves, mut pace) = (Vec::new(), Pace::new());
        for (index, place, odd) in self.parities().take_while(|_| self.solvable) {
            pace.spend(1)?;
            if place == UP && odd {
                push(&mut moves, index)?;
            }
        }
        Ok(moves)
    }

    /// The row after the card at `index` is taken.
    pub fn flip(self, index: Int) -> Result<Vec<u8>> {
        let found = usize::try_from(index).ok().and_then(|at| Some((at, *self.places.get(at)?)));
        let problem = match found {
            Some((at, UP)) => {
                return tabulate(self.places.len(), |other| match self.places[other] {
                    _ if other == at => EMPTY,
                    UP if other.abs_diff(at) == 1 => DOWN,
                    DOWN if other.abs_diff(at) == 1 => UP,
                    place => place,
                });
            }
            Some((_, DOWN)) => "that card is face down".into(),
            Some(_) => "that place is empty".into(),
            None if self.places.is_empty() => "the row is empty".into(),
            None => format!("the row has places 0 to {}", self.places.len() - 1),
        };
        let index = Number(index);
        Err(Error::Card(format!("index is {index}, but {problem}; take a face-up card")))
    }

    /// Each place, and whether its run has had an odd number of `1`s up to and including it.
    fn parities(self) -> impl Iterator<Item = (usize, u8, bool)> {
        let mut odd = false;
        self.places.iter().enumerate().map(move |(index, &place)| {
            odd = place != EMPTY && odd ^ (place == UP);
            (index, place, odd)
        })
    }
}

fn not_a_card(places: &[u8], index: usize) -> Error {
    let rest = String::from_utf8_lossy(&places[index..places.len().min(index + 4)]);
    let found: String = rest.chars().take(1).collect();
    Error::Card(format!(
        "cards has {} at index {index}, but a row holds only 0, 1 and .",
        Quoted(&found)
    ))
}
