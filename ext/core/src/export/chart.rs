//! A seating chart in the cells of a sheet.

use super::row::Cell;
use super::{csv, xlsx};
use crate::draw::outcome::chart::{Chart, Viewpoint};
use crate::error::Result;
use crate::support::language::Language;
use crate::support::writer::LimitedWriter;
use crate::text::layout::display_width;

/// Each row's cells, with the desk of each. The row that marks the front has none.
fn cells<'a>(chart: &Chart<'a>, language: Language) -> Vec<Vec<(Option<usize>, Cell<'a>)>> {
    let cell =
        |&desk: &Option<usize>| (desk, Cell::text(desk.map_or("", |desk| chart.names[desk])));
    let mut rows: Vec<Vec<_>> =
        chart.grid().iter().map(|row| row.iter().map(cell).collect()).collect();
    let mut front: Vec<_> = rows[0].iter().map(|_| cell(&None)).collect();
    front[(rows[0].len() - 1) / 2].1 = Cell::text(language.word("front"));
    rows.insert(if chart.viewpoint == Viewpoint::Teacher { rows.len() } else { 0 }, front);
    rows
}

pub fn chart_as_csv(chart: &Chart, language: Language) -> Result<Vec<u8>> {
    let rows = cells(chart, language).into_iter();
    csv::write(&mut rows.map(|row| Ok(row.into_iter().map(|(_, cell)| cell).collect())))
}

/// A column for each table.
pub fn tables_as_sheet(chart: &Chart, language: Language) -> Result<Vec<u8>> {
    let tables = chart.tables();
    let headings = tables.iter().map(|(table, _)| Cell::text(language.sentence("table", &[table])));
    let row = |nth: usize| {
        tables.iter().map(|(_, names)| Cell::text(*names.get(nth).unwrap_or(&""))).collect()
    };
    let rows = (0..tables.iter().map(|(_, names)| names.len()).max().unwrap_or(0)).map(row);
    xlsx::sheet(&mut [headings.collect()].into_iter().chain(rows).map(Ok))
}

/// It prints on one page, and its desks are wide enough for any word.
pub fn chart_as_sheet(chart: &Chart, language: Language) -> Result<Vec<u8>> {
    let (rows, mut xml) = (cells(chart, language), Vec::new());
    let mut out = LimitedWriter::extending(&mut xml);
    write!(
        out,
        r#"<worksheet xmlns="{}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><cols>"#,
        xlsx::MAIN
    )?;
    let words = chart.names.iter().flat_map(|name| name.split_whitespace());
    let of_a_desk = words.map(|word| display_width(word) + 4).fold(16, usize::max).min(40);
    for column in 0..rows[0].len() {
        let width = if rows.iter().any(|row| row[column].0.is_some()) { of_a_desk } else { 3 };
        write!(out, r#"<col min="{0}" max="{0}" width="{width}" customWidth="1"/>"#, column + 1)?;
    }
    out.append("</cols><sheetData>")?;
    for (row, cells) in (0..).zip(&rows) {
        let height = if cells.iter().any(|(desk, _)| desk.is_some()) { 48 } else { 20 };
        write!(out, r#"<row r="{}" ht="{height}" customHeight="1">"#, row + 1)?;
        for (column, (desk, cell)) in (0..).zip(cells) {
            xlsx::write_cell(
                &mut out,
                (row, column),
                cell,
                desk.map_or(2, |desk| style_of(chart, desk)),
            )?;
        }
        out.append("</row>")?;
    }
    out.append(r#"</sheetData><pageSetup paperSize="9" orientation="landscape"/></worksheet>"#)?;
    Ok(xml)
}

fn style_of(chart: &Chart, desk: usize) -> usize {
    let thick =
        chart.edges(desk).into_iter().enumerate().map(|(bit, is_edge)| usize::from(is_edge) << bit);
    xlsx::FIRST_DESK_STYLE + chart.plan.desks[desk].table.map_or(0, |_| thick.sum())
}
