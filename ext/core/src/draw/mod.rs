//! Fair draws. Each of these parts uses only those above it.
//!
//! | Part | Knows |
//! |---|---|
//! | [`chance`] | Seeds, streams of numbers, digests, and the sample that they decide |
//! | [`terms`] | What was asked, as plain data |
//! | [`venue`] | What can be got, and at which goals |
//! | [`rules`] | One file a rule, and the constraints that they all become |
//! | [`problem`] | Who may get what, in numbers |
//! | [`method`] | How a problem and a seed give a sample |
//! | [`layout`] | Which seats are used and how large the teams are, where the usual ones will not do |
//! | [`series`] | The members of a series, and what lasts of them from round to round |
//! | [`spec`] | Terms that have been checked, with their venue and constraints |
//! | [`outcome`] | Who has what |
//! | The rest | Changes, the ladder, seals, rooms, and the [`finished`] draw |
//!
//! What a seed gives is a promise to users. `docs/method.md` states the method, and tests pin it.

pub mod chance;
pub mod changes;
pub mod finished;
pub mod history;
mod its_board;
mod joining;
pub mod ladder;
pub mod latest;
mod layout;
pub mod method;
pub mod outcome;
mod problem;
mod proof;
mod random;
mod repeats;
pub mod room;
pub mod rules;
pub mod seal;
pub mod seal_words;
pub mod series;
pub mod shares;
mod slip;
pub mod spec;
pub mod terms;
pub mod venue;
