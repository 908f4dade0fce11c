//! Boards for the tests, and a runner that tries the same cases on every run.

#![allow(dead_code, reason = "each test file uses its own part of this")]
#![allow(clippy::unwrap_used, reason = "these are helpers of tests")]

use std::sync::Arc;

use amidakuji_core::{
    Board, BoardBuilder, DrawOptions, DrawSpec, Field, Format, Labels, Reading, Result, Scene,
};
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
        let mut board = Board::bare(self.width.into(), self.height.into())?;
        let mut builder = BoardBuilder::new(&mut board, self.rungs.len())?;
        builder.extend(self.rungs.iter().map(|&[line, row]| (line.into(), row.into())))?;
        builder.finish()?;
        Ok(board)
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
    Labels::new(Field::board("labels"), texts)
}

/// The picture, which must be just as large as it was measured to be.
pub fn picture(board: &Board, format: Format) -> Result<String> {
    let picture = format.picture(Scene::of_board(board, None))?;
    let text = picture.to_text()?;
    assert_eq!(picture.size()?, text.len());
    Ok(text)
}

pub fn parse(text: &str) -> Result<Board> {
    Ok(Reading::of(text)?.board)
}

pub fn goals(board: &Board, repeat: i128) -> Result<Vec<u32>> {
    Ok(board.destinations(repeat)?.iter().map(|goal| goal.number()).collect())
}

/// A draw among `P1`, `P2` and so on.
pub fn try_spec(people: usize, options: DrawOptions) -> Result<Arc<DrawSpec>> {
    let names = Labels::new(Field::draw("names"), (1..=people).map(|number| format!("P{number}")))?;
    DrawSpec::new(&DrawOptions { names: names.into(), ..options }).map(Arc::new)
}

pub fn spec(people: usize, options: DrawOptions) -> Arc<DrawSpec> {
    try_spec(people, options).unwrap()
}
