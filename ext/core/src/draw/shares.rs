//! How fair a rota has been. It must repeat its few prizes, duties or places, so repeats say nothing of that.

use std::sync::Arc;

use super::finished::Draw;
use super::terms::past::{Past, TURN};
use super::terms::round::Round;
use super::venue::stakes::StakesKind;
use crate::error::{Finding, Result};

/// Whoever has had something most often or least often, beside their share of it.
pub struct ShareGap {
    pub turns: f64,
    pub name: String,
    pub result: String,
}

impl Draw {
    /// Whether it has earlier rounds, and gives each their turn of its prizes, duties or places.
    pub fn is_rota(&self) -> bool {
        let terms = self.spec().terms();
        let takes_turns = matches!(self.spec().kind(), StakesKind::Prizes | StakesKind::Order);
        takes_turns && !terms.once && !terms.after.is_empty()
    }

    /// The earlier rounds, and then this one.
    pub(crate) fn rounds(&self) -> Result<Vec<Arc<Round>>> {
        let earlier = self.spec().terms().after.iter().cloned();
        Ok(earlier.chain([self.as_round()?.into()]).collect())
    }

    /// The widest of a [rota](Self::is_rota), among those who are on the list and what they draw for now.
    pub fn share_gap(&self) -> Result<Option<ShareGap>> {
        if !self.is_rota() {
            return Ok(None);
        }
        let (rounds, awards) = (self.rounds()?, self.spec().venue.awards()?);
        let (latest, awards) =
            (&rounds[rounds.len() - 1], Vec::from_iter(awards.iter().map(|award| &*award.name)));
        let all = Past::new(&rounds, &latest.names, &latest.namesakes)?
            .turns(latest.names.count(), &awards)?;
        let (mut widest, mut person, mut award) = (0, 0, 0);
        for (one, turns) in all.iter().enumerate() {
            for (own, owed) in turns.owed.iter().enumerate() {
                if owed.abs() > widest {
                    (widest, person, award) = (owed.abs(), one, own);
                }
            }
        }
        let turns = f64::from(widest) / f64::from(TURN);
        Ok(Some(ShareGap {
            turns,
            name: latest.names[person].into(),
            result: awards[award].into(),
        }))
    }

    /// With `hides_results`, it names nobody.
    pub fn share_told(&self, hides_results: bool) -> Result<Option<Finding>> {
        let Some(ShareGap { turns, name, result }) = self.share_gap()? else { return Ok(None) };
        let tenths = (turns * 10.0).round() as u32;
        let who =
            if hides_results || tenths == 0 { String::new() } else { format!("{name}, {result}") };
        Ok(Some(Finding::FromShare { turns: format!("{}.{}", tenths / 10, tenths % 10), who }))
    }
}
