//! Teams of even strength.

use super::behaviour::{Behaviour, Privacy, check_one_for_each_name};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::rating::{Rating, RatingBy, Ratings};
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Finding, Quoted, Result};

pub struct EvenStrength;

impl Behaviour for EvenStrength {
    fn key(&self) -> &'static str {
        "ratings"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Teams]
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        _: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        let Some(ratings) = &terms.ratings else {
            let rule = if terms.rating_gap.is_some() { "rating_gap" } else { "rating_by" };
            return Err(DrawError::RuleNeeds { rule, needs: "ratings".into() }.into());
        };
        check_one_for_each_name("ratings", ratings.len(), terms)?;
        if terms.rating_gap.is_some_and(|gap| gap.0 < 0) {
            return Err(DrawError::NegativeGap.into());
        }
        let is_present = |person: &usize| constraints.absent.binary_search(person).is_err();
        if let Some(unrated) =
            (0..ratings.len()).filter(|&one| ratings[one].is_none()).find(is_present)
        {
            let name = Quoted::new(&terms.names[unrated]);
            return Err(DrawError::NewcomerLacks { rule: "ratings", name }.into());
        }
        // The absent are taken out before any of these is used.
        let values = ratings.iter().map(|rating| rating.map_or(0, |rating| rating.0));
        constraints.ratings =
            Some(Ratings::new(values.collect(), terms.rating_gap, terms.rating_by));
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let each = terms.names.iter().zip(ratings(terms));
        let ratings =
            each.filter_map(|(name, rating)| Some(format!("{name} {}", (*rating)?))).collect();
        let by = (terms.rating_by == RatingBy::Total).then_some(Finding::RuleByTotal);
        let gap = terms.rating_gap.map(|gap| Finding::RuleGap { gap: gap.to_string() });
        Ok([Finding::RuleRatings { ratings }].into_iter().chain(by).chain(gap).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}

fn ratings(terms: &Terms) -> &[Option<Rating>] {
    terms.ratings.as_deref().map_or(&[], Vec::as_slice)
}
