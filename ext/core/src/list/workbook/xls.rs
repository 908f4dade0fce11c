//! Excel's workbooks from 97 to 2003.

use super::biff::Records;
use super::compound_file::{CompoundFile, little_endian};
use super::number_format::{NumberFormats, Style};
use super::sheet::{Sheet, SheetBuilder, SheetName, Value, Workbook, damaged};
use crate::error::{Result, WorkbookError};
use crate::list::cells::CellFault;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;

const BEGIN: u16 = 0x809;
const END: u16 = 0x00a;
const PASSWORD: u16 = 0x02f;
const DATE_1904: u16 = 0x022;
const FONT: u16 = 0x031;
const FORMAT: u16 = 0x41e;
const STYLE: u16 = 0x0e0;
const SHEET: u16 = 0x085;
const STRINGS: u16 = 0x0fc;

const ROW: u16 = 0x208;
const COLUMNS: u16 = 0x07d;
const MERGES: u16 = 0x0e5;
const SHARED_TEXT: u16 = 0x0fd;
const TEXT: u16 = 0x204;
const RICH_TEXT: u16 = 0x0d6;
const NUMBER: u16 = 0x203;
const SHORT_NUMBER: u16 = 0x27e;
const SHORT_NUMBERS: u16 = 0x0bd;
const TRUTH_OR_ERROR: u16 = 0x205;
const FORMULA: u16 = 0x006;
const FORMULA_TEXT: u16 = 0x207;

pub struct Xls {
    stream: Vec<u8>,
    file_bytes: usize,
    shared: Shared,
}

#[derive(Default)]
struct Shared {
    sheets: Vec<SheetName>,
    /// Where each sheet begins in the stream. A chart or a macro has no cells, and so no start.
    starts: Vec<Option<usize>>,
    formats: NumberFormats,
    struck_fonts: Vec<bool>,
    styles: Vec<Style>,
    texts: Vec<Value>,
}

impl Xls {
    pub fn open(file: &[u8]) -> Result<Self> {
        let compound = CompoundFile::open(file)?;
        let Some(stream) = compound.stream("Workbook")? else {
            // A newer workbook with a password is a compound file too.
            return Err(match (compound.stream("EncryptedPackage")?, compound.stream("Book")?) {
                (Some(_), _) => WorkbookError::WorkbookWithPassword.into(),
                (_, Some(_)) => WorkbookError::Excel95.into(),
                _ => WorkbookError::NotAWorkbook.into(),
            });
        };
        let (mut shared, mut records) = (Shared::default(), Records::new(&stream));
        if records.advance()? != BEGIN || records.number(2)? != 0x600 {
            return Err(WorkbookError::Excel95.into());
        }
        while let kind = records.advance()?
            && kind != END
        {
            shared.read(kind, &mut records)?;
        }
        Ok(Xls { stream, file_bytes: file.len(), shared })
    }
}

impl Workbook for Xls {
    fn sheets(&self) -> &[SheetName] {
        &self.shared.sheets
    }

    fn read(&mut self, position: usize) -> Result<Sheet> {
        let Some(start) = self.shared.starts[position] else { return Ok(Sheet::default()) };
        let mut records = Records::new(self.stream.get(start..).unwrap_or_default());
        let (mut sheet, mut depth, mut cancel) = (SheetBuilder::default(), 0, CancelCheck::new());
        loop {
            cancel.after(16)?;
            match records.advance()? {
                BEGIN => depth += 1,
                END if depth == 1 => return sheet.finish(self.file_bytes),
                _ if depth == 0 => return Err(damaged(())),
                END => depth -= 1,
                // A chart in the sheet has records of its own.
                kind if depth == 1 => self.shared.read_of_sheet(kind, &mut records, &mut sheet)?,
                _ => {}
            }
        }
    }
}

impl Shared {
    fn read(&mut self, kind: u16, records: &mut Records) -> Result<()> {
        let field = |at| little_endian::<2>(records.data, at);
        match kind {
            PASSWORD => return Err(WorkbookError::WorkbookWithPassword.into()),
            DATE_1904 if field(0) == 1 => self.formats.count_days_from_1904(),
            FONT => {
                // No font has the number 4.
                self.struck_fonts.extend((self.struck_fonts.len() == 4).then_some(false));
                try_push(&mut self.struck_fonts, field(2) & 8 != 0)?;
            }
            FORMAT => self.formats.define(records.number(2)?, &records.text(2)?)?,
            STYLE => {
                let is_struck = self.struck_fonts.get(field(0) as usize) == Some(&true);
                try_push(&mut self.styles, Style { format: field(2), is_struck })?;
            }
            SHEET => {
                let start = records.number(4)? as usize;
                let is_hidden = records.number(1)? & 3 != 0;
                let is_worksheet = records.number(1)? == 0;
                try_push(&mut self.starts, is_worksheet.then_some(start))?;
                try_push(
                    &mut self.sheets,
                    SheetName { name: records.text(1)?, is_hidden, is_read: false },
                )?;
            }
            STRINGS => {
                let (count, mut cancel) =
                    (records.skip(4).and_then(|()| records.number(4))?, CancelCheck::new());
                while (self.texts.len() as u64) < count && records.has_more() {
                    cancel.after(64)?;
                    try_push(&mut self.texts, Value::text(&records.text(2)?))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_of_sheet(
        &mut self,
        kind: u16,
        records: &mut Records,
        sheet: &mut SheetBuilder,
    ) -> Result<()> {
        let data = records.data;
        let field = |at| little_endian::<2>(data, at);
        match kind {
            ROW if field(12) & 0x20 != 0 => {
                try_push(&mut sheet.hidden_rows, field(0)..field(0) + 1)
            }
            COLUMNS if field(8) & 1 != 0 => {
                try_push(&mut sheet.hidden_columns, field(0)..field(2) + 1)
            }
            MERGES => (2..data.len()).step_by(8).try_for_each(|at| {
                try_push(
                    &mut sheet.merges,
                    ((field(at), field(at + 4)), (field(at + 2), field(at + 6))),
                )
            }),
            SHORT_NUMBERS => {
                records.skip(4)?;
                let columns = (field(2)..).take(data.len().saturating_sub(6) / 6);
                columns.into_iter().try_for_each(|column| {
                    sheet.add((field(0), column), self.cell(SHORT_NUMBER, records)?)
                })
            }
            SHARED_TEXT | TEXT | RICH_TEXT | NUMBER | SHORT_NUMBER | TRUTH_OR_ERROR | FORMULA => {
                records.skip(4)?;
                sheet.add((field(0), field(2)), self.cell(kind, records)?)
            }
            _ => Ok(()),
        }
    }

    /// Takes a cell's style, and then its value.
    fn cell(&mut self, kind: u16, records: &mut Records) -> Result<Value> {
        let style = self.styles.get(records.number(2)? as usize).copied().unwrap_or_default();
        let mut value = match kind {
            SHARED_TEXT => {
                self.texts.get(records.number(4)? as usize).ok_or_else(|| damaged(()))?.clone()
            }
            TEXT | RICH_TEXT => Value::text(&records.text(2)?),
            SHORT_NUMBER => self.formats.value(records.short_number()?, style.format)?,
            TRUTH_OR_ERROR => match (records.number(1)?, records.number(1)?) {
                (truth, 0) => Value::truth(truth != 0),
                (code, _) => error_value(code),
            },
            _ => match records.number(8)? {
                bits if kind == FORMULA && bits >> 48 == 0xffff => formula_value(bits, records)?,
                bits => self.formats.value(f64::from_bits(bits), style.format)?,
            },
        };
        (value.facts.is_struck, value.facts.is_formula) = (style.is_struck, kind == FORMULA);
        Ok(value)
    }
}

/// One that is no number. A text follows in a record of its own, after any shared formula.
fn formula_value(bits: u64, records: &mut Records) -> Result<Value> {
    Ok(match (bits & 0xff, bits >> 16 & 0xff) {
        (0, _) if records.advance()? == FORMULA_TEXT || records.advance()? == FORMULA_TEXT => {
            Value::text(&records.text(2)?)
        }
        (0, _) => return Err(damaged(())),
        (1, truth) => Value::truth(truth != 0),
        (2, code) => error_value(code),
        _ => Value::default(),
    })
}

fn error_value(code: u64) -> Value {
    let text = match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0f => "#VALUE!",
        0x17 => "#REF!",
        0x1d => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    };
    Value::faulty(text, CellFault::Error)
}
