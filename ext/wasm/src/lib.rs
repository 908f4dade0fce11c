//! The browser's way into the core: JSON in and JSON out. `site/src/core/calls.ts` has the types.

mod draws;
mod games;
mod requests;
mod series;
mod sharing;

use amidakuji_core::{
    Data, Error, JsonFile, Language, Message, Picture, from_data, read_json, word,
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

enum Failure {
    Refused(Error),
    /// There is no such call, or its result cannot be written.
    Shape(serde_json::Error),
}

type Result<T = Value> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Refused(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Failure::Shape(error)
    }
}

/// Gives the `result`, or a `refusal` in that language. To throw it would take a table of
/// references, on which Safari before 16.4 has trapped.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str, language: &str) -> String {
    let language = Language::of_locale(language).unwrap_or_default();
    let (key, value) = match dispatch(name, arguments, language) {
        Ok(result) => ("result", result),
        Err(Failure::Refused(error)) => ("refusal", worded(error.to_data(), language).into()),
        Err(Failure::Shape(error)) => ("refusal", error.to_string().into()),
    };
    format!(r#"{{"{key}":{value}}}"#)
}

fn dispatch(name: &str, json: &str, language: Language) -> Result {
    match name {
        "isWorkbook" => requests::is_workbook(read(json)?),
        "preview" => requests::preview(read(json)?, language),
        "doubt" => requests::doubt(read(json)?, language),
        "outlook" => requests::outlook(read(json)?, language),
        "draw" => requests::draw(read(json)?),
        "seal" => requests::seal(read(json)?),
        "reveal" => draws::reveal(read(json)?),
        "openFile" => draws::open_file(read(json)?),
        "asPrivate" => draws::as_private(read(json)?),
        "describe" => draws::describe(read(json)?, language),
        "change" => draws::change(read(json)?),
        "rulesThatFit" => requests::rules_that_fit(),
        "latest" => draws::latest(read(json)?),
        "history" => series::history(read(json)?, language),
        "historyFile" => series::workbook(read(json)?, language),
        "sheets" => series::sheets(read(json)?, language),
        "calendar" => series::calendar(read(json)?, language),
        "render" => sharing::render(read(json)?, language),
        "table" => requests::table(read(json)?, language),
        "drawLink" => sharing::draw_link(read(json)?),
        "slipLinks" => sharing::slip_links(read(json)?, language),
        "openLink" => sharing::open_link(read(json)?, language),
        "pagePart" => sharing::page_part(read(json)?),
        "qrCode" => sharing::qr_code(read(json)?),
        "newRoom" => requests::new_room(read(json)?),
        "playRoom" => games::play_room(read(json)?),
        "playBoard" => games::play_board(read(json)?, language),
        "odds" => games::odds(read(json)?, language),
        "playCards" => games::play_cards(read(json)?),
        _ => Err(Failure::Shape(serde::de::Error::custom(format!("{name} is no call")))),
    }
}

/// With the core's own reader, which the module holds anyway.
fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(from_data("the arguments", &read_json(json)?)?)
}

/// As the app words it, which has no flags to speak of.
fn worded(message: Data<'static>, language: Language) -> String {
    word(&message.with("caller", Data::text("app")), language)
}

/// A stored format as its file has it.
fn file_of(data: &Data) -> Result<String> {
    Ok(JsonFile(data).to_text()?)
}
