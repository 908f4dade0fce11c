//! A text that cannot be read.

use super::limit::LimitError;
use super::shown::Quoted;
use super::text::BadText;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ParseError {
    #[error("is empty, but a board is a picture, YAML or JSON")]
    Empty,

    #[error("no board found: expected a picture with rows such as | |-| |, or YAML or JSON")]
    NoPicture,

    #[error("line {line}, column {column}: {fault}")]
    Picture { line: usize, column: usize, fault: PictureFault },

    #[error("is not valid JSON: it is empty")]
    EmptyJson,

    #[error("is not valid JSON: line {line} has {fault}")]
    Json { line: usize, fault: JsonFault },
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PictureFault {
    #[error(
        "this is no row of a board, but there are rows above and below it: give one whole picture"
    )]
    TextBetweenRows,

    #[error("this row has no lines")]
    NoLines,

    #[error("the marks could hide a line here: draw it, or number the lines")]
    HiddenLine,

    #[error("this row has no line here, but another has: put each row's lines in the same columns")]
    MissingLine,

    #[error("this rung does not reach both lines: finish it or erase it")]
    BrokenRung,

    #[error("this rung leads off the board: erase it")]
    RungOffBoard,

    #[error("there are {numbers} numbers here, but {lines} lines")]
    WrongNumbers { numbers: usize, lines: usize },

    #[error("this could be labels or a row of the board: mend the row, or quote the labels")]
    LabelsOrRow,

    #[error(
        "this starts at line {starts_at} and is centred on line {centred_on}: \
         widen the gaps, or label every line"
    )]
    MarkOnTwoLines { starts_at: usize, centred_on: usize },

    #[error("this looks like the time and the sender of a chat message: remove them")]
    ChatHeader,

    #[error(transparent)]
    UnfitLabel(BadText),

    #[error(transparent)]
    LongLabel(LimitError),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum JsonFault {
    #[error("{found} where {wanted} should be")]
    Unexpected { found: Quoted, wanted: &'static str },

    #[error("the end of the text where {wanted} should be")]
    EarlyEnd { wanted: &'static str },

    #[error("a comma before a closing bracket")]
    TrailingComma,

    #[error("the duplicate key {0}")]
    DuplicateKey(Quoted),

    #[error("brackets nested more than {0} deep")]
    TooDeep(usize),

    /// In the words of the scanner, which is a library.
    #[error("a fault at {found}: {cause}")]
    BadToken { found: Quoted, cause: String },
}
