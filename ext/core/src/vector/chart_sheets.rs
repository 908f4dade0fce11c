//! A seating chart with its captions: for a screen, or filling one sheet of A4.

use super::captions::Captions;
use super::chart::ChartPicture;
use super::geometry::MARGIN;
use super::markup::{self, Extent, NAMESPACE, placed};
use super::paper::{A4, EDGE};
use super::scene::{Scene, VectorOptions};
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::Escaped;
use crate::support::writer::LimitedWriter;

/// The longest side of a PNG of a class, which is what chat apps keep. A hall needs more.
const PIXELS: i64 = 2400;

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Screen,
    Png,
    Paper,
}

pub struct ChartSheet<'a> {
    chart: ChartPicture<'a>,
    captions: Captions<'a>,
    title: Option<&'a str>,
    language: Language,
    surface: Surface,
}

impl<'a> ChartSheet<'a> {
    /// There is none unless the scene is to show a seating.
    pub fn of(scene: &Scene<'a>, options: VectorOptions, surface: Surface) -> Option<Self> {
        let chart = scene.chart().filter(|_| scene.board.is_none())?;
        let language = options.language.unwrap_or_default();
        let chart = ChartPicture::new(chart, language);
        let width = match surface {
            Surface::Paper if 4 * chart.size.width > 5 * chart.size.height => A4.height - 2 * EDGE,
            Surface::Paper => A4.width - 2 * EDGE,
            _ => chart.size.width + 2 * MARGIN,
        };
        let captions = Captions::new(scene, options, width);
        Some(ChartSheet { chart, captions, title: scene.title, language, surface })
    }

    /// Its size, and the attributes that say how large it is shown.
    fn frame(&self) -> (Extent, String) {
        let captions = self.captions.title_height() + self.captions.proof_height();
        let size = Extent {
            width: self.captions.width,
            height: self.chart.size.height + 2 * MARGIN + captions,
        };
        let longest = size.width.max(size.height);
        let pixels = match self.surface {
            Surface::Paper if size.width > A4.width => {
                return (
                    Extent { width: A4.height, height: A4.width },
                    r#"width="297mm" height="210mm""#.into(),
                );
            }
            Surface::Paper => return (A4, r#"width="210mm" height="297mm""#.into()),
            Surface::Png => PIXELS.min(3 * longest).max(longest).min(8000),
            Surface::Screen => longest,
        };
        (
            size,
            format!(
                r#"width="{}" height="{}""#,
                size.width * pixels / longest,
                size.height * pixels / longest
            ),
        )
    }
}

impl Picture for ChartSheet<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let ((size, shown), code) = (self.frame(), self.language.code());
        markup::open_as(
            out,
            format!(
                r#"{NAMESPACE} class="amidakuji" role="img" lang="{code}" xml:lang="{code}" {shown}"#
            ),
            size,
        )?;
        writeln!(
            out,
            "<title>{}</title>",
            Escaped(self.title.unwrap_or(self.language.word("chart")))
        )?;
        markup::sheet(out, size)?;
        let edge = if self.surface == Surface::Paper { EDGE } else { 0 };
        let (top, bottom) = (
            self.captions.title_height() + MARGIN,
            size.height - 2 * edge - self.captions.proof_height(),
        );
        let (width, height) = (self.chart.size.width as f64, self.chart.size.height as f64);
        let scale = ((self.captions.width - 2 * MARGIN) as f64 / width)
            .min((bottom - MARGIN - top).max(100) as f64 / height)
            .min(3.0);
        let left = (self.captions.width - (width * scale) as i64) / 2;
        placed(out, (edge, edge), 1.0, |out| {
            self.captions.write_title(out)?;
            placed(out, (left, top), scale, |out| self.chart.write(out, false))?;
            self.captions.write_proof(out, bottom)
        })?;
        out.append("</svg>\n")
    }
}
