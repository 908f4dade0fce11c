//! Every rule, algorithm and drawing of the `amidakuji` gem, in plain Rust.
//!
//! A [`Board`] has vertical *lines*, and horizontal *rungs* that lie in *rows*. A player goes down
//! from a *start*, crosses every rung on the way, and arrives at a *goal*.
//!
//! ```
//! use amidakuji_core::{Board, Style};
//!
//! let board = Board::parse("| |-|\n|-| |\n")?;
//! let start = board.line("start", 3)?;
//! assert_eq!(board.solve(start)?.number(), 1);
//!
//! let picture = board.picture("ascii", Style::path_from(start))?.to_text()?;
//! assert_eq!(picture, "1 2 3\n| XXX\nXXX |\n1 2 3\n");
//! # Ok::<(), amidakuji_core::Error>(())
//! ```
//!
//! The crate runs inside other people's processes, so it keeps three habits. Numbers arrive as an
//! unchecked [`Int`] and are checked here. Memory that grows with the input is reserved fallibly.
//! Long loops can be ended from another thread, through [`stoppable`].

#![forbid(unsafe_code)]

mod board;
mod builder;
mod cards;
mod design;
mod error;
mod labels;
mod limits;
mod lottery;
mod memory;
mod odds;
mod read;
mod render;
mod rungs;
mod stop;
mod trace;

pub use board::{Board, Line};
pub use builder::BoardBuilder;
pub use cards::Cards;
pub use error::{Error, Int, Quoted, Result};
pub use labels::Labels;
pub use limits::{check_count, check_destinations, check_entries};
pub use lottery::{Draw, Lottery, Seed};
pub use memory::push;
pub use odds::Odds;
pub use read::has_picture;
pub use render::{Paths, Picture, Style};
pub use stop::stoppable;
