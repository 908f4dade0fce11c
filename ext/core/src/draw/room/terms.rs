//! What is fixed when a room is made.

use crate::draw::digest::LineDigest;
use crate::draw::seed::check_text;
use crate::draw::spec::checked_title;
use crate::draw::stakes::{StakeOptions, Stakes};
use crate::error::{DrawError, Field, Int, Result};
use crate::support::data::Data;
use crate::support::limits;

/// A room as the caller describes it, not yet checked.
#[derive(Default)]
pub struct RoomOptions {
    pub title: Option<String>,
    pub lines: Int,
    /// For each player.
    pub rungs: Int,
    pub stakes: StakeOptions,
    pub secret: String,
}

pub struct Terms {
    pub title: Option<String>,
    pub lines: u32,
    pub rungs: u32,
    pub stakes: Stakes,
    pub secret: String,
    pub fingerprint: String,
}

impl Terms {
    pub fn new(options: RoomOptions) -> Result<Self> {
        let RoomOptions { title, lines, rungs, stakes, secret } = options;
        let lines = limits::size("lines", lines, 2, limits::ROOM_LINES)? as u32;
        let rungs = limits::size("rungs", rungs, 1, limits::RUNGS_A_PLAYER)? as u32;
        let stakes = Stakes::new(&stakes, lines as usize)?;
        if let Some(prizes) = stakes.prizes().filter(|prizes| prizes.count() > lines as usize) {
            return Err(DrawError::MorePrizesThanLines { prizes: prizes.count(), lines }.into());
        }
        check_text(Field::draw("secret"), &secret)?;
        let title = checked_title(title.as_deref())?;
        let terms = Terms { title, lines, rungs, stakes, secret, fingerprint: String::new() };
        let digest = LineDigest::new("amidakuji room 1").line(&terms.secret);
        Ok(Terms { fingerprint: digest.entries(&terms.to_data()?).hex(), ..terms })
    }

    /// The rows above the fold. A rung closes at most three places of its row, so however the
    /// players choose, there is a place for every rung of a full room.
    pub fn rows(&self) -> u32 {
        let fewest_in_a_full_row = (self.lines - 1).div_ceil(3);
        (self.lines * self.rungs).div_ceil(fewest_in_a_full_row)
    }

    /// All but the secret, as files hold it and as the fingerprint covers it.
    pub fn to_data(&self) -> Result<[(&'static str, Data<'_>); 5]> {
        let [prizes, teams] = self.stakes.to_data()?;
        Ok([
            ("title", self.title.as_deref().map_or(Data::Null, Data::text)),
            ("lines", Data::Integer(self.lines.into())),
            ("rungs", Data::Integer(self.rungs.into())),
            prizes,
            teams,
        ])
    }
}
