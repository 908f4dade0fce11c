//! Comparing how full two things are, exactly and on every machine alike.

use std::cmp::Ordering;

/// `part / whole`, where `whole` is not 0.
#[derive(Clone, Copy)]
pub struct Fraction {
    pub part: usize,
    pub whole: usize,
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.part as u64 * other.whole as u64).cmp(&(other.part as u64 * self.whole as u64))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other) == Ordering::Equal
    }
}

impl Eq for Fraction {}
