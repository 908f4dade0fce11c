//! Every stored format: reading it, writing it and verifying it.
//!
//! What a release has written must open for ever. The older versions of a spec have
//! structs that are never edited. The newest is `Terms` itself, whose defaults never change.
//! `docs/method.md` describes each.

pub mod before_records;
pub mod board;
pub mod changes;
mod disclosure;
pub mod draw;
mod head;
pub mod link;
pub mod private;
mod results;
pub mod room;
pub mod sealed;
pub mod secrets;
mod series;
pub mod spec;
pub mod told;
pub mod verify;
pub mod witnessed;
