//! The challenge's own format: `|`, `-`, and `X` for the path.

use std::ops::Range;

use super::text::{Alphabet, Cells};
use super::{Out, Style};
use crate::error::Result;

pub struct Ascii;

impl Alphabet for Ascii {
    const BYTE_A_CELL: bool = true;

    #[inline]
    fn plain(&self, out: &mut Out, row: &Cells, columns: Range<usize>) -> Result<()> {
        out.put(&row.ascii[columns])
    }

    #[inline]
    fn marked(&self, out: &mut Out, _: &Cells, columns: Range<usize>, style: Style) -> Result<()> {
        out.repeat(if style.lower_case { b'x' } else { b'X' }, columns.len())
    }
}
