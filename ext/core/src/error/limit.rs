//! A request past one of the limits.

use super::shown::{Int, Quoted, number, with_commas};
use super::text::Field;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LimitError {
    #[error("{name} is {}, but the limit is {}", number(value), with_commas(limit))]
    TooLarge { name: &'static str, value: Int, limit: u64 },

    #[error(
        "the number of {list} reaches {}, but the limit is {}",
        number(count),
        with_commas(limit)
    )]
    TooManyEntries { list: &'static str, count: Int, limit: u64 },

    #[error("the {what} needs at least {} bytes, but the limit is 1 GiB", with_commas(bytes))]
    OutputTooLarge { what: &'static str, bytes: u64 },

    #[error("{field} is {label}, but the limit for a label is {limit} characters")]
    LabelTooLong { field: Field, label: Quoted, limit: usize },

    #[error(
        "the rules cover too many people: their number, times that of the different results, \
         is limited to {}",
        with_commas(limit)
    )]
    TooManyRuled { limit: u64 },

    #[error("these destinations need more rungs than the limit of {}", with_commas(limit))]
    TooManyRungs { limit: u64 },

    #[error(
        "this draw has {} lines, so it has results and no board: the limit for a board is {}",
        with_commas(lines),
        with_commas(limit)
    )]
    NoBoard { lines: u64, limit: u64 },
}
