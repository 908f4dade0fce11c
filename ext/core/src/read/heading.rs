//! Reading the line of text just above or below the rows. It holds labels, or else a title.

use super::glyph::{BLANK, Font, LINE, MARK, OTHER, glyph, is_bar, is_row};
use super::row::Source;
use super::words::{Piece, aligned, phrases, words};
use crate::error::{Error, Result};
use crate::labels::{Labels, count_numbering};
use crate::render::Heading;
use crate::stop::Pace;

pub type Ends<T> = [Option<T>; 2];

/// Whether these labels, written bare, would be taken for a row or would lose their columns.
pub fn needs_quotes(labels: &Labels) -> bool {
    let misleading = |c| is_bar(glyph(c)) || Font::Western.advance(c, 0) == 0;
    is_row(labels.joined()) || labels.iter().any(|label| label.trim().starts_with(misleading))
}

/// The count, if the text is 1, 2, 3... and nothing else.
pub fn numbering(text: &str) -> Option<usize> {
    let mut words = text.split_whitespace();
    let count = count_numbering(words.clone());
    (count > 0 && words.nth(count).is_none()).then_some(count)
}

/// The labels, if both headings stand just as this crate draws them. Then nothing is in doubt.
pub fn as_drawn(sources: Ends<Source>, lines: &[usize]) -> Result<Option<Ends<Labels>>> {
    let mut ends = [None, None];
    for (source, end) in sources.into_iter().zip(&mut ends) {
        let Some(source) = source.filter(|source| !source.text.is_empty()) else { return Ok(None) };
        if numbering(source.text) == Some(lines.len()) {
            continue;
        }
        let Some(pieces) = aligned(&words(source)?, lines)? else { return Ok(None) };
        if pieces.iter().any(|piece| piece.of(source.text).contains("  ")) {
            return Ok(None);
        }
        let unquote: Unwrap = |label| label.strip_prefix('"')?.strip_suffix('"');
        *end = collect(source, &pieces, unquote)?.ok().filter(needs_quotes);
        if end.is_none() {
            let bare = collect(source, &pieces, |label| Some(label))?;
            *end = bare.ok().filter(|bare| !needs_quotes(bare));
        }
        if end.is_none() {
            return Ok(None);
        }
    }
    let pitch =
        Heading::pitch(ends.each_ref().map(|end| Heading::new(end.as_ref())), lines.len() as u32);
    Ok(lines.windows(2).all(|pair| pair[1] - pair[0] == pitch).then_some(ends))
}

/// The labels that someone typed, or `None` for the lines' numbers, a title or any other text.
pub fn as_typed(source: Source, lines: &[usize]) -> Result<Option<Labels>> {
    let numbers = count_numbering(source.text.split_whitespace());
    if numbers == lines.len() || source.text.trim_start().starts_with("```") {
        return Ok(None);
    }
    let words = words(source)?;
    check_is_no_row(source, &words, lines)?;
    if numbers > 2 && numbers == words.len() {
        let problem = format!("there are {numbers} numbers here, but {} lines", lines.len());
        return Err(source.error(words[0].columns.start, problem));
    }
    // Puzzle sites put the size of the picture above it.
    let is_number = |word: &Piece| word.of(source.text).parse::<u64>().is_ok();
    if words.len() == 2 && lines.len() != 2 && words.iter().all(is_number) {
        return Ok(None);
    }
    let Some(pieces) = share_out(source, words, lines)? else { return Ok(None) };
    collect(source, &pieces, |label| Some(label))?.map(Some)
}

/// Goes by where the words begin if that is clear, else one word or one phrase to a line.
fn share_out(source: Source, words: Vec<Piece>, lines: &[usize]) -> Result<Option<Vec<Piece>>> {
    // Past the last line, two spaces or an arrow end the last label and begin a note.
    let opens_note = |pair: &[Piece]| {
        pair[0].columns.end > lines[lines.len() - 1]
            && (pair[0].spaces_before(&pair[1]) > 1
                || pair[1].of(source.text).starts_with(['<', '←']))
    };
    let before_note = words.windows(2).position(opens_note).map_or(words.len(), |last| last + 1);
    let aligned = aligned(&words[..before_note], lines)?;
    let filled = aligned.iter().flatten().filter(|piece| !piece.bytes.is_empty()).count();
    let phrases = phrases(&words)?;
    Ok(if filled == lines.len() || filled > 1 && filled == phrases.len() {
        aligned
    } else {
        let by_count = [words, phrases].into_iter().find(|pieces| pieces.len() == lines.len());
        by_count.or(aligned.filter(|_| filled > 1))
    })
}

type Unwrap = fn(&str) -> Option<&str>;

/// The inner error is a piece that is no label. The outer one is a lack of memory, or a stop.
fn collect(source: Source, pieces: &[Piece], unwrap: Unwrap) -> Result<Result<Labels>> {
    let mut labels = Labels::default();
    let mut pace = Pace::new();
    for piece in pieces {
        pace.spend(8)?;
        let Some(label) = unwrap(piece.of(source.text)) else { return Ok(Err(Error::NoPicture)) };
        match labels.push("labels", label, Error::Board) {
            Err(Error::Board(problem) | Error::Limit(problem)) => {
                return Ok(Err(source.error(piece.columns.start, problem)));
            }
            other => other?,
        }
    }
    Ok(Ok(labels))
}

/// A row with a slip of the finger in it must not be dropped as a title.
fn check_is_no_row(source: Source, words: &[Piece], lines: &[usize]) -> Result<()> {
    let looks_drawn = |word: &Piece| {
        let cells = || word.of(source.text).chars().map(glyph);
        let on_lines = || {
            let placed = cells().zip(word.columns.clone());
            placed.filter(|(_, column)| lines.binary_search(column).is_ok()).map(|(cell, _)| cell)
        };
        on_lines().any(is_bar)
            || cells().all(|cell| cell & (BLANK | OTHER) == 0)
                && on_lines().filter(|cell| cell & (LINE | MARK) != 0).count() > 1
    };
    if words.iter().any(looks_drawn) {
        let problem =
            "this could be labels or a row of the board: mend the row, or quote the labels";
        return Err(source.error(words[0].columns.start, problem));
    }
    Ok(())
}
