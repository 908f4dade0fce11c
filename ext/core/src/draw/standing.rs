//! Who has what, after any changes.

use std::sync::Arc;

use super::method::Sample;
use super::spec::Spec;
use super::venue::goal_labels;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::memory::try_from_fn;

pub struct Standing {
    pub names: Arc<Labels>,
    /// After a change, who each of `names` is: their position among the first names, or a later number.
    pub ids: Option<Vec<usize>>,
    /// Where each line ends. The names have the first lines.
    pub goals: Vec<u32>,
    pub goal_labels: Labels,
    /// How many goals come before the reserves and the blanks.
    pub winning_seats: usize,
}

impl Standing {
    pub fn first(spec: &Spec, sample: &Sample) -> Result<Self> {
        Ok(Standing {
            names: Arc::clone(&spec.options.names),
            ids: None,
            goals: try_from_fn(sample.goals.len(), |line| sample.goals[line])?,
            goal_labels: goal_labels(spec, &sample.larger_teams, spec.rules.reserves)?,
            winning_seats: spec.stakes.prizes().map_or(spec.width(), Labels::count),
        })
    }

    pub fn id(&self, person: usize) -> usize {
        self.ids.as_ref().map_or(person, |ids| ids[person])
    }
}
