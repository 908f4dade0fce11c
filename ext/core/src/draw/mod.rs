//! Fair draws. A [`spec`] and a [`seed`] give a [`sample`], whose goals get [`goals`]' labels, and
//! the [`ladder`] is built to match only when someone wants to see it.
//!
//! What a seed gives is a promise to users. `docs/method.md` states the method, and tests pin it.

pub mod chance;
pub mod changes;
pub mod csv;
pub mod finished;
mod ladder;
pub mod method;
pub mod outcome;
pub mod problem;
mod random;
mod repeats;
pub mod room;
pub mod rules;
pub mod seal;
pub mod seal_words;
pub mod slip;
pub mod spec;
pub mod standing;
pub mod terms;
pub mod venue;
