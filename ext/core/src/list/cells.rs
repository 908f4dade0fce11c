//! The cells of a table, without regard to what they mean.

use super::separators::between_quotes;
use super::typed::cleaned;
use crate::error::{Error, Result, TableError};
use crate::support::cancel::CancelCheck;
use crate::support::formula::unguarded;
use crate::support::memory::try_push;

pub const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The rows that hold something. Their cells are trimmed, and share one string.
pub struct Cells {
    pub separator: u8,
    text: String,
    /// Where each cell ends in the text.
    ends: Vec<usize>,
    rows: Vec<RowPlace>,
}

struct RowPlace {
    line: u64,
    cells: std::ops::Range<usize>,
    follows_empty_row: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    cells: &'a Cells,
    place: &'a RowPlace,
}

impl Cells {
    /// Reads up to `most_rows` rows.
    pub fn read(text: &str, separator: u8, most_rows: usize) -> Result<Self> {
        let mut cells =
            Cells { separator, text: String::new(), ends: Vec::new(), rows: Vec::new() };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let mut reader = builder.from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        let (mut line, mut start, mut follows_empty_row) = (1, 0, false);
        let mut cancel = CancelCheck::new();
        // Text that is UTF-8 and in memory gives the reader no cause to fail.
        while cells.rows.len() < most_rows
            && reader.read_record(&mut record).map_err(|_| Error::OutOfMemory)?
        {
            let source =
                &text[std::mem::replace(&mut start, reader.position().byte() as usize)..start];
            let written = source.trim_start_matches('\n');
            cancel.after(source.len())?;
            line += (source.len() - written.len()) as u64;
            // The reader takes all the rows after a stray quote for one cell.
            if record.as_slice().contains('\n') && written.matches('"').count() % 2 == 1 {
                return Err(TableError::OpenQuote { line }.into());
            }
            let is_empty = record.iter().all(|cell| cell.trim().is_empty());
            // Excel reads its separator from a first line such as `sep=;`.
            let names_separator = line == 1 && written.starts_with("sep=");
            if !is_empty && !names_separator {
                cells.add_row(&record, line, follows_empty_row || written.len() < source.len())?;
            }
            follows_empty_row = is_empty;
            line += written.matches('\n').count() as u64;
        }
        Ok(cells)
    }

    fn add_row(
        &mut self,
        record: &csv::StringRecord,
        line: u64,
        follows_empty_row: bool,
    ) -> Result<()> {
        let first = self.ends.len();
        for cell in record {
            // After a space, as in `"Ann", "Bo"`, the reader leaves the quotes in.
            let typed_quotes = cell.strip_prefix(' ').and_then(|cell| between_quotes(cell.trim()));
            let cell = cleaned(typed_quotes.unwrap_or(cell))?;
            self.text.try_reserve(cell.len())?;
            for (position, part) in unguarded(&cell).split(['\n', '\t']).enumerate() {
                self.text.extend([if position > 0 { " " } else { "" }, part]);
            }
            try_push(&mut self.ends, self.text.len())?;
        }
        try_push(
            &mut self.rows,
            RowPlace { line, cells: first..self.ends.len(), follows_empty_row },
        )
    }

    pub fn separator_name(&self) -> &'static str {
        match self.separator {
            b',' => "comma",
            b';' => "semicolon",
            _ => "tab",
        }
    }

    pub fn row(&self, position: usize) -> Row<'_> {
        Row { cells: self, place: &self.rows[position] }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|place| Row { cells: self, place })
    }

    pub fn bytes(&self) -> usize {
        self.text.capacity() + size_of_val(&*self.ends) + size_of_val(&*self.rows)
    }
}

impl<'a> Row<'a> {
    /// The line of the text on which the row begins.
    pub fn line(self) -> u64 {
        self.place.line
    }

    pub fn follows_empty_row(self) -> bool {
        self.place.follows_empty_row
    }

    pub fn len(self) -> usize {
        self.place.cells.len()
    }

    /// A cell past the end of the row is empty.
    pub fn cell(self, column: usize) -> &'a str {
        if column >= self.len() {
            return "";
        }
        let at = self.place.cells.start + column;
        let start = at.checked_sub(1).map_or(0, |before| self.cells.ends[before]);
        &self.cells.text[start..self.cells.ends[at]]
    }

    /// Each cell that holds something, after its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (0..self.len())
            .map(move |column| (column, self.cell(column)))
            .filter(|(_, cell)| !cell.is_empty())
    }
}
