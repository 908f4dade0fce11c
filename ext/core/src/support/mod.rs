//! What every subject uses, and what keeps the crate safe inside someone else's process.

pub mod address;
pub mod by_key;
pub mod cancel;
pub mod choice;
pub mod data;
pub mod folding;
pub mod formula;
pub mod fraction;
pub mod language;
pub mod limits;
pub mod look_alikes;
pub mod memory;
pub mod picture;
pub mod sorting;
pub mod writer;
