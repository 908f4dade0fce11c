//! A picture for a screen: a board, the results in words, or the two side by side.

use super::captions::Captions;
use super::geometry::{Geometry, MARGIN, Medium};
use super::label::End;
use super::markup::{self, Extent, NAMESPACE, placed};
use super::results::{Columns, ROW_HEIGHT, ResultList};
use super::scene::{Scene, VectorOptions};
use crate::error::Result;
use crate::support::picture::{Picture, Size};
use crate::support::writer::{Escaped, LimitedWriter};

/// The longest side of a card, which is what chat apps keep, and of any other PNG.
const CARD_PIXELS: i64 = 2400;
const PNG_PIXELS: i64 = 8000;
/// A board that is taller is shrunk, so that the title and the results beside it stay legible.
const TALLEST_BESIDE_RESULTS: i64 = 1400;

pub struct Svg<'a> {
    scene: Scene<'a>,
    options: VectorOptions,
    geometry: Option<Geometry<'a>>,
    results: Option<(ResultList<'a>, Columns)>,
    captions: Captions<'a>,
    /// That of the board and the results, without the captions.
    content: Extent,
    /// The pixels to each unit, where the limit allows. Two are sharp on phones.
    zoom: i64,
    /// The board is drawn at one part in this many of its own size.
    shrink: i64,
}

impl<'a> Svg<'a> {
    pub fn new(scene: Scene<'a>, options: VectorOptions) -> Result<Self> {
        let geometry = scene
            .board
            .map(|board| Geometry::new(board, Medium::Picture, scene.rows(options.hide)));
        let geometry = geometry.transpose()?;
        let mut content =
            geometry.as_ref().map_or(Extent { width: 0, height: 0 }, |board| board.size);
        let (mut results, mut shrink) = (None, 1);
        if scene.lists_results(options) {
            shrink = content.height / TALLEST_BESIDE_RESULTS + 1;
            content = Extent { width: content.width / shrink, height: content.height / shrink };
            let list = ResultList::new(&scene, options.language.unwrap_or_default())?;
            let columns = match geometry {
                Some(_) => list.in_columns_of((content.height - 2 * MARGIN) / ROW_HEIGHT)?,
                None => list.in_shortest_columns(|size| 4 * size.width <= 6 * size.height)?,
            };
            content.width +=
                columns.size.width + if geometry.is_some() { MARGIN } else { 2 * MARGIN };
            content.height = content.height.max(columns.size.height + 2 * MARGIN);
            results = Some((list, columns));
        }
        let captions = Captions::new(&scene, options, content.width);
        Ok(Svg { scene, options, geometry, results, captions, content, zoom: 1, shrink })
    }

    /// The same picture, at the size that a PNG of it should have.
    pub fn for_png(self) -> Self {
        Svg { zoom: if self.geometry.is_some() { 2 * self.shrink } else { 3 }, ..self }
    }

    fn size(&self) -> Extent {
        let height =
            self.captions.title_height() + self.content.height + self.captions.proof_height();
        Extent { width: self.captions.width, height }
    }

    fn size_in_pixels(&self) -> Extent {
        let Extent { width, height } = self.size();
        let longest = width.max(height);
        let pixels = match (&self.geometry, self.zoom) {
            (Some(_), 1) => return self.size(),
            (Some(_), zoom) => PNG_PIXELS.min(zoom * longest),
            (None, zoom) => CARD_PIXELS.min(zoom * longest),
        };
        Extent {
            width: (width * pixels / longest).max(1),
            height: (height * pixels / longest).max(1),
        }
    }

    fn write_description(&self, out: &mut LimitedWriter) -> Result<()> {
        let language = self.options.language.unwrap_or_default();
        let title = Escaped(self.scene.title.unwrap_or(language.word("amidakuji")));
        write!(out, "<title>{title}</title>\n<desc>")?;
        let Some(geometry) = &self.geometry else {
            return writeln!(out, "{}</desc>", language.word("results"));
        };
        let counts = [geometry.board.width as usize, geometry.board.rung_count()]
            .map(|count| count.to_string());
        let size = if self.options.hide { "coveredSize" } else { "size" };
        out.append(language.sentence(size, &[&counts[0], &counts[1]]))?;
        geometry.board.each_path(self.scene.paths(self.options), |start, goal, _| {
            let (name, prize) = (geometry.text(End::Top, start), geometry.text(End::Bottom, goal));
            let name = if name.is_empty() { language.word("nobody") } else { &name };
            write!(out, " {}", Escaped(&language.sentence("goesTo", &[name, &prize])))
        })?;
        out.append("</desc>\n")
    }
}

impl Picture for Svg<'_> {
    fn estimate(&self) -> Size {
        let (lines, rungs) =
            self.scene.board.map_or((0, 0), |board| (board.width, board.rung_count()));
        let rungs = if self.options.hide { 0 } else { rungs as u64 };
        let results = self.results.as_ref().and_then(|(_, columns)| columns.ranges.last());
        Size::AtLeast(
            u64::from(lines) * 80 + rungs * 20 + results.map_or(0, |last| last.end as u64 * 40),
        )
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let (size, Extent { width, height }) = (self.size(), self.size_in_pixels());
        let language = self.options.language.unwrap_or_default().code();
        let attributes = format!(
            r#"{NAMESPACE} class="amidakuji" role="img" lang="{language}" xml:lang="{language}" width="{width}" height="{height}""#
        );
        markup::open_as(out, attributes, size)?;
        self.write_description(out)?;
        markup::sheet(out, size)?;
        self.captions.write_title(out)?;
        let (mut x, y) = ((size.width - self.content.width) / 2, self.captions.title_height());
        match &self.geometry {
            Some(board) => {
                let paths = self.scene.paths(self.options);
                let scale = 1.0 / self.shrink as f64;
                placed(out, (x, y), scale, |out| board.write_still(out, paths, self.options.hide))?;
                x += board.size.width / self.shrink;
            }
            None => x += MARGIN,
        }
        if let Some((list, columns)) = &self.results {
            placed(out, (x, y + MARGIN), 1.0, |out| list.write(out, &columns.ranges))?;
        }
        self.captions.write_proof(out, y + self.content.height)?;
        out.append("</svg>\n")
    }
}
