//! Vectors that report a lack of memory. The standard ones abort the process.

use crate::error::Result;
use crate::stop::Pace;

#[inline(always)]
pub fn with_room<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// The vector of `item(0)`, `item(1)` and so on.
#[inline(always)]
pub fn tabulate<T>(len: usize, mut item: impl FnMut(usize) -> T) -> Result<Vec<T>> {
    let mut items = with_room(len)?;
    let mut pace = Pace::new();
    while items.len() < len {
        let batch = items.len()..len.min(items.len() + Pace::BATCH);
        pace.spend(batch.len())?;
        items.extend(batch.map(&mut item));
    }
    Ok(items)
}

/// `Vec::push`, with an error in place of an abort.
#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}
