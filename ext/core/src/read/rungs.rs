//! Reading the rungs of each row, once the columns of the lines are known.

use super::glyph::{BLANK, Cell, FAINT, LEFT_ARM, LINE, MARK, RIGHT_ARM, RUNG};
use super::row::Source;
use crate::board::Board;
use crate::error::{Int, Result};
use crate::limits;
use crate::stop::Pace;

pub fn read_rungs<'a>(rows: impl Iterator<Item = Source<'a>>, lines: &[usize]) -> Result<Board> {
    let mut board = Board::bare(lines.len() as Int, 0)?;
    let mut cells = Vec::new();
    let mut pace = Pace::new();
    for row in rows {
        row.read_into(&mut cells, &mut pace)?;
        check_lines(row, &cells, lines)?;
        for (line, pair) in (0..).zip(lines.windows(2)) {
            pace.spend(1)?;
            match has_rung(cells[pair[0]], &cells[pair[0] + 1..pair[1]], cells[pair[1]]) {
                Some(true) => board.rungs.append(line, board.height)?,
                Some(false) => {}
                None => {
                    let problem = "this rung does not reach both lines: finish it or erase it";
                    return Err(row.error(pair[0] + 1, problem));
                }
            }
        }
        board.height =
            limits::size("height", Int::from(board.height) + 1, 0, limits::HEIGHT)? as u32;
    }
    Ok(board)
}

/// Checks that the row has every line, and nothing that sticks out past the outer ones.
#[inline]
fn check_lines(row: Source, cells: &[Cell], lines: &[usize]) -> Result<()> {
    let missing =
        |&&column: &&usize| cells.get(column).is_none_or(|cell| cell & (LINE | MARK) == 0);
    if let Some(&column) = lines.iter().find(missing) {
        let problem = "this row has no line here, but another has: \
                       put each row's lines in the same columns";
        return Err(row.error(column, problem));
    }
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let on_the_left = cells[..first].iter().position(|&cell| cell != BLANK);
    let after = cells[last + 1..].iter().find(|&&cell| cell != 0);
    let on_the_right = cells[last] & RIGHT_ARM != 0 || after.is_some_and(|&cell| cell != BLANK);
    on_the_left
        .or((cells[first] & LEFT_ARM != 0).then_some(first))
        .or(on_the_right.then_some(last + 1))
        .map_or(Ok(()), |column| Err(row.error(column, "this rung leads off the board: erase it")))
}

/// Whether a rung fills the gap between two lines, or `None` if only part of one does.
#[inline]
fn has_rung(left: Cell, gap: &[Cell], right: Cell) -> Option<bool> {
    let arms = (left & RIGHT_ARM != 0, right & LEFT_ARM != 0);
    match gap.iter().fold(0, |seen, cell| seen | cell) {
        BLANK => (arms == (false, false)).then_some(false),
        // Box drawing needs no gap, since the arms of `├┤` are the rung.
        0 => (arms.0 == arms.1 && (left | right) & (MARK | FAINT) == 0).then_some(arms.0),
        seen => (seen & !(RUNG | MARK) == 0).then_some(true),
    }
}
