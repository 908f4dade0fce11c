//! Drawing in the challenge's own characters, a byte to each column.

use crate::board::storage::Row;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::text::layout::digits;

/// Where the lines stand.
#[derive(Clone, Copy)]
pub struct Columns {
    pub lines: u32,
    /// The columns from one line to the next.
    pub pitch: usize,
}

impl Columns {
    pub fn of_line(self, line: u32) -> usize {
        line as usize * self.pitch
    }

    pub fn of_last_line(self) -> usize {
        self.of_line(self.lines - 1)
    }

    /// With its newline.
    pub fn bytes_of_row(self) -> usize {
        self.of_last_line() + 2
    }

    /// With its newline.
    #[inline]
    pub fn bytes_of_numbers(self) -> usize {
        self.of_last_line() + digits(self.lines) + 1
    }

    /// Turns spaces into `1 2 3` and a newline.
    #[inline]
    pub fn draw_numbers(self, text: &mut [u8]) -> Result<()> {
        let mut cancel = CancelCheck::new();
        for line in 0..self.lines {
            cancel.after(1)?;
            let mut rest = line + 1;
            for digit in text[self.of_line(line)..][..digits(rest)].iter_mut().rev() {
                *digit = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
        }
        text[self.bytes_of_numbers() - 1] = b'\n';
        Ok(())
    }

    /// Turns spaces into `| | |` and a newline.
    #[inline]
    pub fn draw_lines(self, text: &mut [u8]) {
        for line in 0..self.lines {
            text[self.of_line(line)] = b'|';
        }
        text[self.bytes_of_row() - 1] = b'\n';
    }

    /// Turns `| | |` into `|-| |`.
    #[inline]
    pub fn draw_rungs(self, text: &mut [u8], rungs: Row) {
        rungs.each_line(|line| {
            text[self.of_line(line) + 1..self.of_line(line + 1)].fill(b'-');
        });
    }
}
