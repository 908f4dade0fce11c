//! What `Amidakuji.draw` and `Amidakuji::SealedDraw` call.

use amidakuji_core::{Error as CoreError, Labels, Lottery, Seed, check_entries};
use magnus::typed_data::Obj;
use magnus::{Ruby, Value};

use crate::board::stirring_steps;
use crate::failure::Result;
use crate::handle::{Handle, wrap};
use crate::input::{self, optional};
use crate::output;
use crate::text::{Text, with_str};
use crate::work::work;

/// The board of a draw, and its preview.
pub fn run(ruby: &Ruby, [lottery @ .., seed]: [Value; 6]) -> Result<(Obj<Handle>, Obj<Handle>)> {
    let (lottery, seed) = (read_lottery(ruby, lottery)?, read_seed(ruby, seed)?);
    let draw = work(stirring_steps(lottery.width() as i128), || lottery.draw(&seed))?;
    Ok((wrap(ruby, draw.board)?, wrap(ruby, draw.preview)?))
}

pub fn fingerprint(ruby: &Ruby, [lottery @ .., secret]: [Value; 6]) -> Result<Value> {
    let lottery = read_lottery(ruby, lottery)?;
    output::string(
        ruby,
        &with_str(ruby, "secret", secret, CoreError::Draw, |secret| lottery.fingerprint(secret))?,
    )
}

pub fn revealed_seed(ruby: &Ruby, [lottery @ .., secret, words]: [Value; 7]) -> Result<Value> {
    let lottery = read_lottery(ruby, lottery)?;
    let words = input::labels(ruby, "words", words, CoreError::Draw)?;
    let secret = Text::new(ruby, "secret", secret, CoreError::Draw)?;
    let secret = secret.as_str("secret", CoreError::Draw)?;
    let steps = secret.len() + words.count() * 1000;
    output::string(ruby, &work(steps, || lottery.revealed_seed(secret, &words))?)
}

/// A plain UTF-8 copy of a caller's String, to keep.
pub fn text(ruby: &Ruby, [name, text]: [Value; 2]) -> Result<Value> {
    let name = input::symbol("name", name)?;
    let text = Text::new(ruby, &name, text, CoreError::Draw)?;
    output::string(ruby, text.as_str(&name, CoreError::Draw)?)
}

/// A frozen UTF-8 copy of a caller's list, to keep.
pub fn list(ruby: &Ruby, [name, list]: [Value; 2]) -> Result<Value> {
    output::labels(ruby, &read_list(ruby, &input::symbol("name", name)?, list)?)
}

/// Refuses a list of `count` entries before it is made.
pub fn check_length(_: &Ruby, [name, count]: [Value; 2]) -> Result<()> {
    Ok(check_entries(&input::symbol("name", name)?, input::integer("count", count)?)?)
}

pub fn read_seed(ruby: &Ruby, seed: Value) -> Result<Seed> {
    with_str(ruby, "seed", seed, CoreError::Draw, Seed::new)
}

fn read_lottery(
    ruby: &Ruby,
    [names, prizes, teams, exchange, blank]: [Value; 5],
) -> Result<Lottery> {
    let names = read_list(ruby, "names", names)?;
    let prizes = optional(prizes, |prizes| read_list(ruby, "prizes", prizes))?;
    let teams = optional(teams, |teams| input::integer("teams", teams))?;
    let exchange = input::flag("exchange", exchange)?;
    with_str(ruby, "blank", blank, CoreError::Draw, |blank| {
        Lottery::new(names, prizes, teams, exchange, blank)
    })
}

fn read_list(ruby: &Ruby, name: &str, list: Value) -> Result<Labels> {
    check_entries(name, input::array(name, list)?.len() as i128)?;
    input::labels(ruby, name, list, CoreError::Draw)
}
