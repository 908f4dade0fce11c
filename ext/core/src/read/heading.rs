//! Reading the line of text just above or below the rows. It holds labels, or else a title.

use unicode_segmentation::UnicodeSegmentation;

use super::glyph::{BLANK, Font, LINE, MARK, OTHER, glyph, is_bar, is_row};
use super::row::Source;
use crate::error::{Error, Result};
use crate::labels::{Labels, count_numbering, display_width};
use crate::memory::{push, tabulate, with_room};
use crate::stop::Pace;

/// Whether these labels, written in a row, would be taken for a row of the board.
pub fn could_pass_for_a_row(labels: &Labels) -> bool {
    let opens_with_a_bar = |label: &str| {
        let first = label.trim().chars().find(|&c| Font::Western.advance(c, 0) > 0);
        first.is_some_and(|c| is_bar(glyph(c)))
    };
    is_row(labels.joined()) || labels.iter().any(opens_with_a_bar)
}

/// A stretch of a line of text, in bytes and in columns.
#[derive(Clone, Copy, Default)]
struct Piece {
    bytes: (usize, usize),
    columns: (usize, usize),
}

impl Piece {
    fn extend(&mut self, to: Piece) {
        (self.bytes.1, self.columns.1) = (to.bytes.1, to.columns.1);
    }

    fn gap_before(self, next: Piece) -> usize {
        next.columns.0 - self.columns.1
    }

    fn of(self, text: &str) -> &str {
        &text[self.bytes.0..self.bytes.1]
    }
}

/// The labels for `lines`, or `None` for their numbers, a title or any other text.
pub fn read_labels(source: Source, lines: &[usize]) -> Result<Option<Labels>> {
    let text = source.text;
    let numbering = count_numbering(text.split_whitespace());
    if numbering == lines.len() && lines.len() > 1
        || text.trim_start().starts_with("```") && lines.len() == 1
    {
        return Ok(None);
    }
    let mut words = words(source)?;
    check_is_no_row(source, &words, lines)?;
    drop_note(text, &mut words, lines);
    let all_numbers = words.iter().all(|word| word.of(text).parse::<u64>().is_ok());
    if numbering > 2 && numbering == words.len() && numbering != lines.len() {
        let problem = format!("there are {numbering} numbers here, but {} lines", lines.len());
        return Err(source.error(words[0].columns.0, problem));
    }
    if all_numbers && words.len() == 2 && lines.len() != 2 {
        return Ok(None); // The size of the picture, as puzzle sites give it.
    }
    let Some(pieces) = split(words, lines)? else { return Ok(None) };

    let labels = collect(source, &pieces, |label| Some(label))?;
    let unquoted = collect(source, &pieces, |label| label.strip_prefix('"')?.strip_suffix('"'));
    let labels = unquoted.ok().flatten().filter(could_pass_for_a_row).or(labels);
    Ok(labels.filter(|labels| !labels.are_numbers()))
}

fn collect(
    source: Source,
    pieces: &[Piece],
    read: fn(&str) -> Option<&str>,
) -> Result<Option<Labels>> {
    let mut labels = Labels::default();
    let mut pace = Pace::new();
    for piece in pieces {
        pace.spend(8)?;
        let Some(label) = read(piece.of(source.text)) else { return Ok(None) };
        labels.push("labels", label, Error::Board).map_err(|error| match error {
            Error::Board(problem) | Error::Limit(problem) => source.error(piece.columns.0, problem),
            other => other,
        })?;
    }
    Ok(Some(labels))
}

fn words(source: Source) -> Result<Vec<Piece>> {
    let mut words: Vec<Piece> = Vec::new();
    let (mut column, mut pace) = (0, Pace::new());
    for (byte, grapheme) in source.text.grapheme_indices(true) {
        pace.spend(4)?;
        let first = grapheme.chars().next().unwrap_or(' ');
        let plain = source.font == Font::Western && first != '\t';
        let end = column
            + if plain { display_width(grapheme) } else { source.font.advance(first, column) };
        let piece = Piece { bytes: (byte, byte + grapheme.len()), columns: (column, end) };
        match words.last_mut() {
            _ if first.is_whitespace() => {}
            Some(word) if word.bytes.1 == byte => word.extend(piece),
            _ => push(&mut words, piece)?,
        }
        column = end;
    }
    Ok(words)
}

/// A row with a slip of the finger in it must not be dropped as a title.
fn check_is_no_row(source: Source, words: &[Piece], lines: &[usize]) -> Result<()> {
    for word in words {
        let text = word.of(source.text);
        let cells = || text.chars().map(glyph).zip(word.columns.0..);
        let on_line = |column| lines.binary_search(&column).is_ok();
        // Past a character of another width, counting columns by characters is no longer right.
        let reach = if text.is_ascii() { text.len() } else { 1 };
        let bar = cells().take(reach).any(|(cell, column)| is_bar(cell) && on_line(column));
        let rung = cells().all(|(cell, _)| cell & (BLANK | OTHER) == 0)
            && cells()
                .filter(|&(cell, column)| cell & (LINE | MARK) != 0 && on_line(column))
                .count()
                > 1;
        if bar || rung {
            let problem = "this could be labels or a row of the board: \
                           mend the row, or put the labels in quotes";
            return Err(source.error(words[0].columns.0, problem));
        }
    }
    Ok(())
}

/// Past the last line, two spaces or an arrow end the last label and begin a note.
fn drop_note(text: &str, words: &mut Vec<Piece>, lines: &[usize]) {
    let last = lines[lines.len() - 1];
    let widest_gap = lines.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(usize::MAX / 2);
    let opens_note = |pair: &[Piece]| {
        (last..last + widest_gap).contains(&pair[0].columns.0.max(last))
            && pair[1].columns.1 + 2 > last + widest_gap
            && pair[1].columns.0 > last
            && (pair[0].gap_before(pair[1]) > 1 || pair[1].of(text).starts_with(['<', '←']))
    };
    if words.len() != lines.len()
        && let Some(before) = words.windows(2).position(opens_note)
    {
        words.truncate(before + 1);
    }
}

/// Shares the words out among the lines: by where they begin if that is clear, else one word to
/// a line, else at each run of two spaces.
fn split(words: Vec<Piece>, lines: &[usize]) -> Result<Option<Vec<Piece>>> {
    let aligned = aligned(&words, lines)?;
    let filled = |pieces: &[Piece]| pieces.iter().filter(|piece| piece.bytes.1 > 0).count();
    let mut groups: Vec<Piece> = with_room(words.len())?;
    for &word in &words {
        match groups.last_mut() {
            Some(group) if group.gap_before(word) < 2 => group.extend(word),
            _ => groups.push(word),
        }
    }
    Ok(match aligned {
        Some(pieces) if filled(&pieces) == lines.len() => Some(pieces),
        Some(pieces) if filled(&pieces) > 1 && filled(&pieces) == groups.len() => Some(pieces),
        _ if words.len() == lines.len() => Some(words),
        _ if groups.len() == lines.len() => Some(groups),
        Some(pieces) if filled(&pieces) > 1 => Some(pieces),
        _ => None,
    })
}

/// Each label begins at its line and ends before the next. A line may have none.
fn aligned(words: &[Piece], lines: &[usize]) -> Result<Option<Vec<Piece>>> {
    let mut pieces = tabulate(lines.len(), |_| Piece::default())?;
    let mut pace = Pace::new();
    for &word in words {
        pace.spend(8)?;
        let after = lines.partition_point(|&line| line <= word.columns.0);
        if after == 0 || lines.get(after).is_some_and(|&next| word.columns.1 >= next) {
            return Ok(None);
        }
        match &mut pieces[after - 1] {
            piece if word.columns.0 == lines[after - 1] => *piece = word,
            piece if piece.bytes.1 > 0 => piece.extend(word),
            _ => return Ok(None),
        }
    }
    Ok(Some(pieces))
}
