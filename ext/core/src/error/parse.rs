//! A text that cannot be read.

use super::limit::LimitError;
use super::message::messages;
use super::shown::Quoted;
use super::text::BadText;

messages! {
    pub enum ParseError {
        EmptyBoardFile,
        NoPicture,
        BadPicture { line: usize, column: usize, fault: PictureFault },
        EmptyJson,
        BadJson { line: usize, fault: JsonFault },
    }
}

messages! {
    pub enum PictureFault {
        TextBetweenRows,
        NoLines,
        HiddenLine,
        MissingLine,
        BrokenRung,
        RungOffBoard,
        WrongNumbers { numbers: usize, lines: usize },
        LabelsOrRow,
        MarkOnTwoLines { starts_at: usize, centred_on: usize },
        ChatHeader,
        UnfitLabel { cause: BadText },
        LongLabel { cause: LimitError },
    }
}

messages! {
    pub enum JsonFault {
        Unexpected { found: Quoted, wanted: &'static str },
        EarlyEnd { wanted: &'static str },
        TrailingComma,
        DuplicateKey { key: Quoted },
        TooDeep { limit: usize },
        /// `cause` is in the words of the scanner, which is a library.
        BadToken { found: Quoted, cause: String },
    }
}
