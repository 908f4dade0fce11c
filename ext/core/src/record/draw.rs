//! The record of a finished draw: its results, and the one source that they follow from.

use std::sync::Arc;

use serde::Deserialize;

use super::before_records::recover;
use super::board::{read_board, write_board};
use super::changes::{read_changes, write_changes};
use super::head::{RECORD, ROOM, SEALED};
use super::private::{is_marked, marked_if};
use super::results::results_of;
use super::room::{read_room, write_room};
use super::sealed::{read_sealed, write_sealed};
use super::series::{read_series, with_series};
use super::spec::ElevenKeys;
use super::{head, private, series};
use crate::board::labels::Labels;
use crate::draw::chance::seed::Seed;
use crate::draw::finished::{Draw, Origin};
use crate::draw::seal::SealVersion;
use crate::draw::spec::Spec;
use crate::error::{Error, Field, FileError, Quoted, Result};
use crate::file::from_data::from_data;
use crate::file::to_data::{keys_in_use, to_data};
use crate::support::data::Data;

const KIND: &str = "a record";
const CHANGES: &str = "changes";
const SOURCES: [&str; 3] = ["spec", "sealed", "room"];
/// What a record says besides its source. A verifier recomputes each.
pub(super) const CLAIMS: [&str; 8] =
    ["seed", "results", "fingerprint", "title", "leftOver", "words", "board", "byPrize"];

#[derive(Deserialize)]
struct GivenSeed<'a> {
    seed: &'a str,
}

#[derive(Deserialize)]
struct GivenWords {
    words: Vec<String>,
}

#[derive(Deserialize)]
struct Results<'a> {
    #[serde(borrow)]
    results: Vec<StoredResult<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LeftOver {
    left_over: Option<Labels>,
}

#[derive(Deserialize)]
pub struct StoredResult<'a> {
    pub name: &'a str,
    pub prize: &'a str,
}

/// Holds the draw again, and fails if the record's results or its board differ.
pub fn read_record(data: &Data) -> Result<Draw> {
    let draw = read_basis(data)?;
    let has_same_board = match data.get("board") {
        Some(board) => read_board(board)?.board == **draw.board()?,
        None => true,
    };
    let recorded = read_results(data)?;
    if has_same_board && draw.results().eq(recorded.iter().map(|one| (one.name, one.prize))) {
        return Ok(draw);
    }
    Err(FileError::ResultsDoNotFollow.into())
}

/// Holds the draw again. Its recorded results are not looked at, unless they are all there is.
pub fn read_basis(data: &Data) -> Result<Draw> {
    // Version 1 was read whatever other keys it had. Those of a later one could bear on the result.
    if is_version_two(data) || data.get(CHANGES).is_some() {
        check_keys(data)?;
    }
    let mut first = first_draw(data)?;
    first.series = read_series(data, first.spec().terms())?.or(first.series.take());
    let first = if is_marked(data)? { first.as_private() } else { first };
    match data.get(CHANGES).map(read_changes).transpose()? {
        Some(changes) if !changes.is_empty() => first.with_stored_changes(&changes),
        _ => Ok(first),
    }
}

fn is_version_two(data: &Data) -> bool {
    data.get("version") == Some(&Data::Integer(2))
}

fn first_draw(data: &Data) -> Result<Draw> {
    match source_of(data)? {
        Some(("sealed", sealed)) => {
            let sealed = Arc::new(read_sealed(sealed)?);
            Draw::reveal(sealed, &from_data::<GivenWords>(KIND, data)?.words)
        }
        Some(("room", room)) => {
            Draw::of_room(Arc::new(read_room(room)?))?.ok_or(FileError::RoomNotUnfolded.into())
        }
        Some((_, spec)) => {
            let spec = Spec::stored(&match is_version_two(data) {
                true => from_data("a spec", spec)?,
                false => from_data::<ElevenKeys>("a spec", spec)?.into_terms(),
            })?;
            Draw::new(Arc::new(spec), Seed::new(from_data::<GivenSeed>(KIND, data)?.seed)?)
        }
        None if is_version_two(data) => Err(FileError::NoSource.into()),
        None => from_results_alone(data),
    }
}

/// The key of its source, and what that holds. The JSON of the first release has none.
pub(super) fn source_of<'a>(data: &'a Data) -> Result<Option<(&'static str, &'a Data<'a>)>> {
    check_is_a_record(data)?;
    let sources: Vec<_> = SOURCES.iter().filter_map(|&key| Some((key, data.get(key)?))).collect();
    if sources.len() > 1 {
        let sources = sources.iter().map(|&(key, _)| key).collect();
        return Err(FileError::SeveralSources { sources }.into());
    }
    Ok(sources.first().copied())
}

/// Refuses a key that no reader looks at, since it would mislead whoever reads the file.
pub(super) fn check_keys(data: &Data) -> Result<()> {
    check_is_a_record(data)?;
    let changes = if is_version_two(data) { &[CHANGES][..] } else { &[] };
    check_only(
        data,
        &[&SOURCES[..], &CLAIMS, head::KEYS, &[private::KEY, series::KEY], changes].concat(),
    )?;
    let Some(Data::List(results)) = data.get("results") else { return Ok(()) };
    results.iter().try_for_each(|result| check_only(result, &["name", "prize"]))
}

fn check_only(data: &Data, known: &[&str]) -> Result<()> {
    match data.entries().iter().find(|(key, _)| !known.contains(&&**key)) {
        Some((key, _)) => Err(FileError::UnknownKey { key: Quoted::new(key), kind: KIND }.into()),
        None => Ok(()),
    }
}

fn check_is_a_record(data: &Data) -> Result<()> {
    let error = match data {
        _ if SEALED.is_kind_of(data) => FileError::NotRevealed,
        _ if ROOM.is_kind_of(data) => FileError::RoomForRecord,
        Data::Map(_) if data.get("format").is_some() && !RECORD.is_kind_of(data) => {
            FileError::NotARecord
        }
        Data::Map(_) if data.get("version").is_some() => return RECORD.version_of(data).map(drop),
        Data::Map(_) => return Ok(()),
        _ => FileError::NotARecord,
    };
    Err(error.into())
}

fn from_results_alone(data: &Data) -> Result<Draw> {
    let results = read_results(data)?;
    let left_over = from_data::<LeftOver>(KIND, data)?.left_over.unwrap_or_default();
    let names = Labels::new(Field::draw("names"), results.iter().map(|one| one.name))?;
    let prizes = results.iter().map(|one| one.prize).chain(left_over.iter());
    let prizes = Labels::new(Field::draw("prizes"), prizes)?;
    recover(from_data::<GivenSeed>(KIND, data)?.seed, names, &prizes)
}

/// The results as they are written, whether or not they follow from the rest.
pub fn read_results<'a>(data: &'a Data) -> Result<Vec<StoredResult<'a>>> {
    match from_data(KIND, data) {
        Ok(Results { results }) => Ok(results),
        Err(Error::File(_)) => Err(FileError::NoResults.into()),
        Err(other) => Err(other),
    }
}

/// What a record may have besides the results and their source.
#[derive(Clone, Copy)]
pub struct RecordOptions {
    pub board: bool,
    pub by_prize: bool,
}

impl Default for RecordOptions {
    fn default() -> Self {
        RecordOptions { board: true, by_prize: false }
    }
}

pub fn write_record(draw: &Draw, options: RecordOptions) -> Result<Data<'_>> {
    let board = (options.board && draw.outcome().has_board()).then(|| write_board(draw.board()?));
    let optional = [
        ("board", board.transpose()?),
        ("fingerprint", draw.fingerprint().map(Data::text)),
        ("words", draw.words().map(|words| Data::texts(words.iter()))),
        ("title", draw.spec().title().map(Data::text)),
    ];
    let record = Data::map([("seed", Data::text(draw.seed()))])
        .joined(results_of(draw)?)
        .joined(Data::map(optional.into_iter().filter_map(|(key, value)| Some((key, value?)))))
        .joined(source(draw)?);
    Ok(if options.by_prize { record.with("byPrize", winners(draw)?) } else { record })
}

/// Just what [`read_basis`] needs.
pub fn write_basis(draw: &Draw) -> Result<Data<'_>> {
    let given = match draw.origin() {
        Origin::Given => vec![("seed", Data::text(draw.seed()))],
        Origin::Sealed { words, .. } => vec![("words", Data::texts(words.iter()))],
        Origin::Room(_) => Vec::new(),
    };
    Ok(Data::map(given).joined(source(draw)?))
}

/// The version, the source and any changes. A draw that uses nothing newer has version 1.
fn source(draw: &Draw) -> Result<Data<'_>> {
    let is_unchanged = draw.changes().is_empty();
    let (is_version_one, key, source) = match draw.origin() {
        Origin::Given => match ElevenKeys::of(draw.spec().terms()).filter(|_| is_unchanged) {
            Some(keys) => (true, "spec", to_data(&keys)?),
            None => (false, "spec", keys_in_use(draw.spec().terms())?),
        },
        Origin::Sealed { sealed, .. } => (
            is_unchanged && sealed.version() != SealVersion::Three,
            "sealed",
            write_sealed(sealed)?.without(|key, _| key == private::KEY || key == series::KEY),
        ),
        Origin::Room(room) => (is_unchanged, "room", write_room(room)?),
    };
    let head = RECORD.head(if is_version_one && !draw.is_private() { 1 } else { 2 });
    let data = marked_if(draw.is_private(), head).with(key, source);
    let data = if is_unchanged { data } else { data.with(CHANGES, write_changes(draw.changes())?) };
    with_series(data, draw.series.as_deref(), draw.spec().terms())
}

fn winners(draw: &Draw) -> Result<Data<'_>> {
    Data::list(draw.outcome().by_prize()?.into_iter().map(|winners| {
        Ok(Data::map([("prize", Data::text(winners.prize)), ("names", Data::texts(winners.names))]))
    }))
}
