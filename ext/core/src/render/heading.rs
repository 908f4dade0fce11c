//! The row of numbers or labels above or below a text picture.

use super::Out;
use crate::error::Result;
use crate::labels::{Labels, display_width};
use crate::read::could_pass_for_a_row;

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
                let quote = if could_pass_for_a_row(labels) { "\"" } else { "" };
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
        top.max(bottom)
    }

    /// The columns that the last label takes.
    pub fn last_label(self) -> Option<usize> {
        let Heading::Labels { labels, quote } = self else { return None };
        labels.iter().next_back().map(|label| display_width(label.trim()) + 2 * quote.len())
    }

    #[inline]
    pub(super) fn write(self, out: &mut Out, width: u32, pitch: usize) -> Result<()> {
        // Spaces are owed and not written, so that none trails.
        let mut owed = 0;
        match self {
            Heading::Numbers => {
                for number in 1..=width {
                    out.repeat(b' ', owed)?;
                    owed = pitch - out.number(number)?;
                }
            }
            Heading::Labels { labels, quote } => {
                for label in labels.iter().map(str::trim) {
                    if !(label.is_empty() && quote.is_empty()) {
                        out.repeat(b' ', std::mem::take(&mut owed))?;
                        write!(out, "{quote}{label}{quote}")?;
                    }
                    owed += pitch - display_width(label) - 2 * quote.len();
                }
            }
        }
        out.put("\n")
    }
}
