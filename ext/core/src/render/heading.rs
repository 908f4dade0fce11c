//! The row of numbers or labels above or below a text picture.

use super::out::{Out, Spaces};
use crate::error::Result;
use crate::labels::{Labels, display_width, tidy};
use crate::read::needs_quotes;
use crate::stop::Pace;

#[derive(Clone, Copy)]
pub enum Heading<'a> {
    Numbers,
    /// Labels such as `|` get a `quote` on each side, or they would read back as a row.
    Labels {
        labels: &'a Labels,
        quote: &'static str,
    },
}

impl<'a> Heading<'a> {
    #[inline]
    pub fn new(labels: Option<&'a Labels>) -> Self {
        match labels {
            Some(labels) if !labels.are_numbers() && labels.widest() > 0 => {
                let quote = if needs_quotes(labels) { "\"" } else { "" };
                Heading::Labels { labels, quote }
            }
            _ => Heading::Numbers,
        }
    }

    /// The columns from one line to the next that both headings need. Labels that could hold a
    /// space are kept two spaces apart.
    #[inline]
    pub fn pitch(headings: [Self; 2], width: u32) -> usize {
        let [top, bottom] = headings.map(|heading| match heading {
            Heading::Numbers => width.ilog10() as usize + 2,
            Heading::Labels { labels, quote } => match labels.widest() + 2 * quote.len() {
                1 => 2,
                widest => widest + 2,
            },
        });
        // With gaps in both, `a b c` over a marked row could be three labels or one.
        match top.max(bottom) {
            2 if headings.iter().all(|heading| heading.has_gaps()) => 3,
            pitch => pitch,
        }
    }

    #[inline]
    fn has_gaps(self) -> bool {
        let Heading::Labels { labels, .. } = self else { return false };
        labels.iter().any(|label| tidy(label).is_empty())
    }

    /// The columns that the last label takes.
    pub fn last_label(self) -> Option<usize> {
        let Heading::Labels { labels, quote } = self else { return None };
        labels.iter().next_back().map(|label| display_width(&tidy(label)) + 2 * quote.len())
    }

    /// `cells` is spare room for a row and the last number.
    #[inline]
    pub(super) fn write(
        self,
        out: &mut Out,
        width: u32,
        pitch: usize,
        cells: &mut [u8],
    ) -> Result<()> {
        let Heading::Labels { labels, quote } = self else {
            return write_numbers(out, width, pitch, cells);
        };
        // Spaces are owed and not written, so that none trails.
        let mut owed = 0;
        for label in labels.iter().map(tidy) {
            if !(label.is_empty() && quote.is_empty()) {
                write!(out, "{}{quote}{label}{quote}", Spaces(std::mem::take(&mut owed)))?;
            }
            owed += pitch - display_width(&label) - 2 * quote.len();
        }
        out.put("\n")
    }
}

/// On a small board, `write!` would take longer than all the rest of the picture.
#[inline]
fn write_numbers(out: &mut Out, width: u32, pitch: usize, cells: &mut [u8]) -> Result<()> {
    cells.fill(b' ');
    let (mut end, mut pace) = (0, Pace::new());
    for line in 0..width {
        pace.spend(1)?;
        let (start, mut number) = (line as usize * pitch, line + 1);
        end = start + number.ilog10() as usize + 1;
        for digit in cells[start..end].iter_mut().rev() {
            (*digit, number) = (b'0' + (number % 10) as u8, number / 10);
        }
    }
    cells[end] = b'\n';
    out.put(&cells[..=end])
}
