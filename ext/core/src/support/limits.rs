//! The sizes past which a request is refused, before anything large is allocated.

use crate::error::{BoardError, Error, Int, LimitError, Result};

pub const WIDTH: u64 = 10_000_000;
pub const HEIGHT: u64 = 1_000_000_000;
pub const REPEAT: u64 = 1_000_000_000_000_000_000;
pub const OUTPUT_BYTES: u64 = 1 << 30;
pub const LABEL_CHARS: usize = 200;
pub const ENTRIES: u64 = 1_000_000;
/// The people whom rules name, times the different things that they could get.
pub const RULED_CHOICES: u64 = 25_000_000;
pub const SEARCH_PLACES: u64 = 5_000;
/// Of a plan: its desks, and how many it may have across or deep.
pub const DESKS: usize = 2_000;
pub const PLAN_SIDE: usize = 100;
pub const RATING: u64 = 100_000;
pub const ROUNDS: u64 = 1_000;
pub const CHANGES: u64 = 1_000;
pub const TICKETS: u64 = 1_000_000_000;
pub const NOTE_CHARS: usize = 1_000;
/// Of a workbook, from the first column to the last filled one of each row.
pub const WORKBOOK_CELLS: u64 = 10_000_000;
/// What a link may unpack to.
pub const LINK_BYTES: u64 = 4_000_000;
pub const FAIR_WIDTH: u64 = 1_000;
pub const ROOM_LINES: u64 = 300;
pub const RUNGS_A_PLAYER: u64 = 10;
pub const GENERATED_RUNGS: u64 = 10_000_000;
pub const ODDS_WIDTH: u64 = 200;
pub const ODDS_RUNGS: u64 = 1_000_000_000;

/// Checks a size. Too little is a mistake, and too much is past a limit.
#[inline]
pub fn size(name: &'static str, value: Int, least: u64, most: u64) -> Result<u64> {
    match u64::try_from(value) {
        Ok(size) if (least..=most).contains(&size) => Ok(size),
        _ => Err(bad_size(name, value, least, most)),
    }
}

#[cold]
fn bad_size(name: &'static str, value: Int, least: u64, limit: u64) -> Error {
    if value < least.into() {
        BoardError::TooSmall { name, value, least }.into()
    } else {
        LimitError::TooLarge { name, value, limit }.into()
    }
}

/// Checks the length of a list of names or prizes, so that one too long need not be read.
pub fn check_entries(list: &'static str, count: Int) -> Result<()> {
    if count > ENTRIES.into() {
        return Err(LimitError::TooManyEntries { list, count, limit: ENTRIES }.into());
    }
    Ok(())
}

/// Checks the length of a list of destinations, so that one too long need not be read.
pub fn check_destinations(count: usize) -> Result<()> {
    size("the number of destinations", count as Int, 1, WIDTH).map(drop)
}

/// Checks a number that has no limit but must not be negative.
pub fn check_count(name: &'static str, count: Int) -> Result<u64> {
    size(name, count.min(u64::MAX.into()), 0, u64::MAX)
}

/// Checks how many rungs are to be dropped at random between `width` lines.
pub fn random_rungs(rungs: Int, width: u64, most: u64) -> Result<u64> {
    match size("rungs", rungs, 0, most)? {
        rungs @ 1.. if width == 1 => Err(BoardError::NoRoomForRungs { rungs }.into()),
        rungs => Ok(rungs),
    }
}

/// Checks the size of a picture or a path.
#[inline]
pub fn output(what: &'static str, bytes: u64) -> Result<usize> {
    if bytes > OUTPUT_BYTES {
        return Err(LimitError::OutputTooLarge { what, bytes }.into());
    }
    Ok(bytes as usize)
}
