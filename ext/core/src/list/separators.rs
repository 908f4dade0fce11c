//! Splitting a single line into entries.

pub const COMMAS: [char; 3] = [',', '、', '，'];
/// The commas that can also stand inside a number.
pub const THOUSANDS: [char; 2] = [',', '，'];
/// What stands between a prize and its count.
pub const TIMES: [char; 3] = ['×', '*', '＊'];

fn is_separator(c: char) -> bool {
    COMMAS.contains(&c) || c == '\t'
}

/// The parts of `line` between commas and tabs, with their spaces and quotes. A separator stays in
/// a part where it is quoted, or where `is_inside_entry` says so of the text before and after it.
pub fn split_line(
    line: &str,
    is_inside_entry: fn(&str, &str) -> bool,
) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let quoted = quoted_part_len(text).unwrap_or(0);
        for (offset, separator) in text[quoted..].match_indices(is_separator) {
            let (part, after) = text.split_at(quoted + offset);
            let after = &after[separator.len()..];
            if !(separator.starts_with(THOUSANDS) && is_inside_entry(part, after)) {
                rest = Some(after);
                return Some(part);
            }
        }
        rest.take()
    })
}

/// The length of the quoted entry with which `text` opens, and of the spaces round it.
fn quoted_part_len(text: &str) -> Option<usize> {
    let after = after_quotes(text.trim_start_matches(' '))?.trim_start_matches(' ');
    let is_whole = after.is_empty() || after.starts_with(is_separator) || after.starts_with(TIMES);
    is_whole.then_some(text.len() - after.len())
}

/// What is between the quotes of `"Lee, Jo"`. A quote inside is still doubled.
pub fn between_quotes(entry: &str) -> Option<&str> {
    after_quotes(entry)?.is_empty().then(|| &entry[1..entry.len() - 1])
}

/// The text after the quotes with which `text` opens.
fn after_quotes(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        let (_, after) = rest.split_once('"')?;
        match after.strip_prefix('"') {
            Some(after_doubled_quote) => rest = after_doubled_quote,
            None => return Some(after),
        }
    }
}
