//! What a draw says of itself under a picture.

use super::changes::effect::ChangeKind;
use super::finished::Draw;
use super::outcome::proof::Proof;
use super::terms::rating::{Rating, RatingBy, Ratings};
use crate::error::Result;
use crate::support::by_key::ByKey;

impl Draw {
    pub(crate) fn proof(&self) -> Result<Proof> {
        // With the seed and the results, anyone could try rules until they fit.
        let shows_seed = self.fingerprint().is_none() && !self.has_private_rules();
        let names = |kind| {
            let effects = self.effects.iter().filter(|effect| effect.kind == kind);
            effects.map(|effect| effect.name.clone()).collect()
        };
        Ok(Proof {
            left: names(ChangeKind::Left),
            joined: names(ChangeKind::Joined),
            swapped: names(ChangeKind::Swapped),
            moved: names(ChangeKind::Moved),
            gaps: self.gaps()?,
            seed: shows_seed.then(|| self.seed().into()),
            fingerprint: self.fingerprint().map(String::from),
            words: self.shown_words().into_iter().flatten().map(String::from).collect(),
        })
    }

    /// Between the strongest team and the weakest, as `rating_gap` counts it.
    pub fn rating_gap(&self) -> Result<Option<Rating>> {
        let Some(own) = self.own_ratings() else { return Ok(None) };
        Ok(Some(Ratings::new(own, None, self.spec().terms().rating_by).gap(&self.teams()?)))
    }

    /// The same in plain terms, each after the key of its word. The one that was made even is first.
    pub fn gaps(&self) -> Result<Vec<(&'static str, Rating)>> {
        let Some(own) = self.own_ratings() else { return Ok(Vec::new()) };
        let teams = self.teams()?;
        let mean = |team: &Vec<usize>| {
            team.iter().map(|&one| own[one]).sum::<i64>() as f64 / team.len() as f64
        };
        let means = || teams.iter().map(mean);
        let per_head = means().fold(f64::MIN, f64::max) - means().fold(f64::MAX, f64::min);
        let per_head = ("gapPerHead", Rating(per_head.round() as i64));
        let in_total = ("gapInTotal", Ratings::new(own, None, RatingBy::Total).gap(&teams));
        Ok(match self.spec().terms().rating_by {
            _ if teams.iter().all(|team| team.len() == teams[0].len()) => vec![in_total],
            RatingBy::Mean => vec![per_head, in_total],
            RatingBy::Total => vec![in_total, per_head],
        })
    }

    /// There are none unless everyone who is in it now has one.
    fn own_ratings(&self) -> Option<Vec<i64>> {
        let all = self.additions.ratings(self.spec().terms());
        self.outcome().ids().map(|id| Some((*all.get(id)?)?.0)).collect()
    }

    fn teams(&self) -> Result<Vec<Vec<usize>>> {
        Ok(ByKey::new(self.results().map(|(_, team)| team))?.members)
    }
}
