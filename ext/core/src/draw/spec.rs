//! The checked description of a draw: who takes part, what they draw for, and under which rules.

use super::options::DrawOptions;
use super::rules::Rules;
use super::stakes::{Stakes, check_list};
use crate::board::labels::{Labels, check_label};
use crate::error::{Field, Result};

#[derive(Debug)]
pub struct DrawSpec {
    /// As they are stored: names in rules are spelled as the list spells them.
    pub(crate) options: DrawOptions,
    pub(crate) stakes: Stakes,
    pub(crate) rules: Rules,
}

impl DrawSpec {
    pub fn new(given: &DrawOptions) -> Result<Self> {
        check_list("names", &given.names)?;
        check_label(Field::draw("blank"), &given.blank)?;
        let stakes = Stakes::new(given, given.names.count())?;
        let mut options = given.clone();
        let rules = Rules::new(&mut options, &stakes)?;
        options.title = checked_title(given.title.as_deref())?;
        Ok(DrawSpec { options, stakes, rules })
    }

    pub fn options(&self) -> &DrawOptions {
        &self.options
    }

    pub fn names(&self) -> &Labels {
        &self.options.names
    }

    /// The number of lines. Each spare prize has one with no name.
    pub fn width(&self) -> usize {
        self.names().count().max(self.stakes.prizes().map_or(0, Labels::count))
    }

    pub fn title(&self) -> Option<&str> {
        self.options.title.as_deref()
    }

    /// Whether some outcomes are ruled out.
    pub(crate) fn restricts_chance(&self) -> bool {
        let DrawOptions { apart, avoid, circle, balance, .. } = &self.options;
        !apart.is_empty() || !avoid.is_empty() || *circle || balance.is_some()
    }

    pub fn bytes(&self) -> usize {
        self.names().bytes() + self.stakes.prizes().map_or(0, Labels::bytes)
    }
}

/// An empty title is none.
pub fn checked_title(title: Option<&str>) -> Result<Option<String>> {
    check_label(Field::draw("title"), title.unwrap_or_default())?;
    Ok(title.filter(|title| !title.trim().is_empty()).map(String::from))
}
