//! Fair draws. A [`spec`] and a [`seed`] give a [`sample`], whose goals get [`goals`]' labels, and
//! the [`ladder`] is built to match only when someone wants to see it.
//!
//! What a seed gives is a promise to users. `docs/method.md` states the method, and tests pin it.

pub mod changes;
pub mod csv;
pub mod digest;
pub mod finished;
pub mod goals;
mod ladder;
pub mod options;
mod random;
mod repeats;
pub mod results;
pub mod room;
pub mod rounds;
pub mod rules;
pub mod sample;
pub mod seal;
pub mod seal_words;
mod search;
pub mod seed;
pub mod slip;
pub mod spec;
pub mod stakes;
pub mod standing;
pub mod winner_lines;
