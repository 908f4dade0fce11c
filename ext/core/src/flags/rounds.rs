//! The earlier rounds of a request, what it takes from the last one, and who sits this one out.

use std::sync::Arc;

use super::Flags;
use super::chosen::Keys;
use super::past::{Past, not_among};
use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::rules::Rule;
use crate::draw::terms::Terms;
use crate::draw::terms::people::{Person, Spellings};
use crate::error::{Int, Quoted, Result, Summary};
use crate::list::roster::{Content, Roster, RosterOptions, is_name_of_table};

impl Flags {
    pub(super) fn rounds(&self) -> Result<Vec<Arc<Draw>>> {
        self.files.after.iter().map(Past::draw).collect()
    }

    pub(super) fn has_names(&self) -> bool {
        self.names.is_some()
            || self.numbers.is_some()
            || self.files.names.is_some()
            || self.listed.names.is_some()
    }

    /// Whether it has its own say on that key of the terms.
    fn gives(&self, key: &str) -> bool {
        match key {
            "names" => self.has_names(),
            "prizes" => self.has_prizes(),
            "teams" => {
                self.teams.is_some() || self.team_size.is_some() || self.listed.teams.is_some()
            }
            "exchange" => self.exchange,
            "seats" => self.has_plan(),
            "blank" => self.blank.is_some(),
            "title" => self.title.is_some(),
            _ if self.earlier_rules == Some(false) => true,
            "apart" => !self.apart.is_empty() || !self.apart_column.is_empty(),
            "together" => !self.together.is_empty() || !self.together_column.is_empty(),
            "balance" => !self.balance_column.is_empty(),
            "ratings" => self.rating_column.is_some(),
            "only" => !self.only.is_empty() || !self.only_column.is_empty(),
            "never" => !self.never.is_empty() || !self.never_column.is_empty(),
            "weights" => self.weight_column.is_some(),
            "reserves" => self.reserves != 0,
            _ => false,
        }
    }

    pub(super) fn add_rounds(
        &self,
        terms: &mut Terms,
        rounds: &[Arc<Draw>],
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        let Some(last) = rounds.last() else { return Ok(()) };
        rounds.iter().try_for_each(|earlier| terms.add_round(earlier))?;
        summary.push(Summary::RoundsRead { rounds: terms.after.len() });
        let kept = terms.follow(last, &|key| self.gives(key))?;
        summary.extend(
            (!kept.is_empty()).then(|| Summary::RulesKept {
                rules: kept.iter().map(|rule| rule.key()).collect(),
            }),
        );
        let drops_tickets = last.spec().terms().weights.is_some()
            && !self.gives("weights")
            && !kept.contains(&Rule::Weights);
        summary.extend(drops_tickets.then_some(Summary::TicketsNotKept));

        let names =
            not_among(terms.names.iter(), terms.after.iter().flat_map(|round| round.names.iter()))?;
        summary.extend((!names.is_empty()).then_some(Summary::Newcomers { names }));
        let names = not_among(last.names().iter(), terms.names.iter())?;
        summary.extend((!names.is_empty()).then_some(Summary::Absent { names }));
        Ok(())
    }

    /// Those who are typed, in a file, or chosen, each once.
    pub(super) fn absentees(
        &self,
        names: &Labels,
        keys: &Keys,
        summary: &mut Vec<Summary>,
    ) -> Result<Vec<Person>> {
        let list = match (&self.files.absent, &self.absent) {
            (Some(file), _) => {
                let options = RosterOptions {
                    is_table: is_name_of_table(&file.name),
                    answer: self.answers()?.names,
                    ..RosterOptions::default()
                };
                Roster::from_file(&file.bytes, &options)
                    .map_err(|error| error.in_file(&file.name))?
            }
            (None, typed) => Roster::of_list(
                typed.as_deref().unwrap_or_default(),
                Content::Names,
                self.answers()?.names,
            )?,
        };
        let typed: Vec<Person> = list.names().into_iter().map(Person::from).collect();
        let mut absent = keys.of_those_listed(&self.chosen.absent);
        if !typed.is_empty() {
            let known = Spellings::new(names)?;
            typed.iter().try_for_each(|person| {
                known.find("absent", person).map(|found| absent.push(found))
            })?;
            summary.push(Summary::SittingOut {
                names: absent.iter().map(|&one| Quoted::new(&names[one])).collect(),
            });
        }
        absent.sort_unstable();
        absent.dedup();
        Ok(absent.into_iter().map(|one| Person::Position(one as Int)).collect())
    }
}
