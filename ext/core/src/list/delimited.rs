//! The cells of CSV and its like.

use super::cells::Cells;
use super::separators::between_quotes;
use crate::error::{Error, Result, TableError};
use crate::support::cancel::CancelCheck;
use crate::support::formula::unguarded;

pub const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// Excel reads its separator from a first line such as `sep=|`.
pub fn named_separator(text: &str) -> Option<u8> {
    let named = text.trim_start_matches('"').strip_prefix("sep=")?;
    named.bytes().next().filter(|&byte| byte.is_ascii_punctuation() || byte == b'\t')
}

pub fn separator_name(separator: u8) -> &'static str {
    match separator {
        b',' => "comma",
        b';' => "semicolon",
        b'\t' => "tab",
        _ => "separator",
    }
}

/// Reads up to `most_rows` rows.
pub fn read(text: &str, separator: u8, most_rows: usize) -> Result<Cells> {
    let mut cells = Cells::default();
    cells.separator = Some(separator);
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut line, mut start, mut follows_empty_row) = (1, 0, false);
    let mut cancel = CancelCheck::new();
    // Text that is UTF-8 and in memory gives the reader no cause to fail.
    while cells.rows().len() < most_rows
        && reader.read_record(&mut record).map_err(|_| Error::OutOfMemory)?
    {
        let source = &text[std::mem::replace(&mut start, reader.position().byte() as usize)..start];
        let written = source.trim_start_matches('\n');
        cancel.after(source.len())?;
        line += (source.len() - written.len()) as u64;
        if record.as_slice().contains('\n') && has_stray_quote(&record, written, separator) {
            return Err(TableError::OpenQuote { line }.into());
        }
        if line > 1 || named_separator(text).is_none() {
            let is_set_apart = follows_empty_row || written.len() < source.len();
            follows_empty_row = !cells.add_row(record.iter().map(as_meant), line, is_set_apart)?;
        }
        line += memchr::memchr_iter(b'\n', written.as_bytes()).count() as u64;
    }
    Ok(cells)
}

/// After a space, as in `"Ann", "Bo"`, the reader leaves the quotes in.
fn as_meant(cell: &str) -> &str {
    let typed_quotes = cell.strip_prefix(' ').and_then(|cell| between_quotes(cell.trim()));
    unguarded(typed_quotes.unwrap_or(cell).trim())
}

/// The reader takes all the rows from a stray quote to the next one for a single cell.
fn has_stray_quote(record: &csv::StringRecord, written: &str, separator: u8) -> bool {
    let mut long_cells = record.iter().filter(|cell| cell.contains('\n'));
    let is_quoted_whole =
        |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    // A comma with a space after it is more likely prose.
    let separators = |line: &str| {
        line.split(char::from(separator)).skip(1).filter(|cell| !cell.starts_with(' ')).count()
    };
    let lines_are_rows =
        record.len() > 1 && written.lines().all(|line| separators(line) == record.len() - 1);
    lines_are_rows || !long_cells.all(is_quoted_whole)
}
