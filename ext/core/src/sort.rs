//! A radix sort. Unlike the standard sort, it takes linear time and can be stopped.

use crate::error::Result;
use crate::memory::tabulate;
use crate::stop::Pace;

const DIGIT_BITS: usize = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

pub fn sort(keys: &mut Vec<u64>) -> Result<()> {
    if keys.len() < DIGITS || keys.is_sorted() {
        keys.sort_unstable();
        return Ok(());
    }
    let mut sorted = tabulate(keys.len(), |_| 0)?;
    let mut unsorted_bits = keys.iter().fold(0, |bits, key| bits | key);
    let mut pace = Pace::new();
    while unsorted_bits != 0 {
        let shift = unsorted_bits.trailing_zeros();
        let digit = |key: u64| (key >> shift) as usize % DIGITS;
        let mut places = [0; DIGITS];
        keys.iter().for_each(|&key| places[digit(key)] += 1);
        places.iter_mut().fold(0, |place, count| place + std::mem::replace(count, place));
        for &key in keys.iter() {
            pace.spend(1)?;
            sorted[places[digit(key)]] = key;
            places[digit(key)] += 1;
        }
        std::mem::swap(keys, &mut sorted);
        unsorted_bits &= !((DIGITS as u64 - 1) << shift);
    }
    Ok(())
}
