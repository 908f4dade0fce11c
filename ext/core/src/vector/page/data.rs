//! What the page's script is told, as JSON.

use std::fmt::{self, Display};

use crate::error::Result;
use crate::support::language::Language;
use crate::support::writer::LimitedWriter;

/// A JSON string that is safe inside a `script` element.
pub struct JsonText<'a>(pub &'a str);

impl Display for JsonText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::Value::from(self.0).to_string().replace('<', "\\u003c"))
    }
}

/// Writes `items` between brackets, with commas between them.
pub fn write_list<T>(
    out: &mut LimitedWriter,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut LimitedWriter, T) -> Result<()>,
) -> Result<()> {
    out.append("[")?;
    for (position, item) in items.into_iter().enumerate() {
        out.append(if position > 0 { "," } else { "" })?;
        write(out, item)?;
    }
    out.append("]")
}

/// Declares `LANGUAGES`, and `WORDS` with the entries whose key is `wanted`.
pub fn write_words(out: &mut LimitedWriter, wanted: impl Fn(&str) -> bool) -> Result<()> {
    out.append("const LANGUAGES = ")?;
    write_list(out, Language::ALL, |out, (code, _)| write!(out, "{}", JsonText(code)))?;
    out.append(";\nconst WORDS = {\n")?;
    for (key, _) in Language::English.page_words().filter(|(key, _)| wanted(key)) {
        write!(out, "{key}: ")?;
        write_list(out, Language::ALL, |out, (_, language)| {
            write!(out, "{}", JsonText(language.word(key)))
        })?;
        out.append(",\n")?;
    }
    out.append("};\n")
}
