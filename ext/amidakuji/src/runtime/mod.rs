//! Living inside a Ruby process: its exceptions, its threads and its garbage collector.

pub mod background;
pub mod failure;
pub mod held;
