//! What `Amidakuji::CardFlip` calls.

use amidakuji_core::{Cards, Error as CoreError};
use magnus::{Ruby, Value};

use crate::failure::Result;
use crate::text::Text;
use crate::work::work;
use crate::{input, output};

pub fn solvable(ruby: &Ruby, [cards]: [Value; 1]) -> Result<bool> {
    with_cards(ruby, cards, 8, |cards| Ok(cards.is_solvable()))
}

pub fn solve(ruby: &Ruby, [cards]: [Value; 1]) -> Result<Option<Value>> {
    let moves = with_cards(ruby, cards, 1, |cards| cards.solution())?;
    moves.map(|moves| indexes(ruby, moves)).transpose()
}

pub fn safe_moves(ruby: &Ruby, [cards]: [Value; 1]) -> Result<Value> {
    indexes(ruby, with_cards(ruby, cards, 1, |cards| cards.safe_moves())?)
}

pub fn flip(ruby: &Ruby, [cards, index]: [Value; 2]) -> Result<Value> {
    let index = input::integer("index", index)?;
    let row = with_cards(ruby, cards, 4, |cards| cards.flip(index))?;
    output::written(row.len(), row.len() / 16, |sink| {
        sink(&row);
        Ok(())
    })
}

fn with_cards<T: Send>(
    ruby: &Ruby,
    cards: Value,
    cards_a_step: usize,
    job: impl FnOnce(Cards) -> amidakuji_core::Result<T> + Send,
) -> Result<T> {
    let text = Text::new(ruby, "cards", cards, CoreError::Card)?;
    let row = text.bytes();
    work(row.len() / cards_a_step, || job(Cards::new(row)?))
}

fn indexes(ruby: &Ruby, moves: Vec<usize>) -> Result<Value> {
    output::array(ruby, moves.len(), moves.into_iter(), |index| index)
}
