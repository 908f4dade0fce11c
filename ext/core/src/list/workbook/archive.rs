//! The XML in the zip file of an .xlsx or .ods workbook.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sheet::{check_unpacked, damaged};
use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// A cell holds at most 32,767 characters, and the XML reader holds each text whole.
const LONGEST_TEXT: u64 = 1 << 20;
const DEEPEST: usize = 200;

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

    /// Visits the first part whose name ends so, and says whether there is one.
    pub fn walk(
        &mut self,
        ending: &str,
        visit: &mut dyn FnMut(Step) -> Result<()>,
    ) -> Result<bool> {
        let ending = ending.to_ascii_lowercase();
        let exact = self.names.iter().position(|name| *name == ending);
        let Some(position) =
            exact.or_else(|| self.names.iter().position(|name| name.ends_with(&ending)))
        else {
            return Ok(false);
        };
        let part = self.zip.by_index(position).map_err(damaged)?;
        // The size that a part declares may be false. One byte more lets the reader check its sum.
        let size = part.size() + 1;
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part.take(size)).take(0));
        xml.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth, mut cancel) = (Vec::new(), 0, CancelCheck::new());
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
                Event::Eof if depth == 0 => return Ok(true),
                Event::Eof | Event::Start(_) => return Err(damaged(())),
                _ => {}
            }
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
