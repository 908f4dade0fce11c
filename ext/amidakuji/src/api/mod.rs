//! One file for each class or module of `Amidakuji::Native`.

mod board;
mod cards;
mod draw;
mod draw_history;
mod draw_pictures;
mod draw_results;
mod draw_rounds;
mod file_text;
mod fonts;
#[cfg(feature = "test-hooks")]
mod hooks;
mod list;
mod odds;
mod page;
mod puzzle;
mod request;
mod room;
mod roster;
mod sealed_draw;
mod verification;
mod wording;

pub use draw::NativeDraw;
use magnus::{Error, RModule, Ruby};

pub fn define(ruby: &Ruby, native: RModule) -> Result<(), Error> {
    board::define(ruby, native)?;
    cards::define(native)?;
    draw::define(ruby, native)?;
    file_text::define(native)?;
    fonts::define(native)?;
    #[cfg(feature = "test-hooks")]
    hooks::define(native)?;
    list::define(native)?;
    odds::define(native)?;
    page::define(native)?;
    puzzle::define(native)?;
    request::define(ruby, native)?;
    room::define(ruby, native)?;
    roster::define(ruby, native)?;
    sealed_draw::define(ruby, native)?;
    verification::define(native)?;
    wording::define(native)
}
