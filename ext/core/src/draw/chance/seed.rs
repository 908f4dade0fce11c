//! Random numbers that anyone can recompute from a seed, with SHA-256 alone.

use sha2::{Digest, Sha256};

use crate::board::labels::check_printable;
use crate::error::{Field, Result, TextFault};
use crate::support::cancel::CancelCheck;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed {
    text: String,
    hex_digest: String,
}

impl Seed {
    pub fn new(text: &str) -> Result<Self> {
        check_text(Field::draw("seed"), text)?;
        Ok(Seed { text: text.to_owned(), hex_digest: hex(Sha256::new_with_prefix(text)) })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each purpose has a stream of its own, so that none can disturb another.
    pub(crate) fn numbers(&self, purpose: &str) -> Numbers {
        let prefix = Sha256::new_with_prefix(format!("{}:{purpose}:", self.hex_digest));
        Numbers { prefix, block: [0; 32], taken: 0 }
    }
}

/// The digests of `"{hex digest of the seed}:{purpose}:{0, 1, 2...}"`, as big-endian numbers.
#[derive(Clone)]
pub struct Numbers {
    prefix: Sha256,
    block: [u8; 32],
    taken: usize,
}

impl Numbers {
    pub fn next(&mut self) -> u64 {
        let (counter, quarter) = (self.taken / 4, self.taken % 4);
        if quarter == 0 {
            let mut hasher = self.prefix.clone();
            hasher.update(itoa::Buffer::new().format(counter));
            self.block = hasher.finalize().into();
        }
        self.taken += 1;
        u64::from_be_bytes(self.block.as_chunks().0[quarter])
    }

    /// One of `0..bound`. Numbers past the last whole multiple of `bound` would bias it.
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let number = self.next();
            if (number - number % bound).checked_add(bound - 1).is_some() {
                return number % bound;
            }
        }
    }

    /// `0..count` after a Fisher-Yates shuffle.
    pub fn shuffled(&mut self, count: usize) -> Result<Vec<u32>> {
        let mut items = Vec::new();
        shuffle_into(&mut items, count, &mut |bound| self.below(bound))?;
        Ok(items)
    }
}

/// Replaces what `items` held by a shuffle of `0..count`.
pub fn shuffle_into(
    items: &mut Vec<u32>,
    count: usize,
    below: &mut impl FnMut(u64) -> u64,
) -> Result<()> {
    items.clear();
    items.try_reserve_exact(count)?;
    items.extend(0..count as u32);
    let mut cancel = CancelCheck::new();
    for last in (1..count).rev() {
        cancel.after(8)?;
        items.swap(last, below(last as u64 + 1) as usize);
    }
    Ok(())
}

/// Seeds and secrets are printed, and an empty one is an accident.
pub fn check_text(field: Field, text: &str) -> Result<()> {
    if text.is_empty() {
        return Err(field.has(TextFault::EmptyText).into());
    }
    check_printable(field, text)
}

pub fn hex(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
