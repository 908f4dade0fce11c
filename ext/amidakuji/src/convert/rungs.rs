//! Reading `horizontal_lines`. A one-shot call spends nearly all its time in this loop.

use amidakuji_core::{Board, BoardBuilder, BoardError, Error as CoreError, Field};
use magnus::rb_sys::AsRawValue;
use magnus::{Fixnum, RArray, Ruby, Value};

use super::args::{any_integer, array};
use super::describe::{describe, wrong_type};
use crate::runtime::background::compute;
use crate::runtime::failure::{Failure, Result};

const RUNGS: Field = Field::board("horizontal_lines");
/// Ruby gets a turn, for interrupts and other threads, after this many rungs.
const BATCH: usize = 1 << 15;

/// Puts the rungs on a bare board.
#[inline(always)]
pub fn add_rungs(board: &mut Board, rungs: Value) -> Result<()> {
    let rungs = array(RUNGS, rungs)?;
    let mut builder = BoardBuilder::new(board, rungs.len())?;
    loop {
        let done = builder.count();
        // SAFETY: Reading arrays and fixnums runs no Ruby code, so nothing changes or moves while
        // the slice is in use. It is taken afresh after Ruby's turn.
        let rest = unsafe { elements(&rungs) }.get(done..).unwrap_or_default();
        let batch = &rest[..rest.len().min(BATCH)];
        let pairs = batch.iter().map_while(|&pair| fixnum_pair(pair));
        builder.extend(pairs.map(|(line, row)| (line.into(), row.into())))?;
        if let Some(&pair) = batch.get(builder.count() - done) {
            return Err(bad_rung(builder, pair));
        }
        if batch.len() == rest.len() {
            return compute(
                #[inline(always)]
                || builder.finish(),
            );
        }
        Ruby::get_with(rungs).thread_check_ints()?;
    }
}

fn fixnum_pair(pair: Value) -> Option<(i64, i64)> {
    let pair = RArray::from_value(pair)?;
    // SAFETY: The two elements are copied out before anything else runs.
    let &[line, row] = (unsafe { elements(&pair) }) else { return None };
    Some((Fixnum::from_value(line)?.to_i64(), Fixnum::from_value(row)?.to_i64()))
}

/// As `RArray::as_slice`, which is a call into another crate for each rung.
///
/// # Safety
///
/// No Ruby code may run while the slice is in use.
unsafe fn elements(array: &RArray) -> &[Value] {
    let array = array.as_raw();
    // SAFETY: It is an Array, and a `Value` is a transparent `VALUE`.
    unsafe {
        std::slice::from_raw_parts(
            rb_sys::RARRAY_CONST_PTR(array).cast(),
            rb_sys::RARRAY_LEN(array) as usize,
        )
    }
}

/// Finds what is wrong with a rung that is not two fixnums.
#[cold]
fn bad_rung(mut builder: BoardBuilder, pair: Value) -> Failure {
    let field = RUNGS.at(builder.count());
    let Some(list) = RArray::from_value(pair) else {
        return wrong_type(field, pair, "an Array, [line, row]");
    };
    let Ok([line, row]) = list.to_value_array() else {
        return CoreError::from(BoardError::NotARung { field, found: describe(pair) }).into();
    };
    let mut add = || -> Result<()> {
        let rung = (any_integer(field.at(0), line)?, any_integer(field.at(1), row)?);
        Ok(builder.extend([rung].into_iter())?)
    };
    add().err().unwrap_or_else(|| wrong_type(field, pair, "two small Integers"))
}
