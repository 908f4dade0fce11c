//! Boards for the tests, and a runner that tries the same cases on every run.

#![allow(dead_code, reason = "each test file uses its own part of this")]

use amidakuji_core::{Board, BoardBuilder, Error, Labels, Result, Style};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub width: u32,
    pub height: u32,
    pub rungs: Vec<[u32; 2]>,
}

impl Plan {
    pub fn build(&self) -> Result<Board> {
        let mut builder =
            BoardBuilder::new(self.width.into(), self.height.into(), self.rungs.len())?;
        builder.extend(self.rungs.iter().map(|&[line, row]| (line.into(), row.into())))?;
        builder.finish()
    }
}

/// From no rungs to so many that most touch, in any order and with repeats.
pub fn plans(width: u32, height: u32) -> impl Strategy<Value = Plan> {
    (1..=width, 0..=height).prop_flat_map(|(width, height)| {
        let rung = (1..width.max(2), 1..=height.max(1)).prop_map(|(line, row)| [line, row]);
        let most = 3 * ((width - 1) * height) as usize;
        prop::collection::vec(rung, 0..=most).prop_map(move |rungs| Plan { width, height, rungs })
    })
}

pub fn labels(texts: &[impl AsRef<str>]) -> Result<Labels> {
    let mut labels = Labels::default();
    texts.iter().try_for_each(|text| labels.push("labels", text.as_ref(), Error::Board))?;
    Ok(labels)
}

pub fn picture(board: &Board, format: &str, style: Style) -> Result<String> {
    board.picture(format, style)?.to_text()
}

pub fn goals(board: &Board, repeat: i128) -> Result<Vec<u32>> {
    Ok(board.destinations(repeat)?.iter().map(|goal| goal.number()).collect())
}
