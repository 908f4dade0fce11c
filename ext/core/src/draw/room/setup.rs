//! What is fixed when a room is made.

use std::sync::Arc;

use crate::board::labels::{Labels, check_label};
use crate::draw::chance::digest::LineDigest;
use crate::draw::chance::seed::check_text;
use crate::draw::spec::checked_title;
use crate::draw::terms::{Teams, Terms};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Field, Int, Result};
use crate::file::to_data::to_data;
use crate::support::data::Data;
use crate::support::limits;

/// A room as the caller describes it, not yet checked.
#[derive(Clone, Default)]
pub struct RoomOptions {
    pub title: Option<String>,
    pub lines: Int,
    /// For each player.
    pub rungs: Int,
    pub prizes: Option<Arc<Labels>>,
    pub teams: Option<Teams>,
    pub secret: String,
    /// What those without a prize get, unless that is `-`.
    pub blank: Option<String>,
}

impl RoomOptions {
    /// Those of its draw, but for the names.
    pub(super) fn of_draw(&self) -> Terms {
        let (RoomOptions { title, prizes, teams, blank, .. }, usual) =
            (self.clone(), Terms::default());
        Terms { title, prizes, teams, blank: blank.unwrap_or(usual.blank), ..usual }
    }

    fn fingerprint(&self) -> Result<String> {
        let entries = [
            ("title", to_data(&self.title)?),
            ("lines", to_data(&self.lines)?),
            ("rungs", to_data(&self.rungs)?),
            ("prizes", to_data(&self.prizes)?),
            ("teams", to_data(&self.teams)?),
        ];
        let blank = self.blank.as_deref().map(|blank| ("blank", Data::text(blank)));
        Ok(LineDigest::new("amidakuji room 1")
            .line(&self.secret)
            .entries(&entries)
            .entries(blank.as_slice())
            .hex())
    }
}

pub struct Setup {
    pub options: RoomOptions,
    pub lines: u32,
    pub rungs: u32,
    pub stakes: Stakes,
    pub fingerprint: String,
}

impl Setup {
    pub fn new(given: &RoomOptions) -> Result<Self> {
        let lines = limits::size("lines", given.lines, 2, limits::ROOM_LINES)? as u32;
        let rungs = limits::size("rungs", given.rungs, 1, limits::RUNGS_A_PLAYER)? as u32;
        let stakes = Stakes::new(&given.of_draw(), lines as usize)?;
        if let Some(prizes) = stakes.prizes().filter(|prizes| prizes.count() > lines as usize) {
            return Err(DrawError::MorePrizesThanLines { prizes: prizes.count(), lines }.into());
        }
        stakes.check_room_for(lines as usize)?;
        check_label(Field::draw("blank"), given.blank.as_deref().unwrap_or_default())?;
        check_text(Field::draw("secret"), &given.secret)?;
        let options =
            RoomOptions { title: checked_title(given.title.as_deref())?, ..given.clone() };
        Ok(Setup { fingerprint: options.fingerprint()?, options, lines, rungs, stakes })
    }

    /// The rows above the fold. A rung closes at most three spots of its row, so however the
    /// players choose, there is a spot for every rung of a full room.
    pub fn rows(&self) -> u32 {
        let fewest_in_a_full_row = (self.lines - 1).div_ceil(3);
        (self.lines * self.rungs).div_ceil(fewest_in_a_full_row)
    }
}
