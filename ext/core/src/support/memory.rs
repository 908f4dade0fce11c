//! Collections that report a lack of memory, where the standard ones abort the process.
//!
//! They are for where a small input can ask for much memory: a board, a picture, a count, a range, a
//! workbook, or an entry for each two people. Memory that only follows input which is already held
//! needs none of them.

use super::cancel::CancelCheck;
use crate::error::Result;

#[inline]
pub fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// The vector of `item(0)`, `item(1)` and so on.
#[inline]
pub fn try_from_fn<T>(len: usize, mut item: impl FnMut(usize) -> T) -> Result<Vec<T>> {
    let mut items = try_with_capacity(len)?;
    let mut cancel = CancelCheck::new();
    while items.len() < len {
        let batch = items.len()..len.min(items.len() + CancelCheck::BATCH);
        cancel.after(batch.len())?;
        items.extend(batch.map(&mut item));
    }
    Ok(items)
}

#[inline]
pub fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

pub fn try_collect<T>(source: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let mut cancel = CancelCheck::new();
    for item in source {
        cancel.after(1)?;
        try_push(&mut items, item)?;
    }
    Ok(items)
}

pub fn try_to_owned(text: &str) -> Result<String> {
    let mut copy = String::new();
    copy.try_reserve_exact(text.len())?;
    copy.push_str(text);
    Ok(copy)
}
