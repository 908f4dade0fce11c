//! The zip file of an .xlsx or .ods workbook, and the limits on what any workbook unpacks to.

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::damaged;
use crate::error::{LimitError, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_with_capacity;

/// A cell holds at most 32,767 characters, and the XML reader holds each text whole.
const LONGEST_TEXT: usize = 1 << 20;

/// Real workbooks unpack to well under a hundred times their size.
pub fn check_unpacked(unpacked: u64, file: &[u8]) -> Result<()> {
    let limit = (file.len() as u64 * 200 + (16 << 20)).min(1 << 30);
    if unpacked > limit { Err(LimitError::UnpacksTooLarge { limit }.into()) } else { Ok(()) }
}

/// The library aborts when memory runs out, so this fails first.
pub fn check_memory(bytes: u64) -> Result<()> {
    try_with_capacity::<u8>(usize::try_from(bytes).unwrap_or(usize::MAX))
        .map(|room| drop(std::hint::black_box(room)))
}

/// Bytes whose reading fails on a request to cancel, which is how the libraries hear of one.
pub struct Cancellable<'a>(Cursor<&'a [u8]>, CancelCheck);

impl<'a> Cancellable<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Cancellable(Cursor::new(bytes), CancelCheck::new())
    }
}

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        self.1.after(read * 16).map_err(io::Error::other)?;
        Ok(read)
    }
}

impl Seek for Cancellable<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.0.seek(place)
    }
}

pub struct Archive<'a> {
    zip: ZipArchive<Cancellable<'a>>,
    /// Of each part, in lower case and with forward slashes, as readers compare them.
    names: Vec<String>,
}

/// A step through XML. An empty element opens and closes.
pub enum Step<'a> {
    Open(&'a BytesStart<'a>),
    Text(usize),
    Close(&'a str),
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cancellable::new(bytes)).map_err(damaged)?;
        let (mut names, mut unpacked) = (Vec::new(), 0u64);
        for position in 0..zip.len() {
            let part = zip.by_index_raw(position).map_err(damaged)?;
            names.push(
                String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase().replace('\\', "/"),
            );
            unpacked = unpacked.saturating_add(part.size());
        }
        check_unpacked(unpacked, bytes)?;
        Ok(Archive { zip, names })
    }

    pub fn has(&self, fits: impl Fn(&str) -> bool) -> bool {
        self.names.iter().any(|name| fits(name))
    }

    /// Unpacks every part once, since the sizes that a file declares may be false.
    pub fn check_parts(&mut self) -> Result<()> {
        for position in 0..self.zip.len() {
            let part = self.zip.by_index(position).map_err(damaged)?;
            let (mut left, mut text, is_xml) =
                (part.size(), 0, self.names[position].ends_with(".xml"));
            let mut part = BufReader::new(part);
            loop {
                let piece = part.fill_buf().map_err(damaged)?;
                let length = piece.len();
                text = memchr::memrchr(b'<', piece).map_or(text + length, |tag| length - tag);
                left = left
                    .checked_sub(length as u64)
                    .filter(|_| !is_xml || text <= LONGEST_TEXT)
                    .ok_or_else(|| damaged(()))?;
                if length == 0 {
                    break;
                }
                part.consume(length);
            }
        }
        Ok(())
    }

    /// Visits the first part whose name ends so, if there is one, and gives its size.
    pub fn walk(&mut self, ending: &str, mut visit: impl FnMut(Step) -> Result<()>) -> Result<u64> {
        let ending = ending.to_ascii_lowercase();
        let exact = self.names.iter().position(|name| *name == ending);
        let Some(position) =
            exact.or_else(|| self.names.iter().position(|name| name.ends_with(&ending)))
        else {
            return Ok(0);
        };
        let part = self.zip.by_index(position).map_err(damaged)?;
        let size = part.size();
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
        xml.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth, mut cancel) = (Vec::new(), 0, CancelCheck::new());
        loop {
            cancel.after(8)?;
            buffer.clear();
            match xml.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(element) if depth < 200 => {
                    depth += 1;
                    visit(Step::Open(&element))?;
                }
                Event::End(element) => {
                    depth -= 1;
                    visit(Step::Close(element.local_name().as_ref()))?;
                }
                Event::Text(text) => visit(Step::Text(text.len()))?,
                Event::Eof if depth == 0 => return Ok(size),
                // The library would wait for ever for the end of a file that is cut short.
                Event::Eof | Event::Start(_) => return Err(damaged(())),
                _ => {}
            }
        }
    }
}

/// The value of the attribute of that name, whatever its prefix, as it is written.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|one| one.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

pub fn number(element: &BytesStart, name: &str) -> Option<u64> {
    attribute(element, name).map(|digits| digits.parse().unwrap_or(u64::MAX))
}
