//! Every line with text becomes an entry or a heading, or else is named here.

use super::doubt::{Certainty, Doubts};
use crate::error::{Notice, Quoted, Tidying};

/// So many of what is left out are named.
const MOST_NAMED: usize = 1000;

#[derive(Default)]
pub struct Account {
    pub doubts: Doubts,
    left_out: Vec<Quoted>,
    struck_out: Vec<Quoted>,
    others: Vec<Notice>,
}

impl Account {
    pub fn leave_out(&mut self, line: u64, text: &str, certainty: Certainty) {
        match certainty {
            Certainty::InDoubt => self.doubts.left_out(line, text),
            Certainty::Certain if self.left_out.len() < MOST_NAMED => {
                self.left_out.push(Quoted::new(text))
            }
            Certainty::Certain => {}
        }
    }

    /// That line, and all below it.
    pub fn leave_out_the_rest(&mut self, line: u64, text: &str, certainty: Certainty) {
        let text = Quoted::new(text);
        match certainty {
            Certainty::Certain => self.others.push(Notice::SecondList { line, text }),
            Certainty::InDoubt => self.doubts.add(line, Tidying::RestLeftOut { line, text }),
        }
    }

    pub fn strike_out(&mut self, name: &str) {
        if self.struck_out.len() < MOST_NAMED {
            self.struck_out.push(Quoted::new(name));
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.others.push(notice);
    }

    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        if !self.left_out.is_empty() {
            notices.push(Notice::NotEntries { texts: self.left_out.clone() });
        }
        if !self.struck_out.is_empty() {
            notices.push(Notice::StruckOut { names: self.struck_out.clone() });
        }
        notices.extend_from_slice(&self.others);
        if !self.doubts.is_empty() {
            notices.push(Notice::Tidied { changes: self.doubts.changes() });
        }
        notices
    }
}
