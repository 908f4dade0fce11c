//! The cells of a table in Markdown, as chats and wikis give it.

use super::cells::Cells;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// It has a rule, such as `|---|:-:|`, under its heading.
pub fn is_table(text: &str) -> bool {
    text.lines().take(30).any(is_rule)
}

fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

pub fn read(text: &str) -> Result<Cells> {
    let (mut cells, mut follows_empty_row) = (Cells::default(), false);
    let mut cancel = CancelCheck::new();
    for (number, line) in (1..).zip(text.lines()) {
        cancel.after(line.len() + 1)?;
        if !is_rule(line) {
            let row = split(line);
            follows_empty_row =
                !cells.add_row(row.iter().map(String::as_str), number, follows_empty_row)?;
        } else if !follows_empty_row && cells.marked_heading.is_none() {
            let rows = cells.rows().len();
            cells.marked_heading = rows.checked_sub(1);
        }
    }
    Ok(cells)
}

/// `\|` is a bar inside a cell.
fn split(line: &str) -> Vec<String> {
    const INNER_BAR: &str = "\n";
    let line = line.trim().replace("\\|", INNER_BAR);
    let inside = line.strip_prefix('|').unwrap_or(&line);
    let cells = inside.strip_suffix('|').unwrap_or(inside).split('|');
    cells.map(|cell| cell.replace(INNER_BAR, "|")).collect()
}
