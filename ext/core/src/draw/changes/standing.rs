//! The members' results as a board needs them: its goals from left to right, and who reaches which.

use std::sync::Arc;

use super::lineup::{Lineup, Member};
use crate::board::labels::Labels;
use crate::draw::outcome::Standing;
use crate::draw::venue::stakes::Stakes;
use crate::error::{Field, Result};
use crate::support::sorting::Sorting;

/// Goals stand in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Goal {
    /// The first member of every team comes before the second of any. Without teams it is 0.
    earlier_mates: usize,
    /// The number of its text.
    label: usize,
}

impl Lineup<'_> {
    pub fn standing(&self) -> Result<Standing> {
        let stakes = &self.spec.venue.stakes;
        let names = Arc::new(self.names()?);
        let awards = stakes.awards(&names)?;
        let texts = if stakes.prizes().is_some() { &self.goal_labels } else { &awards };
        let prize_count = stakes.prizes().map_or(usize::MAX, Labels::count);

        let lines = self.named_lines();
        let of_each_line = self.goal_of_each_line(&lines);
        let mut in_order = of_each_line.clone();
        in_order.put_in_order();
        let position = |goal: &Goal| in_order.partition_point(|other| other < goal) as u32;
        Ok(Standing {
            ids: Some(self.members.iter().map(|member| member.id).collect()),
            goals: of_each_line.iter().map(position).collect(),
            owners: (!self.more.is_empty())
                .then(|| lines.iter().map(|&(owner, _)| owner).collect()),
            goal_labels: Labels::new(
                Field::draw("names"),
                in_order.iter().map(|goal| &texts[goal.label]),
            )?,
            winning_goals: in_order.iter().filter(|goal| goal.label < prize_count).count(),
            names,
        })
    }

    /// The position of each member with what they have got, and with each of their further duties.
    fn named_lines(&self) -> Vec<(u32, usize)> {
        let line = |member: &Member| Some((self.position_of(member.id)? as u32, member.got));
        let mut lines = Vec::from_iter(self.members.iter().chain(&self.more).filter_map(line));
        lines.put_in_order();
        lines
    }

    /// The `named` lines come first, and then one for each prize that is left over.
    fn goal_of_each_line(&self, named: &[(u32, usize)]) -> Vec<Goal> {
        let got = named.iter().map(|&(_, got)| got);
        let plain = |label| Goal { earlier_mates: 0, label };
        match &self.spec.venue.stakes {
            Stakes::Prizes(_) => got.chain(self.left_over.iter().copied()).map(plain).collect(),
            Stakes::Order | Stakes::Seats(_) => got.map(plain).collect(),
            Stakes::Exchange => {
                got.filter_map(|receiver| self.position_of(receiver)).map(plain).collect()
            }
            Stakes::Teams { names, .. } => {
                let mut sizes = vec![0; names.count()];
                let mut goals = Vec::new();
                for team in got {
                    goals.push(Goal { earlier_mates: sizes[team], label: team });
                    sizes[team] += 1;
                }
                goals
            }
        }
    }
}
