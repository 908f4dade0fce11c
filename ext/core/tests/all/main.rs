//! The tests of the crate's public items. They are one program, since each costs seconds to build.

#![allow(clippy::unwrap_used, reason = "the helpers of tests are no tests themselves")]

mod calendars;
mod cancelling;
mod certain_or_ask;
mod challenge_picture;
mod changes;
mod common;
mod dates;
mod draws;
mod duties;
mod exports;
mod flags;
mod joiners;
mod layouts;
mod members;
mod namesakes;
mod neighbours;
mod pasted_lists;
mod people_tables;
mod pinned;
mod records;
mod rooms;
mod round_trip;
mod rounds;
mod rules;
mod screens;
mod seats;
mod series;
mod series_chances;
mod small_subjects;
mod svg;
mod tables;
mod teams;
mod tickets;
mod tracing;
mod verifier_page;
mod verifying;
mod workbooks;
mod writing;
mod xlsx_standard;
