//! The cells of a workbook: .xlsx, .xls or .ods.
//!
//! Each kind is read here in one pass. Libraries give a sheet's values, but not what a person sees of
//! it: which rows are hidden, which names are struck out, and how a number is shown.

mod archive;
mod biff;
mod compound_file;
mod number_format;
mod ods;
mod ods_styles;
mod relationships;
mod rich_text;
mod sheet;
mod xls;
mod xlsx;
mod xlsx_parts;

use crate::error::{Error, Quoted, Result, WorkbookError};
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;
use relationships::Relationships;
use sheet::Workbook;
pub use sheet::{Sheet, SheetName};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Whether these bytes are no text. It goes by their content, since an ending may be wrong or missing.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE) || is_web_page(bytes)
}

/// Many sites offer a page of HTML under the ending .xls.
fn is_web_page(bytes: &[u8]) -> bool {
    let letters = bytes.iter().take(100_000).filter(|byte| byte.is_ascii_graphic());
    let start: String = letters.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    let opens_like_one = [
        "<!doctype",
        "<html",
        "<table",
        "<?xml",
        "<meta",
        "<head",
        "<style",
        "<div",
        "mime-version:",
    ];
    opens_like_one.iter().any(|tag| start.starts_with(tag))
        && ["<tr", "<row", "<frameset"].iter().any(|tag| start.contains(tag))
}

/// The sheet that is `wanted`, by name or by number, or else the first visible one with cells.
pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<(Sheet, Vec<SheetName>)> {
    let read = || {
        let mut workbook = open(bytes)?;
        let (position, sheet) = choose(&mut *workbook, wanted)?;
        let mut sheets = workbook.sheets().to_vec();
        position.inspect(|&position| sheets[position].is_read = true);
        Ok((sheet, sheets))
    };
    match read() {
        // To the libraries, a request to cancel looks like a file that cannot be read.
        Err(Error::Workbook(error)) if *error == WorkbookError::DamagedWorkbook => {
            CancelCheck::new().after(CancelCheck::BATCH).and(Err(Error::Workbook(error)))
        }
        outcome => outcome,
    }
}

fn open(bytes: &[u8]) -> Result<Box<dyn Workbook + '_>> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Ok(Box::new(xls::Xls::open(bytes)?));
    }
    if !bytes.starts_with(ZIP) {
        return Err(WorkbookError::WebPageAsWorkbook.into());
    }
    let mut archive = archive::Archive::open(bytes)?;
    let relationships = Relationships::of(&mut archive, "")?;
    let main_part = relationships.part_of_kind("officeDocument");
    if archive.has(|name| name.ends_with(".iwa") || name.ends_with("index.zip")) {
        Err(WorkbookError::NumbersFile.into())
    } else if let Some(part) = main_part.filter(|part| !part.ends_with(".bin")) {
        Ok(Box::new(xlsx::Xlsx::open(archive, part)?))
    } else if archive.has(|name| name == "meta-inf/manifest.xml") {
        Ok(Box::new(ods::Ods::open(archive)?))
    } else {
        Err(WorkbookError::NotAWorkbook.into())
    }
}

fn choose(workbook: &mut dyn Workbook, wanted: Option<&str>) -> Result<(Option<usize>, Sheet)> {
    if let Some(wanted) = wanted {
        let position = find(workbook.sheets(), wanted)?;
        return Ok((Some(position), workbook.read(position)?));
    }
    for position in 0..workbook.sheets().len() {
        if !workbook.sheets()[position].is_hidden {
            let sheet = workbook.read(position)?;
            if sheet.cells.rows().len() > 0 || !sheet.hidden_rows.is_empty() {
                return Ok((Some(position), sheet));
            }
        }
    }
    Ok((None, Sheet::default()))
}

fn find(sheets: &[SheetName], wanted: &str) -> Result<usize> {
    let key = spelling(wanted);
    let exact = sheets.iter().position(|sheet| sheet.name == wanted);
    let alike = || sheets.iter().position(|sheet| spelling(&sheet.name) == key);
    let numbered =
        || key.parse::<usize>().ok()?.checked_sub(1).filter(|&position| position < sheets.len());
    exact.or_else(alike).or_else(numbered).ok_or_else(|| {
        let sheets = sheets.iter().map(|sheet| Quoted::new(&sheet.name)).collect();
        WorkbookError::NoSuchSheet { wanted: Quoted::new(wanted), sheets }.into()
    })
}
