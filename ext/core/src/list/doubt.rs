//! A line is changed, split or dropped only where that is certain. Anywhere else there is a *doubt*, and the
//! list has two readings: as typed, and tidy. A reader makes the tidy one and notes its doubts. If it noted
//! any, the list is refused until its owner has chosen.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Gist, Quoted, Result, TableError, Tidying};

/// One answer settles all the doubts of a list, so a question shows many of them.
const MOST_SHOWN: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// Not even what is certain is tidied: bullets, titles and totals are entries like any other.
    AsTyped,
    Tidy,
}

impl Answer {
    pub fn of_flags(as_typed: bool, tidy: bool) -> Result<Option<Self>> {
        match (as_typed, tidy) {
            (true, true) => Err(TableError::TwoAnswers.into()),
            (true, false) => Ok(Some(Answer::AsTyped)),
            (false, true) => Ok(Some(Answer::Tidy)),
            (false, false) => Ok(None),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    Certain,
    InDoubt,
}

impl Certainty {
    pub fn of(is_certain: bool) -> Self {
        if is_certain { Certainty::Certain } else { Certainty::InDoubt }
    }
}

#[derive(Default)]
pub struct Doubts {
    /// The first few, each after its line.
    shown: Vec<(u64, Tidying)>,
    count: usize,
    /// Whether the lines look like the rows of a table, so that choosing a column may be the answer.
    pub may_be_table: bool,
}

impl Doubts {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn add(&mut self, line: u64, tidying: Tidying) {
        self.count += 1;
        if self.shown.len() < MOST_SHOWN {
            let position = self.shown.partition_point(|&(earlier, _)| earlier <= line);
            self.shown.insert(position, (line, tidying));
        }
    }

    pub fn left_out(&mut self, line: u64, text: &str) {
        self.add(line, Tidying::LineLeftOut { line, text: Quoted::new(text) });
    }

    pub fn becomes(&mut self, line: u64, text: &str, names: &[&str]) {
        self.becomes_counted(line, text, &mut names.iter().map(|&name| (name, 1)));
    }

    pub fn becomes_counted(&mut self, line: u64, text: &str, entries: Entries) {
        let entries = first_and_last(entries);
        self.add(line, Tidying::LineBecomes { line, text: Quoted::new(text), entries });
    }

    pub fn changes(&self) -> Vec<Tidying> {
        let mut changes = Vec::from_iter(self.shown.iter().map(|(_, tidying)| tidying.clone()));
        if self.count > changes.len() {
            changes.push(Tidying::MoreLines { count: self.count - changes.len() });
        }
        changes
    }

    /// The refusal of that `list`, with the entries of both readings.
    pub fn question(&self, list: &'static str, as_typed: Entries, tidy: Entries) -> Error {
        let doubt = TableError::Doubt {
            list,
            line: self.shown.first().map_or(1, |&(line, _)| line),
            as_typed: Gist::ReadAsTyped {
                count: as_typed.len(),
                entries: first_and_last(as_typed),
            },
            tidy: Gist::ReadTidily { count: tidy.len(), entries: first_and_last(tidy) },
            changes: self.changes(),
            may_be_table: self.may_be_table,
        };
        doubt.into()
    }
}

/// Each name, and how many there are of it.
pub type Entries<'a, 'b> = &'a mut dyn ExactSizeIterator<Item = (&'b str, usize)>;

/// `"Ann"`, `"Bo"`, `"Cy"`, `...`, `"Yan"`, `"Mug"*2`
fn first_and_last(entries: Entries) -> Vec<String> {
    const FIRST: usize = 3;
    const LAST: usize = 2;
    let skipped = FIRST..entries.len().saturating_sub(LAST);
    let mut shown = Vec::new();
    for (position, (name, count)) in entries.enumerate() {
        if skipped.len() < 2 || !skipped.contains(&position) {
            let times = if count == 1 { String::new() } else { format!("*{count}") };
            shown.push(format!("{}{times}", Quoted::new(name)));
        } else if position == FIRST {
            shown.push("...".into());
        }
    }
    shown
}
