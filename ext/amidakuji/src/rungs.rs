//! Reading `horizontal_lines`. A one-shot call spends nearly all its time in this loop.

use amidakuji_core::{Board, BoardBuilder, Error as CoreError};
use magnus::{Fixnum, RArray, Ruby, Value};

use crate::failure::{Failure, Result};
use crate::input::{array, describe, integer, wrong_type};
use crate::work::work;

/// Ruby gets a turn, for interrupts and other threads, after this many rungs.
const BATCH: usize = 1 << 15;

/// The board of `width`, `height` and `horizontal_lines`.
#[inline]
pub fn read_board(ruby: &Ruby, [width, height, rungs]: [Value; 3]) -> Result<Board> {
    let (width, height) = (integer("width", width)?, integer("height", height)?);
    let rungs = array("horizontal_lines", rungs)?;
    let mut builder = BoardBuilder::new(width, height, rungs.len())?;
    let mut position = 0;
    loop {
        // SAFETY: Reading arrays and fixnums runs no Ruby code, so nothing changes or moves while
        // the slice is in use. It is taken afresh after Ruby's turn.
        let rest = unsafe { rungs.as_slice() }.get(position..).unwrap_or_default();
        let last_batch = rest.len() <= BATCH;
        for &pair in &rest[..rest.len().min(BATCH)] {
            let Some((line, row)) = fixnum_pair(pair) else {
                return Err(bad_rung(&mut builder, position, pair));
            };
            builder.add(position, line.into(), row.into())?;
            position += 1;
        }
        if last_batch {
            return work(builder.steps_left(), || builder.finish());
        }
        ruby.thread_check_ints()?;
    }
}

#[inline(always)]
fn fixnum_pair(pair: Value) -> Option<(i64, i64)> {
    let pair = RArray::from_value(pair)?;
    // SAFETY: The two elements are copied out before anything else runs.
    let &[line, row] = (unsafe { pair.as_slice() }) else { return None };
    Some((Fixnum::from_value(line)?.to_i64(), Fixnum::from_value(row)?.to_i64()))
}

/// Finds what is wrong with a rung that is not two fixnums.
#[cold]
fn bad_rung(builder: &mut BoardBuilder, position: usize, pair: Value) -> Failure {
    let name = format!("horizontal_lines[{position}]");
    let Some(list) = RArray::from_value(pair) else {
        return wrong_type(&name, pair, "an Array, [line, row]");
    };
    let mut add = || {
        let [line, row] = list.to_value_array().map_err(|_| {
            CoreError::Board(format!("{name} is {}, but a rung is [line, row]", describe(pair, 1)))
        })?;
        let line = integer(format_args!("{name}[0]"), line)?;
        Ok(builder.add(position, line, integer(format_args!("{name}[1]"), row)?)?)
    };
    add().err().unwrap_or_else(|| wrong_type(&name, pair, "two small Integers"))
}
