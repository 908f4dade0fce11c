//! Cells that say yes or no.

use std::collections::HashSet;

use super::headings::is_placeholder;
use crate::support::folding::spelling;

const CIRCLES: [&str; 5] = ["○", "〇", "◯", "●", "o"];
const OTHER_TICKS: [&str; 14] =
    ["✓", "✔", "☑", "✅", "y", "yes", "true", "1", "はい", "あり", "有", "예", "네", "是"];
const CROSSES: [&str; 12] =
    ["×", "✕", "✗", "❌", "☐", "n", "no", "false", "0", "いいえ", "아니요", "否"];

/// For each cell of a column, whether it is ticked, or nothing if it says something else. An empty one is not.
pub fn ticks_in(cells: &[&str]) -> Vec<Option<bool>> {
    let words: HashSet<String> =
        cells.iter().collect::<HashSet<_>>().into_iter().map(|cell| spelling(cell)).collect();
    let has_any = |signs: &[&str]| signs.iter().any(|&sign| words.contains(sign));
    // Beside circles an `x` is a cross, and alone it is a tick. Beside `y`, both may be groups.
    let x = if has_any(&CIRCLES) { Some(false) } else { (!has_any(&OTHER_TICKS)).then_some(true) };
    let tick = |&cell: &&str| match &*spelling(cell) {
        "x" => x,
        word if CIRCLES.contains(&word) || OTHER_TICKS.contains(&word) => Some(true),
        word => (CROSSES.contains(&word) || is_placeholder(cell)).then_some(false),
    };
    cells.iter().map(tick).collect()
}
