//! What a series remembers: `"series"` at the top of a record or a sealed file. It has only the keys
//! that say more than the terms do.

use std::sync::Arc;

use crate::draw::series::Series;
use crate::draw::terms::Terms;
use crate::error::{FileError, Result};
use crate::file::from_data::from_data;
use crate::file::to_data::to_data;
use crate::support::data::Data;

pub const KEY: &str = "series";

/// `terms` are those of the file, checked.
pub fn read_series(file: &Data, terms: &Terms) -> Result<Option<Arc<Series>>> {
    let Some(stored) = file.get(KEY) else { return Ok(None) };
    if !matches!(stored, Data::Map(_)) {
        return Err(FileError::DamagedSeries.into());
    }
    let of_terms = to_data(&Series::of_terms(terms)?)?.without(|key, _| stored.get(key).is_some());
    let series: Series = from_data(KEY, &stored.clone().joined(of_terms))?;
    match series.fits(&terms.names)? {
        true => Ok(Some(series.into())),
        false => Err(FileError::DamagedSeries.into()),
    }
}

pub fn with_series<'a>(file: Data<'a>, series: Option<&Series>, terms: &Terms) -> Result<Data<'a>> {
    let Some(series) = series else { return Ok(file) };
    let of_terms = to_data(&Series::of_terms(terms)?)?;
    let own = to_data(series)?.without(|key, value| of_terms.get(key) == Some(value));
    Ok(if own.entries().is_empty() { file } else { file.with(KEY, own) })
}
