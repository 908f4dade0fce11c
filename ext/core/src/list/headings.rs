//! The headings that are known without being asked for.

use crate::error::Result;
use crate::support::folding::spelling;

#[derive(Clone, Copy, PartialEq)]
pub enum Usual {
    Names,
    Prizes,
    Counts,
    /// Not a heading, but what a sum under the last row is called.
    Total,
}

/// In the form that [`spelling`] gives.
const WORDS: [(Usual, &[&str]); 4] = [
    (Usual::Names, &["name", "names", "fullname", "氏名", "名前", "お名前", "이름", "성명"]),
    (Usual::Prizes, &["prize", "prizes", "景品", "賞品", "경품"]),
    (Usual::Counts, &["qty", "quantity", "count", "数量", "個数", "本数", "수량"]),
    (Usual::Total, &["total", "合計", "합계"]),
];

pub fn usual(cell: &str) -> Result<Option<Usual>> {
    if cell.len() > 40 {
        return Ok(None);
    }
    let spelling = spelling(cell)?;
    let word = spelling.trim_end_matches(':');
    Ok(WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(kind, _)| kind))
}

pub fn is_usual_heading(cell: &str) -> Result<bool> {
    Ok(matches!(usual(cell)?, Some(Usual::Names | Usual::Prizes | Usual::Counts)))
}
