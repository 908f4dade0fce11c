//! What is no error, but may not be what a user meant.

use super::shown::Quoted;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Notice {
    #[error("line {line} is ignored, since {text} does not stand at the lines as labels do")]
    IgnoredText { line: usize, text: Quoted },
}
