//! The records of an .xls workbook (MS-XLS), and the texts and numbers in them.

use std::iter::Peekable;

use super::compound_file::little_endian;
use super::sheet::damaged;
use crate::error::Result;

const CONTINUE: u16 = 0x03c;

/// The kind and the data of each record.
pub struct RawRecords<'a>(&'a [u8]);

impl<'a> Iterator for RawRecords<'a> {
    type Item = (u16, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        let kind = little_endian::<2>(self.0, 0) as u16;
        let (data, rest) =
            self.0.get(4..)?.split_at_checked(little_endian::<2>(self.0, 2) as usize)?;
        self.0 = rest;
        Some((kind, data))
    }
}

/// Reads one record after another. A long one goes on in records of the kind `CONTINUE`.
pub struct Records<'a> {
    rest: Peekable<RawRecords<'a>>,
    /// What is left of the present record.
    pub data: &'a [u8],
}

impl<'a> Records<'a> {
    pub fn new(stream: &'a [u8]) -> Self {
        Records { rest: RawRecords(stream).peekable(), data: &[] }
    }

    /// Goes to the next record, and gives its kind. The stream must not end before its last one.
    pub fn advance(&mut self) -> Result<u16> {
        let (kind, data) = self.rest.next().ok_or_else(|| damaged(()))?;
        self.data = data;
        Ok(kind)
    }

    /// Whether anything is left of the record, here or in its continuation.
    pub fn has_more(&mut self) -> bool {
        while self.data.is_empty() {
            let Some((_, data)) = self.rest.next_if(|&(kind, _)| kind == CONTINUE) else {
                return false;
            };
            self.data = data;
        }
        true
    }

    /// Takes a little-endian number of so many bytes.
    pub fn number(&mut self, bytes: usize) -> Result<u64> {
        (0..bytes).try_fold(0, |number, nth| {
            let (&byte, rest) = self
                .has_more()
                .then(|| self.data.split_first())
                .flatten()
                .ok_or_else(|| damaged(()))?;
            self.data = rest;
            Ok(number | u64::from(byte) << (8 * nth))
        })
    }

    pub fn skip(&mut self, bytes: u64) -> Result<()> {
        (0..bytes).try_for_each(|_| self.number(1).map(drop))
    }

    /// Takes a text, whose length has so many bytes. It is UTF-16, whatever code page the file names,
    /// with or without its high bytes. In each continuation it says anew which.
    pub fn text(&mut self, length_bytes: usize) -> Result<String> {
        let (length, mut flags) = (self.number(length_bytes)?, self.number(1)?);
        let runs = if flags & 8 != 0 { self.number(2)? } else { 0 };
        let furigana = if flags & 4 != 0 { self.number(4)? } else { 0 };
        let mut units = Vec::new();
        for _ in 0..length {
            if self.data.is_empty() {
                flags = self.number(1)?;
            }
            units.push(self.number(1 + (flags & 1) as usize)? as u16);
        }
        self.skip(4 * runs + furigana)?;
        Ok(String::from_utf16_lossy(&units))
    }

    /// Takes a number in the short form, RK. Its two lowest bits say how to read the others.
    pub fn short_number(&mut self) -> Result<f64> {
        let bits = self.number(4)?;
        let number = match bits & 2 {
            0 => f64::from_bits((bits & !3) << 32),
            _ => f64::from(bits as u32 as i32 >> 2),
        };
        Ok(if bits & 1 == 1 { number / 100.0 } else { number })
    }
}
