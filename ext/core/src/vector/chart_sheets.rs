//! A seating chart with its captions: for a screen, or filling one sheet of A4.

use super::captions::Captions;
use super::chart::ChartPicture;
use super::geometry::MARGIN;
use super::markup::{self, Extent, NAMESPACE, placed};
use super::paper::{A4, EDGE};
use super::results::{Columns, ResultList};
use super::scene::{Scene, VectorOptions};
use crate::error::{Error, Result};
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
    /// The list of each table stands under the chart.
    lists: Option<(ResultList<'a>, Columns)>,
    /// That of those two together.
    size: Extent,
    captions: Captions<'a>,
    title: Option<&'a str>,
    language: Language,
    surface: Surface,
}

impl<'a> ChartSheet<'a> {
    /// There is none unless the scene is to show a seating.
    pub fn of(scene: &Scene<'a>, options: VectorOptions, surface: Surface) -> Result<Option<Self>> {
        let Some(chart) = scene.chart().filter(|_| scene.board.is_none()) else { return Ok(None) };
        let language = options.language.unwrap_or_default();
        let lists =
            chart.plan.has_tables.then(|| ResultList::of_tables(&chart, language)).transpose()?;
        let chart = ChartPicture::new(chart, language);
        let mut size = chart.size;
        let in_columns = |lists: ResultList<'a>| {
            let columns = lists.in_shortest_columns(|own| own.width <= chart.size.width)?;
            size = Extent {
                width: size.width.max(columns.size.width),
                height: size.height + MARGIN + columns.size.height,
            };
            Ok::<_, Error>((lists, columns))
        };
        let lists = lists.map(in_columns).transpose()?;
        let width = match surface {
            Surface::Paper if 4 * size.width > 5 * size.height => A4.height - 2 * EDGE,
            Surface::Paper => A4.width - 2 * EDGE,
            _ => size.width + 2 * MARGIN,
        };
        let captions = Captions::new(scene, options, width);
        Ok(Some(ChartSheet { chart, lists, size, captions, title: scene.title, language, surface }))
    }

    fn write_chart(&self, out: &mut LimitedWriter) -> Result<()> {
        let Some((lists, columns)) = &self.lists else { return self.chart.write(out, false) };
        let centred = |own: Extent| (self.size.width - own.width) / 2;
        placed(out, (centred(self.chart.size), 0), 1.0, |out| self.chart.write(out, false))?;
        let corner = (centred(columns.size), self.chart.size.height + MARGIN);
        placed(out, corner, 1.0, |out| lists.write(out, &columns.ranges))
    }

    /// Its size, and the attributes that say how large it is shown.
    fn frame(&self) -> (Extent, String) {
        let captions = self.captions.title_height() + self.captions.proof_height();
        let size =
            Extent { width: self.captions.width, height: self.size.height + 2 * MARGIN + captions };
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
        let (width, height) = (self.size.width as f64, self.size.height as f64);
        let scale = ((self.captions.width - 2 * MARGIN) as f64 / width)
            .min((bottom - MARGIN - top).max(100) as f64 / height)
            .min(3.0);
        let left = (self.captions.width - (width * scale) as i64) / 2;
        placed(out, (edge, edge), 1.0, |out| {
            self.captions.write_title(out)?;
            placed(out, (left, top), scale, |out| self.write_chart(out))?;
            self.captions.write_proof(out, bottom)
        })?;
        out.append("</svg>\n")
    }
}
