//! All that looks random, and follows from a seed.

pub mod dice;
pub mod digest;
pub mod sample;
pub mod seed;
