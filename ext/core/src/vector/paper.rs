//! Sheets of A4: a board that fills the first, and the results under it or on further sheets.

use std::ops::Range;

use super::captions::Captions;
use super::geometry::{Geometry, MARGIN, Medium};
use super::markup::{self, Extent, NAMESPACE, placed};
use super::results::{Columns, ROW_HEIGHT, ResultList};
use super::scene::{Scene, VectorOptions};
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// At 96 to the inch.
pub const A4: Extent = Extent { width: 794, height: 1123 };
/// What printers leave blank.
pub const EDGE: i64 = 24;
pub const PRINTABLE: Extent = Extent { width: A4.width - 2 * EDGE, height: A4.height - 2 * EDGE };
/// Stands between two sheets. No label can hold it.
pub const NEXT_SHEET: &str = "\x0c";
/// The results are set smaller than the board, at just over 9 points.
const RESULT_SCALE: f64 = 0.82;
const LARGEST_ZOOM: f64 = 2.5;
/// With more, names are under 6 points, and the rungs run into a grey block.
const MOST_LINES: u32 = 60;

pub struct Paper<'a> {
    scene: Scene<'a>,
    options: VectorOptions,
    captions: Captions<'a>,
    geometry: Option<Geometry<'a>>,
    results: Option<(ResultList<'a>, Columns)>,
    /// How many columns of results stand on a sheet of their own, or `None` if they join the board.
    columns_a_sheet: Option<usize>,
    /// How many times its own size a sheet of results is.
    zoom: f64,
}

/// A draw whose board is too wide has its results to print instead.
pub fn prints_board(scene: &Scene) -> bool {
    scene.board.is_some_and(|board| board.width <= MOST_LINES || scene.outcome.is_none())
}

fn zoom_to_fill(size: Extent, height: i64) -> f64 {
    (PRINTABLE.width as f64 / size.width as f64)
        .min(height as f64 / size.height as f64)
        .min(LARGEST_ZOOM)
}

/// The columns that have about the shape of a sheet of that height, if one sheet holds them.
fn as_card(list: &ResultList, height: i64) -> Result<Option<Columns>> {
    let columns = list
        .in_shortest_columns(|size| 2 * size.width * height <= 3 * size.height * PRINTABLE.width)?;
    Ok(Some(columns).filter(|columns| zoom_to_fill(columns.size, height) >= 1.0))
}

/// Writes one sheet, whose content has the size [`PRINTABLE`].
pub fn write_sheet(
    out: &mut LimitedWriter,
    language: Language,
    content: impl FnOnce(&mut LimitedWriter) -> Result<()>,
) -> Result<()> {
    let code = language.code();
    let attributes =
        format!(r#"{NAMESPACE} class="amidakuji" xml:lang="{code}" width="210mm" height="297mm""#);
    markup::open_as(out, attributes, A4)?;
    placed(out, (EDGE, EDGE), 1.0, content)?;
    out.append("</svg>\n")
}

impl<'a> Paper<'a> {
    pub fn new(scene: Scene<'a>, options: VectorOptions) -> Result<Self> {
        let has_board = prints_board(&scene) || options.hide;
        let scene = Scene { board: scene.board.filter(|_| has_board), ..scene };
        let captions = Captions::new(&scene, options, PRINTABLE.width);
        let mut height =
            (PRINTABLE.height - captions.title_height() - captions.proof_height()).max(200);
        let (mut results, mut columns_a_sheet, mut zoom) = (None, None, 1.0);
        if scene.lists_results(options) {
            let list = ResultList::new(&scene, options.language.unwrap_or_default())?;
            let width = (PRINTABLE.width as f64 / RESULT_SCALE) as i64;
            let mut columns = list.in_shortest_columns(|size| size.width <= width)?;
            let needed = (columns.size.height as f64 * RESULT_SCALE) as i64 + MARGIN;
            if scene.board.is_some() && needed <= height * 3 / 10 {
                height -= needed;
            } else if let Some(card) =
                as_card(&list, height - MARGIN)?.filter(|_| scene.board.is_none())
            {
                zoom = zoom_to_fill(card.size, height - MARGIN);
                columns_a_sheet = Some(card.ranges.len());
                columns = card;
            } else {
                columns = list.in_columns_of((height - MARGIN) / ROW_HEIGHT)?;
                columns_a_sheet = Some((PRINTABLE.width / list.column_width()).max(1) as usize);
            }
            results = Some((list, columns));
        }
        let medium = Medium::Paper(Extent { width: PRINTABLE.width, height });
        let geometry = scene
            .board
            .map(|board| Geometry::new(board, medium, scene.rows(options.hide)))
            .transpose()?;
        Ok(Paper { scene, options, captions, geometry, results, columns_a_sheet, zoom })
    }

    fn write_captioned(
        &self,
        out: &mut LimitedWriter,
        content: impl FnOnce(&mut LimitedWriter, i64) -> Result<()>,
    ) -> Result<()> {
        write_sheet(out, self.options.language.unwrap_or_default(), |out| {
            self.captions.write_title(out)?;
            content(out, self.captions.title_height())?;
            self.captions
                .write_proof(out, PRINTABLE.height - self.captions.proof_height() + MARGIN / 2)
        })
    }

    fn write_board(&self, out: &mut LimitedWriter, board: &Geometry, top: i64) -> Result<()> {
        let mut bottom = (PRINTABLE.height - self.captions.proof_height()).max(top + 200);
        if let (Some((list, columns)), None) = (&self.results, self.columns_a_sheet) {
            bottom -= (columns.size.height as f64 * RESULT_SCALE) as i64 + MARGIN;
            let left = (PRINTABLE.width - (columns.size.width as f64 * RESULT_SCALE) as i64) / 2;
            placed(out, (left, bottom), RESULT_SCALE, |out| list.write(out, &columns.ranges))?;
        }
        let Extent { width, height } = board.size;
        let scale = (PRINTABLE.width as f64 / width as f64)
            .min((bottom - top) as f64 / height as f64)
            .min(1.0);
        let left = (PRINTABLE.width - (width as f64 * scale) as i64) / 2;
        placed(out, (left, top), scale, |out| {
            board.write_still(out, self.scene.paths(self.options), self.options.hide)
        })
    }

    fn write_results(
        &self,
        out: &mut LimitedWriter,
        list: &ResultList,
        columns: &[Range<usize>],
    ) -> Result<()> {
        let width = (columns.len() as i64 * list.column_width()) as f64 * self.zoom;
        let left = (PRINTABLE.width - width as i64) / 2;
        self.write_captioned(out, |out, top| {
            placed(out, (left, top + MARGIN), self.zoom, |out| list.write(out, columns))
        })
    }
}

impl Picture for Paper<'_> {
    fn estimate(&self) -> Size {
        let board = self
            .scene
            .board
            .map_or(0, |board| u64::from(board.width) * 80 + board.rung_count() as u64 * 20);
        Size::AtLeast(
            board
                + self
                    .results
                    .as_ref()
                    .map_or(0, |(_, columns)| columns.ranges.len() as u64 * 1000),
        )
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        if let Some(board) = &self.geometry {
            self.write_captioned(out, |out, top| self.write_board(out, board, top))?;
        }
        let (Some((list, columns)), Some(count)) = (&self.results, self.columns_a_sheet) else {
            return Ok(());
        };
        for (sheet, columns) in columns.ranges.chunks(count).enumerate() {
            if sheet > 0 || self.geometry.is_some() {
                out.append(NEXT_SHEET)?;
            }
            self.write_results(out, list, columns)?;
        }
        Ok(())
    }
}
