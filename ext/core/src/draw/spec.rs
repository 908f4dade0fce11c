//! The checked description of a draw: who takes part, what they draw for, and under which rules.

use std::sync::Arc;

use super::rules::Rules;
use super::terms::{Sampling, Terms};
use super::venue::stakes::{Stakes, check_list};
use crate::board::labels::{Labels, check_label};
use crate::error::{Field, Result};

#[derive(Clone, Debug)]
pub struct Spec {
    /// As they are stored: names in rules are spelled as the list spells them.
    pub(crate) options: Terms,
    pub(crate) stakes: Stakes,
    pub(crate) rules: Rules,
}

impl Spec {
    pub fn new(given: &Terms) -> Result<Self> {
        check_list("names", &given.names)?;
        check_label(Field::draw("blank"), &given.blank)?;
        let stakes = Stakes::new(given, given.names.count())?;
        let mut options = given.clone();
        let rules = Rules::new(&mut options, &stakes)?;
        options.title = checked_title(given.title.as_deref())?;
        Ok(Spec { options, stakes, rules })
    }

    pub fn options(&self) -> &Terms {
        &self.options
    }

    pub fn names(&self) -> &Labels {
        &self.options.names
    }

    /// The number of lines. Each spare prize has one with no name.
    pub fn width(&self) -> usize {
        self.names().count()
            + self.stakes.prizes().map_or(0, Labels::count).saturating_sub(self.rules.entrants)
    }

    /// `order`, `prizes`, `teams` or `exchange`.
    pub fn kind(&self) -> &'static str {
        self.stakes.kind()
    }

    pub fn title(&self) -> Option<&str> {
        self.options.title.as_deref()
    }

    /// Whether some outcomes are ruled out.
    pub fn restricts_chance(&self) -> bool {
        let Terms { apart, avoid, circle, balance, together, .. } = &self.options;
        !apart.is_empty()
            || !avoid.is_empty()
            || *circle
            || balance.is_some()
            || !together.is_empty()
    }

    pub(crate) fn with_sampling(self: Arc<Self>, sampling: Sampling) -> Arc<Self> {
        if self.options.sampling == sampling {
            return self;
        }
        let mut spec = Arc::unwrap_or_clone(self);
        spec.options.sampling = sampling;
        Arc::new(spec)
    }

    pub fn bytes(&self) -> usize {
        let rounds: usize = self.options.after.iter().map(|round| 2 * round.names.bytes()).sum();
        rounds + self.names().bytes() + self.stakes.prizes().map_or(0, Labels::bytes)
    }
}

/// An empty title is none.
pub fn checked_title(title: Option<&str>) -> Result<Option<String>> {
    check_label(Field::draw("title"), title.unwrap_or_default())?;
    Ok(title.filter(|title| !title.trim().is_empty()).map(String::from))
}
