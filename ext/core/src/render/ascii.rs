//! The challenge's own format: `|`, `-`, and `X` for the path.

use std::ops::Range;

use super::Out;
use super::text::{Alphabet, Cells};
use crate::error::Result;

pub struct Ascii;

impl Alphabet for Ascii {
    const BYTE_A_CELL: bool = true;

    #[inline(always)]
    fn write(&self, out: &mut Out, row: &Cells, columns: Range<usize>) -> Result<()> {
        out.put(&row.ascii[columns])
    }
}
