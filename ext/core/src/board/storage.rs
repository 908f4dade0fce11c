//! How rungs are stored: a bitmap in reading order, with its empty blocks left out.
//!
//! A crowded board costs two bits a cell and a bare one 16 bytes a rung, and equal sets of rungs
//! are stored alike. Lines and rows count from 0 here, and a rung goes by the line on its left.

use smallvec::SmallVec;

use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// A board of up to 65 lines and this many rows needs no memory from the heap.
const INLINE_BLOCKS: usize = 16;

/// The rungs of `row` at the 64 lines from `first`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RungBlock {
    row: u32,
    first: u32,
    bits: u64,
}

impl RungBlock {
    fn of_rung(line: u32, row: u32) -> Self {
        RungBlock { row, first: line - line % 64, bits: 1 << (line % 64) }
    }

    /// Adds the rung at `line`, which must be one of this block's.
    #[inline]
    pub fn set(&mut self, line: u32) {
        self.bits |= 1 << (line % 64);
    }

    fn position(&self) -> (u32, u32) {
        (self.row, self.first)
    }

    fn lines(&self) -> impl Iterator<Item = u32> + use<> {
        let RungBlock { first, mut bits, .. } = *self;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(first + bit)
        })
    }
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Rungs(SmallVec<[RungBlock; INLINE_BLOCKS]>);

impl Rungs {
    /// Lays out every block of a board, all empty, for [`grid`](Self::grid) to hand out. Until
    /// [`drop_empty_blocks`](Self::drop_empty_blocks), nothing else may be asked of these rungs.
    #[inline(always)]
    pub(super) fn lay_grid(&mut self, blocks_a_row: usize, rows: u32) -> Result<()> {
        let count = blocks_a_row * rows as usize;
        if blocks_a_row == 1 && count <= INLINE_BLOCKS {
            self.0 = SmallVec::from_buf_and_len([RungBlock::default(); INLINE_BLOCKS], count);
            (0..).zip(&mut self.0).for_each(|(row, block)| block.row = row);
            return Ok(());
        }
        self.0.try_reserve_exact(count)?;
        let (mut row, mut first) = (0, 0);
        self.0.extend((0..count).map(|_| {
            let block = RungBlock { row, first, bits: 0 };
            first += 64;
            if first as usize == blocks_a_row * 64 {
                (row, first) = (row + 1, 0);
            }
            block
        }));
        Ok(())
    }

    #[inline]
    pub(super) fn grid(&mut self) -> &mut [RungBlock] {
        &mut self.0
    }

    #[inline(always)]
    pub(super) fn drop_empty_blocks(&mut self) {
        if self.0.iter().any(|block| block.bits == 0) {
            self.0.retain(|block| block.bits != 0);
        }
    }

    /// Adds a rung, which must not come before the last one in reading order.
    #[inline]
    pub fn append(&mut self, line: u32, row: u32) -> Result<()> {
        let block = RungBlock::of_rung(line, row);
        match self.0.last_mut() {
            Some(last) if last.position() == block.position() => last.bits |= block.bits,
            _ => {
                self.0.try_reserve(1)?;
                self.0.push(block);
            }
        }
        Ok(())
    }

    /// Replaces the rungs by those of `keys`, which are in order, and each `row << 32 | line`.
    #[inline]
    pub(super) fn set_sorted(&mut self, keys: &[u64]) -> Result<()> {
        let mut cancel = CancelCheck::new();
        cancel.after(keys.len())?;
        let further_blocks = keys.windows(2).filter(|pair| pair[0] / 64 != pair[1] / 64).count();
        self.0.clear();
        self.0.try_reserve_exact(1 + further_blocks)?;
        for &key in keys {
            cancel.after(1)?;
            self.append(key as u32, (key >> 32) as u32)?;
        }
        Ok(())
    }

    /// A copy with one more rung, anywhere.
    pub fn with(&self, line: u32, row: u32) -> Result<Self> {
        let block = RungBlock::of_rung(line, row);
        let mut blocks = Rungs::default().0;
        blocks.try_reserve_exact(self.0.len() + 1)?;
        let mut cancel = CancelCheck::new();
        for batch in self.0.chunks(CancelCheck::BATCH) {
            cancel.after(batch.len())?;
            blocks.extend_from_slice(batch);
        }
        match blocks.binary_search_by_key(&block.position(), RungBlock::position) {
            Ok(index) => blocks[index].bits |= block.bits,
            Err(index) => blocks.insert(index, block),
        }
        Ok(Rungs(blocks))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|block| block.bits.count_ones() as usize).sum()
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<RungBlock>()
    }

    /// The rows that have rungs, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> {
        self.0.chunk_by(|a, b| a.row == b.row).map(|blocks| Row { index: blocks[0].row, blocks })
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub index: u32,
    blocks: &'a [RungBlock],
}

/// Touching rungs, taken as one long rung from the line `left` to the line `right`.
#[derive(Clone, Copy)]
pub struct Span {
    pub left: u32,
    pub right: u32,
}

impl Row<'_> {
    /// At least as many as there are rungs in the row.
    pub fn steps(self) -> usize {
        self.blocks.len() * 64
    }

    /// The line on the left of each rung, from the left.
    pub fn lines(self) -> impl Iterator<Item = u32> {
        self.blocks.iter().flat_map(RungBlock::lines)
    }

    /// The same as [`lines`](Self::lines), for where a small board's time counts.
    #[inline]
    pub fn each_line(self, mut visit: impl FnMut(u32)) {
        for block in self.blocks {
            block.lines().for_each(&mut visit);
        }
    }

    #[inline]
    pub fn each_span(self, mut visit: impl FnMut(Span) -> Result<()>) -> Result<()> {
        if !self.may_have_touching_rungs() {
            return self.lines().try_for_each(|left| visit(Span { left, right: left + 1 }));
        }
        let first = self.blocks[0].first + self.blocks[0].bits.trailing_zeros();
        let mut span = Span { left: first, right: first };
        for block in self.blocks {
            for line in block.lines() {
                if line != span.right {
                    visit(span)?;
                    span.left = line;
                }
                span.right = line + 1;
            }
        }
        visit(span)
    }

    /// Few rows have any, and the others are quicker to go through.
    #[inline]
    fn may_have_touching_rungs(self) -> bool {
        let within = self.blocks.iter().fold(0, |seen, block| seen | block.bits & block.bits << 1);
        within != 0 || self.blocks.windows(2).any(|pair| pair[0].bits >> 63 & pair[1].bits != 0)
    }

    /// How many touching rungs lead right from `line`.
    #[inline(always)]
    pub fn rungs_right_of(self, line: u32) -> u32 {
        let mut end = line;
        while let bits = self.bits_around(end) >> (end % 64)
            && bits & 1 == 1
        {
            end += bits.trailing_ones();
            // A run goes on only from the end of a block.
            if !end.is_multiple_of(64) {
                break;
            }
        }
        end - line
    }

    /// How many touching rungs lead left from `line`.
    #[inline(always)]
    pub fn rungs_left_of(self, line: u32) -> u32 {
        let mut end = line;
        while let Some(next) = end.checked_sub(1)
            && let bits = self.bits_around(next) << (63 - next % 64)
            && bits >> 63 == 1
        {
            end -= bits.leading_ones();
            if !end.is_multiple_of(64) {
                break;
            }
        }
        line - end
    }

    /// The bits of the block that holds `line`.
    #[inline]
    fn bits_around(self, line: u32) -> u64 {
        let first = line - line % 64;
        if let [only] = self.blocks {
            return if only.first == first { only.bits } else { 0 };
        }
        let found = self.blocks.binary_search_by_key(&first, |block| block.first);
        found.map_or(0, |index| self.blocks[index].bits)
    }
}
