//! Excel's workbooks up to 2003: a stream of records (MS-XLS) in a compound file. The library fills
//! the whole rectangle of every sheet, and reserves whatever a sheet claims to be.

use std::io::Read;

use calamine::{Reader, XlsError};

use super::archive::{Cancellable, check_memory, check_unpacked};
use super::sheet::{Place, Survey, check_cells};
use super::values::sheet_of;
use super::{Sheet, Workbook, damaged};
use crate::error::{Result, WorkbookError};
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_push, try_with_capacity};

const BEGIN: u16 = 0x809;
const END: u16 = 0x00a;
const PASSWORD: u16 = 0x02f;
const SHEET: u16 = 0x085;
const STRINGS: u16 = 0x0fc;
const CONTINUE: u16 = 0x03c;
const DIMENSIONS: u16 = 0x200;
const ROW: u16 = 0x208;
const SHARED_TEXT: u16 = 0x0fd;
const SEVERAL_NUMBERS: u16 = 0x0bd;
/// These begin with a row and a column too.
const OTHER_CELLS: [u16; 6] = [0x006, 0x0d6, 0x203, 0x204, 0x205, 0x27e];
/// The library holds each cell's value and formula, and copies of them.
const BYTES_A_CELL: u64 = 130;

pub struct Xls<'a> {
    workbook: calamine::Xls<Cancellable<'a>>,
    surveys: Vec<Survey>,
}

impl<'a> Xls<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self> {
        let stream = stream_of(file)?;
        let whole = || records(&stream).take_while(|&(kind, _)| kind != END);
        if whole().any(|(kind, _)| kind == PASSWORD) {
            return Err(WorkbookError::WorkbookWithPassword.into());
        }
        let strings = whole().skip_while(|&(kind, _)| kind != STRINGS).enumerate();
        let lengths = string_lengths(
            strings
                .take_while(|&(nth, (kind, _))| nth == 0 || kind == CONTINUE)
                .map(|(_, (_, data))| data),
        )?;
        let (mut surveys, mut size) = (Vec::new(), Size::default());
        for (_, data) in whole().filter(|&(kind, _)| kind == SHEET) {
            let start = stream.get(number::<4>(data, 0) as usize..).ok_or_else(|| damaged(()))?;
            try_push(&mut surveys, survey(start, &lengths, &mut size)?)?;
            check_unpacked(size.text_bytes, file)?;
        }
        check_memory(size.cells * BYTES_A_CELL + 2 * size.text_bytes + 4 * file.len() as u64)?;
        let workbook = calamine::Xls::new(Cancellable::new(file)).map_err(damaged::<XlsError>)?;
        Ok(Xls { workbook, surveys })
    }
}

impl Workbook for Xls<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.workbook.sheets_metadata()
    }

    fn read(&mut self, position: usize) -> Result<Sheet> {
        let range = self
            .workbook
            .worksheet_range(&self.sheets()[position].name.clone())
            .map_err(damaged)?;
        let mut survey = std::mem::take(self.surveys.get_mut(position).ok_or_else(|| damaged(()))?);
        let merges = self.workbook.merge_cells_by_sheet_id(position).map_err(damaged)?;
        survey.merges = merges
            .iter()
            .map(|merge| ((merge.start.0.into(), merge.start.1.into()), merge.end.0.into()))
            .collect();
        sheet_of(&range, survey)
    }
}

/// A newer workbook with a password is a compound file too.
fn stream_of(file: &[u8]) -> Result<Vec<u8>> {
    let mut compound = cfb::CompoundFile::open(Cancellable::new(file)).map_err(damaged)?;
    let name = ["Workbook", "Book"].into_iter().find(|name| compound.is_stream(name));
    let other = if compound.is_stream("EncryptedPackage") {
        WorkbookError::WorkbookWithPassword
    } else {
        WorkbookError::NotAWorkbook
    };
    let mut stream = try_with_capacity(file.len())?;
    compound
        .open_stream(name.ok_or(other)?)
        .and_then(|source| source.take(file.len() as u64).read_to_end(&mut stream))
        .map_err(damaged)?;
    Ok(stream)
}

/// The kind and the data of each.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = number::<2>(stream, 0) as u16;
        let (data, rest) = stream.get(4..)?.split_at_checked(number::<2>(stream, 2) as usize)?;
        stream = rest;
        Some((kind, data))
    })
}

/// The little-endian number of so many bytes. Any past the end are 0.
fn number<const BYTES: usize>(data: &[u8], at: usize) -> u64 {
    data.iter().skip(at).take(BYTES).rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The characters in each shared string. One that runs on into the next record begins again there
/// with a byte that says whether its characters are wide.
fn string_lengths<'a>(mut pieces: impl Iterator<Item = &'a [u8]>) -> Result<Vec<u16>> {
    let (mut lengths, mut data) =
        (Vec::new(), pieces.next().and_then(|first| first.get(8..)).unwrap_or_default());
    while let Some(start) = Some(data).filter(|data| !data.is_empty()).or_else(|| pieces.next()) {
        let (mut characters, mut flags) = (number::<2>(start, 0), number::<1>(start, 2));
        try_push(&mut lengths, characters as u16)?;
        let (has_runs, has_reading) = (flags >> 3 & 1, flags >> 2 & 1);
        let mut extras = has_runs * 4 * number::<2>(start, 3)
            + has_reading * number::<4>(start, 3 + 2 * has_runs as usize);
        data = start.get((3 + 2 * has_runs + 4 * has_reading) as usize..).unwrap_or_default();
        loop {
            let here = characters.min(data.len() as u64 >> (flags & 1));
            data = &data[(here << (flags & 1)) as usize..];
            characters -= here;
            let skipped = if characters == 0 { extras.min(data.len() as u64) } else { 0 };
            (data, extras) = (&data[skipped as usize..], extras - skipped);
            let Some(next) = (characters + extras > 0).then(|| pieces.next()).flatten() else {
                break;
            };
            (flags, data) = if characters > 0 {
                (number::<1>(next, 0), next.get(1..).unwrap_or_default())
            } else {
                (flags, next)
            };
        }
    }
    Ok(lengths)
}

/// Of all the sheets so far.
#[derive(Default)]
struct Size {
    cells: u64,
    text_bytes: u64,
}

fn survey(sheet: &[u8], string_lengths: &[u16], size: &mut Size) -> Result<Survey> {
    let (mut survey, mut depth, mut cancel) = (Survey::default(), 0, CancelCheck::new());
    let (mut corner, mut count): (Place, u64) = Default::default();
    for (kind, data) in records(sheet) {
        cancel.after(4)?;
        let (row, column) = (number::<2>(data, 0), number::<2>(data, 2));
        let reached = match kind {
            BEGIN | END => {
                depth += if kind == BEGIN { 1 } else { -1 };
                if depth > 0 { continue } else { break }
            }
            ROW if number::<1>(data, 12) & 0x20 != 0 => {
                try_push(&mut survey.hidden_rows, row..row + 1)?;
                continue;
            }
            DIMENSIONS => claimed_corner(data)?,
            SEVERAL_NUMBERS => (row, column + data.len().saturating_sub(12) as u64 / 6),
            SHARED_TEXT => {
                size.text_bytes += 3 * string_lengths
                    .get(number::<4>(data, 6) as usize)
                    .map_or(0, |&length| u64::from(length));
                (row, column)
            }
            _ if OTHER_CELLS.contains(&kind) => (row, column),
            _ => continue,
        };
        (corner, count) = ((corner.0.max(reached.0), corner.1.max(reached.1)), count + 1);
        check_cells(size.cells + count.max((corner.0 + 1) * (corner.1 + 1)), corner)?;
    }
    size.cells += count.max((corner.0 + 1) * (corner.1 + 1));
    survey.hidden_rows.sort_unstable_by_key(|rows| rows.start);
    Ok(survey)
}

/// The record has the first row and the one past the last, and then the same of the columns.
fn claimed_corner(data: &[u8]) -> Result<Place> {
    let [first_row, rows, columns] = match data.len() {
        10 => [0, 2, 6].map(|at| number::<2>(data, at)),
        _ => [number::<4>(data, 0), number::<4>(data, 4), number::<2>(data, 10)],
    };
    if rows > 0 && first_row > rows {
        return Err(damaged(()));
    }
    Ok((rows.saturating_sub(1), columns.saturating_sub(1)))
}
