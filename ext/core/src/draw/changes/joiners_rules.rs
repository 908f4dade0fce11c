//! The rules and the values that a joiner brings.

use std::collections::HashSet;

use super::additions::JoinersRules;
use super::lineup::Lineup;
use crate::draw::rules::Rule;
use crate::draw::rules::behaviour::Privacy;
use crate::draw::rules::notes::checked_note;
use crate::draw::rules::together::as_kept;
use crate::draw::terms::change::{Joiner, StandingFacts};
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Field, Finding, Int, Quoted, Result};

impl Lineup<'_> {
    /// Returns the joiner as a file holds them.
    pub fn add_rules_of(&mut self, id: usize, joiner: &Joiner) -> Result<Joiner> {
        let mut stored = Joiner { name: self.name(id).into(), ..joiner.clone() };
        stored.note = checked_note(Field::draw("note"), &joiner.note)?;
        if !stored.note.is_empty() {
            Rule::Notes.check_fits(self.spec.kind())?;
            self.additions.notes.push((id, stored.note.clone()));
        }
        self.add_standing_facts(id, &mut stored.standing)?;
        let StandingFacts { rating, category, .. } = &joiner.standing;
        let of_list = |nth: usize| {
            [&joiner.category, category].into_iter().find_map(|own| own.get(nth)?.clone())
        };
        let rules = JoinersRules {
            id,
            own_id: joiner.id.clone(),
            apart: self.keep_apart(id, &mut stored.apart)?,
            together: self.keep_together(id, &mut stored.together)?,
            only: self.limit(id, Rule::Only, &mut stored.only)?,
            never: self.limit(id, Rule::Never, &mut stored.never)?,
            rating: joiner.rating.or(*rating),
            category: (0..joiner.category.len().max(category.len())).map(of_list).collect(),
        };
        self.tell_values(&rules)?;
        self.additions.rules.push(rules);
        Ok(stored)
    }

    fn add_standing_facts(&mut self, id: usize, facts: &mut StandingFacts) -> Result<()> {
        self.keep_apart(id, &mut facts.apart)?;
        for others in &mut facts.together {
            self.keep_together(id, others)?;
        }
        self.limit(id, Rule::Only, &mut facts.only)?;
        self.limit(id, Rule::Never, &mut facts.never)?;
        for other in self.ids_of(Rule::Avoid, &mut facts.not_for)? {
            let (new, text) = match self.spec.venue.stakes {
                Stakes::Exchange => (id, self.name(id).into()),
                Stakes::Order => (self.members.len(), self.result_text(self.members.len())),
                _ => {
                    let needs = "an exchange or an order".into();
                    return Err(DrawError::RuleNeeds { rule: "not_for", needs }.into());
                }
            };
            self.rules.never.insert((other, new));
            let never = Finding::JoinerNever { name: self.name(other).into(), results: vec![text] };
            self.additions.told.push((never, Privacy::TellsResults));
        }
        Ok(())
    }

    /// Their ids. The `people` become what a file holds.
    fn ids_of(&self, rule: Rule, people: &mut [Person]) -> Result<Vec<usize>> {
        let mut ids = Vec::new();
        for person in people {
            rule.check_fits(self.spec.kind())?;
            let (position, stored) = self.find(rule.key(), person)?;
            ids.push(self.members[position].id);
            *person = stored;
        }
        Ok(ids)
    }

    fn names_of(&self, ids: &[usize]) -> Vec<String> {
        ids.iter().map(|&id| self.name(id).into()).collect()
    }

    fn keep_apart(&mut self, id: usize, people: &mut [Person]) -> Result<Vec<usize>> {
        let others = self.ids_of(Rule::Apart, people)?;
        for &other in &others {
            self.rules.keep_apart(vec![id, other]);
            self.tell(Finding::RuleApart { people: self.names_of(&[id, other]) });
        }
        Ok(others)
    }

    fn keep_together(&mut self, id: usize, people: &mut [Person]) -> Result<Vec<usize>> {
        let mut others = self.ids_of(Rule::Together, people)?;
        others.sort_unstable();
        others.dedup();
        if !others.is_empty() {
            let group = [&[id], &others[..]].concat();
            self.tell(Finding::RuleTogether { people: self.names_of(&group) });
            let groups = [&self.rules.together[..], &[group]].concat();
            self.rules.together = as_kept(groups, &self.spec.venue.stakes, self.id_count())?;
        }
        Ok(others)
    }

    /// Returns the `results` with each receiver as their id. They become what a file holds.
    fn limit(&mut self, id: usize, rule: Rule, results: &mut [Person]) -> Result<Vec<Person>> {
        if results.is_empty() {
            return Ok(Vec::new());
        }
        let (mut meant, mut by_id, mut texts) = (HashSet::new(), Vec::new(), Vec::new());
        for result in results {
            let (stored, got) = self.results_called(rule.key(), result, id)?;
            let receiver = got.first().filter(|_| self.spec.venue.stakes.is_exchange());
            by_id.push(receiver.map_or(stored.clone(), |&id| Person::Position(id as Int)));
            texts.push(
                receiver.map_or(stored.name().unwrap_or_default(), |&id| self.name(id)).into(),
            );
            meant.extend(got);
            *result = stored;
        }
        let name = self.name(id).into();
        let finding = if rule == Rule::Only {
            self.rules.only.push((id, meant));
            Finding::JoinerOnly { name, results: texts }
        } else {
            self.rules.never.extend(meant.into_iter().map(|got| (id, got)));
            Finding::JoinerNever { name, results: texts }
        };
        self.additions.told.push((finding, Privacy::TellsResults));
        Ok(by_id)
    }

    /// That result as a file names it, and each `got` that it stands for. `whose` is an id.
    pub fn results_called(
        &self,
        rule: &'static str,
        result: &Person,
        whose: usize,
    ) -> Result<(Person, Vec<usize>)> {
        let text = match result {
            Person::Name(text) => text.clone(),
            Person::Position(number) => number.to_string(),
        };
        let venue = &self.spec.venue;
        let unknown =
            |known: Vec<_>| DrawError::UnknownAward { rule, name: Quoted::new(&text), known };
        match &venue.stakes {
            Stakes::Exchange => {
                let (position, stored) = self.find(rule, result)?;
                Ok((stored, vec![self.members[position].id]))
            }
            Stakes::Seats(plan) => {
                let (part, desks) = plan.part_for(self.name(whose), &text)?;
                Ok((Person::Name(part), desks))
            }
            Stakes::Teams { names, .. } => match Spellings::new(names)?.positions_of(&text)? {
                &[team] => Ok((names[team].into(), vec![team])),
                _ => {
                    let known = names.iter().take(1000).map(|team| venue.own_word().quoted(team));
                    Err(unknown(known.collect()).into())
                }
            },
            Stakes::Order | Stakes::Prizes(_) => match text.trim().parse::<u32>() {
                Ok(place @ 1..) => Ok((Person::Name(place.to_string()), vec![place as usize - 1])),
                _ => {
                    Err(DrawError::NotAWholeNumber { name: rule, found: Quoted::new(&text) }.into())
                }
            },
        }
    }

    fn tell_values(&mut self, joiner: &JoinersRules) -> Result<()> {
        let (terms, name) = (&self.spec.terms, self.name(joiner.id).to_owned());
        if let Some(rating) = joiner.rating {
            if terms.ratings.is_none() {
                return Err(DrawError::RuleNeeds { rule: "rating", needs: "ratings".into() }.into());
            }
            self.tell(Finding::RuleRatings { ratings: vec![format!("{name} {rating}")] });
        }
        let lists = terms.balance.as_ref().map_or(&[][..], |all| all.lists());
        if joiner.category.len() > lists.len() {
            return Err(DrawError::RuleNeeds { rule: "category", needs: "balance".into() }.into());
        }
        for (list, own) in lists.iter().zip(&joiner.category) {
            let Some(own) = own else { continue };
            let alike = (0..list.count()).filter(|&id| list[id] == *own && id != joiner.id);
            let people = self.names_of(&Vec::from_iter(alike.chain([joiner.id])));
            self.tell(Finding::RuleCategory { people });
        }
        Ok(())
    }

    fn tell(&mut self, rule: Finding) {
        self.additions.told.push((rule, Privacy::Private));
    }
}
