//! What is no error, but may not be what a user meant.

use super::shown::{Quoted, listed};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Notice {
    #[error("line {line} is ignored, since {text} does not stand at the lines as labels do")]
    IgnoredText { line: usize, text: Quoted },

    #[error("there is only one name, {0}: put a comma between names, or each on its own line")]
    OneName(Quoted),

    #[error(
        "more than one person is called {}: each has a chance, unless --unique is given",
        listed(.0, "or")
    )]
    EqualNames(Vec<Quoted>),

    #[error("this looks like a table, but each whole line is one name: --column takes one column")]
    LooksLikeTable,

    #[error("{0} looks like several entries, but each whole line is one: put each on its own line")]
    LooksWrapped(Quoted),

    #[error("{0} looks like a heading, but it counts as an entry, as do the lines above it")]
    LateHeading(Quoted),

    #[error("the heading is on line {line}, and the {rows} rows above it are taken as a title")]
    LongTitle { line: u64, rows: usize },

    #[error("the first row counts, with {0}: if it is a heading, give --heading")]
    FirstRowCounts(Quoted),

    #[error("line {} has no name, and is left out", listed(.0, "and"))]
    RowsWithoutName(Vec<u64>),

    #[error("line {line} is left out, since {text} looks like a total or a note")]
    Footer { line: u64, text: Quoted },

    #[error("no row is left out by {0}")]
    IdleFilter(Quoted),
}
