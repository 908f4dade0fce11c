//! Random numbers that anyone can recompute from a seed, with SHA-256 alone.

use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::labels::check_printable;

/// The hex digest of a seed's text.
pub struct Seed(String);

impl Seed {
    pub fn new(text: &str) -> Result<Self> {
        check_text("seed", text)?;
        Ok(Seed(hex(Sha256::new_with_prefix(text))))
    }

    /// Each purpose has a stream of its own, so that none can disturb another.
    pub(crate) fn numbers(&self, purpose: &str) -> Numbers {
        let prefix = Sha256::new_with_prefix(format!("{}:{purpose}:", self.0));
        Numbers { prefix, block: [0; 32], taken: 0 }
    }
}

/// The digests of `"{hex digest of the seed}:{purpose}:{0, 1, 2...}"`, as big-endian numbers.
pub struct Numbers {
    prefix: Sha256,
    block: [u8; 32],
    taken: usize,
}

impl Numbers {
    pub fn next(&mut self) -> u64 {
        let (counter, quarter) = (self.taken / 4, self.taken % 4);
        if quarter == 0 {
            self.block = self.prefix.clone().chain_update(counter.to_string()).finalize().into();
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
    pub fn shuffled(&mut self, count: usize) -> Vec<u32> {
        let mut items: Vec<u32> = (0..count as u32).collect();
        for last in (1..count).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
        items
    }
}

/// Seeds, secrets and words are printed, and an empty one is an accident.
pub fn check_text(name: &str, text: &str) -> Result<()> {
    if text.is_empty() {
        return Err(Error::Draw(format!("{name} is empty, but it needs some text")));
    }
    check_printable(name, text, Error::Draw)
}

pub fn hex(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
