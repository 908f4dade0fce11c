//! The one description of a draw: who takes part, what they draw for, and under which rules.

use super::rules::{RuleOptions, Rules};
use super::stakes::{StakeOptions, Stakes, check_list};
use crate::board::labels::{Labels, check_label};
use crate::error::{Field, Result};
use crate::support::data::Data;

/// A draw as the caller describes it, not yet checked.
#[derive(Default)]
pub struct DrawOptions {
    pub names: Labels,
    pub stakes: StakeOptions,
    pub blank: String,
    pub title: Option<String>,
    pub rules: RuleOptions,
}

#[derive(Debug)]
pub struct DrawSpec {
    pub(crate) names: Labels,
    pub(crate) stakes: Stakes,
    pub(crate) blank: String,
    pub(crate) title: Option<String>,
    pub(crate) rules: Rules,
}

impl DrawSpec {
    pub fn new(options: &DrawOptions) -> Result<Self> {
        let DrawOptions { names, stakes, blank, title, rules } = options;
        check_list("names", names)?;
        check_label(Field::draw("blank"), blank)?;
        let stakes = Stakes::new(stakes, names.count())?;
        let rules = Rules::new(rules, names, &stakes, blank)?;
        let (names, blank, title) =
            (names.try_clone()?, blank.clone(), checked_title(title.as_deref())?);
        Ok(DrawSpec { names, stakes, blank, title, rules })
    }

    /// The number of lines. Each spare prize has one with no name.
    pub fn width(&self) -> usize {
        self.names.count().max(self.stakes.prizes().map_or(0, Labels::count))
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn bytes(&self) -> usize {
        self.names.bytes() + self.stakes.prizes().map_or(0, Labels::bytes)
    }

    /// Every option by its name, as files hold it and as a fingerprint covers it.
    pub fn to_data(&self) -> Result<Vec<(&'static str, Data<'_>)>> {
        let mut options = vec![("names", Data::texts(self.names.iter())?)];
        options.extend(self.stakes.to_data()?);
        options.extend([
            ("exchange", Data::Boolean(self.stakes.is_exchange())),
            ("blank", Data::text(&self.blank)),
            ("title", self.title().map_or(Data::Null, Data::text)),
        ]);
        options.extend(self.rules.to_data(&self.names)?);
        Ok(options)
    }
}

/// An empty title is none.
pub fn checked_title(title: Option<&str>) -> Result<Option<String>> {
    check_label(Field::draw("title"), title.unwrap_or_default())?;
    Ok(title.filter(|title| !title.trim().is_empty()).map(String::from))
}
