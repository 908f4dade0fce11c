//! A seating chart in SVG. Each part also holds its place in the other view, so a page can turn it.

use super::lettering::{FONT_SIZE, widest_word, width_in_rows, wrap};
use super::markup::{Extent, FAINT_INK, TextRow};
use crate::draw::outcome::chart::{Chart, Viewpoint};
use crate::draw::venue::plan::table_name;
use crate::error::Result;
use crate::support::language::Language;
use crate::support::sorting::Sorting;
use crate::support::writer::Escaped;
use crate::support::writer::LimitedWriter;

/// Between two desks, and what an aisle adds to that.
const GAP: i64 = 6;
const GAP_WITH_TABLES: i64 = 14;
const AISLE: i64 = 18;
const PADDING: i64 = 5;
/// The room for the seat's name, and for each row of the person's.
const LABEL_HEIGHT: i64 = 14;
const ROW_HEIGHT: i64 = 18;
const FRONT: Extent = Extent { width: 180, height: 26 };
/// The room for a name. One that needs more than three rows of the widest is set smaller.
const NARROWEST: i64 = 56;
const WITH_HEADING: i64 = 72;
const WIDEST: i64 = 128;
const MOST_ROWS: usize = 3;
/// The desks grow, as far as they may, so that no word needs a smaller size than the first of these.
/// Only below the second is a word broken.
const SMALL_PRINT: i64 = 10;
const SMALLEST_PRINT: i64 = 6;
const TABLE_COLOR: &str = "#0059a8";

pub struct ChartPicture<'a> {
    chart: Chart<'a>,
    language: Language,
    desk: Extent,
    gap: i64,
    pub size: Extent,
}

/// The room that nine names in ten need. One long name should not widen every desk.
fn usual_width(names: &[&str]) -> i64 {
    let needed = |name: &&str| width_in_rows(name, 2).max(widest_word(name));
    let mut widths = Vec::from_iter(names.iter().filter(|name| !name.is_empty()).map(needed));
    widths.put_in_order();
    let in_small_print = names.iter().map(|name| widest_word(name) * SMALL_PRINT / FONT_SIZE + 1);
    in_small_print.fold(widths.get(widths.len() * 9 / 10).copied().unwrap_or(0), i64::max)
}

impl<'a> ChartPicture<'a> {
    pub fn new(chart: Chart<'a>, language: Language) -> Self {
        let headings =
            (0..chart.names.len()).filter_map(|desk| chart.table_heading(desk, language));
        let usual = usual_width(&chart.names);
        let room = headings.map(|_| WITH_HEADING).fold(usual.max(NARROWEST), i64::max).min(WIDEST);
        let rows = chart
            .names
            .iter()
            .map(|name| wrap(name, room).len())
            .fold(2, usize::max)
            .min(MOST_ROWS);
        let desk = Extent {
            width: room + 2 * PADDING,
            height: LABEL_HEIGHT + rows as i64 * ROW_HEIGHT + PADDING,
        };
        let (plan, gap) = (chart.plan, if chart.plan.has_tables { GAP_WITH_TABLES } else { GAP });
        let aisles = plan.rows.iter().map(|row| row.matches(' ').count()).max().unwrap_or(0);
        let size = Extent {
            width: (plan.across as i64 * (desk.width + gap) + aisles as i64 * AISLE + gap)
                .max(FRONT.width + 2 * gap),
            height: plan.deep as i64 * (desk.height + gap)
                + (plan.rows.count() - plan.deep) as i64 * AISLE
                + FRONT.height
                + AISLE
                + 2 * gap,
        };
        ChartPicture { chart, language, desk, gap, size }
    }

    /// Its top left corner in the pupils' view. Each row is centred.
    fn corner(&self, desk: usize) -> (i64, i64) {
        let (plan, desk) = (self.chart.plan, &self.chart.plan.desks[desk]);
        let aisles = plan.rows[desk.row + desk.aisles_ahead].matches(' ').count() as i64;
        let (across, down) = (self.desk.width + self.gap, self.desk.height + self.gap);
        let left = (self.size.width + self.gap - plan.across as i64 * across - aisles * AISLE) / 2;
        (
            left + desk.column as i64 * across + desk.aisles_to_left as i64 * AISLE,
            2 * self.gap
                + FRONT.height
                + desk.row as i64 * down
                + (desk.aisles_ahead as i64 + 1) * AISLE,
        )
    }

    fn open_group(
        &self,
        out: &mut LimitedWriter,
        attributes: &str,
        mut transforms: [String; 2],
    ) -> Result<()> {
        if self.chart.viewpoint == Viewpoint::Teacher {
            transforms.reverse();
        }
        let [shown, other] = transforms;
        write!(out, r#"<g {attributes} transform="{shown}" data-turned="{other}">"#)
    }

    /// Opens a part that moves when the chart is turned, and stays upright.
    fn open_upright(
        &self,
        out: &mut LimitedWriter,
        attributes: &str,
        (x, y): (i64, i64),
        size: Extent,
    ) -> Result<()> {
        let turned = (self.size.width - x - size.width, self.size.height - y - size.height);
        self.open_group(
            out,
            attributes,
            [(x, y), turned].map(|(x, y)| format!("translate({x} {y})")),
        )
    }

    /// With `hides_names`, they wait for a page to show them.
    pub fn write(&self, out: &mut LimitedWriter, hides_names: bool) -> Result<()> {
        let Extent { width, height } = FRONT;
        self.open_upright(
            out,
            r#"class="front""#,
            ((self.size.width - width) / 2, self.gap),
            FRONT,
        )?;
        write!(out, r##"<rect width="{width}" height="{height}" rx="4" fill="#2f5d46"/>"##)?;
        let word = self.language.word("front");
        writeln!(
            out,
            r##"<text x="{}" y="18" fill="#ffffff" data-word="front">{word}</text></g>"##,
            width / 2
        )?;
        if self.chart.plan.has_tables {
            self.write_tables(out)?;
        }
        (0..self.chart.names.len()).try_for_each(|desk| self.write_desk(out, desk, hides_names))
    }

    /// A table is the union of a box round each desk and the next ones. It is drawn twice, so that the
    /// fill hides the lines inside it.
    fn write_tables(&self, out: &mut LimitedWriter) -> Result<()> {
        let Extent { width, height } = self.size;
        self.open_group(
            out,
            r#"class="tables""#,
            ["rotate(0)".into(), format!("translate({width} {height}) rotate(180)")],
        )?;
        for paint in
            [format!(r#"stroke="{TABLE_COLOR}" stroke-width="3""#), r##"fill="#dcebf7""##.into()]
        {
            write!(out, "<g {paint}>")?;
            for desk in (0..self.chart.names.len())
                .filter(|&desk| self.chart.plan.desks[desk].table.is_some())
            {
                let next = [(0, 1), (1, 0)]
                    .into_iter()
                    .filter_map(|step| self.chart.next_at_table(desk, step));
                for (own, other) in
                    next.chain([desk]).map(|other| (self.corner(desk), self.corner(other)))
                {
                    let (x, y) = (own.0.min(other.0) - 4, own.1 - 4);
                    let (width, height) = (
                        (own.0 - other.0).abs() + self.desk.width + 8,
                        other.1 - own.1 + self.desk.height + 8,
                    );
                    write!(
                        out,
                        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8"/>"#
                    )?;
                    let has_next = |step| self.chart.next_at_table(desk, step).is_some();
                    if own == other && [(0, 1), (1, 0), (1, 1)].into_iter().all(has_next) {
                        let (x, y) = (own.0 + self.desk.width - 4, own.1 + self.desk.height - 4);
                        write!(
                            out,
                            r#"<rect x="{x}" y="{y}" width="{0}" height="{0}"/>"#,
                            self.gap + 8
                        )?;
                    }
                }
            }
            out.append("</g>\n")?;
        }
        out.append("</g>\n")
    }

    fn write_desk(&self, out: &mut LimitedWriter, desk: usize, hides_names: bool) -> Result<()> {
        let (label, Extent { width, height }) = (&self.chart.plan.labels[desk], self.desk);
        self.open_upright(
            out,
            &format!(r#"class="desk" data-seat="{label}""#),
            self.corner(desk),
            self.desk,
        )?;
        write!(
            out,
            r##"<rect width="{width}" height="{height}" rx="5" fill="#ffffff" stroke="#8c959f"/>"##
        )?;
        write!(
            out,
            r#"<text x="{PADDING}" y="12" font-size="10" text-anchor="start" fill="{FAINT_INK}">{label}</text>"#
        )?;
        if let Some((heading, table)) =
            self.chart.table_heading(desk, self.language).zip(self.chart.plan.desks[desk].table)
        {
            let (x, name) = (width - PADDING, table_name(table));
            write!(
                out,
                r#"<text x="{x}" y="12" font-size="11" font-weight="bold" text-anchor="end" fill="{TABLE_COLOR}" "#
            )?;
            write!(
                out,
                r#"data-word="table" data-value="{}">{}</text>"#,
                Escaped(&name),
                Escaped(&heading)
            )?;
        }
        self.write_name(out, self.chart.names[desk], hides_names)?;
        out.append("</g>\n")
    }

    /// As large as its desk allows, and whole.
    fn write_name(&self, out: &mut LimitedWriter, name: &str, is_hidden: bool) -> Result<()> {
        let (width, height) =
            (self.desk.width - 2 * PADDING, self.desk.height - LABEL_HEIGHT - PADDING);
        let rows_at = |size: i64| wrap(name, width * FONT_SIZE / size);
        let leading = |size: i64| size * ROW_HEIGHT / FONT_SIZE;
        let fits = |&size: &i64| rows_at(size).len() as i64 * leading(size) <= height;
        let breaks_no_word = |&size: &i64| widest_word(name) <= width * FONT_SIZE / size;
        let sizes = |least| (least..=FONT_SIZE).rev().filter(fits);
        let size =
            sizes(SMALLEST_PRINT).find(breaks_no_word).or_else(|| sizes(4).next()).unwrap_or(3);
        let rows = rows_at(size);
        let top = LABEL_HEIGHT + (height - rows.len() as i64 * leading(size)) / 2 + size - 1;
        write!(
            out,
            r#"<text class="sitter" font-size="{size}"{}>"#,
            if is_hidden { r#" visibility="hidden""# } else { "" }
        )?;
        for (y, text) in (top..).step_by(leading(size) as usize).zip(rows) {
            write!(
                out,
                r#"<tspan x="{}" y="{y}">{}</tspan>"#,
                self.desk.width / 2,
                TextRow { text, of: name }
            )?;
        }
        out.append("</text>")
    }
}
