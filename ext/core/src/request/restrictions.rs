//! `only` and `never`, from what was asked to the limits of members. A slip would go unnoticed in a
//! draw, so here every name and every result must be known.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::columns::has_heading;
use super::finder::Finder;
use super::{ColumnFacts, NextRound, Request};
use crate::board::labels::Labels;
use crate::draw::rules::Rule;
use crate::draw::series::Series;
use crate::draw::series::facts::Limit;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Quoted, Result, Summary};
use crate::list::typed::typed_names;

pub struct Restriction {
    /// `Only` or `Never`.
    pub rule: Rule,
    pub people: Vec<Person>,
    /// Prizes, teams, places, parts of a plan, or in an exchange people.
    pub results: Vec<Person>,
    /// Those that it was made for, if they may be others than this draw's.
    pub stakes: Option<StakesKind>,
}

/// Turns what a restriction says into limits.
struct Reader<'a, 'b> {
    finder: &'a Finder<'b>,
    names: &'a Labels,
    stakes: Stakes,
    /// What can be got, and after that what the series' limits named in earlier rounds.
    results: Spellings<'a>,
    texts: &'a Labels,
    awards: usize,
}

impl Request {
    pub(super) fn add_limits(
        &self,
        next: &mut NextRound,
        finder: &Finder,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        let columns = Vec::from_iter(self.columns.iter().filter_map(|facts| match facts {
            ColumnFacts::Limits { rule, heading, limits } => Some((*rule, heading, limits)),
            _ => None,
        }));
        if self.restrictions.is_empty() && columns.is_empty() {
            return Ok(());
        }
        let (terms, members) = (self.stakes_and_names(next)?, &mut next.members);
        let stakes = Stakes::new(&terms, terms.names.count())?;
        let awards = stakes.awards(&terms.names)?;
        let texts = Labels::new(
            Field::draw("only"),
            awards.iter().chain(members.results_named(stakes.kind())),
        )?;
        let (everyone, results) = (Arc::clone(&members.names), Spellings::new(&texts)?);
        let reader = Reader {
            finder,
            names: &everyone,
            stakes,
            results,
            texts: &texts,
            awards: awards.count(),
        };

        let mut typed = [Vec::new(), Vec::new()];
        for restriction in &self.restrictions {
            typed[usize::from(restriction.rule == Rule::Never)].extend(reader.limits(restriction)?);
        }
        let [only, never] = typed;
        let had_another = |new: &&Limit| {
            let mut own = members
                .series
                .only
                .iter()
                .filter(|old| old.person == new.person && old.counts_for(new.stakes));
            own.any(|old| {
                !only.iter().any(|new| new.person == old.person && new.results == old.results)
            })
        };
        let mut names =
            Vec::from_iter(only.iter().filter(had_another).map(|new| members.quoted(new.person)));
        names.dedup();
        if !names.is_empty() {
            summary.push(Summary::LimitsReplaced { names });
        }

        next.given_only = only.iter().map(|limit| limit.person).collect();
        let series = &mut members.series;
        only.iter().for_each(|limit| series.drop_only_of(limit.person, limit.stakes));
        let mut of_columns = Vec::new();
        for (rule, heading, cells) in columns {
            of_columns.push((
                rule,
                self.replace_column(series, rule, heading, reader.of_column(rule, heading, cells)?),
            ));
        }
        series.never.retain(|old| !never.contains(old));
        series.only.extend(only);
        series.never.extend(never);
        for (rule, limits) in of_columns {
            (if rule == Rule::Only { &mut series.only } else { &mut series.never }).extend(limits);
        }
        Ok(())
    }

    /// Takes out what that column said of those on the list, and returns what it says now. A cell
    /// that has changed is newer than any `only` that was typed before.
    fn replace_column(
        &self,
        series: &mut Series,
        rule: Rule,
        heading: &str,
        mut new: Vec<Limit>,
    ) -> Vec<Limit> {
        let has_a_row = |member: usize| {
            self.people.as_ref().is_some_and(|all| member < all.listed && all.is_in_table(member))
        };
        let all = if rule == Rule::Only { &mut series.only } else { &mut series.never };
        let said = all
            .extract_if(.., |limit| has_heading(&limit.column, heading) && has_a_row(limit.person));
        let said: HashMap<usize, Limit> = said.map(|limit| (limit.person, limit)).collect();
        for limit in &mut new {
            match said.get(&limit.person).filter(|old| old.results == limit.results) {
                Some(old) => limit.is_replaced = old.is_replaced,
                None if rule == Rule::Only => {
                    all.retain(|old| old.person != limit.person || old.column.is_some())
                }
                None => {}
            }
        }
        new
    }
}

impl Reader<'_, '_> {
    fn limits(&self, restriction: &Restriction) -> Result<Vec<Limit>> {
        let rule = restriction.rule.key();
        let stakes = restriction.stakes.unwrap_or(self.stakes.kind());
        let limit = |person: usize| {
            let results = match stakes {
                StakesKind::Exchange => {
                    self.people(rule, &restriction.results)?.into_iter().map(Person::at).collect()
                }
                _ if stakes != self.stakes.kind() => restriction.results.clone(),
                _ => self.results(rule, &restriction.results, person)?,
            };
            Ok(Limit::new(person, results, stakes))
        };
        self.people(rule, &restriction.people)?.into_iter().map(limit).collect()
    }

    /// One for each person, with all that their `cells` say.
    fn of_column(
        &self,
        rule: Rule,
        heading: &str,
        cells: &[(usize, String)],
    ) -> Result<Vec<Limit>> {
        let mut limits = Vec::new();
        for own in cells.chunk_by(|one, other| one.0 == other.0) {
            let results = own.iter().map(|(_, cell)| Person::from(&**cell)).collect();
            let restriction =
                Restriction { rule, people: vec![Person::at(own[0].0)], results, stakes: None };
            limits.extend(self.limits(&restriction)?);
        }
        limits.iter_mut().for_each(|limit| limit.column = Some(heading.into()));
        Ok(limits)
    }

    fn people(&self, rule: &'static str, wanted: &[Person]) -> Result<Vec<usize>> {
        let mut found = Vec::new();
        for one in wanted {
            match one {
                Person::Position(_) => found.push(self.finder.find(rule, one)?),
                Person::Name(text) => {
                    let unknown = |name| DrawError::UnknownName { rule, name };
                    found.extend(all_in(text, |name| self.finder.all_called(name), unknown)?);
                }
            }
        }
        Ok(found)
    }

    /// As the stakes spell them. Outside an exchange, a number is a place in an order, and no position.
    fn results(&self, rule: &'static str, wanted: &[Person], whose: usize) -> Result<Vec<Person>> {
        let mut found = Vec::new();
        for one in wanted {
            if let Some(plan) = self.stakes.plan() {
                let text = one.name().ok_or(DrawError::NotAPair { field: Field::draw(rule) })?;
                for part in typed_names(text)? {
                    found.push(Person::Name(plan.part_for(&self.names[whose], &part)?.0));
                }
                continue;
            }
            let text = match one {
                Person::Name(text) => text.clone(),
                Person::Position(place) => place.to_string(),
            };
            let known = || {
                self.texts
                    .iter()
                    .take(self.awards.min(1000))
                    .map(|award| self.stakes.own_word(false).quoted(award))
            };
            let unknown = |name| DrawError::UnknownAward { rule, name, known: known().collect() };
            let meant = all_in(&text, |name| self.results.all_called(name), unknown)?;
            found.extend(meant.into_iter().map(|result| Person::from(&self.texts[result])));
        }
        let mut seen = HashSet::new();
        found.retain(|result| seen.insert(result.clone()));
        Ok(found)
    }
}

/// What the text names, as a whole or else in its parts. So `Lee, Ann` may be one.
fn all_in(
    text: &str,
    called: impl Fn(&str) -> Result<Vec<usize>>,
    unknown: impl Fn(Quoted) -> DrawError,
) -> Result<Vec<usize>> {
    let mut found = called(text.trim())?;
    if found.is_empty() {
        for part in typed_names(text)? {
            let named = Some(called(&part)?).filter(|all| !all.is_empty());
            found.extend(named.ok_or_else(|| unknown(Quoted::new(&part)))?);
        }
    }
    Ok(found)
}
