//! CSV that Excel opens rightly.

use super::row::TableRows;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::formula::guarded;
use crate::support::writer::LimitedWriter;

/// Without a byte order mark, Excel reads the bytes in the local legacy encoding.
pub fn write(rows: TableRows) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut out = LimitedWriter::extending(&mut bytes);
    out.append("\u{feff}")?;
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut out);
    let (mut written, mut cancel) = (Ok(()), CancelCheck::new());
    for row in rows {
        cancel.after(32)?;
        let row = row?;
        let cells = row.iter().map(|cell| {
            if cell.number.is_some() { cell.text.clone() } else { guarded(&cell.text) }
        });
        written =
            written.and_then(|()| writer.write_record(cells.map(|cell| cell.as_bytes().to_vec())));
    }
    let is_whole = written.is_ok() && writer.flush().is_ok();
    drop(writer);
    if is_whole { Ok(bytes) } else { Err(out.take_failure()) }
}
