//! Reading the rungs of each row, once the columns of the lines are known.

use super::row::TextLine;
use crate::board::Board;
use crate::error::{Int, PictureFault, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits;
use crate::text::glyph::{BLANK, FAINT, Glyph, LEFT_ARM, LINE, MARK, RIGHT_ARM, RUNG};

pub fn read_rungs<'a>(rows: impl Iterator<Item = TextLine<'a>>, lines: &[usize]) -> Result<Board> {
    let mut board = Board::bare(lines.len() as Int, 0)?;
    let mut glyphs = Vec::new();
    let mut cancel = CancelCheck::new();
    for row in rows {
        row.read_into(&mut glyphs, &mut cancel)?;
        check_lines(row, &glyphs, lines)?;
        for (line, pair) in (0..).zip(lines.windows(2)) {
            cancel.after(1)?;
            match has_rung(glyphs[pair[0]], &glyphs[pair[0] + 1..pair[1]], glyphs[pair[1]]) {
                Some(true) => board.rungs.append(line, board.height)?,
                Some(false) => {}
                None => return Err(row.error(pair[0] + 1, PictureFault::BrokenRung)),
            }
        }
        board.height =
            limits::size("height", Int::from(board.height) + 1, 0, limits::HEIGHT)? as u32;
    }
    Ok(board)
}

/// Checks that the row has every line, and nothing that sticks out past the outer ones.
#[inline]
fn check_lines(row: TextLine, glyphs: &[Glyph], lines: &[usize]) -> Result<()> {
    let missing =
        |&&column: &&usize| glyphs.get(column).is_none_or(|glyph| glyph & (LINE | MARK) == 0);
    if let Some(&column) = lines.iter().find(missing) {
        return Err(row.error(column, PictureFault::MissingLine));
    }
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let on_the_left = glyphs[..first].iter().position(|&glyph| glyph != BLANK);
    let after = glyphs[last + 1..].iter().find(|&&glyph| glyph != 0);
    let on_the_right = glyphs[last] & RIGHT_ARM != 0 || after.is_some_and(|&glyph| glyph != BLANK);
    on_the_left
        .or((glyphs[first] & LEFT_ARM != 0).then_some(first))
        .or(on_the_right.then_some(last + 1))
        .map_or(Ok(()), |column| Err(row.error(column, PictureFault::RungOffBoard)))
}

/// Whether a rung fills the gap between two lines, or `None` if only part of one does.
#[inline]
fn has_rung(left: Glyph, gap: &[Glyph], right: Glyph) -> Option<bool> {
    let arms = (left & RIGHT_ARM != 0, right & LEFT_ARM != 0);
    match gap.iter().fold(0, |seen, glyph| seen | glyph) {
        BLANK => (arms == (false, false)).then_some(false),
        // Box drawing needs no gap, since the arms of `├┤` are the rung.
        0 => (arms.0 == arms.1 && (left | right) & (MARK | FAINT) == 0).then_some(arms.0),
        seen => (seen & !(RUNG | MARK) == 0).then_some(true),
    }
}
