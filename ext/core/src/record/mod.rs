//! Every stored format: reading it, writing it and verifying it.
//!
//! What a release has written must open for ever. So each version has a struct of its own that is
//! never edited, and `docs/method.md` describes each.

pub mod before_records;
pub mod board;
pub mod changes;
pub mod draw;
mod head;
pub mod link;
pub mod room;
pub mod sealed;
pub mod secrets;
pub mod spec;
mod terms;
pub mod told;
pub mod verify;
pub mod witnessed;
