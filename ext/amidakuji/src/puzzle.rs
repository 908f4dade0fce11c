//! The challenge's three functions. Their board lives for one call and never becomes an object.

use amidakuji_core::Style;
use magnus::{Ruby, Value};

use crate::board::steps;
use crate::failure::Result;
use crate::rungs::read_board;
use crate::work::work;
use crate::{input, output};

pub fn solve(ruby: &Ruby, [width, height, rungs, start]: [Value; 4]) -> Result<u32> {
    let board = read_board(ruby, [width, height, rungs])?;
    let start = input::line(&board, "start_location", start)?;
    Ok(work(steps(&board), || board.solve(start))?.number())
}

pub fn picture(ruby: &Ruby, board: [Value; 3]) -> Result<Value> {
    output::picture(&read_board(ruby, board)?.picture("ascii", Style::default())?)
}

pub fn solution(ruby: &Ruby, [width, height, rungs, start]: [Value; 4]) -> Result<Value> {
    let board = read_board(ruby, [width, height, rungs])?;
    let style = Style {
        lower_case: true,
        ..Style::path_from(input::line(&board, "start_location", start)?)
    };
    output::picture(&board.picture("ascii", style)?)
}
