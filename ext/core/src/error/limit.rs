//! A request past one of the limits.

use super::message::messages;
use super::shown::{Int, Quoted};
use super::text::Field;

messages! {
    pub enum LimitError {
        TooLarge { name: &'static str, value: Int, limit: u64 },
        TooManyEntries { list: &'static str, count: Int, limit: u64 },
        OutputTooLarge { what: &'static str, bytes: u64 },
        LabelTooLong { field: Field, label: Quoted, limit: usize },
        TooManyRuled { limit: u64 },
        TooManyRungs { limit: u64 },
        NoBoard { lines: u64, limit: u64 },
        NoteTooLong { field: Field, note: Quoted, limit: usize },
        TooLargeToSearch { seats: u64, limit: u64 },
        TooManyDuties { limit: u64 },
        UnpacksTooLarge { limit: u64 },
        LinkTooLarge { limit: u64 },
        PlanTooLarge { desks: usize, side: usize },
        SheetTooLarge { address: String, limit: u64 },
    }
}
