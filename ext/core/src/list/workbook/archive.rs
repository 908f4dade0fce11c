//! The XML in the zip file of an .xlsx or .ods workbook.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Cursor, Read};

use quick_xml::encoding::{DetectedEncoding, detect_encoding};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sheet::{check_unpacked, damaged};
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_collect;

/// A cell holds at most 32,767 characters, and the XML reader holds each text whole.
const LONGEST_TEXT: u64 = 1 << 20;
const DEEPEST: usize = 200;
const WRAPPERS: [&str; 2] = ["AlternateContent", "Fallback"];

pub type Visit<'a> = &'a mut dyn FnMut(Step) -> Result<()>;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Of each part, in lower case and with forward slashes, as readers compare them.
    names: Vec<String>,
    pub file_bytes: usize,
}

/// A step through XML, with names that have no prefix. An empty element opens and closes.
pub enum Step<'a> {
    Open(&'a str, Element<'a>),
    Text(&'a str),
    Close(&'a str),
}

#[derive(Clone, Copy)]
pub struct Element<'a>(&'a BytesStart<'a>);

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut names, mut unpacked) = (Vec::new(), 0u64);
        for position in 0..zip.len() {
            let part = zip.by_index_raw(position).map_err(damaged)?;
            names.push(
                String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase().replace('\\', "/"),
            );
            unpacked = unpacked.saturating_add(part.size());
        }
        check_unpacked(unpacked, bytes.len())?;
        Ok(Archive { zip, names, file_bytes: bytes.len() })
    }

    pub fn has(&self, fits: impl Fn(&str) -> bool) -> bool {
        self.names.iter().any(|name| fits(name))
    }

    /// Visits the part of that name, and says whether there is one.
    pub fn walk(&mut self, name: &str, visit: Visit) -> Result<bool> {
        let Some(position) = self.names.iter().position(|own| own.eq_ignore_ascii_case(name))
        else {
            return Ok(false);
        };
        let part = self.zip.by_index(position).map_err(damaged)?;
        // The size that a part declares may be false. One byte more lets the reader check its sum.
        let size = part.size() + 1;
        let mut part = BufReader::new(part.take(size));
        match detect_encoding(part.fill_buf().map_err(damaged)?) {
            Some(DetectedEncoding::Utf16LeBom | DetectedEncoding::Utf16LeLike) => {
                walk_xml(&mut from_utf16(&mut part, u16::from_le_bytes)?.as_bytes(), visit)?
            }
            Some(DetectedEncoding::Utf16BeBom | DetectedEncoding::Utf16BeLike) => {
                walk_xml(&mut from_utf16(&mut part, u16::from_be_bytes)?.as_bytes(), visit)?
            }
            _ => walk_xml(&mut part, visit)?,
        }
        Ok(true)
    }
}

/// The XML reader does this only with a crate of every legacy encoding, which the app would have to download.
fn from_utf16(part: &mut dyn BufRead, unit: fn([u8; 2]) -> u16) -> Result<String> {
    let mut bytes = Vec::new();
    part.read_to_end(&mut bytes).map_err(damaged)?;
    let units = try_collect(bytes.as_chunks().0.iter().copied().map(unit))?;
    String::from_utf16(&units).map_err(damaged)
}

/// `AlternateContent` has the same thing as a `Choice` for programs that know some extension, and as a
/// `Fallback` for the others (ECMA-376, part 3). Only what is inside the second is visited.
fn walk_xml(source: &mut dyn BufRead, visit: Visit) -> Result<()> {
    let mut xml = quick_xml::Reader::from_reader(source.take(0));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut cancel) = (Vec::new(), CancelCheck::new());
    let (mut depth, mut open_choices) = (0, 0);
    let mut visit = |step: Step| {
        match step {
            Step::Open("Choice", _) => open_choices += 1,
            Step::Close("Choice") => open_choices -= 1,
            Step::Open(name, _) | Step::Close(name) if WRAPPERS.contains(&name) => {}
            step if open_choices == 0 => visit(step)?,
            _ => {}
        }
        Result::Ok(())
    };
    loop {
        cancel.after(8 + buffer.len() / 8)?;
        buffer.clear();
        xml.get_mut().set_limit(LONGEST_TEXT);
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) if depth < DEEPEST => {
                depth += 1;
                visit(Step::Open(element.local_name().as_ref(), Element(&element)))?;
            }
            Event::End(element) => {
                depth -= 1;
                visit(Step::Close(element.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Step::Text(&text))?,
            Event::CData(text) => visit(Step::Text(&text))?,
            Event::GeneralRef(name) => {
                visit(Step::Text(&unescape(&format!("&{};", &*name)).map_err(damaged)?))?
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof | Event::Start(_) => return Err(damaged(())),
            _ => {}
        }
    }
}

impl<'a> Element<'a> {
    /// The value of the attribute of that name, whatever its prefix.
    pub fn get(self, name: &str) -> Option<Cow<'a, str>> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .flatten()
            .find(|one| one.key.local_name().as_ref() == name)?;
        match found.value.contains('&') {
            true => unescape(&found.value).ok().map(|text| text.into_owned().into()),
            false => Some(found.value),
        }
    }

    pub fn number(self, name: &str) -> Option<u64> {
        self.get(name).map(|digits| digits.parse().unwrap_or(u64::MAX))
    }

    /// Whether that attribute says yes, or nothing if there is none.
    pub fn flag(self, name: &str) -> Option<bool> {
        self.get(name).map(|value| matches!(&*value, "1" | "true"))
    }

    /// Whether its tag has that text as it is written.
    pub fn has_text(self, text: &str) -> bool {
        self.0.contains(text)
    }
}
