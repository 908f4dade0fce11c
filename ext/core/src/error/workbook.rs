//! A workbook that cannot be read, or a cell that cannot be used.

use super::message::messages;
use super::shown::Quoted;

messages! {
    pub enum WorkbookError {
        DamagedWorkbook,
        WorkbookWithPassword,
        Excel95,
        NumbersFile,
        WebPageAsWorkbook,
        NotAWorkbook,
        NoSuchSheet { wanted: Quoted, sheets: Vec<Quoted> },
        NoSheets,
        ErrorInCell { address: String, found: Quoted },
        FormulaWithoutValue { address: String },
    }
}
