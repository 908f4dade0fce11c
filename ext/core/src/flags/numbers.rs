//! Numbered tickets as the names.

use crate::error::{DrawError, Int, Quoted, Result};
use crate::list::counts::{is_digit, whole_number};
use crate::list::separators::COMMAS;
use crate::support::cancel::CancelCheck;
use crate::support::limits;

const DASHES: [char; 6] = ['-', '–', '~', '〜', '～', '－'];

/// `1-3,7` or `A001-A050` as a list. In `008-010` each number has three digits.
pub fn numbered_tickets(ranges: &str) -> Result<String> {
    let (mut list, mut count, mut seen) = (String::new(), 0, Vec::<Tickets>::new());
    let mut cancel = CancelCheck::new();
    for typed in ranges.split(COMMAS).map(str::trim) {
        let not_a_range = || DrawError::NotARange { found: Quoted::new(typed) };
        let range = Tickets::of(typed).filter(|_| seen.len() < 1000).ok_or_else(not_a_range)?;
        // A lone number could be meant as a count.
        if range.first == range.last && !ranges.contains(COMMAS) && !typed.contains(DASHES) {
            return Err(not_a_range().into());
        }
        if seen.iter().any(|other| {
            other.prefix == range.prefix && other.first <= range.last && range.first <= other.last
        }) {
            return Err(DrawError::RangesOverlap { found: Quoted::new(typed) }.into());
        }
        count += range.last - range.first + 1;
        limits::check_entries("names", count)?;
        let Tickets { prefix, digits, .. } = range;
        for number in range.first..=range.last {
            let line = format!("{prefix}{number:0digits$}\n");
            cancel.after(line.len())?;
            list.try_reserve(line.len())?;
            list.push_str(&line);
        }
        seen.push(range);
    }
    Ok(list)
}

struct Tickets<'a> {
    prefix: &'a str,
    digits: usize,
    first: Int,
    last: Int,
}

impl<'a> Tickets<'a> {
    /// A prefix may have a dash of its own, as in `A-001-A-050`, and need not be given twice.
    fn of(typed: &'a str) -> Option<Self> {
        let (prefix, rest) = typed.split_at(typed.find(is_digit).filter(|&at| at < 60)?);
        let (first, last) = rest.split_once(DASHES).unwrap_or((rest, rest));
        let (first, last) = (first.trim(), last.trim());
        let digits = if first.starts_with(['0', '０']) { first.chars().count() } else { 0 };
        let (first, last) =
            (whole_number(first)?, whole_number(last.strip_prefix(prefix).unwrap_or(last))?);
        let is_sound =
            first <= last && last < 1 << 60 && digits < 60 && !prefix.starts_with(DASHES);
        is_sound.then_some(Tickets { prefix, digits, first, last })
    }
}
