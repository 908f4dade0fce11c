//! The sizes past which a request is refused, before anything large is allocated.

use crate::error::{Error, Int, Number, Result};

pub const WIDTH: u64 = 10_000_000;
pub const HEIGHT: u64 = 1_000_000_000;
pub const REPEAT: u64 = 1_000_000_000_000_000_000;
pub const OUTPUT_BYTES: u64 = 1 << 30;
pub const LABEL_CHARS: usize = 200;
pub const FAIR_WIDTH: u64 = 1_000;
pub const GENERATED_RUNGS: u64 = 10_000_000;
pub const ODDS_WIDTH: u64 = 200;
pub const ODDS_RUNGS: u64 = 1_000_000_000;

/// Checks a size. Too little is a mistake, and too much is past a limit.
#[inline(always)]
pub fn size(name: &str, value: Int, least: u64, most: u64) -> Result<u64> {
    match u64::try_from(value) {
        Ok(size) if (least..=most).contains(&size) => Ok(size),
        _ => Err(bad_size(name, value, least, most)),
    }
}

#[cold]
fn bad_size(name: &str, value: Int, least: u64, most: u64) -> Error {
    let shown = Number(value);
    if value < least.into() {
        Error::Board(format!("{name} is {shown}, but it must be at least {least}"))
    } else {
        Error::Limit(format!("{name} is {shown}, but the limit is {}", with_commas(most)))
    }
}

/// Checks the length of a list of names or prizes, so that one too long need not be read.
pub fn check_entries(name: &str, count: Int) -> Result<()> {
    if count <= FAIR_WIDTH.into() {
        return Ok(());
    }
    let (count, limit) = (Number(count), with_commas(FAIR_WIDTH));
    Err(Error::Limit(format!("the number of {name} reaches {count}, but the limit is {limit}")))
}

/// Checks the length of a list of destinations, so that one too long need not be read.
pub fn check_destinations(count: usize) -> Result<()> {
    size("the number of destinations", count as Int, 1, WIDTH).map(drop)
}

/// Checks a number that has no limit but must not be negative.
pub fn check_count(name: &str, count: Int) -> Result<u64> {
    size(name, count.min(u64::MAX.into()), 0, u64::MAX)
}

/// Checks how many rungs are to be dropped at random between `width` lines.
pub fn random_rungs(rungs: Int, width: u64, most: u64) -> Result<u64> {
    match size("rungs", rungs, 0, most)? {
        1.. if width == 1 => {
            Err(Error::Board(format!("rungs is {rungs}, but a board of width 1 has no rungs")))
        }
        rungs => Ok(rungs),
    }
}

/// Checks the size of a picture or a path.
#[inline]
pub fn output(what: &str, bytes: u64) -> Result<usize> {
    if bytes <= OUTPUT_BYTES {
        return Ok(bytes as usize);
    }
    let bytes = with_commas(bytes);
    Err(Error::Limit(format!("the {what} needs at least {bytes} bytes, but the limit is 1 GiB")))
}

pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
