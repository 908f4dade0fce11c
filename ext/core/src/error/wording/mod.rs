//! Putting a message into words, from the file of its language.
//!
//! A line is `code = text`. One that begins `code[width=1]` is for that value alone, and comes
//! first. The app adds `caller=app`, since it has no flags to speak of. In the text, `{name}` is a value of the message, and `\n` a new line.
//!
//! A code that begins `page.` is a word of pictures and pages. Its values are `{0}`, `{1}` and so on.
//!
//! | Value | Gives |
//! |---|---|
//! | `{limit:commas}`, `{width:previous}` | `1,000`; the number less one |
//! | `{names}` | `a, b, c`, however long |
//! | `{names:and}`, `{names:or}`, `{names:some}` | `a, b and c`; `a, b or c`; `a, b, c`. A long list is cut short |
//! | `{columns:lines}` | Each on a line of its own |
//! | `{list:term}` | The text of `term_` and the value, where the language has one |
//! | `{name:screen}` | The same with `screen_`, for an argument's name where people see no arguments |
//! | `{count:slip/slips}` | The first for 1, and else the second |

#[cfg(test)]
mod tests;

use super::shown::Int;
use crate::support::data::Data;
use crate::support::language::Language;

const FILES: [&str; 3] = [include_str!("en.txt"), include_str!("ja.txt"), include_str!("ko.txt")];
/// What only the command line and the server say, which the app's users need not download.
const FILES_OF_RUBY: [&str; 3] = match cfg!(target_family = "wasm") {
    true => [""; 3],
    false => {
        [include_str!("ruby/en.txt"), include_str!("ruby/ja.txt"), include_str!("ruby/ko.txt")]
    }
};
const MOST_LISTED: usize = 12;

/// A message that has a `file` begins with its name, and one that has `team_sizes` ends with those.
pub fn word(message: &Data, language: Language) -> String {
    let code = message.get("code").and_then(Data::as_text).unwrap_or_default();
    let own =
        template(code, message, language).or_else(|| template(code, message, Language::English));
    let mut text = filled(own.unwrap_or(code), message, language);
    if let Some(advice) =
        message.get("team_sizes").and_then(|_| template("other_sizes", message, language))
    {
        text = filled(advice, &message.clone().with("refusal", Data::Text(text.into())), language);
    }
    match message.get("file").and_then(Data::as_text) {
        Some(file) => format!("{file}: {text}"),
        None => text,
    }
}

impl Language {
    /// The key and the text of each word of pictures and pages.
    pub fn page_words(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        entries(self).filter_map(|(code, _, text)| Some((code.strip_prefix("page.")?, text)))
    }

    pub fn word(self, key: &'static str) -> &'static str {
        self.page_words().find(|&(known, _)| known == key).map_or(key, |(_, text)| text)
    }

    pub fn sentence(self, key: &'static str, values: &[&str]) -> String {
        let entry =
            |(position, &value): (usize, _)| (position.to_string().into(), Data::text(value));
        filled(self.word(key), &Data::Map(values.iter().enumerate().map(entry).collect()), self)
    }
}

/// Each code, the `name=value` that it is for, if any, and its text.
fn entries(language: Language) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let files = [FILES, FILES_OF_RUBY].map(|files| files[language as usize]);
    let lines = files.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = ")).map(|(key, text)| {
        let (code, condition) = key.split_once('[').unwrap_or((key, ""));
        (code, condition.trim_end_matches(']'), text)
    })
}

fn template(wanted: &str, message: &Data, language: Language) -> Option<&'static str> {
    let holds = |(name, value): (&str, &str)| {
        shown(message.get(name).unwrap_or(&Data::Null), "", language) == value
    };
    let mut of_code = entries(language).filter(|&(code, ..)| code == wanted);
    let entry = of_code.find(|(_, condition, _)| condition.split_once('=').is_none_or(holds));
    entry.map(|(.., text)| text)
}

fn filled(template: &str, message: &Data, language: Language) -> String {
    let mut text = String::new();
    for (position, part) in template.split(['{', '}']).enumerate() {
        if position % 2 == 0 {
            text += &part.replace("\\n", "\n");
        } else {
            let (name, style) = part.split_once(':').unwrap_or((part, ""));
            text += &shown(message.get(name).unwrap_or(&Data::Null), style, language);
        }
    }
    text
}

fn shown(value: &Data, style: &str, language: Language) -> String {
    match (value, style) {
        (Data::Integer(Int::MIN), _) => phrase("huge_negative_number", [], language),
        (Data::Integer(Int::MAX), _) => phrase("huge_number", [], language),
        (Data::Integer(number), "commas") => with_commas(*number),
        (Data::Integer(number), "previous") => (number - 1).to_string(),
        (Data::Integer(number), _) if style.contains('/') => {
            style.split('/').nth(usize::from(*number != 1)).unwrap_or_default().into()
        }
        (Data::Text(text), "term" | "screen") => {
            let code = format!("{style}_{}", text.replace(' ', "_"));
            template(&code, &Data::Null, language).unwrap_or(text).into()
        }
        (Data::Text(text), _) => text.to_string(),
        (Data::List(items), _) => listed(items, style, language),
        (Data::Map(_), _) => word(value, language),
        (Data::Null, _) => String::new(),
        (other, _) => other.described(),
    }
}

fn listed(items: &[Data], style: &str, language: Language) -> String {
    let most = if matches!(style, "" | "lines") { items.len() } else { MOST_LISTED };
    let mut texts: Vec<_> = items.iter().take(most).map(|item| shown(item, "", language)).collect();
    if style == "lines" {
        return texts.iter().map(|text| format!("\n{text}")).collect();
    }
    let left_out = items.len() - texts.len();
    let (code, last) = match texts.len() {
        _ if left_out > 0 => (format!("list_{style}_more"), left_out.to_string()),
        2.. if matches!(style, "and" | "or") => {
            (format!("list_{style}"), texts.pop().unwrap_or_default())
        }
        _ => return texts.join(", "),
    };
    phrase(&code, [("first", texts.join(", ")), ("last", last)], language)
}

fn phrase<const N: usize>(code: &str, values: [(&str, String); N], language: Language) -> String {
    let entries = [("code", code.to_owned())].into_iter().chain(values);
    word(
        &Data::Map(entries.map(|(name, text)| (name.into(), Data::Text(text.into()))).collect()),
        language,
    )
}

fn with_commas(number: Int) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
