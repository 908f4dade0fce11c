//! `Native::Cards`

use amidakuji_core::{Cards, Field};
use magnus::{Error, Module, Object, RModule, Ruby, Value, function};

use crate::convert::text::with_bytes;
use crate::convert::{args, output};
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("Cards")?;
    module.define_singleton_method("solvable?", function!(is_solvable, 1))?;
    module.define_singleton_method("solve", function!(solve, 1))?;
    module.define_singleton_method("safe_moves", function!(safe_moves, 1))?;
    module.define_singleton_method("dead_runs", function!(dead_runs, 1))?;
    module.define_singleton_method("flip", function!(flip, 2))
}

fn is_solvable(cards: Value) -> Result<bool> {
    guard(|| with_bytes(Field::CARDS, cards, |row| Ok(Cards::new(row)?.is_solvable())))
}

fn solve(ruby: &Ruby, cards: Value) -> Result<Option<Value>> {
    guard(|| play(cards, |cards| cards.solution())?.map(|moves| indexes(ruby, moves)).transpose())
}

fn safe_moves(ruby: &Ruby, cards: Value) -> Result<Value> {
    guard(|| indexes(ruby, play(cards, |cards| cards.safe_moves())?))
}

/// The first and the last index of each.
fn dead_runs(ruby: &Ruby, cards: Value) -> Result<Value> {
    guard(|| {
        let runs = play(cards, |cards| cards.dead_runs())?;
        output::array(ruby, runs.len(), runs.into_iter().map(|run| run.into_inner()), |ends| ends)
    })
}

fn flip(cards: Value, index: Value) -> Result<Value> {
    guard(|| {
        let index = args::integer("index", index)?;
        let row = play(cards, |cards| cards.flip(index))?;
        output::written(row.len(), |out| out.append(&row))
    })
}

fn play<T: Send>(
    cards: Value,
    job: impl Fn(Cards) -> amidakuji_core::Result<T> + Sync,
) -> Result<T> {
    with_bytes(Field::CARDS, cards, |row| job(Cards::new(row)?))
}

fn indexes(ruby: &Ruby, moves: Vec<usize>) -> Result<Value> {
    output::array(ruby, moves.len(), moves.into_iter(), |index| index)
}
