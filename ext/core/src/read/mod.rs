//! Reading a picture as people type it. What could be read in two ways is refused, never guessed.
//!
//! The rows are the lines of text from the first to the last that is surely a row. One pass over
//! them finds the columns of the lines, and a second reads the rungs.

mod columns;
mod glyph;
mod heading;
mod row;
mod rungs;

pub(crate) use heading::could_pass_for_a_row;

use crate::board::Board;
use crate::error::{Error, Int, Result};
use crate::labels::{Labels, count_numbering};
use crate::render::Heading;
use crate::stop::Pace;
use columns::Survey;
use glyph::{Font, is_row};
use row::Source;

/// Whether any line of `text` is surely a row of a board.
pub fn has_picture(text: &str) -> Result<bool> {
    Ok(Page::find(text, Font::Western)?.is_some())
}

impl Board {
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let read = |font| Page::find(text, font)?.map_or_else(|| numbers_alone(text), Page::read);
        match read(Font::Western) {
            Err(error @ Error::Parse { .. }) if !text.is_ascii() => match read(Font::EastAsian) {
                Err(Error::Parse { .. }) => Err(error),
                result => result,
            },
            result => result,
        }
    }
}

/// Where the picture lies in a text.
struct Page<'a> {
    above: Option<Source<'a>>,
    first: Source<'a>,
    /// The text from the first row on.
    rest: &'a str,
    height: usize,
    below: Option<Source<'a>>,
    /// The first row that follows something else, if rows do not all stand together.
    apart: Option<Source<'a>>,
}

impl<'a> Page<'a> {
    fn find(text: &'a str, font: Font) -> Result<Option<Self>> {
        let mut page: Option<Page> = None;
        let (mut previous, mut offset) = (None, 0);
        let mut pace = Pace::new();
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            pace.spend(line.len())?;
            let source = Source { text: line.trim_end(), number, font };
            match (&mut page, is_row(line)) {
                (None, false) => {}
                (None, true) => {
                    let (above, rest) = (previous, &text[offset..]);
                    page = Some(Page {
                        above,
                        first: source,
                        rest,
                        height: 1,
                        below: None,
                        apart: None,
                    });
                }
                (Some(page), false) => page.below = page.below.or(Some(source)),
                (Some(page), true) => {
                    page.apart = page.apart.or(page.below.take());
                    page.below = None;
                    page.height = number - page.first.number + 1;
                }
            }
            (previous, offset) = (Some(source), offset + line.len());
        }
        Ok(page)
    }

    fn rows(&self) -> impl Iterator<Item = Source<'a>> + use<'a> {
        let first = self.first;
        let lines = self.rest.split('\n').take(self.height).zip(first.number..);
        lines.map(move |(text, number)| Source { text: text.trim_end(), number, ..first })
    }

    fn read(self) -> Result<Board> {
        if let Some(source) =
            self.apart.filter(|source| !source.text.trim().starts_with(['x', 'X', '+']))
        {
            let problem = "this is no row of a board, but there are rows above and below it: \
                           give one whole picture";
            return Err(source.error(source.text.len() - source.text.trim_start().len(), problem));
        }
        let survey = Survey::new(self.rows())?;
        let mut lines = survey.lines()?;
        if lines.is_empty() {
            return Err(self.first.error(0, "this row has no lines"));
        }
        if let Some(column) = survey.doubt(&lines) {
            lines = self.settle(&survey, &lines)?.ok_or_else(|| {
                let problem = "the marks could hide a line here: draw it, or number the lines";
                self.first.error(column, problem)
            })?;
        }
        let board = rungs::read_rungs(self.rows(), &lines)?;
        let [top, bottom] = self.labels(&lines)?;
        board.with_labels(top, bottom)
    }

    fn labels(&self, lines: &[usize]) -> Result<[Option<Labels>; 2]> {
        let read =
            |source: Option<Source>| source.map_or(Ok(None), |s| heading::read_labels(s, lines));
        Ok([read(self.above)?, read(self.below)?])
    }

    /// Where marks may hide lines, an even spacing is taken if it is the only one, or the only one
    /// at which the labels stand just as this crate would draw them.
    fn settle(&self, survey: &Survey, known: &[usize]) -> Result<Option<Vec<usize>>> {
        let only_one = survey.even_spacings(known).nth(1).is_none();
        let mut found = None;
        for lines in survey.even_spacings(known) {
            let lines = lines?;
            if (only_one || self.is_drawn_at(&lines)) && found.replace(lines).is_some() {
                return Ok(None);
            }
        }
        Ok(found)
    }

    fn is_drawn_at(&self, lines: &[usize]) -> bool {
        let Ok(labels) = self.labels(lines) else { return false };
        let numbered = |source: Option<Source>| {
            source.is_some_and(|s| count_numbering(s.text.split_whitespace()) == lines.len())
        };
        let headings = [&labels[0], &labels[1]].map(|labels| Heading::new(labels.as_ref()));
        labels.iter().all(Option::is_none) && (numbered(self.above) || numbered(self.below))
            || labels.iter().any(Option::is_some)
                && Heading::pitch(headings, lines.len() as u32) == lines[1] - lines[0]
    }
}

/// A board of height 0 is its row of numbers, twice.
fn numbers_alone(text: &str) -> Result<Board> {
    let mut pace = Pace::new();
    for (top, bottom) in text.lines().zip(text.lines().skip(1)) {
        pace.spend(top.len() + 1)?;
        let width = count_numbering(top.split_whitespace());
        if width > 0 && top.trim() == bottom.trim() && top.split_whitespace().nth(width).is_none() {
            return Board::bare(width as Int, 0);
        }
    }
    Err(Error::NoPicture)
}
