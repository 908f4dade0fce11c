//! Finding a picture in a text, and reading it.
//!
//! The rows are the lines of text from the first to the last that is surely a row. One pass over
//! them finds the columns of the lines, and a second reads the rungs.

use super::columns::Columns;
use super::drawn_labels::{as_drawn, numbering};
use super::gaps::read_rungs;
use super::row::TextLine;
use super::typed_labels::{Meaning, Side, as_typed};
use crate::board::Board;
use crate::error::{Error, Int, Notice, ParseError, PictureFault, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::text::glyph::{Font, OTHER, glyph, is_row};

/// What a picture holds.
pub struct Reading {
    pub board: Board,
    /// One for each line of text that touches the rows and gave no labels.
    pub notices: Vec<Notice>,
}

impl Reading {
    /// Tries each font that the typist may have had. The first one's error is the likeliest.
    pub fn of(text: &str) -> Result<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let first = Reading::in_font(text, Font::Western);
        let fonts: &[Font] = match &first {
            Err(Error::Parse(_)) if text.is_ascii() => &[],
            Err(Error::Parse(error)) if is_misalignment(error) => {
                &[Font::EastAsian, Font::Proportional]
            }
            Err(Error::Parse(_)) => &[Font::EastAsian],
            _ => &[],
        };
        for &font in fonts {
            match Reading::in_font(text, font) {
                Err(Error::Parse(_)) => {}
                reading => return reading,
            }
        }
        first
    }

    fn in_font(text: &str, font: Font) -> Result<Self> {
        match FoundPicture::find(text, font)? {
            Some(picture) => picture.read(),
            None => Ok(Reading { board: numbers_alone(text)?, notices: Vec::new() }),
        }
    }
}

fn is_misalignment(error: &ParseError) -> bool {
    matches!(error, ParseError::BadPicture { fault: PictureFault::MissingLine, .. })
}

/// Whether this line of text is surely a row of a board, perhaps with a note after it.
pub fn is_picture_row(line: &str) -> bool {
    is_row(line)
}

/// Whether it is a row and nothing else, and is not indented.
pub fn is_bare_row(line: &str) -> bool {
    let is_at_margin = !line.starts_with(char::is_whitespace);
    is_at_margin && is_row(line) && line.chars().all(|c| glyph(c) != OTHER)
}

/// Where the picture lies in a text.
struct FoundPicture<'a> {
    above: Option<TextLine<'a>>,
    first: TextLine<'a>,
    /// The text from the first row on.
    rest: &'a str,
    height: usize,
    below: Option<TextLine<'a>>,
    /// The first line that is no row, but has rows above and below it.
    interruption: Option<TextLine<'a>>,
}

impl<'a> FoundPicture<'a> {
    fn find(text: &'a str, font: Font) -> Result<Option<Self>> {
        let mut found: Option<Self> = None;
        let (mut above, mut cancel) = (None, CancelCheck::new());
        for (offset, line) in TextLine::all(text, 1, font) {
            cancel.after(line.text.len() + 1)?;
            match (&mut found, is_row(line.text)) {
                (None, false) => above = Some(line),
                (None, true) => found = Some(FoundPicture::new(above, line, &text[offset..])),
                (Some(picture), false) => picture.below = picture.below.or(Some(line)),
                (Some(picture), true) => {
                    let between = picture.below.take();
                    picture.interruption = picture.interruption.or(between);
                    picture.height = line.number - picture.first.number + 1;
                }
            }
        }
        Ok(found)
    }

    fn new(above: Option<TextLine<'a>>, first: TextLine<'a>, rest: &'a str) -> Self {
        FoundPicture { above, first, rest, height: 1, below: None, interruption: None }
    }

    fn rows(&self) -> impl Iterator<Item = TextLine<'a>> + use<'a> {
        let lines = TextLine::all(self.rest, self.first.number, self.first.font);
        lines.take(self.height).map(|(_, line)| line)
    }

    fn read(self) -> Result<Reading> {
        // Between two sure rows, `X X` or `+ +` is a row as well.
        let may_be_row = |line: &TextLine| line.text.trim().starts_with(['x', 'X', '+']);
        if let Some(line) = self.interruption.filter(|line| !may_be_row(line)) {
            let indent = line.text.len() - line.text.trim_start().len();
            return Err(line.error(indent, PictureFault::TextBetweenRows));
        }
        let lines = self.find_lines()?;
        let board = read_rungs(self.rows(), &lines)?;
        let mut notices = Vec::new();
        let mut typed = |heading: Option<TextLine>, side| -> Result<_> {
            let Some(heading) = heading else { return Ok(None) };
            match as_typed(heading, side, &lines)? {
                Meaning::Labels(labels) => return Ok(Some(labels)),
                Meaning::Ignored => {
                    let text = Quoted::new(heading.text.trim());
                    notices.push(Notice::IgnoredText { line: heading.number, text });
                }
                Meaning::Nothing => {}
            }
            Ok(None)
        };
        let [top, bottom] = match as_drawn([self.above, self.below], &lines)? {
            Some(labels) => labels,
            None => [typed(self.above, Side::Above)?, typed(self.below, Side::Below)?],
        };
        Ok(Reading { board: board.with_labels(top, bottom)?, notices })
    }

    /// The column of each line.
    fn find_lines(&self) -> Result<Vec<usize>> {
        let columns = Columns::new(self.rows())?;
        let lines = columns.lines()?;
        if lines.is_empty() {
            return Err(self.first.error(0, PictureFault::NoLines));
        }
        let Some(hidden) = columns.possibly_hidden_line(&lines) else { return Ok(lines) };
        let settled = self.even_spacing(&columns, &lines)?;
        settled.ok_or_else(|| self.first.error(hidden, PictureFault::HiddenLine))
    }

    /// Where marks may hide lines, an even spacing is taken if it is the only one that the rows
    /// allow, or else the only one that the labels fit, or else the only one that the numbers fit.
    fn even_spacing(&self, columns: &Columns, known: &[usize]) -> Result<Option<Vec<usize>>> {
        let headings = [self.above, self.below];
        let counts = headings.map(|heading| numbering(heading?.text));
        let only_one_that = |fits: &dyn Fn(&[usize]) -> Result<bool>| -> Result<_> {
            let mut found = None;
            for lines in columns.even_spacings(known) {
                let lines = lines?;
                if fits(&lines)? && found.replace(lines).is_some() {
                    return Ok(None);
                }
            }
            Ok(found)
        };
        if let Some(lines) = only_one_that(&|_| Ok(true))? {
            return Ok(Some(lines));
        }
        if let Some(lines) = only_one_that(&|lines| Ok(as_drawn(headings, lines)?.is_some()))? {
            return Ok(Some(lines));
        }
        only_one_that(&|lines| Ok(counts.contains(&Some(lines.len()))))
    }
}

/// A board of height 0 is its row of numbers, twice.
fn numbers_alone(text: &str) -> Result<Board> {
    let mut cancel = CancelCheck::new();
    for (top, bottom) in text.lines().zip(text.lines().skip(1)) {
        cancel.after(top.len() + 1)?;
        if let Some(width) = numbering(top).filter(|_| top.trim() == bottom.trim()) {
            return Board::bare(width as Int, 0);
        }
    }
    Err(ParseError::NoPicture.into())
}
