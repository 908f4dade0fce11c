//! What joiners add to the terms. Each person is their [id](super::lineup::Member::id).

use crate::board::labels::Labels;
use crate::error::{Field, Result};

#[derive(Clone, Default)]
pub struct Additions {
    pub newcomers: Vec<String>,
    pub apart: Vec<[usize; 2]>,
    pub notes: Vec<(usize, String)>,
}

impl Additions {
    /// The name of each id.
    pub fn everyone(&self, first: &Labels) -> Result<Labels> {
        let newcomers = self.newcomers.iter().map(String::as_str);
        Labels::new(Field::draw("names"), first.iter().chain(newcomers))
    }
}
