//! The formats of pictures. Each is one file elsewhere, and one variant here.

use crate::board::trace::Paths;
use crate::draw::outcome::winner_lines::WinnerLines;
use crate::error::{ParseError, Result};
use crate::odds::Odds;
use crate::support::language::Language;
use crate::support::picture::Picture;
use crate::text::write::chart::TextChart;
use crate::text::write::odds::OddsTable;
use crate::text::write::titled::Titled;
use crate::text::write::{Alphabet, TextOptions, TextPicture};
use crate::vector::chart_sheets::{ChartSheet, Surface};
use crate::vector::heat_map::HeatMap;
use crate::vector::page::Html;
use crate::vector::paper::Paper;
use crate::vector::scene::{Scene, VectorOptions};
use crate::vector::svg::Svg;

#[derive(Clone, Copy)]
pub enum Format {
    Ascii(TextOptions),
    Unicode(TextOptions),
    Svg(VectorOptions),
    Html(VectorOptions),
    /// The SVG that a PNG is converted from.
    Png(VectorOptions),
    /// The SVG of each sheet that a PDF is converted from, with a form feed between them.
    Pdf(VectorOptions),
}

impl Format {
    /// Each format of a board by its name, with those of the options that it has a use for.
    pub fn all(text: TextOptions, vector: VectorOptions) -> [(&'static str, Format); 6] {
        [
            ("ascii", Format::Ascii(text)),
            ("unicode", Format::Unicode(text)),
            ("svg", Format::Svg(vector)),
            ("html", Format::Html(vector)),
            ("png", Format::Png(vector)),
            ("pdf", Format::Pdf(vector)),
        ]
    }

    pub fn picture(self, scene: Scene<'_>) -> Result<Box<dyn Picture + '_>> {
        if let Some(chart) = self.chart(&scene)? {
            return Ok(Box::new(chart));
        }
        Ok(match self {
            Format::Ascii(options) => text_picture(scene, Alphabet::Ascii, options)?,
            Format::Unicode(options) => text_picture(scene, Alphabet::Unicode, options)?,
            Format::Svg(options) => Box::new(Svg::new(scene, options)?),
            Format::Html(options) => Box::new(Html::new(scene, options)?),
            Format::Png(options) => Box::new(Svg::new(scene, options)?.for_png()),
            Format::Pdf(options) => Box::new(Paper::new(scene, options)?),
        })
    }

    pub(crate) fn language(self) -> Language {
        let language = match self {
            Format::Ascii(options) | Format::Unicode(options) => options.language,
            Format::Svg(options)
            | Format::Html(options)
            | Format::Png(options)
            | Format::Pdf(options) => options.language,
        };
        language.unwrap_or_default()
    }

    pub(crate) fn needs_board(self) -> bool {
        match self {
            Format::Ascii(TextOptions { paths, .. })
            | Format::Unicode(TextOptions { paths, .. }) => matches!(paths, Paths::From(_)),
            Format::Svg(options) | Format::Png(options) | Format::Pdf(options) => {
                matches!(options.paths, Paths::From(_))
            }
            Format::Html(_) => true,
        }
    }

    fn chart<'a>(self, scene: &Scene<'a>) -> Result<Option<ChartSheet<'a>>> {
        match self {
            Format::Svg(options) => ChartSheet::of(scene, options, Surface::Screen),
            Format::Png(options) => ChartSheet::of(scene, options, Surface::Png),
            Format::Pdf(options) => ChartSheet::of(scene, options, Surface::Paper),
            Format::Ascii(_) | Format::Unicode(_) | Format::Html(_) => Ok(None),
        }
    }
}

fn text_picture(
    scene: Scene<'_>,
    alphabet: Alphabet,
    options: TextOptions,
) -> Result<Box<dyn Picture + '_>> {
    let picture: Box<dyn Picture> = match (scene.board, scene.outcome) {
        (Some(board), _) => Box::new(TextPicture::new(board, alphabet, options)?),
        (None, Some(outcome)) => match scene.chart() {
            Some(chart) => Box::new(TextChart {
                chart,
                alphabet,
                language: options.language.unwrap_or_default(),
            }),
            None => Box::new(WinnerLines(outcome, options.language.unwrap_or_default())),
        },
        (None, None) => return Err(ParseError::NoPicture.into()),
    };
    Ok(match scene.title {
        Some(title) => Box::new(Titled { title, picture }),
        None => picture,
    })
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

    pub fn picture(self, odds: &Odds, language: Language) -> Box<dyn Picture + '_> {
        match self {
            OddsFormat::Table { color } => Box::new(OddsTable { odds, color, language }),
            OddsFormat::HeatMap => Box::new(HeatMap(odds, language)),
        }
    }
}
