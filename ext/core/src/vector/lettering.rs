//! How much room a text takes in a vector picture, in pixels, and where it breaks.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub const FONT_SIZE: i64 = 15;
pub const LEADING: i64 = 20;
/// A word up to this wide is never broken to save room. One up to `LONG_WORD` is, only where its
/// script allows.
const SHORT_WORD: i64 = 80;
const LONG_WORD: i64 = 170;

/// The least width in which `text` reads well, in a few rows.
pub fn snug_width(text: &str) -> i64 {
    width_in_rows(text, 3)
}

/// The least width in which `text` takes about that many rows, with no word broken.
pub fn width_in_rows(text: &str, rows: i64) -> i64 {
    let unbroken = words(text).flat_map(|word| match text_width(word.trim_end()) {
        ..=SHORT_WORD => vec![word],
        _ => segments(word).collect(),
    });
    let widest =
        unbroken.map(|part| text_width(part.trim_end())).fold(text_width(text) / rows, i64::max);
    characters(text).map(text_width).fold(widest.min(LONG_WORD), i64::max)
}

/// That of its longest part with no space or hyphen inside.
pub fn widest_word(text: &str) -> i64 {
    words(text).map(|word| text_width(word.trim_end())).max().unwrap_or(0)
}

/// Breaks a text into rows up to `width` wide: at a space or a hyphen where it can, else where its
/// script allows, else anywhere but inside a number.
pub fn wrap(text: &str, width: i64) -> Vec<&str> {
    let fits = |part: &str| text_width(part.trim_end()) <= width;
    if fits(text) {
        return vec![text];
    }
    let parts =
        words(text).flat_map(|word| if fits(word) { vec![word] } else { segments(word).collect() });
    let parts =
        parts.flat_map(|part| if fits(part) { vec![part] } else { characters(part).collect() });

    let mut rows = Vec::new();
    let (mut start, mut end, mut used) = (0, 0, 0);
    for part in parts {
        if end > start && used + text_width(part.trim_end()) > width && !part.trim().is_empty() {
            rows.push(&text[start..end]);
            (start, used) = (end, 0);
        }
        end += part.len();
        used += text_width(part);
    }
    rows.push(&text[start..]);
    rows
}

/// As much of `text` as fits in `width`, with an ellipsis for the rest.
pub fn shortened(text: &str, width: i64) -> String {
    if text_width(text) <= width {
        return text.into();
    }
    let mut used = text_width("…");
    let kept = characters(text).take_while(|character| {
        used += text_width(character);
        used <= width
    });
    kept.chain(["…"]).collect()
}

/// The parts between the places where Unicode allows a break.
fn segments(text: &str) -> impl Iterator<Item = &str> {
    split_at_each(text, linebreaks(text).map(|(end, _)| end))
}

/// The parts between those of the places that follow a space or a hyphen.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends_word = |&end: &usize| {
        end == text.len()
            || text[..end].ends_with(|c: char| c.is_whitespace() || c == '-' || c == '‐')
    };
    split_at_each(text, linebreaks(text).map(|(end, _)| end).filter(ends_word))
}

/// Each character as a reader sees it, but a number such as `5,000` whole, unless it is absurd.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    let is_in_number = |c: char| c.is_numeric() || matches!(c, ',' | '.' | '，');
    let mut last_end = 0;
    let ends = text.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
    let ends = ends.filter(move |&end| {
        let is_inside =
            text[..end].ends_with(is_in_number) && text[end..].starts_with(is_in_number);
        let may_break = !is_inside || end - last_end > 40;
        last_end = if may_break { end } else { last_end };
        may_break
    });
    split_at_each(text, ends)
}

pub fn split_at_each(text: &str, ends: impl Iterator<Item = usize>) -> impl Iterator<Item = &str> {
    let mut start = 0;
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// The viewer chooses the font, so this allows for the widest of the common ones.
pub fn text_width(text: &str) -> i64 {
    let pixels = |grapheme: &str| match grapheme.chars().next().unwrap_or(' ') {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 5,
        'f' | 'r' | 't' | '-' | '(' | ')' | '/' => 7,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 15,
        'a'..='z' | '0'..='9' => 10,
        '\0'..='\x7f' => 13,
        '\u{590}'..='\u{6ff}' => 11,
        c if is_square(c) => 16,
        _ if grapheme.width() > 1 => 10 * grapheme.width() as i64,
        _ => 14,
    };
    text.graphemes(true).map(pixels).sum()
}

/// Chinese, Japanese and Korean.
pub fn is_square(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Whether its first letter is Hebrew, Arabic or of a script near them.
pub fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic()).unwrap_or('a');
    matches!(first, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn snugly(text: &str) -> Vec<&str> {
        wrap(text, snug_width(text))
    }

    #[test]
    fn a_label_breaks_at_spaces_and_hyphens() {
        assert_eq!(snugly("Anne-Marie Dubois"), ["Anne-", "Marie ", "Dubois"]);
        assert_eq!(snugly("佐々木　さくら"), ["佐々木　", "さくら"]);
    }

    #[test]
    fn a_number_is_never_broken() {
        for width in 10..200 {
            let rows = wrap("Amazonギフト券5,000円分", width);
            assert!(rows.iter().any(|row| row.contains("5,000")), "{rows:?}");
            assert_eq!(rows.concat(), "Amazonギフト券5,000円分");
        }
    }
}
