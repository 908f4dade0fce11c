//! `Native::Puzzle`: the challenge's three functions. Their board lives on the stack for one call.

use amidakuji_core::ChallengePicture;
use magnus::{Error, Module, Object, RModule, Value, function};

use crate::convert::args;
use crate::convert::output;
use crate::convert::rungs::add_rungs;
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("Puzzle")?;
    module.define_singleton_method("solve", function!(solve, 4))?;
    module.define_singleton_method("picture", function!(picture, 3))?;
    module.define_singleton_method("solution", function!(solution, 4))
}

fn solve(width: Value, height: Value, rungs: Value, start: Value) -> Result<u32> {
    guard(|| {
        let mut board = args::dimensions(width, height)?.bare_board();
        add_rungs(&mut board, rungs)?;
        let start = args::line("start_location", start, board.width())?;
        Ok(compute(
            #[inline(always)]
            || board.solve(start),
        )?
        .number())
    })
}

fn picture(width: Value, height: Value, rungs: Value) -> Result<Value> {
    guard(|| draw(width, height, rungs, None))
}

fn solution(width: Value, height: Value, rungs: Value, start: Value) -> Result<Value> {
    guard(|| draw(width, height, rungs, Some(start)))
}

fn draw(width: Value, height: Value, rungs: Value, start: Option<Value>) -> Result<Value> {
    let mut board = args::dimensions(width, height)?.bare_board();
    add_rungs(&mut board, rungs)?;
    let start = start.map(|start| args::line("start_location", start, board.width()));
    let picture = ChallengePicture::new(&board, start.transpose()?);
    output::drawn_on_spaces(picture.size()?, |text| picture.draw(text))
}
