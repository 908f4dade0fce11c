//! Every rule, algorithm and drawing of the `amidakuji` gem, in plain Rust.
//!
//! A [`Board`] has vertical *lines*, and horizontal *rungs* that lie in *rows*. A player goes down
//! from a *start*, crosses every rung on the way, and arrives at a *goal*.
//!
//! ```
//! use amidakuji_core::{Format, Paths, Reading, Scene, TextOptions};
//!
//! let board = Reading::of("| |-|\n|-| |\n")?.board;
//! let start = board.line("start", 3)?;
//! assert_eq!(board.solve(start)?.number(), 1);
//!
//! let options = TextOptions { paths: Paths::From(start), ..TextOptions::default() };
//! let picture = Format::Ascii(options).picture(Scene::of_board(&board, None))?.to_text()?;
//! assert_eq!(picture, "1 2 3\n| XXX\nXXX |\n1 2 3\n");
//! # Ok::<(), amidakuji_core::Error>(())
//! ```
//!
//! The crate runs inside other people's processes, so it keeps three habits. Numbers arrive as an
//! unchecked [`Int`] and are checked here. Where a small input can ask for much memory, that is
//! reserved fallibly. Long loops can be ended early, through [`cancellable`] and [`Quick`].

#![forbid(unsafe_code)]

mod board;
mod cards;
mod draw;
mod error;
mod export;
mod file;
mod flags;
mod format;
mod list;
mod odds;
mod record;

mod request;
mod support;
mod text;
mod vector;
mod view;

pub use board::builder::BoardBuilder;
pub use board::labels::Labels;
pub use board::trace::Paths;
pub use board::{Board, Dimensions, Line};
pub use cards::Cards;
pub use draw::chance::seed::Seed;
pub use draw::finished::Draw;
pub use draw::history::{HeldRound, History};
pub use draw::outcome::chart::Viewpoint;
pub use draw::outcome::slip::Slip;
pub use draw::outcome::{Outcome, Winners};
pub use draw::room::{Room, RoomOptions};
pub use draw::rules::Rule;
pub use draw::seal::{SealVersion, SealedDraw};
pub use draw::series::schedule::Every;
pub use draw::shares::ShareGap;
pub use draw::spec::{Spec, checked_title};
pub use draw::terms::change::{Change, Joiner};
pub use draw::terms::date::{Date, Period};
pub use draw::terms::people::{Id, Person, keys_of};
pub use draw::terms::rating::{Rating, RatingBy};
pub use draw::terms::round::Round;
pub use draw::terms::{Categories, Layout, Sampling, Teams, Terms};
pub use error::{
    BadText, BoardError, Error, ErrorKind, Field, Finding, Int, Message, Notice, Quoted, Result,
    Subject, Summary, TextFault, word,
};
pub use export::calendar::{CalendarOptions, calendar};
pub use export::history::{HistoryOptions, HistoryTable};
pub use export::kept::KeptColumns;
pub use export::winners::winners_as_table;
pub use export::{TableFormat, TableOptions, results_as_table};
pub use file::fence::{pasted_json, unfence};
pub use file::from_data::from_data;
pub use file::json::read_json;
pub use file::json_writer::JsonFile;
pub use file::syntax::{Syntax, is_yaml_document};
pub use file::yaml_writer::YamlFile;
pub use flags::past::{Past, past_results};
pub use flags::plan::plan_rows;
pub use flags::preview::{Outlook, Preview};
pub use flags::remarks::remarks;
pub use flags::{File, Files, Flags};
pub use format::{Format, OddsFormat};
pub use list::doubt::Answer;
pub use list::filters::Filter;
pub use list::roster::{Content, Roster, RosterOptions};
pub use list::teams::typed_teams;
pub use list::typed::Entry;
pub use list::workbook::{SheetName, is_workbook};
pub use odds::Odds;
pub use record::before_records::recover_from_board;
pub use record::board::{BoardFile, read_board, write_board};
pub use record::changes::{read_changes, write_changes};
pub use record::draw::{RecordOptions, read_basis, read_record, write_basis, write_record};
pub use record::link::{LinkKind, read_link, write_link, write_links_of_one_length};
pub use record::private::{is_name_of_private_record, with_mark};
pub use record::room::{public_state, read_room, room_keywords, write_room};
pub use record::sealed::{
    SEALED_FORMAT, SEALED_VERSION, read_first_sealed_dump, read_sealed, seal, sealed_keywords,
    write_sealed,
};
pub use record::secrets::{Holds, what_is_held};
pub use record::spec::draw_keywords;
pub use record::told::{ToldResults, ToldSlip};
pub use record::verify::{Verification, verify};
pub use record::witnessed::{Comparison, GivenWords, Witnessed, compare_fingerprint};
pub use request::people::People;
pub use request::rounds::Rounds;
pub use request::{Dropped, Earlier, GivenStakes, Request, Restriction};
pub use support::cancel::{Quick, cancellable, if_quick};
pub use support::choice::choose;
pub use support::data::Data;
pub use support::language::Language;
pub use support::limits::{check_count, check_destinations, check_entries};
pub use support::look_alikes::{LookAlikes, look_alikes, prototype};
pub use support::memory::{try_push, try_with_capacity};
pub use support::picture::Picture;
pub use support::writer::{LimitedWriter, fill_with_spaces};
pub use text::read::picture::Reading;
pub use text::write::challenge::ChallengePicture;
pub use text::write::{Alphabet, TextOptions, TextPicture};
pub use vector::editor::Editor;
pub use vector::fonts::missing_letters;
pub use vector::grid::GridPicture;
pub use vector::lobby::Lobby;
pub use vector::page::parts::PagePart;
pub use vector::page::slip::SlipPage;
pub use vector::page::{Html, MainOfPage};
pub use vector::qr_code::LinkCode;
pub use vector::scene::{Scene, VectorOptions};
pub use vector::slips::SlipSheets;
pub use view::{View, ViewOptions};
