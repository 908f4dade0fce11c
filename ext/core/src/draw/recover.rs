//! Finding the description of a draw that was stored without one, from its seed and its results.

use std::collections::HashSet;
use std::sync::Arc;

use super::finished::Draw;
use super::seed::Seed;
use super::spec::{DrawOptions, DrawSpec};
use super::stakes::{StakeOptions, TeamOption};
use crate::board::labels::Labels;
use crate::error::{DrawError, Error, Field, Int, Result};
use crate::support::memory::try_from_fn;

const USUAL_BLANK: &str = "-";

impl Draw {
    /// `prizes` has the prize of each of `names`, and then those that were left over.
    pub fn recover(seed: &str, names: &Labels, prizes: &Labels) -> Result<Self> {
        let teams = prizes.iter().take(1000).collect::<HashSet<_>>().len() as Int;
        let (listed, blank) = prizes_as_listed(seed, prizes)?;
        let order = StakeOptions::default;
        let guesses = [
            order(),
            StakeOptions { exchange: true, ..order() },
            StakeOptions { teams: Some(TeamOption::Count(teams)), ..order() },
            StakeOptions { prizes: Some(listed), ..order() },
        ];
        for stakes in guesses {
            let (names, blank) = (names.try_clone()?, blank.into());
            let spec =
                match DrawSpec::new(&DrawOptions { names, stakes, blank, ..Default::default() }) {
                    Err(Error::Draw(_)) => continue,
                    spec => spec?,
                };
            let draw = Draw::new(Arc::new(spec), Seed::new(seed)?)?;
            if draw.results().map(|(_, prize)| prize).chain(draw.left_over()).eq(prizes.iter()) {
                return Ok(draw);
            }
        }
        Err(DrawError::NotFromSeed.into())
    }
}

/// Undoes the seed's shuffle, and splits off the blanks. One that reads like a prize stays a prize.
fn prizes_as_listed<'a>(seed: &str, prizes: &'a Labels) -> Result<(Labels, &'a str)> {
    let goals = Seed::new(seed)?.numbers("goals").shuffled(prizes.count())?;
    let mut listed = try_from_fn(prizes.count(), |_| "")?;
    for (&goal, prize) in goals.iter().zip(prizes.iter()) {
        listed[goal as usize] = prize;
    }
    let blank = listed.last().copied().filter(|last| last.trim().is_empty()).unwrap_or(USUAL_BLANK);
    while listed.len() > 1 && listed.last() == Some(&blank) {
        listed.pop();
    }
    Ok((Labels::new(Field::draw("prizes"), listed)?, blank))
}
