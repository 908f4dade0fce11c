//! What `Amidakuji::Board` calls.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use amidakuji_core::Error as CoreError;
use amidakuji_core::{
    Board, Line, Paths, Style, check_count, check_destinations, has_picture, push,
};
use magnus::typed_data::Obj;
use magnus::value::ReprValue;
use magnus::{Ruby, Symbol, Value};

use crate::draw::read_seed;
use crate::failure::Result;
use crate::handle::{Handle, board_in, wrap};
use crate::input::{self, integer, optional};
use crate::output;
use crate::rungs::read_board;
use crate::text::with_str;
use crate::work::work;

/// Roughly the work of one pass over a board's memory.
#[inline]
pub fn steps(board: &Board) -> usize {
    board.bytes() / 8
}

pub fn new(ruby: &Ruby, [width, height, rungs, top, bottom]: [Value; 5]) -> Result<Obj<Handle>> {
    let board = read_board(ruby, [width, height, rungs])?;
    let top = optional(top, |top| input::labels(ruby, "top_labels", top, CoreError::Board))?;
    let bottom =
        optional(bottom, |end| input::labels(ruby, "bottom_labels", end, CoreError::Board))?;
    wrap(ruby, board.with_labels(top, bottom)?)
}

pub fn parse(ruby: &Ruby, [text]: [Value; 1]) -> Result<Obj<Handle>> {
    wrap(ruby, with_str(ruby, "text", text, CoreError::Text, Board::parse)?)
}

pub fn is_picture(ruby: &Ruby, [text]: [Value; 1]) -> Result<bool> {
    with_str(ruby, "text", text, CoreError::Text, has_picture)
}

pub fn design(ruby: &Ruby, [destinations]: [Value; 1]) -> Result<Obj<Handle>> {
    let list = input::array("destinations", destinations)?;
    check_destinations(list.len())?;
    let mut goals = Vec::new();
    input::each(ruby, list, |position, goal| {
        Ok(push(&mut goals, integer(format_args!("destinations[{position}]"), goal)?)?)
    })?;
    wrap(ruby, work(goals.len().saturating_pow(2), || Board::for_destinations(&goals))?)
}

pub fn fair(ruby: &Ruby, [width, seed]: [Value; 2]) -> Result<Obj<Handle>> {
    let (width, seed) = (integer("width", width)?, read_seed(ruby, seed)?);
    wrap(ruby, work(stirring_steps(width), || Board::fair(width, &seed))?)
}

/// Roughly the work of building a fair board.
pub fn stirring_steps(width: i128) -> usize {
    (width.clamp(0, 1000) as usize).pow(2) * 200
}

pub fn traditional(ruby: &Ruby, [width, rungs, seed]: [Value; 3]) -> Result<Obj<Handle>> {
    let (width, rungs) = (integer("width", width)?, integer("rungs", rungs)?);
    let seed = read_seed(ruby, seed)?;
    let steps = rungs.saturating_mul(16).try_into().unwrap_or(0);
    wrap(ruby, work(steps, || Board::traditional(width, rungs, &seed))?)
}

pub fn add_rung(ruby: &Ruby, [board, line, row]: [Value; 3]) -> Result<Obj<Handle>> {
    let (board, line, row) = (board_in(&board)?, integer("line", line)?, integer("row", row)?);
    wrap(ruby, work(steps(board), || board.add_rung(line, row))?)
}

pub fn width(_: &Ruby, [board]: [Value; 1]) -> Result<u32> {
    Ok(board_in(&board)?.width())
}

pub fn height(_: &Ruby, [board]: [Value; 1]) -> Result<u32> {
    Ok(board_in(&board)?.height())
}

pub fn rungs(ruby: &Ruby, [board]: [Value; 1]) -> Result<Value> {
    let board = board_in(&board)?;
    output::array(ruby, board.rung_count(), board.rungs(), |[line, row]| (line, row))
}

pub fn rung_count(_: &Ruby, [board]: [Value; 1]) -> Result<usize> {
    Ok(board_in(&board)?.rung_count())
}

pub fn top_labels(ruby: &Ruby, [board]: [Value; 1]) -> Result<Option<Value>> {
    board_in(&board)?.top_labels().map(|labels| output::labels(ruby, labels)).transpose()
}

pub fn bottom_labels(ruby: &Ruby, [board]: [Value; 1]) -> Result<Option<Value>> {
    board_in(&board)?.bottom_labels().map(|labels| output::labels(ruby, labels)).transpose()
}

pub fn equal(_: &Ruby, [board, other]: [Value; 2]) -> Result<bool> {
    let (board, other) = (board_in(&board)?, board_in(&other)?);
    work(steps(board), || Ok(board == other))
}

pub fn hash(_: &Ruby, [board]: [Value; 1]) -> Result<i64> {
    let board = board_in(&board)?;
    let hash =
        work(steps(board), || Ok(BuildHasherDefault::<DefaultHasher>::new().hash_one(board)))?;
    Ok(hash as i64 >> 2)
}

pub fn solve(_: &Ruby, [board, start]: [Value; 2]) -> Result<u32> {
    let board = board_in(&board)?;
    let start = input::line(board, "start", start)?;
    Ok(work(steps(board), || board.solve(start))?.number())
}

pub fn start_for(_: &Ruby, [board, goal]: [Value; 2]) -> Result<u32> {
    let board = board_in(&board)?;
    let goal = input::line(board, "goal", goal)?;
    Ok(work(steps(board), || board.start_for(goal))?.number())
}

pub fn destinations(ruby: &Ruby, [board, repeat]: [Value; 2]) -> Result<Value> {
    let (board, repeat) = (board_in(&board)?, integer("repeat", repeat)?);
    let goals = work(steps(board) * 4 + board.width() as usize * 4, || board.destinations(repeat))?;
    output::array(ruby, goals.len(), goals.into_iter(), Line::number)
}

pub fn path(ruby: &Ruby, [board, start]: [Value; 2]) -> Result<Value> {
    let board = board_in(&board)?;
    let lines = board.path(input::line(board, "start", start)?)?;
    output::array(ruby, board.height() as usize + 1, lines, Line::number)
}

pub fn render(_: &Ruby, [board, format, style @ ..]: [Value; 7]) -> Result<Value> {
    let board = board_in(&board)?;
    let (format, style) = (input::symbol("format", format)?, read_style(board, style)?);
    output::picture(&work(steps(board) * 64, || board.picture(&format, style))?)
}

pub fn marks(_: &Ruby, [board, style @ ..]: [Value; 6]) -> Result<u64> {
    let board = board_in(&board)?;
    let style = read_style(board, style)?;
    work(steps(board) * 8, || board.marks(style))
}

fn read_style(board: &Board, [start, hide, color, columns, marks]: [Value; 5]) -> Result<Style> {
    let all =
        Symbol::from_value(start).is_some_and(|name| name.name().is_ok_and(|name| name == "all"));
    let paths = match start {
        _ if all => Paths::All,
        _ if start.is_nil() => Paths::None,
        _ => Paths::From(input::line(board, "start", start)?),
    };
    let count =
        |name, value| optional(value, |value| Ok(check_count(name, integer(name, value)?)?));
    Ok(Style {
        paths,
        hide: input::flag("hide", hide)?,
        color: input::flag("color", color)?,
        columns: count("columns", columns)?,
        marks: count("marks", marks)?,
        lower_case: false,
    })
}
