//! What the rules come to. The methods and the changes know these, and no rule.

use std::collections::{HashMap, HashSet};

use crate::board::labels::Labels;
use crate::draw::terms::past::Past;
use crate::draw::terms::people::Person;
use crate::draw::terms::rating::Ratings;
use crate::draw::venue::filling::Needs;
use crate::draw::venue::plan::Plan;

use crate::draw::venue::Venue;
use crate::error::{Int, Result};
use crate::support::sorting::Sorting;

/// Each person is their position among the names.
#[derive(Clone, Debug, Default)]
pub struct Constraints {
    pub forbidden: Forbidden,
    /// Groups, no two of whom may be near each other: in one team, giver and receiver, or at desks that touch.
    pub separate: Vec<Vec<usize>>,
    /// Groups that share a team or a table, where nobody is in two, or that sit in a row.
    pub joined: Vec<Vec<usize>>,
    /// Lists of categories. Those of a list have everyone between them, and are each spread evenly.
    pub spread: Vec<Vec<Vec<usize>>>,
    pub ratings: Option<Ratings>,
    pub one_loop: bool,
    /// `None` if chances are equal.
    pub tickets: Option<Vec<u32>>,
    /// The rounds of which as little as possible is repeated.
    pub past: Past,
    /// That by which they count, if there are any.
    pub method: Int,
    /// In order. The methods get constraints from which these are gone.
    pub absent: Vec<usize>,
}

impl Constraints {
    pub fn rule_out_some_outcomes(&self) -> bool {
        let Constraints {
            forbidden,
            separate,
            joined,
            spread,
            ratings,
            one_loop,
            tickets: _,
            past: _,
            method: _,
            absent: _,
        } = self;
        !forbidden.is_empty()
            || !separate.is_empty()
            || !joined.is_empty()
            || !spread.is_empty()
            || ratings.is_some()
            || *one_loop
    }

    /// The same for only those who are `present`, and so in the `venue`, by their positions there.
    pub fn among(&self, present: &[usize], venue: &Venue) -> Self {
        let mut numbers = vec![None; present.len() + self.absent.len()];
        (0..).zip(present).for_each(|(number, &person)| numbers[person] = Some(number));
        let groups = |groups: &[Vec<usize>], least: usize| {
            let here =
                |group: &Vec<usize>| group.iter().filter_map(|&person| numbers[person]).collect();
            groups
                .iter()
                .map(here)
                .filter(|group: &Vec<usize>| group.len() >= least)
                .collect::<Vec<_>>()
        };
        let mut spread: Vec<_> =
            self.spread.iter().map(|categories| groups(categories, 1)).collect();
        spread.iter_mut().for_each(|categories| categories.put_in_order());
        Constraints {
            forbidden: self.forbidden.renumbered(&numbers, venue),
            separate: groups(&self.separate, 2),
            joined: groups(&self.joined, 2),
            spread,
            ratings: self.ratings.as_ref().and_then(|all| all.of(present.iter().copied())),
            one_loop: self.one_loop,
            tickets: self
                .tickets
                .as_ref()
                .map(|all| present.iter().map(|&person| all[person]).collect()),
            past: self.past.renumbered(&numbers),
            method: self.method,
            absent: Vec::new(),
        }
    }

    /// Of those who are `present`, by their positions among those.
    pub fn needs(&self, present: impl Iterator<Item = usize>, names: &Labels) -> Needs<'_> {
        let numbers: HashMap<usize, usize> = present.zip(0..).collect();
        let here = |group: &Vec<usize>| {
            group.iter().filter_map(|person| numbers.get(person).copied()).collect()
        };
        let barred = numbers.iter().map(|(&person, &number)| {
            let awards = self.forbidden.awards_of(person, &names[person]);
            (number, awards.filter_map(Person::name).collect::<HashSet<_>>())
        });
        Needs {
            groups: self.joined.iter().map(here).filter(|group: &Vec<_>| group.len() > 1).collect(),
            barred: barred.filter(|(_, awards)| !awards.is_empty()).collect(),
        }
    }

    pub fn has_first_method(&self) -> bool {
        self.method == 1
    }

    pub fn has_ticket(&self, person: usize) -> bool {
        self.tickets.as_ref().is_none_or(|tickets| tickets.get(person) != Some(&0))
    }
}

/// What each person must not get. A name stands for all who have it, also one who joins later.
#[derive(Clone, Debug, Default)]
pub struct Forbidden(HashMap<Person, HashSet<Person>>);

impl Forbidden {
    /// Whether the pair is new.
    pub fn add(&mut self, person: Person, award: Person) -> Result<bool> {
        self.0.try_reserve(1)?;
        let awards = self.0.entry(person).or_default();
        awards.try_reserve(1)?;
        Ok(awards.insert(award))
    }

    pub fn add_desks(
        &mut self,
        person: usize,
        plan: &Plan,
        is_barred: impl Fn(&usize) -> bool,
    ) -> Result<()> {
        for desk in (0..plan.desks.len()).filter(is_barred) {
            self.add(Person::Position(person as Int), plan.labels[desk].into())?;
        }
        Ok(())
    }

    fn renumbered(&self, numbers: &[Option<usize>], venue: &Venue) -> Self {
        let names: HashSet<&str> = venue.names.iter().collect();
        let present = |person: &Person| match person {
            Person::Position(position) => {
                Some(Person::Position(numbers[*position as usize]? as Int))
            }
            Person::Name(name) => names.contains(&**name).then(|| person.clone()),
        };
        let award = |award: &Person| {
            if venue.stakes.is_exchange() { present(award) } else { Some(award.clone()) }
        };
        let pair = |(person, awards): (&Person, &HashSet<Person>)| {
            let awards: HashSet<_> = awards.iter().filter_map(award).collect();
            present(person).filter(|_| !awards.is_empty()).zip(Some(awards))
        };
        Forbidden(self.0.iter().filter_map(pair).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each is the text of an award, or in an exchange perhaps the position of a receiver.
    pub fn awards_of(&self, position: usize, name: &str) -> impl Iterator<Item = &Person> {
        self.sets_of(position, name).flatten()
    }

    pub fn has(&self, position: usize, name: &str, award: &Person) -> bool {
        self.sets_of(position, name).any(|awards| awards.contains(award))
    }

    fn sets_of(&self, position: usize, name: &str) -> impl Iterator<Item = &HashSet<Person>> {
        let ways = (!self.is_empty()).then(|| [name.into(), Person::Position(position as Int)]);
        ways.into_iter().flatten().filter_map(|person| self.0.get(&person))
    }
}
