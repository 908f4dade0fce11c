//! Telling a picture from YAML and JSON by content. Titles and labels can look like keys, and a
//! puzzle file has pictures inside it.

use super::fence::unfenced_lines;
use crate::error::{ParseError, Result};
use crate::support::cancel::CancelCheck;
use crate::text::read::picture::{is_bare_row, is_picture_row};

#[derive(Debug, PartialEq)]
pub enum Syntax {
    Picture,
    Json,
    Yaml,
}

impl Syntax {
    pub fn of(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(ParseError::EmptyBoardFile.into());
        }
        if !opens_like_data(text)? {
            return Ok(Syntax::Picture);
        }
        let (mut has_row, mut has_board_key) = (false, false);
        let mut cancel = CancelCheck::new();
        for line in text.lines() {
            cancel.after(line.len() + 1)?;
            // A row at the margin cannot be part of YAML or JSON.
            if is_bare_row(line) {
                return Ok(Syntax::Picture);
            }
            has_row = has_row || is_picture_row(line);
            has_board_key = has_board_key || line.split(['{', ',']).any(opens_with_board_key);
        }
        Ok(match has_row && !has_board_key {
            true => Syntax::Picture,
            false if opens_like_json(text) => Syntax::Json,
            false => Syntax::Yaml,
        })
    }
}

/// Whether the text of a record or a sealed draw is YAML, and so has to be read by the caller.
pub fn is_yaml_document(text: &str) -> Result<bool> {
    let first = unfenced_lines(text).find_map(|line| line.trim_start().chars().next());
    // `Mika: {"format": ...}` is a message with JSON in it.
    let has_json = matches!(first, Some('{' | '[' | '/')) || text.contains(r#""format":"#);
    Ok(!has_json && opens_like_data(text)?)
}

/// After any comments, a document opens with a bracket or a key.
fn opens_like_data(text: &str) -> Result<bool> {
    let mut cancel = CancelCheck::new();
    for line in text.lines().map(str::trim_ascii_start) {
        cancel.after(1)?;
        let content = line.strip_prefix("--- ").unwrap_or(line).trim_ascii_start();
        if content.starts_with(['{', '[']) || opening_key(content).is_some() {
            return Ok(true);
        }
        let is_comment = ["#", "%", "//", "---", "```"].iter().any(|mark| line.starts_with(mark));
        if !is_comment && !line.is_empty() {
            break;
        }
    }
    Ok(false)
}

/// `{width: 3}` is YAML.
fn opens_like_json(text: &str) -> bool {
    let mut characters = unfenced_lines(text).flat_map(str::chars).filter(|c| !c.is_whitespace());
    let opening = (characters.next(), characters.next());
    matches!(opening, (Some('[' | '/'), _) | (Some('{'), Some('"' | '}' | '/')))
}

fn opens_with_board_key(text: &str) -> bool {
    let keys = ["width", "height", "horizontalLines", "horizontal_lines"];
    let key = opening_key(text.trim_ascii_start());
    key.is_some_and(|key| keys.iter().any(|known| known.eq_ignore_ascii_case(key)))
}

/// The `width` of `width: 3` or `"width" : 3`.
fn opening_key(text: &str) -> Option<&str> {
    const QUOTES: [char; 2] = ['"', '\''];
    let text = text.strip_prefix(QUOTES).unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    let key = &text[..text.len() - rest.len()];
    let has_colon = rest.strip_prefix(QUOTES).unwrap_or(rest).trim_ascii_start().starts_with(':');
    (has_colon && !key.is_empty()).then_some(key)
}
