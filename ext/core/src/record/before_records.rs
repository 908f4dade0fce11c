//! Finding the description of a draw that was stored without one, from its seed and its results.

use std::collections::HashSet;
use std::sync::Arc;

use crate::board::Board;
use crate::board::labels::Labels;
use crate::draw::chance::seed::Seed;
use crate::draw::finished::Draw;
use crate::draw::spec::Spec;
use crate::draw::terms::{Teams, Terms};
use crate::error::{DrawError, Error, Field, Int, Result};

const USUAL_BLANK: &str = "-";

/// Ruby's first dumps hold the seed and the board.
pub fn recover_from_board(seed: &str, board: &Board) -> Result<Draw> {
    let (top, bottom) =
        board.top_labels().zip(board.bottom_labels()).ok_or(DrawError::NotFromSeed)?;
    let names = Labels::new(Field::draw("names"), top.iter().filter(|name| !name.is_empty()))?;
    let prizes = board.destinations(1)?.into_iter().map(|goal| &bottom[goal.0 as usize]);
    recover(seed, names, &Labels::new(Field::draw("prizes"), prizes)?)
}

/// `prizes` has the prize of each of `names`, and then those that were left over.
pub(super) fn recover(seed: &str, names: Labels, prizes: &Labels) -> Result<Draw> {
    let teams = prizes.iter().take(1000).collect::<HashSet<_>>().len() as Int;
    let (listed, blank) = prizes_as_listed(seed, prizes)?;
    let order = Terms { names: names.into(), blank: blank.into(), ..Terms::default() };
    let guesses = [
        order.clone(),
        Terms { exchange: true, ..order.clone() },
        Terms { teams: Some(Teams::Count(teams)), ..order.clone() },
        Terms { prizes: Some(listed.into()), ..order },
    ];
    for options in guesses {
        let spec = match Spec::new(&options) {
            Err(Error::Draw(_)) => continue,
            spec => spec?,
        };
        let draw = Draw::new(Arc::new(spec), Seed::new(seed)?)?;
        if draw
            .results()
            .map(|(_, prize)| prize)
            .chain(draw.outcome().left_over())
            .eq(prizes.iter())
        {
            return Ok(draw);
        }
    }
    Err(DrawError::NotFromSeed.into())
}

/// Undoes the seed's shuffle, and splits off the blanks. One that reads like a prize stays a prize.
fn prizes_as_listed<'a>(seed: &str, prizes: &'a Labels) -> Result<(Labels, &'a str)> {
    let goals = Seed::new(seed)?.numbers("goals").shuffled(prizes.count())?;
    let mut listed = vec![""; prizes.count()];
    for (&goal, prize) in goals.iter().zip(prizes.iter()) {
        listed[goal as usize] = prize;
    }
    let blank = listed.last().copied().filter(|last| last.trim().is_empty()).unwrap_or(USUAL_BLANK);
    while listed.len() > 1 && listed.last() == Some(&blank) {
        listed.pop();
    }
    Ok((Labels::new(Field::draw("prizes"), listed)?, blank))
}
