//! Every round of a series: as a table, on paper, and in a calendar.

use amidakuji_core::{
    CalendarOptions, GridPicture, HistoryOptions, HistoryTable, Language, Picture, TableFormat,
};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use crate::Result;
use crate::draws::draw_of;

/// A basis, and whether the table is by prize.
type Wanted = (String, bool);

fn table_of((basis, by_prize): &Wanted, language: Language) -> Result<HistoryTable> {
    let options =
        HistoryOptions { by_prize: *by_prize, language, has_dates_in_words: true, disclose: false };
    Ok(HistoryTable::new(&*draw_of(basis)?, options)?)
}

pub fn history(wanted: Wanted, language: Language) -> Result {
    let (table, history) = (table_of(&wanted, language)?, draw_of(&wanted.0)?.history()?);
    let dates = Vec::from_iter(history.rounds.iter().map(|round| round.date));
    Ok(json!({ "rows": table.rows, "dates": dates, "people": history.people }))
}

/// In base64.
pub fn workbook(wanted: Wanted, language: Language) -> Result {
    Ok(BASE64_STANDARD.encode(table_of(&wanted, language)?.to_file(TableFormat::Xlsx)?).into())
}

pub fn sheets(wanted: Wanted, language: Language) -> Result {
    Ok(GridPicture::for_paper(&table_of(&wanted, language)?)?.to_text()?.into())
}

pub fn calendar((basis, person, now): (String, Option<String>, i64), language: Language) -> Result {
    let options = CalendarOptions { person, language, disclose: false, now };
    Ok(String::from_utf8_lossy(&amidakuji_core::calendar(&*draw_of(&basis)?, &options)?).into())
}
