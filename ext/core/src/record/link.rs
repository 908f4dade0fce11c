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
    check_size(json.len())?;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(json.as_bytes()).and_then(|()| encoder.finish());
    let packed = BASE64_URL_SAFE_NO_PAD.encode(packed.map_err(|_| Error::OutOfMemory)?);
    Ok(format!("{}{VERSION}.{packed}{END}", kind.name()))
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
