//! A seating chart as text.
//!
//! ```text
//!        [ Front ]
//! +A1---+B1--+   +C1--+
//! | Ann | Bo |   | Cy |
//! +-----+----+   +----+
//! ```

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::Alphabet;
use crate::draw::outcome::chart::{Chart, Viewpoint};
use crate::error::Result;
use crate::support::language::Language;
use crate::support::memory::try_from_fn;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;
use crate::text::layout::display_width;

/// A desk is wider than this only for the sake of long words.
const USUAL_ROOM: usize = 9;
const WIDEST_WORD: usize = 16;
const AISLE: usize = 3;
/// By which of the left, the right, above and below have a line, as the bits of the position.
const ASCII: &str = " ---|+++|+++|+++";
const UNICODE: &str = " ───│┘└┴│┐┌┬│┤├┼";

pub struct TextChart<'a> {
    pub chart: Chart<'a>,
    pub alphabet: Alphabet,
    pub language: Language,
}

/// The lines that meet in each column of each row of text, and the texts that begin there.
struct Sheet {
    lines: Vec<Vec<u8>>,
    texts: HashMap<(usize, usize), String>,
}

impl Sheet {
    fn across(&mut self, y: usize, from: usize, to: usize) {
        (from..to).for_each(|x| self.lines[y][x] |= 2);
        (from + 1..=to).for_each(|x| self.lines[y][x] |= 1);
    }

    fn down(&mut self, x: usize, from: usize, to: usize) {
        (from..to).for_each(|y| self.lines[y][x] |= 8);
        (from + 1..=to).for_each(|y| self.lines[y][x] |= 4);
    }

    fn row(&self, y: usize, signs: &[char]) -> String {
        let (mut row, mut x) = (String::new(), 0);
        while let Some(&lines) = self.lines[y].get(x) {
            let text = self
                .texts
                .get(&(y, x))
                .cloned()
                .unwrap_or_else(|| signs[usize::from(lines)].into());
            x += if self.texts.contains_key(&(y, x)) { display_width(&text).max(1) } else { 1 };
            row += &text;
        }
        row
    }
}

/// A word is broken only if it is wider than the `room`.
fn lines_of(name: &str, room: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in name.split_inclusive(char::is_whitespace) {
        let is_too_wide = display_width(word.trim_end()) > room;
        if is_too_wide && lines.last().is_some_and(|line| line.ends_with(char::is_whitespace)) {
            lines.push(String::new());
        }
        for part in if is_too_wide { word.graphemes(true).collect() } else { vec![word] } {
            match lines.last_mut() {
                Some(line)
                    if display_width(line) + display_width(part.trim_end()) <= room
                        || part.trim().is_empty() =>
                {
                    *line += part
                }
                _ => lines.push(part.into()),
            }
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// Where each of the rows or columns of the grid begins, and where the last ends.
fn starts(sizes: impl Iterator<Item = usize>) -> Vec<usize> {
    let ends = sizes.scan(0, |end, size| {
        *end += size;
        Some(*end)
    });
    [0].into_iter().chain(ends).collect()
}

impl TextChart<'_> {
    /// A desk at a table has its name over the person's, since it may have no line above it.
    fn texts_of(&self, desk: usize, room: usize) -> (Option<String>, Vec<String>) {
        let (label, mut lines) =
            (&self.chart.plan.labels[desk], lines_of(self.chart.names[desk], room));
        if self.chart.plan.desks[desk].table.is_none() {
            return (Some(label.into()), lines);
        }
        lines.insert(0, label.into());
        (self.chart.table_heading(desk, self.language), lines)
    }

    fn sheet(&self) -> Result<Sheet> {
        let (grid, desks) = (self.chart.grid(), 0..self.chart.names.len());
        let widest_word =
            |name: &str| name.split_whitespace().map(display_width).max().unwrap_or(0);
        let room = self
            .chart
            .names
            .iter()
            .map(|name| widest_word(name))
            .filter(|&width| width <= WIDEST_WORD)
            .fold(USUAL_ROOM, usize::max);
        let texts: Vec<_> = desks.map(|desk| self.texts_of(desk, room)).collect();
        let all = texts.iter().flat_map(|(heading, lines)| heading.iter().chain(lines));
        let width = all.map(|text| display_width(text)).max().unwrap_or(0) + 3;
        let height = |row: &Vec<Option<usize>>| {
            row.iter().flatten().map(|&desk| texts[desk].1.len()).max().unwrap_or(0) + 1
        };
        let is_used = |column: usize| grid.iter().any(|row| row[column].is_some());
        let xs =
            starts((0..grid[0].len()).map(|column| if is_used(column) { width } else { AISLE }));
        let ys = starts(grid.iter().map(height));
        let mut sheet = Sheet { lines: Vec::new(), texts: HashMap::new() };
        for _ in 0..=ys[grid.len()] {
            sheet.lines.push(try_from_fn(xs[grid[0].len()] + 1, |_| 0)?);
        }
        for (row, y) in grid.iter().zip(ys.windows(2)) {
            for (desk, x) in
                row.iter().zip(xs.windows(2)).filter_map(|(desk, x)| Some(((*desk)?, x)))
            {
                let (edges, (heading, lines)) = (self.chart.edges(desk), &texts[desk]);
                (0..2).filter(|&side| edges[side]).for_each(|side| sheet.down(x[side], y[0], y[1]));
                (0..2)
                    .filter(|&side| edges[2 + side])
                    .for_each(|side| sheet.across(y[side], x[0], x[1]));
                let heading_y = if edges[2] { y[0] } else { y[1] };
                sheet.texts.extend(heading.clone().map(|text| ((heading_y, x[0] + 1), text)));
                let lines = (y[0] + 1..).zip(lines).filter(|(_, text)| display_width(text) > 0);
                sheet.texts.extend(lines.map(|(y, text)| ((y, x[0] + 2), text.clone())));
            }
        }
        Ok(sheet)
    }
}

impl Picture for TextChart<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let sheet = self.sheet()?;
        let signs: Vec<char> =
            if matches!(self.alphabet, Alphabet::Ascii) { ASCII } else { UNICODE }
                .chars()
                .collect();
        let mut rows: Vec<String> = (0..sheet.lines.len()).map(|y| sheet.row(y, &signs)).collect();
        let front = format!("[ {} ]", self.language.word("front"));
        let front =
            " ".repeat(sheet.lines[0].len().saturating_sub(display_width(&front)) / 2) + &front;
        rows.insert(if self.chart.viewpoint == Viewpoint::Teacher { rows.len() } else { 0 }, front);
        for (nth, (table, names)) in self.chart.tables().into_iter().enumerate() {
            rows.extend((nth == 0).then(String::new));
            rows.push(format!(
                "{}: {}",
                self.language.sentence("table", &[&table]),
                names.join(", ")
            ));
        }
        rows.iter().try_for_each(|row| writeln!(out, "{}", row.trim_end()))
    }
}
