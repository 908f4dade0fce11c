//! A board as JSON or YAML has it. People write these by hand, so each key has two spellings.

use super::private::is_marked;
use crate::board::Board;
use crate::board::builder::BoardBuilder;
use crate::board::labels::Labels;
use crate::error::{BoardError, DrawError, Field, FileError, Int, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::data::Data;
use crate::support::memory::try_with_capacity;

/// Each key by its name in Ruby, and as files have it. The last four are the challenge's.
const KEYS: [(&str, &str); 9] = [
    ("width", "width"),
    ("height", "height"),
    ("horizontal_lines", "horizontalLines"),
    ("top_labels", "topLabels"),
    ("bottom_labels", "bottomLabels"),
    ("start_location", "startLocation"),
    ("solution", "solution"),
    ("board", "board"),
    ("board_with_solution", "boardWithSolution"),
];

pub struct BoardFile<'a> {
    pub board: Board,
    /// The value of each key that the file has, by its name in Ruby.
    pub fields: Vec<(&'static str, &'a Data<'a>)>,
}

pub fn read_board<'a>(data: &'a Data) -> Result<BoardFile<'a>> {
    let fields = fields_of(board_in(data)?)?;
    let find = |wanted| fields.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value);
    let optional = |name| find(name).filter(|value| **value != Data::Null);
    let required = |(name, key)| find(name).ok_or(FileError::MissingKey { key });
    let (width, height, rungs) = (required(KEYS[0])?, required(KEYS[1])?, required(KEYS[2])?);

    let width = width.as_integer(Field::board("width"))?;
    let mut board = Board::bare(width, height.as_integer(Field::board("height"))?)?;
    add_rungs(&mut board, rungs)?;
    let labels =
        |name| optional(name).map(|list| read_labels(Field::board(name), list)).transpose();
    let board = board.with_labels(labels("top_labels")?, labels("bottom_labels")?)?;
    if let Some(start) = optional("start_location") {
        board.line("startLocation", start.as_integer(Field::board("startLocation"))?)?;
    }
    Ok(BoardFile { board, fields })
}

pub fn write_board(board: &Board) -> Result<Data<'_>> {
    let number = |number: u32| Data::Integer(number.into());
    let rungs = Data::list(board.rungs().map(|rung| {
        let mut pair = try_with_capacity(2)?;
        pair.extend(rung.map(number));
        Ok(Data::List(pair))
    }))?;
    let mut data = Data::map([
        ("width", number(board.width())),
        ("height", number(board.height())),
        ("horizontalLines", rungs),
    ]);
    for (key, labels) in
        [("topLabels", board.top_labels()), ("bottomLabels", board.bottom_labels())]
    {
        if let Some(labels) = labels {
            data = data.with(key, Data::texts(labels.iter()));
        }
    }
    Ok(data)
}

/// A record has its board inside it, and a puzzle has a picture under the same key.
fn board_in<'a>(data: &'a Data) -> Result<&'a Data<'a>> {
    match (data, data.get("board")) {
        _ if data.get("format").is_some() && is_marked(data)? => Err(DrawError::PrivateDraw.into()),
        (_, Some(inner @ Data::Map(_))) if data.get("width").is_none() => Ok(inner),
        (Data::Map(_), _) => Ok(data),
        _ => Err(FileError::NoBoardKeys.into()),
    }
}

fn fields_of<'a>(data: &'a Data) -> Result<Vec<(&'static str, &'a Data<'a>)>> {
    let mut fields = Vec::new();
    for (given, value) in data.entries() {
        let known = KEYS.iter().find(|&&(name, key)| name == given || key == given);
        let &(name, key) =
            known.ok_or_else(|| FileError::UnknownBoardKey { key: Quoted::new(given) })?;
        if fields.iter().any(|&(other, _)| other == name) {
            return Err(FileError::BothSpellings { name, key }.into());
        }
        fields.push((name, value));
    }
    Ok(fields)
}

fn add_rungs(board: &mut Board, rungs: &Data) -> Result<()> {
    const RUNGS: Field = Field::board("horizontal_lines");
    let rungs = rungs.as_list(RUNGS)?;
    let mut builder = BoardBuilder::new(board, rungs.len())?;
    let mut cancel = CancelCheck::new();
    for (position, rung) in rungs.iter().enumerate() {
        cancel.after(2)?;
        builder.extend([read_rung(RUNGS.at(position), rung)?].into_iter())?;
    }
    builder.finish()
}

fn read_rung(field: Field, rung: &Data) -> Result<(Int, Int)> {
    let Data::List(numbers) = rung else {
        return Err(rung.wrong_type(field, "an Array, [line, row]"));
    };
    let [line, row] = numbers.as_slice() else {
        return Err(BoardError::NotARung { field, found: rung.described() }.into());
    };
    Ok((line.as_integer(field.at(0))?, row.as_integer(field.at(1))?))
}

/// A label may be written as a number.
fn read_labels(field: Field, list: &Data) -> Result<Labels> {
    let (mut labels, mut cancel) = (Labels::default(), CancelCheck::new());
    for (position, label) in list.as_list(field)?.iter().enumerate() {
        cancel.after(8)?;
        match label {
            Data::Text(text) => labels.push(field, text)?,
            Data::Integer(number) => labels.push(field, &number.to_string())?,
            _ => return Err(label.wrong_type(field.at(position), "a String")),
        }
    }
    Ok(labels)
}
