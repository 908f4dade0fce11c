//! The results of a draw as CSV that Excel opens rightly.

use super::finished::Draw;
use crate::error::{Error, Result};
use crate::support::cancel::CancelCheck;
use crate::support::formula::guarded;
use crate::support::memory::try_with_capacity;

/// A row for each name, or with `by_prize` one for each winner, in the order of the prizes.
pub fn results_as_csv(draw: &Draw, by_prize: bool) -> Result<Vec<u8>> {
    if !by_prize {
        return as_csv(draw.results());
    }
    let groups = draw.by_prize()?;
    as_csv(groups.iter().flat_map(|group| group.names.iter().map(|&name| (name, group.prize))))
}

/// Without a byte order mark, Excel reads the bytes in the local legacy encoding.
fn as_csv<'a>(results: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> Result<Vec<u8>> {
    // At the most, each character is a quote and is doubled, and each cell gets three more.
    let most: usize = results.clone().map(|(name, prize)| 2 * (name.len() + prize.len()) + 9).sum();
    let mut bytes = try_with_capacity(most + 16)?;
    bytes.extend_from_slice("\u{feff}".as_bytes());
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(bytes);
    let mut cancel = CancelCheck::new();
    for (name, prize) in [("name", "prize")].into_iter().chain(results) {
        cancel.after(16)?;
        let cells = [guarded(name), guarded(prize)];
        writer
            .write_record(cells.iter().map(|cell| cell.as_bytes()))
            .map_err(|_| Error::OutOfMemory)?;
    }
    writer.into_inner().map_err(|_| Error::OutOfMemory)
}
