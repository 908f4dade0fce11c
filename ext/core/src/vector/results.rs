//! The results in words, set in columns: the winners under each prize, or else each name beside
//! what it got.

use std::borrow::Cow;
use std::ops::Range;

use super::lettering::{FONT_SIZE, text_width, wrap};
use super::markup::{Extent, FAINT_INK, TextRow};
use super::scene::{Pair, Scene};
use crate::draw::outcome::Outcome;
use crate::draw::outcome::chart::Chart;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::language::Language;
use crate::support::writer::{Escaped, LimitedWriter};

pub const ROW_HEIGHT: i64 = 22;
const GUTTER: i64 = 24;
const ARROW: i64 = 26;
const WIDEST_TEXT: i64 = 290;
const HEADING_COLOR: &str = "#0059a8";

enum Item<'a> {
    Heading(Cow<'a, str>),
    /// A heading, and the name of the table that it is for.
    Table(String, String),
    Name(Cow<'a, str>),
    Pair(Pair<'a>),
}

pub struct ResultList<'a> {
    /// Each item, and the rows that it takes.
    items: Vec<(Item<'a>, i64)>,
    /// The width of the names, and of what stands beside them.
    widths: (i64, i64),
}

/// Which items stand in each column.
pub struct Columns {
    pub ranges: Vec<Range<usize>>,
    pub size: Extent,
}

impl<'a> ResultList<'a> {
    pub fn new(scene: &Scene<'a>, language: Language) -> Result<Self> {
        let items = match scene.outcome {
            Some(outcome) if outcome.kind != StakesKind::Exchange => by_prize(outcome, language)?,
            _ => scene.pairs()?.into_iter().map(Item::Pair).collect(),
        };
        ResultList::of(items)
    }

    /// Those at each table.
    pub fn of_tables(chart: &Chart<'a>, language: Language) -> Result<Self> {
        let mut items = Vec::new();
        for (table, names) in chart.tables() {
            items.push(Item::Table(language.sentence("table", &[&table]), table));
            items.extend(names.into_iter().map(|name| Item::Name(name.into())));
        }
        ResultList::of(items)
    }

    fn of(items: Vec<Item<'a>>) -> Result<Self> {
        let (mut left, mut right, mut cancel) = (0, 0, CancelCheck::new());
        for item in &items {
            cancel.after(64)?;
            let (first, second) = item.texts();
            left = left.max(item.width_of(first));
            right = right.max(second.map_or(0, text_width));
        }
        let mut list = ResultList {
            items: Vec::new(),
            widths: (left.min(WIDEST_TEXT), right.min(WIDEST_TEXT)),
        };
        for item in items {
            cancel.after(64)?;
            let (first, second) = list.rows_of(&item);
            let rows = first.len().max(second.len()) as i64;
            list.items.push((item, rows));
        }
        Ok(list)
    }

    fn rows_of<'b>(&self, item: &'b Item) -> (Vec<&'b str>, Vec<&'b str>) {
        let (first, second) = item.texts();
        let room = self.widths.0 * text_width(first).max(1) / item.width_of(first).max(1) + 1;
        (wrap(first, room), second.map_or(Vec::new(), |second| wrap(second, self.widths.1)))
    }

    /// With the space to the next.
    pub fn column_width(&self) -> i64 {
        self.widths.0 + GUTTER + if self.widths.1 > 0 { ARROW + self.widths.1 } else { 0 }
    }

    /// Fills columns of up to `most_rows` rows. A group is split only if it is taller than that.
    pub fn in_columns_of(&self, most_rows: i64) -> Result<Columns> {
        let mut ranges = Vec::new();
        let (mut start, mut used, mut tallest) = (0, 0, 0);
        let mut cancel = CancelCheck::new();
        for (position, (item, rows)) in self.items.iter().enumerate() {
            cancel.after(1)?;
            let (gap, needed) = match item.is_heading() {
                true => (i64::from(used > 0), self.rows_to_keep_with(position, most_rows)),
                false => (0, *rows),
            };
            if used > 0 && used + gap + needed > most_rows {
                ranges.push(std::mem::replace(&mut start, position)..position);
                used = *rows;
            } else {
                used += gap + rows;
            }
            tallest = tallest.max(used);
        }
        ranges.push(start..self.items.len());
        let size = Extent {
            width: ranges.len() as i64 * self.column_width(),
            height: tallest * ROW_HEIGHT,
        };
        Ok(Columns { ranges, size })
    }

    /// Those of the whole group, or else of its heading and the first name.
    fn rows_to_keep_with(&self, heading: usize, most_rows: i64) -> i64 {
        let names =
            self.items[heading + 1..].iter().take_while(|(item, _)| matches!(item, Item::Name(_)));
        let whole = self.items[heading].1 + names.map(|(_, rows)| rows).sum::<i64>();
        if whole <= most_rows { whole } else { self.items[heading].1 + 1 }
    }

    /// The shortest columns whose extent `fits`, which one column is taken to do.
    pub fn in_shortest_columns(&self, fits: impl Fn(Extent) -> bool) -> Result<Columns> {
        let (mut too_few, mut enough) =
            (0, self.items.iter().map(|(_, rows)| rows + 1).sum::<i64>());
        while enough - too_few > 1 {
            let middle = (too_few + enough) / 2;
            *(if fits(self.in_columns_of(middle)?.size) { &mut enough } else { &mut too_few }) =
                middle;
        }
        // A short group reads better whole, at the price of a little height.
        let headings = (0..self.items.len()).filter(|&at| self.items[at].0.is_heading());
        let whole = headings.map(|heading| self.rows_to_keep_with(heading, 2 * enough)).max();
        self.in_columns_of(enough.max(whole.unwrap_or(0)))
    }

    pub fn write(&self, out: &mut LimitedWriter, columns: &[Range<usize>]) -> Result<()> {
        out.append("<g class=\"results\" text-anchor=\"start\">\n")?;
        for (column, range) in (0..).zip(columns) {
            let (x, mut y) = (column * self.column_width() + GUTTER / 2, FONT_SIZE);
            for (item, rows) in &self.items[range.clone()] {
                if item.is_heading() && y > FONT_SIZE {
                    y += ROW_HEIGHT;
                }
                self.write_item(out, item, x, y)?;
                y += rows * ROW_HEIGHT;
            }
        }
        out.append("</g>\n")
    }

    fn write_item(&self, out: &mut LimitedWriter, item: &Item, x: i64, y: i64) -> Result<()> {
        let ((first, second), (first_rows, second_rows)) = (item.texts(), self.rows_of(item));
        let mut write_rows = |attributes: &str, x: i64, of: &str, rows: &[&str]| -> Result<()> {
            for (y, text) in (y..).step_by(ROW_HEIGHT as usize).zip(rows) {
                writeln!(
                    out,
                    r#"<text {attributes} x="{x}" y="{y}">{}</text>"#,
                    TextRow { text, of }
                )?;
            }
            Ok(())
        };
        let heading = format!(r#"class="heading" font-weight="bold" fill="{HEADING_COLOR}""#);
        let attributes = &match item {
            Item::Heading(text) if text == Language::English.word("leftOver") => {
                format!(r#"{heading} data-word="leftOver""#)
            }
            Item::Heading(_) => heading,
            Item::Table(_, name) => {
                format!(r#"{heading} data-word="table" data-value="{}""#, Escaped(name))
            }
            _ => r#"class="result""#.into(),
        };
        let Some(second) = second else { return write_rows(attributes, x, first, &first_rows) };
        write_rows(r#"class="result" text-anchor="end""#, x + self.widths.0, first, &first_rows)?;
        write_rows(
            &format!(r#"class="arrow" fill="{FAINT_INK}""#),
            x + self.widths.0 + 6,
            "",
            &["→"],
        )?;
        write_rows(attributes, x + self.widths.0 + ARROW, second, &second_rows)
    }
}

impl Item<'_> {
    fn is_heading(&self) -> bool {
        matches!(self, Item::Heading(_) | Item::Table(..))
    }

    fn texts(&self) -> (&str, Option<&str>) {
        match self {
            Item::Heading(text) | Item::Name(text) => (text, None),
            Item::Table(text, _) => (text, None),
            Item::Pair((first, second)) => (first, Some(second)),
        }
    }

    /// Bold letters are a tenth wider.
    fn width_of(&self, text: &str) -> i64 {
        text_width(text) * if self.is_heading() { 11 } else { 10 } / 10
    }
}

/// An order has one name to a place, so it needs no headings.
fn by_prize(outcome: &Outcome, language: Language) -> Result<Vec<Item<'_>>> {
    let mut items = Vec::new();
    for winners in outcome.by_prize()? {
        if outcome.kind == StakesKind::Order {
            items.push(Item::Pair((winners.prize.into(), winners.names[0].into())));
            continue;
        }
        items.push(Item::Heading(outcome.result_in(language, winners.prize)));
        items.extend(winners.names.into_iter().map(|name| Item::Name(name.into())));
    }
    if outcome.left_over().len() > 0 {
        items.push(Item::Heading(language.word("leftOver").into()));
        items.extend(outcome.left_over().map(|prize| Item::Name(prize.into())));
    }
    Ok(items)
}
