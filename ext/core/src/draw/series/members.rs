//! A series with the names of all its members.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Series;
use super::marks::Marks;
use crate::board::labels::Labels;
use crate::draw::terms::Terms;
use crate::draw::terms::namesakes::Namesakes;
use crate::draw::terms::people::{Id, Person, Spellings};
use crate::draw::terms::round::Round;
use crate::draw::venue::stakes::StakesKind;
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;

const NAMES: Field = Field::draw("names");

#[derive(Clone, Default)]
pub struct Members {
    /// Those on the list come first, in its order.
    pub names: Arc<Labels>,
    pub listed: usize,
    /// Its `away` is left empty here.
    pub series: Series,
    /// Those of each in the latest round, if it had any.
    pub tickets: Vec<Option<Int>>,
}

/// Every member in a new order, with any new ones.
pub struct Arrangement {
    pub names: Arc<Labels>,
    pub listed: usize,
    /// Which member each was.
    pub was: Vec<Option<usize>>,
    /// Among their namesakes.
    pub numbers: Vec<u32>,
}

impl Members {
    pub fn of_round(terms: &Terms, series: &Series) -> Result<Self> {
        let names = match series.away.count() {
            0 => Arc::clone(&terms.names),
            _ => Labels::new(NAMES, terms.names.iter().chain(series.away.iter()))?.into(),
        };
        let mut tickets = Vec::new();
        if let Some(weights) = &terms.weights {
            tickets.extend(weights.iter().copied().map(Some));
            tickets.resize(names.count(), None);
        }
        let series = Series { away: Arc::default(), ..series.clone() };
        Ok(Members { names, listed: terms.names.count(), series, tickets })
    }

    /// As it is kept with the round of those who are listed.
    pub fn into_series(self) -> Result<Series> {
        Ok(Series {
            away: Labels::new(NAMES, self.names.iter().skip(self.listed))?.into(),
            ..self.series
        })
    }

    pub fn count(&self) -> usize {
        self.names.count()
    }

    pub fn listed_names(&self) -> Result<Arc<Labels>> {
        if self.listed == self.count() {
            return Ok(Arc::clone(&self.names));
        }
        Labels::new(NAMES, self.names.iter().take(self.listed)).map(Arc::new)
    }

    pub fn quoted(&self, member: usize) -> Quoted {
        Quoted::new(&self.names[member])
    }

    /// That of each among their namesakes.
    pub fn numbers(&self) -> Result<Vec<u32>> {
        self.series.namesakes.numbers(self.names.iter())
    }

    /// For each spelling of a name, the highest of those `numbers`. A newcomer gets the next.
    pub fn highest_numbers(&self, numbers: &[u32]) -> HashMap<String, u32> {
        let mut highest = HashMap::new();
        for (name, &number) in self.names.iter().zip(numbers) {
            let own = highest.entry(spelling(name)).or_insert(number);
            *own = number.max(*own);
        }
        highest
    }

    pub fn id(&self, member: usize) -> Option<&Id> {
        self.series.ids.get(member)?.as_ref()
    }

    pub fn mark(&self, member: usize) -> &str {
        self.series.marks.0.get(member).map_or("", String::as_str)
    }

    /// Each thing that a limit has named for those stakes, though it may not be there to get now.
    pub fn results_named(&self, stakes: StakesKind) -> impl Iterator<Item = &str> {
        let limits = self.series.limits().filter(move |limit| limit.stakes == stakes);
        limits.flat_map(|limit| &limit.results).filter_map(Person::name)
    }

    pub fn set_id(&mut self, member: usize, id: Id) {
        self.series.ids.resize(self.count(), None);
        self.series.ids[member] = Some(id);
    }

    /// Each keeps their facts.
    pub fn rearranged(&self, new: &Arrangement) -> Result<Members> {
        let mut now = vec![0; self.count()];
        for (member, was) in new.was.iter().enumerate() {
            was.inspect(|&was| now[was] = member);
        }
        let mut series = self.series.clone();
        series.namesakes = self.namesakes_in(new)?;
        series.ids = picked(&series.ids, &new.was);
        series.marks = Marks(picked(&series.marks.0, &new.was));
        series.ratings = picked(&series.ratings, &new.was);
        for list in &mut series.balance {
            list.categories = picked(&list.categories, &new.was);
        }
        for group in series.apart.iter_mut().chain(&mut series.together) {
            group.people.iter_mut().for_each(|member| *member = now[*member]);
            group.people.sort_unstable();
        }
        for limit in series.only.iter_mut().chain(&mut series.never) {
            limit.person = now[limit.person];
            for result in &mut limit.results {
                result.position().inspect(|&receiver| *result = Person::at(now[receiver]));
            }
        }
        for holiday in &mut series.schedule.holidays {
            holiday.person = holiday.person.map(|member| now[member]);
        }
        for missed in &mut series.missed {
            missed.iter_mut().for_each(|member| *member = now[*member]);
            missed.extend((0..new.was.len()).filter(|&member| new.was[member].is_none()));
            missed.sort_unstable();
        }
        let tickets = picked(&self.tickets, &new.was);
        Ok(Members { names: Arc::clone(&new.names), listed: new.listed, series, tickets })
    }

    /// Which member each of that round's names is.
    pub fn of(&self, round: &Round) -> Result<Vec<Option<usize>>> {
        let mut members = round.people_among(&self.names, &self.series.namesakes)?;
        members.truncate(round.names.count());
        Ok(members)
    }

    /// With the list that an earlier round had.
    pub fn listed_as_in(&self, round: &Round) -> Result<Members> {
        let mut order = Vec::from_iter(self.of(round)?.into_iter().flatten());
        let (listed, numbers) = (order.len(), self.numbers()?);
        let are_listed = HashSet::<usize>::from_iter(order.iter().copied());
        order.extend((0..self.count()).filter(|member| !are_listed.contains(member)));
        self.rearranged(&Arrangement {
            names: Labels::new(NAMES, order.iter().map(|&member| &self.names[member]))?.into(),
            numbers: order.iter().map(|&member| numbers[member]).collect(),
            was: order.into_iter().map(Some).collect(),
            listed,
        })
    }

    /// Numbers are stated from the moment that one of several namesakes comes or goes.
    fn namesakes_in(&self, new: &Arrangement) -> Result<Namesakes> {
        let was_listed = |member: usize| new.was[member].is_some_and(|was| was < self.listed);
        let was_stated = |&member: &usize| {
            new.was[member].is_some_and(|was| self.series.namesakes.stated(was).is_some())
        };
        let came_or_went = |&member: &usize| was_listed(member) != (member < new.listed);
        Namesakes::of(new.names.iter(), &new.numbers, |equal| {
            equal.iter().any(was_stated) || equal.len() > 1 && equal.iter().any(came_or_went)
        })
    }

    /// One category or none for each list. Each of the `values` is one that some list has, or the
    /// name of a member whose categories they share.
    pub fn categories_called(&self, values: &[&str]) -> Result<Vec<Option<String>>> {
        let lists = &self.series.balance;
        if lists.is_empty() {
            return Err(DrawError::RuleNeeds { rule: "category", needs: "balance".into() }.into());
        }
        let mut found = vec![None; lists.len()];
        for &value in values {
            let mut open = (0..lists.len()).filter(|&list| found[list].is_none());
            let known = open.clone().find_map(|list| Some((list, lists[list].called(value)?)));
            let alike = Spellings::new(&self.names)?.all_called(value)?;
            match (known, alike.as_slice(), open.find(|&list| lists[list].is_open_to(value))) {
                (Some((list, category)), ..) => found[list] = Some(category),
                (None, &[member], _)
                    if lists.iter().any(|list| list.categories[member].is_some()) =>
                {
                    for (own, list) in found.iter_mut().zip(lists) {
                        *own = own.take().or_else(|| list.categories[member].clone());
                    }
                }
                (None, _, Some(list)) => found[list] = Some(value.to_owned()),
                _ => return Err(DrawError::UnknownCategory { found: Quoted::new(value) }.into()),
            }
        }
        Ok(found)
    }

    pub fn check_ids_differ(&self) -> Result<()> {
        let with_ids =
            Vec::from_iter((0..self.series.ids.len()).filter(|&one| self.id(one).is_some()));
        let keys = ByKey::new(with_ids.iter().filter_map(|&one| self.id(one)).map(Id::key))?;
        match keys.members.iter().find(|equal| equal.len() > 1) {
            Some(equal) => {
                let people = equal.iter().map(|&one| self.quoted(with_ids[one])).collect();
                Err(DrawError::SameId { people }.into())
            }
            None => Ok(()),
        }
    }
}

/// The value that each had. A list that is empty stays so.
fn picked<T: Clone + Default>(values: &[T], was: &[Option<usize>]) -> Vec<T> {
    if values.is_empty() {
        return Vec::new();
    }
    was.iter().map(|was| was.map(|was| values[was].clone()).unwrap_or_default()).collect()
}
