//! What the writers of tables take.

use std::borrow::Cow;

use crate::error::Result;

pub struct Cell<'a> {
    pub text: Cow<'a, str>,
    /// Where a workbook is to have it as one.
    pub number: Option<f64>,
}

impl<'a> Cell<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Cell { text: text.into(), number: None }
    }
}

/// The headings, and then the cells of each person.
pub type TableRows<'a, 'b> = &'b mut dyn Iterator<Item = Result<Vec<Cell<'a>>>>;
