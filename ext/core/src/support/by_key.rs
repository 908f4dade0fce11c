//! Finding the equal items of a list.

use std::collections::HashMap;
use std::hash::Hash;

use super::cancel::CancelCheck;
use crate::error::Result;

/// The positions of the items that have each key. The groups are in the order of their first items.
pub struct ByKey<K> {
    numbers: HashMap<K, usize>,
    pub members: Vec<Vec<usize>>,
}

impl<K: Eq + Hash> ByKey<K> {
    pub fn new(keys: impl IntoIterator<Item = K>) -> Result<Self> {
        let mut numbers = HashMap::new();
        let mut members: Vec<Vec<usize>> = Vec::new();
        let mut cancel = CancelCheck::new();
        for (position, key) in keys.into_iter().enumerate() {
            cancel.after(16)?;
            let number = *numbers.entry(key).or_insert(members.len());
            if number == members.len() {
                members.push(Vec::new());
            }
            members[number].push(position);
        }
        Ok(ByKey { numbers, members })
    }

    pub fn of(&self, key: &K) -> &[usize] {
        self.numbers.get(key).map_or(&[], |&number| &self.members[number])
    }
}

impl ByKey<&str> {
    /// As [`of`](Self::of), for a text that need not live as long as the keys.
    pub fn of_text(&self, key: &str) -> &[usize] {
        self.numbers.get(key).map_or(&[], |&number| &self.members[number])
    }
}
