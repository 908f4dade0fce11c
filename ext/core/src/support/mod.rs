//! What keeps the crate safe to run inside someone else's process.

pub mod cancel;
pub mod limits;
pub mod memory;
pub mod picture;
pub mod writer;
