//! How rungs are stored: a bitmap in reading order, with its empty words left out.
//!
//! A crowded board costs two bits a cell and a bare one 16 bytes a rung, and equal sets of rungs
//! are stored alike. Lines and rows count from 0 here, and a rung goes by the line on its left.

use crate::error::Result;
use crate::memory::{push, tabulate};

/// The rungs of `row` at the 64 lines from `first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    pub row: u32,
    pub first: u32,
    pub bits: u64,
}

impl Word {
    fn of_rung(line: u32, row: u32) -> Self {
        Word { row, first: line - line % 64, bits: 1 << (line % 64) }
    }

    fn place(&self) -> (u32, u32) {
        (self.row, self.first)
    }

    fn lines(&self) -> impl Iterator<Item = u32> + use<> {
        let Word { first, mut bits, .. } = *self;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(first + bit)
        })
    }
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Rungs(Vec<Word>);

impl Rungs {
    /// Takes words that are in reading order.
    #[inline(always)]
    pub fn from_words(mut words: Vec<Word>) -> Self {
        words.retain(|word| word.bits != 0);
        Rungs(words)
    }

    /// Adds a rung, which must not come before the last one in reading order.
    #[inline]
    pub fn append(&mut self, line: u32, row: u32) -> Result<()> {
        let word = Word::of_rung(line, row);
        match self.0.last_mut() {
            Some(last) if last.place() == word.place() => last.bits |= word.bits,
            _ => push(&mut self.0, word)?,
        }
        Ok(())
    }

    /// A copy with one more rung, anywhere.
    pub fn with(&self, line: u32, row: u32) -> Result<Self> {
        let word = Word::of_rung(line, row);
        let mut words = tabulate(self.0.len(), |index| self.0[index])?;
        words.try_reserve_exact(1)?;
        match words.binary_search_by_key(&word.place(), Word::place) {
            Ok(index) => words[index].bits |= word.bits,
            Err(index) => words.insert(index, word),
        }
        Ok(Rungs(words))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.bits.count_ones() as usize).sum()
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Word>()
    }

    /// The rows that have rungs, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> {
        self.0.chunk_by(|a, b| a.row == b.row).map(|words| Row { index: words[0].row, words })
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub index: u32,
    words: &'a [Word],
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
        self.words.len() * 64
    }

    /// The line on the left of each rung, from the left.
    pub fn lines(self) -> impl Iterator<Item = u32> {
        self.words.iter().flat_map(Word::lines)
    }

    #[inline]
    pub fn each_span(self, mut visit: impl FnMut(Span) -> Result<()>) -> Result<()> {
        let first = self.words[0].first + self.words[0].bits.trailing_zeros();
        let mut span = Span { left: first, right: first };
        for word in self.words {
            for line in word.lines() {
                if line != span.right {
                    visit(span)?;
                    span.left = line;
                }
                span.right = line + 1;
            }
        }
        visit(span)
    }

    /// The span that `line` is part of. Where no rung touches it, both ends are `line`.
    #[inline(always)]
    pub fn span_at(self, line: u32) -> Span {
        let (mut left, mut right) = (line, line);
        while let run @ 1.. = (self.bits_around(right) >> (right % 64)).trailing_ones() {
            right += run;
            if right % 64 != 0 {
                break;
            }
        }
        while let Some(next) = left.checked_sub(1)
            && let run @ 1.. = (self.bits_around(next) << (63 - next % 64)).leading_ones()
        {
            left -= run;
            if left % 64 != 0 {
                break;
            }
        }
        Span { left, right }
    }

    #[inline]
    fn bits_around(self, line: u32) -> u64 {
        let found = self.words.binary_search_by_key(&(line - line % 64), |word| word.first);
        found.map_or(0, |index| self.words[index].bits)
    }
}
