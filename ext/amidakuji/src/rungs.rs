//! Reading `horizontal_lines`. A one-shot call spends nearly all its time in this loop.

use amidakuji_core::{Board, BoardBuilder, Error as CoreError};
use magnus::{Fixnum, RArray, Ruby, Value};

use crate::failure::{Failure, Result};
use crate::input::{array, describe, integer, wrong_type};
use crate::work::work;

/// Ruby gets a turn, for interrupts and other threads, after this many rungs.
const BATCH: usize = 1 << 15;
const LOOKAHEAD: usize = 48;

/// The board of `width`, `height` and `horizontal_lines`.
#[inline(always)]
pub fn read_board(ruby: &Ruby, [width, height, rungs]: [Value; 3]) -> Result<Board> {
    let (width, height) = (integer("width", width)?, integer("height", height)?);
    let rungs = array("horizontal_lines", rungs)?;
    let mut builder = BoardBuilder::new(width, height, rungs.len())?;
    loop {
        let done = builder.count();
        // SAFETY: Reading arrays and fixnums runs no Ruby code, so nothing changes or moves while
        // the slice is in use. It is taken afresh after Ruby's turn.
        let rest = unsafe { rungs.as_slice() }.get(done..).unwrap_or_default();
        let batch = &rest[..rest.len().min(BATCH)];
        builder.extend(pairs(batch).map(|(line, row)| (line.into(), row.into())))?;
        if let Some(&pair) = batch.get(builder.count() - done) {
            return Err(bad_rung(builder, pair));
        }
        if batch.len() == rest.len() {
            return work(
                builder.steps_left(),
                #[inline(always)]
                || builder.finish(),
            );
        }
        ruby.thread_check_ints()?;
    }
}

/// The pairs of fixnums, up to the first element that is not one.
#[inline(always)]
fn pairs(list: &[Value]) -> impl Iterator<Item = (i64, i64)> {
    list.iter().enumerate().map_while(|(index, &pair)| {
        prefetch(list.get(index + LOOKAHEAD));
        fixnum_pair(pair)
    })
}

/// The pairs are objects all over Ruby's heap, and waiting for each in turn would double the time.
#[inline(always)]
fn prefetch(_pair: Option<&Value>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(pair) = _pair {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let object = magnus::rb_sys::AsRawValue::as_raw(*pair) as *const i8;
        // SAFETY: A prefetch is only a hint, and is allowed at any address. A pair may lie across
        // two cache lines.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(object);
            _mm_prefetch::<_MM_HINT_T0>(object.wrapping_add(31));
        }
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
fn bad_rung(mut builder: BoardBuilder, pair: Value) -> Failure {
    let name = format!("horizontal_lines[{}]", builder.count());
    let Some(list) = RArray::from_value(pair) else {
        return wrong_type(&name, pair, "an Array, [line, row]");
    };
    let mut add = || {
        let [line, row] = list.to_value_array().map_err(|_| {
            CoreError::Board(format!("{name} is {}, but a rung is [line, row]", describe(pair, 1)))
        })?;
        let line = integer(format_args!("{name}[0]"), line)?;
        Ok(builder.extend([(line, integer(format_args!("{name}[1]"), row)?)].into_iter())?)
    };
    add().err().unwrap_or_else(|| wrong_type(&name, pair, "two small Integers"))
}

/// The benchmark's floor: a pass that reads every pair and does nothing with it.
pub fn read_only(_: &Ruby, [rungs]: [Value; 1]) -> Result<i64> {
    let rungs = array("horizontal_lines", rungs)?;
    // SAFETY: Reading arrays and fixnums runs no Ruby code.
    Ok(pairs(unsafe { rungs.as_slice() }).fold(0, |all, (line, row)| all ^ line ^ row))
}
