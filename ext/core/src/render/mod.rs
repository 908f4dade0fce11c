//! Pictures. Each format is one file, and one line in [`Board::picture`] or [`Odds::picture`].

mod ascii;
mod geometry;
mod heading;
mod heat_map;
mod html;
mod legend;
mod lettering;
mod odds_table;
mod out;
mod svg;
mod text;
mod unicode;

pub(crate) use heading::Heading;

use crate::board::{Board, Line};
use crate::error::{Error, Quoted, Result};
use crate::limits;
use crate::memory::with_room;
use crate::odds::Odds;
use out::Out;

/// Whose path to show.
#[derive(Clone, Copy, Default)]
pub enum Paths {
    #[default]
    None,
    From(Line),
    All,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub paths: Paths,
    /// Cover the rungs.
    pub hide: bool,
    /// In text, show only this many marks of the path.
    pub marks: Option<u64>,
    /// In ASCII, mark the path with `x` and not `X`.
    pub lower_case: bool,
    /// In text, colour the path with terminal escapes.
    pub color: bool,
    /// In text, move the labels to a legend if they need more columns than this.
    pub columns: Option<u64>,
}

impl Style {
    pub fn path_from(start: Line) -> Self {
        Style { paths: Paths::From(start), ..Style::default() }
    }
}

impl Board {
    #[inline]
    pub fn picture(&self, format: &str, style: Style) -> Result<Picture<'_>> {
        Ok(Picture(match format {
            "ascii" => Box::new(text::Text::new(self, style, ascii::Ascii)?),
            "unicode" => Box::new(text::Text::new(self, style, unicode::Unicode)?),
            "svg" => Box::new(svg::Svg::new(self, style)?),
            "html" => Box::new(html::Html::new(self, style)?),
            _ => return Err(unknown_format(format, "ascii, unicode, svg or html")),
        }))
    }

    /// How many marks the path takes in a text picture of this style.
    pub fn marks(&self, style: Style) -> Result<u64> {
        text::Text::new(self, style, ascii::Ascii)?.marks()
    }
}

impl Odds {
    pub fn picture(&self, format: &str, color: bool) -> Result<Picture<'_>> {
        Ok(Picture(match format {
            "ascii" | "unicode" => Box::new(odds_table::OddsTable { odds: self, color }),
            "svg" => Box::new(heat_map::HeatMap(self)),
            _ => return Err(unknown_format(format, "ascii, unicode or svg")),
        }))
    }
}

fn unknown_format(format: &str, known: &str) -> Error {
    Error::Board(format!("format is {}, but it must be {known}", Quoted(format)))
}

trait Drawing: Send + Sync {
    /// The size in bytes, as far as arithmetic tells it.
    fn estimate(&self) -> Size;

    fn write(&self, out: &mut Out) -> Result<()>;
}

enum Size {
    Exactly(u64),
    AtLeast(u64),
}

/// A picture that is not yet written. The caller provides its memory, so it is never copied.
pub struct Picture<'a>(Box<dyn Drawing + 'a>);

impl Picture<'_> {
    /// Roughly how much work writing it takes.
    pub fn steps(&self) -> usize {
        match self.0.estimate() {
            Size::Exactly(bytes) => bytes as usize / 16,
            Size::AtLeast(bytes) => bytes as usize * 2,
        }
    }

    /// The exact size in bytes.
    pub fn size(&self) -> Result<usize> {
        match self.0.estimate() {
            Size::Exactly(bytes) => limits::output("picture", bytes),
            Size::AtLeast(bytes) => {
                limits::output("picture", bytes)?;
                self.write(&mut |_| ())
            }
        }
    }

    /// Hands the UTF-8 text to `sink` piece by piece, and returns its size.
    pub fn write(&self, sink: &mut dyn FnMut(&[u8])) -> Result<usize> {
        let mut out = Out::new(sink);
        self.0.write(&mut out)?;
        Ok(out.written())
    }

    pub fn to_text(&self) -> Result<String> {
        let mut bytes = with_room(self.size()?)?;
        self.write(&mut |piece| bytes.extend_from_slice(piece))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
