//! The results, as a record and the state of a room have them.

use crate::draw::finished::Draw;
use crate::error::Result;
use crate::support::data::Data;

/// `results`, and `leftOver` if anything is.
pub fn results_of(draw: &Draw) -> Result<Data<'_>> {
    let result =
        |(name, prize)| Data::map([("name", Data::text(name)), ("prize", Data::text(prize))]);
    let results = Data::map([("results", Data::list(draw.results().map(result).map(Ok))?)]);
    Ok(match draw.outcome().left_over().len() {
        0 => results,
        _ => results.with("leftOver", Data::texts(draw.outcome().left_over())),
    })
}
