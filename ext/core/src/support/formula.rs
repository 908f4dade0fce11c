//! Cells that a spreadsheet would run as a formula. An apostrophe in front keeps them text.

use std::borrow::Cow;

pub fn guarded(cell: &str) -> Cow<'_, str> {
    if looks_like_formula(cell) { format!("'{cell}").into() } else { cell.into() }
}

/// The cell that [`guarded`] was given.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

/// A lone `-`, which is the usual blank, is none.
fn looks_like_formula(cell: &str) -> bool {
    let text = cell.trim_start_matches(['\'', ' ']);
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && text != "-"
}
