//! An argument that has to be one of a few words.

use crate::error::{BoardError, Quoted, Result};

/// The one of `choices` that is called `wanted`. `name` is what the caller calls the argument.
pub fn choose<T: Copy>(
    name: &'static str,
    wanted: &str,
    choices: &[(&'static str, T)],
) -> Result<T> {
    match choices.iter().find(|(known, _)| *known == wanted) {
        Some(&(_, chosen)) => Ok(chosen),
        None => {
            let known = choices.iter().map(|&(known, _)| known).collect();
            Err(BoardError::UnknownChoice { name, found: Quoted::new(wanted), known }.into())
        }
    }
}
