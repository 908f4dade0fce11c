//! How much room a label takes in a vector picture, in pixels, and where it breaks.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub const FONT_SIZE: i64 = 15;
pub const LEADING: i64 = 20;
/// The room around a label's text, which the page draws as a button.
pub const PADDING: i64 = 6;
/// The least and the most room that a label gets.
const ROOM: (i64, i64) = (48, 168);

/// Room for the label in one row.
pub fn ample_room(label: &str) -> i64 {
    room_for(text_width(label))
}

/// Room for the label in a few rows, with its words unbroken.
pub fn snug_room(label: &str) -> i64 {
    room_for(label.split(' ').map(text_width).fold(text_width(label) / 3, i64::max))
}

/// It is even, which keeps every coordinate whole.
fn room_for(text_width: i64) -> i64 {
    (text_width + 3 * PADDING + 1).clamp(ROOM.0, ROOM.1) / 2 * 2
}

/// Breaks a label into rows of text that fit in `room`, after a space where there is one.
pub fn wrap(label: &str, room: i64) -> Vec<&str> {
    let mut rows = Vec::new();
    let (mut start, mut after_space, mut used) = (0, 0, 0);
    for (at, grapheme) in label.grapheme_indices(true) {
        used += text_width(grapheme);
        if grapheme == " " {
            after_space = at + 1;
        }
        while used > room - 3 * PADDING && at > start && grapheme != " " {
            let end = if after_space > start { after_space } else { at };
            rows.push(&label[start..end]);
            used -= text_width(&label[start..end]);
            start = end;
        }
    }
    rows.push(&label[start..]);
    rows
}

/// The viewer chooses the font, so this allows for the widest of the common ones.
fn text_width(text: &str) -> i64 {
    let pixels = |grapheme: &str| match grapheme.chars().next().unwrap_or(' ') {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 5,
        'f' | 'r' | 't' | '-' | '(' | ')' | '/' => 7,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 15,
        'a'..='z' | '0'..='9' => 10,
        '\0'..='\x7f' => 13,
        '\u{2e80}'..='\u{d7ff}' => 16,
        _ if grapheme.width() > 1 => 10 * grapheme.width() as i64,
        _ => 14,
    };
    text.graphemes(true).map(pixels).sum()
}
