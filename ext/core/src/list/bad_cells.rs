//! The cells of a column that cannot be used. One refusal names them all, so that they are mended in one go.

use crate::error::{BadCell, Quoted, Result, TableError};

const MOST_NAMED: usize = 60;

#[derive(Default)]
pub struct BadCells {
    first: Option<(u64, Quoted, Quoted)>,
    others: Vec<BadCell>,
    unnamed: usize,
}

impl BadCells {
    /// `name` is the entry on that line.
    pub fn add(&mut self, line: u64, name: &str, found: &str) {
        let (name, found) = (Quoted::new(name), Quoted::new(found));
        if self.first.is_none() {
            self.first = Some((line, name, found));
        } else if self.others.len() < MOST_NAMED {
            self.others.push(BadCell::AlsoCell { line, name, found });
        } else {
            self.unnamed += 1;
        }
    }

    pub fn are_several(&self) -> bool {
        !self.others.is_empty()
    }

    /// If there are any, `refusal` gets the line, the name and the text of the first, and then the others.
    pub fn refuse(
        mut self,
        refusal: impl FnOnce(u64, Quoted, Quoted, Vec<BadCell>) -> TableError,
    ) -> Result<()> {
        let Some((line, name, found)) = self.first else { return Ok(()) };
        if self.unnamed > 0 {
            self.others.push(BadCell::MoreCells { count: self.unnamed });
        }
        Err(refusal(line, name, found, self.others).into())
    }
}
