//! What `Amidakuji.odds` and its companions call.

use amidakuji_core::{Int, Odds};
use magnus::{Ruby, Value};

use crate::failure::Result;
use crate::input::{self, integer};
use crate::output;
use crate::work::work;

pub fn rows(ruby: &Ruby, [width, rungs]: [Value; 2]) -> Result<Value> {
    let odds = compute(width, rungs)?;
    output::array(ruby, 0, odds.rows(), |row| ruby.ary_from_iter(row.iter().copied()))
}

pub fn rungs_to_be_fair(_: &Ruby, [width]: [Value; 1]) -> Result<Option<u64>> {
    let width = integer("width", width)?;
    work(steps(width), || Odds::rungs_to_be_fair(width))
}

pub fn render(_: &Ruby, [width, rungs, format, color]: [Value; 4]) -> Result<Value> {
    let (format, color) = (input::symbol("format", format)?, input::flag("color", color)?);
    output::picture(&compute(width, rungs)?.picture(&format, color)?)
}

fn compute(width: Value, rungs: Value) -> Result<Odds> {
    let (width, rungs) = (integer("width", width)?, integer("rungs", rungs)?);
    work(steps(width), || Odds::new(width, rungs))
}

/// Roughly the work of some dozens of matrix products.
fn steps(width: Int) -> usize {
    (width.clamp(0, 1000) as usize).pow(3) * 4
}
