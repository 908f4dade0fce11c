//! Reading a picture as people type it. What could be read in two ways is refused, never guessed.
//!
//! The rows are the lines of text from the first to the last that is surely a row. One pass over
//! them finds the columns of the lines, and a second reads the rungs.

mod columns;
mod glyph;
mod heading;
mod row;
mod rungs;
mod words;

pub(crate) use heading::needs_quotes;

use crate::board::Board;
use crate::error::{Error, Int, Result};
use crate::stop::Pace;
use columns::Survey;
use glyph::{Font, is_row};
use heading::{as_drawn, as_typed, numbering};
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
        let (mut above, mut pace) = (None, Pace::new());
        for (offset, source) in Source::all(text, 1, font) {
            pace.spend(source.text.len() + 1)?;
            match (&mut page, is_row(source.text)) {
                (None, false) => above = Some(source),
                (None, true) => {
                    let rest = &text[offset..];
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
                    if let Some(between) = page.below.take() {
                        page.apart.get_or_insert(between);
                    }
                    page.height = source.number - page.first.number + 1;
                }
            }
        }
        Ok(page)
    }

    fn rows(&self) -> impl Iterator<Item = Source<'a>> + use<'a> {
        let sources = Source::all(self.rest, self.first.number, self.first.font);
        sources.take(self.height).map(|(_, source)| source)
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
        let typed = |source: Option<Source>| source.map_or(Ok(None), |s| as_typed(s, &lines));
        let [top, bottom] = match as_drawn([self.above, self.below], &lines)? {
            Some(labels) => labels,
            None => [typed(self.above)?, typed(self.below)?],
        };
        board.with_labels(top, bottom)
    }

    /// Where marks may hide lines, an even spacing is taken if it is the only one that the rows
    /// allow, or else the only one that the labels fit, or else the only one that the numbers fit.
    fn settle(&self, survey: &Survey, known: &[usize]) -> Result<Option<Vec<usize>>> {
        let headings = [self.above, self.below];
        let counts = headings.map(|source| numbering(source?.text));
        let only = |fits: &dyn Fn(&[usize]) -> Result<bool>| -> Result<_> {
            let mut found = None;
            for lines in survey.even_spacings(known) {
                let lines = lines?;
                if fits(&lines)? && found.replace(lines).is_some() {
                    return Ok(None);
                }
            }
            Ok(found)
        };
        if let Some(lines) = only(&|_| Ok(true))? {
            return Ok(Some(lines));
        }
        if let Some(lines) = only(&|lines| Ok(as_drawn(headings, lines)?.is_some()))? {
            return Ok(Some(lines));
        }
        only(&|lines| Ok(counts.contains(&Some(lines.len()))))
    }
}

/// A board of height 0 is its row of numbers, twice.
fn numbers_alone(text: &str) -> Result<Board> {
    let mut pace = Pace::new();
    for (top, bottom) in text.lines().zip(text.lines().skip(1)) {
        pace.spend(top.len() + 1)?;
        if let Some(width) = numbering(top).filter(|_| top.trim() == bottom.trim()) {
            return Board::bare(width as Int, 0);
        }
    }
    Err(Error::NoPicture)
}
