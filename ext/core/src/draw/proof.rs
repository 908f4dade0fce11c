//! What a draw says of itself under a picture.

use super::changes::effect::ChangeKind;
use super::finished::Draw;
use super::outcome::proof::Proof;
use super::terms::rating::{Rating, Ratings};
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
            gap: self.rating_gap()?.map(|gap| gap.to_string()),
            seed: shows_seed.then(|| self.seed().into()),
            fingerprint: self.fingerprint().map(String::from),
            words: self.shown_words().into_iter().flatten().map(String::from).collect(),
        })
    }

    /// Between the strongest team and the weakest, if everyone who is in it now has a rating.
    pub fn rating_gap(&self) -> Result<Option<Rating>> {
        let all = self.additions.ratings(self.spec().terms());
        let own: Option<Vec<i64>> =
            self.outcome().ids().map(|id| Some((*all.get(id)?)?.0)).collect();
        let Some(ratings) = own.map(|own| Ratings::new(own.into_iter(), None)) else {
            return Ok(None);
        };
        Ok(Some(ratings.gap(&ByKey::new(self.results().map(|(_, team)| team))?.members)))
    }
}
