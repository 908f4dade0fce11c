//! The container of an .xls workbook (MS-CFB): sectors, which a table chains into streams.
//!
//! The `cfb` crate refuses a directory that is not in order, as Java's JExcelApi writes it.

use super::sheet::damaged;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

const HEADER: usize = 512;
const ENTRY: usize = 128;
const MINI_SECTOR: usize = 64;
/// A shorter stream lies in the small sectors of the root's own stream.
const MINI_CUTOFF: usize = 4096;
/// Numbers from here on end a chain.
const NO_SECTOR: usize = 0xffff_fffa;

pub struct CompoundFile<'a> {
    file: &'a [u8],
    sectors: Sectors<'a>,
    directory: Vec<u8>,
}

struct Sectors<'a> {
    bytes: &'a [u8],
    size: usize,
    /// Four bytes for each sector, with the number of the next.
    table: Vec<u8>,
}

/// The little-endian number of so many bytes. Any past the end are 0.
pub fn little_endian<const BYTES: usize>(data: &[u8], at: usize) -> u64 {
    data.iter().skip(at).take(BYTES).rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn word(data: &[u8], at: usize) -> usize {
    little_endian::<4>(data, at) as usize
}

impl<'a> CompoundFile<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self> {
        let size = if little_endian::<2>(file, 30) == 12 { 4096 } else { HEADER };
        let mut sectors = Sectors {
            bytes: file.get(size..).ok_or_else(|| damaged(()))?,
            size,
            table: Vec::new(),
        };
        // The header lists the table's first sectors, and a chain of sectors lists the others.
        let (mut listed, mut next) = (file[76..HEADER].to_vec(), word(file, 68));
        while next < NO_SECTOR && listed.len() < 4 * file.len() / size {
            let sector = sectors.sector(next)?;
            listed.extend(&sector[..sector.len().saturating_sub(4)]);
            next = word(sector, size - 4);
        }
        let numbers = listed
            .chunks(4)
            .map(|number| word(number, 0))
            .take(word(file, 44).min(file.len() / size));
        for number in numbers.filter(|&number| number < NO_SECTOR) {
            let sector = sectors.sector(number)?;
            sectors.table.try_reserve(sector.len())?;
            sectors.table.extend(sector);
        }
        Ok(CompoundFile { file, directory: sectors.chain(word(file, 48))?, sectors })
    }

    /// The first stream of that name. One of the file's own comes before one of an embedded object.
    pub fn stream(&self, wanted: &str) -> Result<Option<Vec<u8>>> {
        let has_name = |entry: &&[u8]| {
            let units = entry[..64].chunks(2).map(|unit| little_endian::<2>(unit, 0) as u16);
            entry[66] == 2
                && String::from_utf16_lossy(
                    &units.take_while(|&unit| unit != 0).collect::<Vec<_>>(),
                )
                .eq_ignore_ascii_case(wanted)
        };
        let Some(entry) = self.directory.chunks_exact(ENTRY).find(has_name) else {
            return Ok(None);
        };
        let (first, length) = (word(entry, 116), word(entry, 120));
        let mut stream = if length < MINI_CUTOFF {
            let (bytes, table) = (
                self.sectors.chain(word(&self.directory, 116))?,
                self.sectors.chain(word(self.file, 60))?,
            );
            Sectors { bytes: &bytes, size: MINI_SECTOR, table }.chain(first)?
        } else {
            self.sectors.chain(first)?
        };
        if stream.len() < length {
            return Err(damaged(()));
        }
        stream.truncate(length);
        Ok(Some(stream))
    }
}

impl<'a> Sectors<'a> {
    /// Some programs leave the last one short.
    fn sector(&self, number: usize) -> Result<&'a [u8]> {
        let rest =
            self.bytes.get(number.saturating_mul(self.size)..).filter(|rest| !rest.is_empty());
        rest.map(|rest| &rest[..rest.len().min(self.size)]).ok_or_else(|| damaged(()))
    }

    fn chain(&self, mut next: usize) -> Result<Vec<u8>> {
        let (mut stream, mut cancel) = (Vec::new(), CancelCheck::new());
        while next < NO_SECTOR {
            // A longer one goes round in a circle.
            if stream.len() >= self.bytes.len() {
                return Err(damaged(()));
            }
            cancel.after(16)?;
            stream.try_reserve(self.size)?;
            stream.extend(self.sector(next)?);
            next = word(&self.table, 4 * next);
        }
        Ok(stream)
    }
}
