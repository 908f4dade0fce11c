//! Teams of even strength.

use super::behaviour::{Behaviour, Privacy, check_one_for_each_name};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::rating::{Rating, Ratings};
use crate::draw::terms::stayers::Stayers;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Finding, Result};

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
            return Err(DrawError::RuleNeeds { rule: "rating_gap", needs: "ratings".into() }.into());
        };
        check_one_for_each_name("ratings", ratings.len(), terms)?;
        if terms.rating_gap.is_some_and(|gap| gap.0 < 0) {
            return Err(DrawError::NegativeGap.into());
        }
        constraints.ratings =
            Some(Ratings::new(ratings.iter().map(|rating| rating.0), terms.rating_gap));
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let each = terms.names.iter().zip(ratings(terms));
        let ratings = each.map(|(name, rating)| format!("{name} {rating}")).collect();
        let gap = terms.rating_gap.map(|gap| Finding::RuleGap { gap: gap.to_string() });
        Ok([Finding::RuleRatings { ratings }].into_iter().chain(gap).collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }

    fn carry<'a>(&self, terms: &'a Terms, stayers: &Stayers<'a>, next: &mut Terms) -> Result<()> {
        next.ratings = Some(stayers.every_value("ratings", ratings(terms))?.into());
        next.rating_gap = next.rating_gap.or(terms.rating_gap);
        Ok(())
    }
}

fn ratings(terms: &Terms) -> &[Rating] {
    terms.ratings.as_deref().map_or(&[], Vec::as_slice)
}
