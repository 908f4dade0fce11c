//! What a link of the app holds after its `#`: a kind, a version, and JSON in zlib and base64url,
//! as in `draw1.eNqrVs…x`. The last letter keeps a chat from taking a final `-` or `_` for punctuation.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::error::{Error, FileError, LimitError, Result};
use crate::support::limits::LINK_BYTES;

const VERSION: u64 = 1;
const END: char = 'x';
/// The exact length of the longest link would hint at the name in it.
const LENGTH_STEP: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkKind {
    Draw,
    Results,
    Slip,
    Board,
    Cards,
}

impl LinkKind {
    pub const ALL: [(&'static str, LinkKind); 5] = [
        ("draw", LinkKind::Draw),
        ("results", LinkKind::Results),
        ("slip", LinkKind::Slip),
        ("board", LinkKind::Board),
        ("cards", LinkKind::Cards),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

pub fn write_link(kind: LinkKind, json: &str) -> Result<String> {
    Ok(link_of(kind, &packed(json)?))
}

/// So that the length of a slip's link tells nothing of its result. Zeros fill each up, after the
/// end of what zlib reads.
pub fn write_links_of_one_length(kind: LinkKind, jsons: &[String]) -> Result<Vec<String>> {
    let all = jsons.iter().map(|json| packed(json)).collect::<Result<Vec<_>>>()?;
    let length = all.iter().map(Vec::len).max().unwrap_or(0).next_multiple_of(LENGTH_STEP);
    let link = |mut bytes: Vec<u8>| {
        bytes.resize(length, 0);
        link_of(kind, &bytes)
    };
    Ok(all.into_iter().map(link).collect())
}

fn packed(json: &str) -> Result<Vec<u8>> {
    check_size(json.len())?;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder
        .write_all(json.as_bytes())
        .and_then(|()| encoder.finish())
        .map_err(|_| Error::OutOfMemory)
}

fn link_of(kind: LinkKind, packed: &[u8]) -> String {
    format!("{}{VERSION}.{}{END}", kind.name(), BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// Its kind and its JSON. What a chat has added after it is ignored.
pub fn read_link(fragment: &str) -> Result<(LinkKind, String)> {
    let (head, rest) = fragment.split_once('.').ok_or(FileError::BrokenLink)?;
    let name = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let version: u64 = head[name.len()..].parse().map_err(|_| FileError::BrokenLink)?;
    let kind = LinkKind::ALL.iter().find(|(known, _)| *known == name && version == VERSION);
    let &(_, kind) = kind.ok_or(FileError::NewerLink)?;

    let is_base64 = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let text = rest.split(|c| !is_base64(c)).next().and_then(|text| text.strip_suffix(END));
    let packed = text
        .and_then(|text| BASE64_URL_SAFE_NO_PAD.decode(text).ok())
        .ok_or(FileError::BrokenLink)?;
    let mut json = Vec::new();
    let mut unpacked = ZlibDecoder::new(&packed[..]).take(LINK_BYTES + 1);
    unpacked.read_to_end(&mut json).map_err(|_| FileError::BrokenLink)?;
    check_size(json.len())?;
    Ok((kind, String::from_utf8(json).map_err(|_| FileError::BrokenLink)?))
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes as u64 > LINK_BYTES {
        return Err(LimitError::LinkTooLarge { limit: LINK_BYTES }.into());
    }
    Ok(())
}
