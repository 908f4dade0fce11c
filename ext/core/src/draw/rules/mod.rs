//! The rules of a draw. A new one is a key of the terms, a file here, and a variant of [`Rule`].

mod absent;
mod after;
mod apart;
mod avoid;
mod balance;
pub mod behaviour;
mod circle;
pub mod constraints;
pub mod notes;
mod once;
mod ratings;
mod reserves;
mod seat_limit;
pub mod together;
mod weights;

use std::ops::Deref;

use super::terms::Terms;
use super::terms::rating::RatingBy;
use super::venue::stakes::StakesKind;
use crate::error::{DrawError, Result};
use behaviour::Behaviour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Apart,
    Together,
    Avoid,
    Circle,
    Balance,
    Reserves,
    Weights,
    After,
    Once,
    Notes,
    Absent,
    Only,
    Never,
    Ratings,
}

impl Rule {
    /// Every rule, in the order in which they apply, and whether `terms` have it.
    pub fn all(terms: &Terms) -> impl Iterator<Item = (Rule, bool)> + use<> {
        // With no `..` here, a key that is no rule's does not compile.
        let Terms {
            names: _,
            prizes: _,
            teams: _,
            exchange: _,
            blank: _,
            title: _,
            sampling: _,
            is_private: _,
            method: _,
            seats: _,
            namesakes: _,
            layout: _,
            duties: _,
            date: _,
            only,
            never,
            ratings,
            rating_gap,
            rating_by,
            apart,
            together,
            avoid,
            circle,
            balance,
            reserves,
            weights,
            after,
            once,
            notes,
            absent,
        } = terms;
        [
            (Rule::Apart, !apart.is_empty()),
            (Rule::Together, !together.is_empty()),
            (Rule::Avoid, !avoid.is_empty()),
            (Rule::Circle, *circle),
            (Rule::Balance, balance.is_some()),
            (Rule::Reserves, *reserves != 0),
            (Rule::Weights, weights.is_some()),
            (Rule::After, !after.is_empty()),
            (Rule::Once, *once),
            (Rule::Notes, notes.is_some()),
            (Rule::Absent, !absent.is_empty()),
            (Rule::Only, !only.is_empty()),
            (Rule::Never, !never.is_empty()),
            (
                Rule::Ratings,
                ratings.is_some() || rating_gap.is_some() || *rating_by != RatingBy::Mean,
            ),
        ]
        .into_iter()
    }

    pub fn given_in(terms: &Terms) -> impl Iterator<Item = Rule> + use<> {
        Rule::all(terms).filter_map(|(rule, is_given)| is_given.then_some(rule))
    }

    /// Duties are drawn as prizes are, but nobody sits them out or waits in reserve.
    pub fn fits_duties(self) -> bool {
        !matches!(self, Rule::Once | Rule::Reserves | Rule::Weights)
    }

    pub fn check_fits(self, stakes: StakesKind) -> Result<()> {
        if self.fits().contains(&stakes) {
            return Ok(());
        }
        let needs = self.fits().iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" or ");
        Err(DrawError::RuleNeeds { rule: self.key(), needs }.into())
    }
}

impl Deref for Rule {
    type Target = dyn Behaviour;

    fn deref(&self) -> &Self::Target {
        match self {
            Rule::Apart => &apart::Apart,
            Rule::Together => &together::Together,
            Rule::Avoid => &avoid::Avoid,
            Rule::Circle => &circle::Circle,
            Rule::Balance => &balance::Balance,
            Rule::Reserves => &reserves::Reserves,
            Rule::Weights => &weights::Weights,
            Rule::After => &after::After,
            Rule::Once => &once::Once,
            Rule::Notes => &notes::Notes,
            Rule::Absent => &absent::Absent,
            Rule::Only => &seat_limit::SeatLimit::Only,
            Rule::Never => &seat_limit::SeatLimit::Never,
            Rule::Ratings => &ratings::EvenStrength,
        }
    }
}
