//! The formats of pictures. Each is one file elsewhere, and one variant here.

use std::sync::Arc;

use crate::board::Board;
use crate::draw::finished::Draw;
use crate::error::{BoardError, Quoted, Result};
use crate::odds::Odds;
use crate::odds::heat_map::HeatMap;
use crate::odds::table::OddsTable;
use crate::support::picture::Picture;
use crate::text::write::{Alphabet, TextOptions, TextPicture};
use crate::vector::html::Html;
use crate::vector::options::VectorOptions;
use crate::vector::svg::Svg;

#[derive(Clone, Copy)]
pub enum Format {
    Ascii(TextOptions),
    Unicode(TextOptions),
    Svg(VectorOptions),
    Html(VectorOptions),
}

impl Format {
    /// Each format of a board by its name, with those of the options that it has a use for.
    pub fn all(text: TextOptions, vector: VectorOptions) -> [(&'static str, Format); 4] {
        [
            ("ascii", Format::Ascii(text)),
            ("unicode", Format::Unicode(text)),
            ("svg", Format::Svg(vector)),
            ("html", Format::Html(vector)),
        ]
    }

    pub fn picture(self, board: &Board) -> Result<Box<dyn Picture + '_>> {
        Ok(match self {
            Format::Ascii(options) => Box::new(TextPicture::new(board, Alphabet::Ascii, options)?),
            Format::Unicode(options) => {
                Box::new(TextPicture::new(board, Alphabet::Unicode, options)?)
            }
            Format::Svg(options) => Box::new(Svg::new(board, options)?),
            Format::Html(options) => Box::new(Html::new(board, options)?),
        })
    }

    /// Roughly the work of laying out a picture, before it is written.
    pub fn steps_to_lay_out(board: &Board) -> usize {
        board.steps_a_pass() * 64
    }

    /// The board of a draw that this format may show. A covered page needs the real one, to play
    /// it, but other covered pictures hold no trace of the result.
    pub fn board_of(self, draw: &Draw) -> Result<Arc<Board>> {
        let withholds_result = match self {
            Format::Ascii(options) | Format::Unicode(options) => options.hide,
            Format::Svg(options) => options.hide,
            Format::Html(_) => false,
        };
        if withholds_result { draw.preview().map(Arc::new) } else { draw.board().cloned() }
    }
}

#[derive(Clone, Copy)]
pub enum OddsFormat {
    Table { color: bool },
    HeatMap,
}

impl OddsFormat {
    /// Each format of the odds by its name.
    pub fn all(color: bool) -> [(&'static str, OddsFormat); 3] {
        let table = OddsFormat::Table { color };
        [("ascii", table), ("unicode", table), ("svg", OddsFormat::HeatMap)]
    }

    pub fn picture(self, odds: &Odds) -> Box<dyn Picture + '_> {
        match self {
            OddsFormat::Table { color } => Box::new(OddsTable { odds, color }),
            OddsFormat::HeatMap => Box::new(HeatMap(odds)),
        }
    }
}

/// The one of `choices` that is called `wanted`. `name` is what the caller calls the argument.
pub fn choose<T: Copy>(
    name: &'static str,
    wanted: &str,
    choices: &[(&'static str, T)],
) -> Result<T> {
    match choices.iter().find(|(known, _)| *known == wanted) {
        Some(&(_, chosen)) => Ok(chosen),
        None => {
            let known = choices.iter().map(|&(known, _)| known).collect();
            Err(BoardError::UnknownChoice { name, found: Quoted::new(wanted), known }.into())
        }
    }
}
