//! Which member each person of a new list is.
//!
//! An id decides. Without one, a name does, and among namesakes the rest of their row. Their order
//! counts only where there is nothing else to go by, and everyone else stands in their old order too.

use std::collections::HashMap;

use super::people::People;
use crate::draw::series::marks::{digests_in, is_of_address};
use crate::draw::series::members::Members;
use crate::draw::terms::people::{Id, Spellings};
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;

/// Past so many of one name, their rows are compared only as a whole.
const MOST_COMPARED: usize = 300;

pub struct WhoIsWho<'a> {
    members: &'a Members,
    people: &'a People,
    ids: &'a [Option<Id>],
    /// For each of the people, unless they are new.
    pub was: Vec<Option<usize>>,
    is_found: Vec<bool>,
    /// Those of the people who are written as `Ann #2`, and so keep the name that they had.
    pub numbered: Vec<usize>,
    /// They have been paired in their order, which is a guess.
    pub unclear: Vec<OfOneName>,
}

#[derive(Clone)]
pub struct OfOneName {
    pub members: Vec<usize>,
    pub people: Vec<usize>,
}

impl<'a> WhoIsWho<'a> {
    /// With `heeds_addresses`, even someone with no namesake is in doubt if theirs has changed.
    pub fn find(
        members: &'a Members,
        people: &'a People,
        ids: &'a [Option<Id>],
        heeds_addresses: bool,
    ) -> Result<Self> {
        let mut found = WhoIsWho {
            members,
            people,
            ids,
            was: vec![None; people.names.count()],
            is_found: vec![false; members.count()],
            numbered: Vec::new(),
            unclear: Vec::new(),
        };
        found.by_id();
        found.by_number()?;
        let mut namesakes = Vec::new();
        for group in found.by_name()? {
            match (group.members.as_slice(), group.people.as_slice()) {
                (&[member], &[person])
                    if !(heeds_addresses && found.have_other_addresses(member, person)) =>
                {
                    found.pair(member, person);
                }
                _ => namesakes.push(group),
            }
        }
        let places = found.places();
        for group in namesakes {
            found.tell_apart(group, places.as_ref())?;
        }
        Ok(found)
    }

    fn pair(&mut self, member: usize, person: usize) {
        self.was[person] = Some(member);
        self.is_found[member] = true;
    }

    fn has_id(&self, person: usize) -> bool {
        self.ids.get(person).is_some_and(Option::is_some)
    }

    fn by_id(&mut self) {
        let all = self.members.series.ids.iter().zip(0..);
        let mut known: HashMap<String, usize> =
            all.filter_map(|(id, member)| Some((id.as_ref()?.key(), member))).collect();
        for (person, id) in self.ids.iter().enumerate() {
            if let Some(member) = id.as_ref().and_then(|id| known.remove(&id.key())) {
                self.pair(member, person);
            }
        }
    }

    fn by_number(&mut self) -> Result<()> {
        let names = &self.people.names;
        let numbered =
            Vec::from_iter((0..names.count()).filter(|&person| names[person].contains('#')));
        if numbered.is_empty() {
            return Ok(());
        }
        let known = Spellings::new(&self.members.names)?;
        for person in numbered {
            if known.positions_of(&names[person])?.is_empty()
                && let Some(member) = known.numbered_namesake(&names[person])?
                && (self.was[person] == Some(member)
                    || self.was[person].is_none() && !self.is_found[member])
            {
                self.pair(member, person);
                self.numbered.push(person);
            }
        }
        Ok(())
    }

    /// Those who are left on both sides with just the same name, or else with one that is spelled alike.
    fn by_name(&self) -> Result<Vec<OfOneName>> {
        let members =
            Vec::from_iter((0..self.is_found.len()).filter(|&member| !self.is_found[member]));
        let people =
            Vec::from_iter((0..self.was.len()).filter(|&person| self.was[person].is_none()));
        let (mut groups, rest) = self.grouped(&OfOneName { members, people }, |name| name)?;
        groups.extend(self.grouped(&rest, spelling)?.0);
        Ok(groups)
    }

    /// With them come those who are in none.
    fn grouped<K: Eq + std::hash::Hash>(
        &self,
        all: &OfOneName,
        key: impl Fn(&'a str) -> K,
    ) -> Result<(Vec<OfOneName>, OfOneName)> {
        let (members, people) = (self.members, self.people);
        let of_members = all.members.iter().map(|&member| key(&members.names[member]));
        let of_people = all.people.iter().map(|&person| key(&people.names[person]));
        let (mut groups, mut rest) =
            (Vec::new(), OfOneName { members: Vec::new(), people: Vec::new() });
        for equal in ByKey::new(of_members.chain(of_people))?.members {
            let (then, now) = equal.split_at(equal.partition_point(|&at| at < all.members.len()));
            let mut group = OfOneName {
                members: then.iter().map(|&at| all.members[at]).collect(),
                people: now.iter().map(|&at| all.people[at - all.members.len()]).collect(),
            };
            // Someone who has an id is not a member who has another.
            if !now.is_empty() && group.people.iter().all(|&person| self.has_id(person)) {
                group.members.retain(|&member| members.id(member).is_none());
            }
            if group.members.is_empty() || group.people.is_empty() {
                rest.members.extend(group.members);
                rest.people.extend(group.people);
            } else {
                groups.push(group);
            }
        }
        Ok((groups, rest))
    }

    fn have_other_addresses(&self, member: usize, person: usize) -> bool {
        let (then, now) = (self.members.mark(member), self.people.mark(person));
        is_of_address(then) && is_of_address(now) && then != now
    }

    fn tell_apart(&mut self, all: OfOneName, places: Option<&Places>) -> Result<()> {
        self.by_whole_mark(&all)?;
        self.by_some_cells(&self.left_of(&all));
        if let Some(places) = places {
            self.by_place(&self.left_of(&all), places)?;
        }
        let mut left = self.left_of(&all);
        let are_others = |&member: &usize| {
            left.people
                .iter()
                .all(|&person| self.has_id(person) && self.have_other_addresses(member, person))
        };
        if left.people.is_empty() || left.members.iter().all(are_others) {
            return Ok(());
        }
        left.members
            .iter()
            .zip(&left.people)
            .for_each(|(&member, &person)| self.pair(member, person));
        let has_no_marks = all.members.iter().all(|&member| self.members.mark(member).is_empty());
        if has_no_marks && (left.members.len(), left.people.len()) == (1, 1) {
            return Ok(());
        }
        // If some rows have changed, another may have come to look as one of them did. An address does not.
        if left
            .members
            .iter()
            .any(|&member| !left.people.iter().any(|&one| self.has_all_cells(member, one)))
        {
            let is_unsure = |member: &usize| {
                left.members.contains(member) || !is_of_address(self.members.mark(*member))
            };
            let members = Vec::from_iter(all.members.into_iter().filter(is_unsure));
            let is_among =
                |&person: &usize| self.was[person].is_none_or(|member| members.contains(&member));
            left = OfOneName { people: all.people.into_iter().filter(is_among).collect(), members };
        }
        self.unclear.push(left);
        Ok(())
    }

    fn left_of(&self, all: &OfOneName) -> OfOneName {
        OfOneName {
            members: all.members.iter().copied().filter(|&member| !self.is_found[member]).collect(),
            people: all
                .people
                .iter()
                .copied()
                .filter(|&person| self.was[person].is_none())
                .collect(),
        }
    }

    fn by_whole_mark(&mut self, all: &OfOneName) -> Result<()> {
        let (members, people) = (self.members, self.people);
        let then = ByKey::new(all.members.iter().map(|&member| members.mark(member)))?;
        let now = ByKey::new(all.people.iter().map(|&person| people.mark(person)))?;
        for &member in all.members.iter().filter(|&&member| !members.mark(member).is_empty()) {
            if let ([_], &[only]) = (then.of(&members.mark(member)), now.of(&members.mark(member)))
            {
                self.pair(member, all.people[only]);
            }
        }
        Ok(())
    }

    /// How many of the cells in the member's mark that person has.
    fn shared_cells(&self, member: usize, person: usize) -> usize {
        let clues = self.people.clues.get(&person).map_or(self.people.mark(person), String::as_str);
        digests_in(self.members.mark(member))
            .filter(|own| digests_in(clues).any(|clue| clue == *own))
            .count()
    }

    fn has_all_cells(&self, member: usize, person: usize) -> bool {
        self.shared_cells(member, person) == digests_in(self.members.mark(member)).len()
    }

    /// Two are one if they share a cell and nobody else speaks against it, or share all and nobody else does.
    fn by_some_cells(&mut self, left: &OfOneName) {
        if left.members.len().max(left.people.len()) > MOST_COMPARED {
            return;
        }
        let mut alike = Vec::new();
        for &member in &left.members {
            let sharing =
                left.people.iter().filter(|&&person| self.shared_cells(member, person) > 0);
            alike.extend(
                sharing.map(|&person| (member, person, self.has_all_cells(member, person))),
            );
        }
        for &(member, person, is_whole) in &alike {
            let is_rival =
                |other: &&(usize, usize, bool)| (other.0 == member) != (other.1 == person);
            if alike.iter().filter(is_rival).all(|&(.., is_also_whole)| is_whole && !is_also_whole)
            {
                self.pair(member, person);
            }
        }
    }

    /// There are none if those who have been found so far stand in another order.
    fn places(&self) -> Option<Places> {
        let mut places = Places::default();
        for (person, member) in self.was[..self.people.listed].iter().enumerate() {
            if let Some(member) = member.filter(|&member| member < self.members.listed) {
                places.members.push(member);
                places.people.push(person);
            }
        }
        places.members.is_sorted().then_some(places)
    }

    /// As many stand between the same two people as before, and their rows, if both have any, are the same.
    fn by_place(&mut self, left: &OfOneName, places: &Places) -> Result<()> {
        let (members, people) = (self.members, self.people);
        let had_marks = left.members.iter().any(|&member| !members.mark(member).is_empty());
        let have_marks = left.people.iter().any(|&person| !people.mark(person).is_empty());
        if have_marks && !had_marks && left.members.len() != left.people.len() {
            return Ok(());
        }
        let key = |known: &[usize], own: usize, mark: &'a str| {
            (
                known.partition_point(|&other| other < own),
                if had_marks && have_marks { mark } else { "" },
            )
        };
        let then =
            Vec::from_iter(left.members.iter().copied().filter(|&member| member < members.listed));
        let now =
            Vec::from_iter(left.people.iter().copied().filter(|&person| person < people.listed));
        let key_of = |member: usize| key(&places.members, member, members.mark(member));
        let by_key =
            ByKey::new(now.iter().map(|&person| key(&places.people, person, people.mark(person))))?;
        for equal in ByKey::new(then.iter().copied().map(key_of))?.members {
            let there = by_key.of(&key_of(then[equal[0]]));
            if there.len() == equal.len() {
                equal.iter().zip(there).for_each(|(&one, &other)| self.pair(then[one], now[other]));
            }
        }
        Ok(())
    }
}

/// Where those with no namesake stood, and where they stand now. Both are in order.
#[derive(Default)]
struct Places {
    members: Vec<usize>,
    people: Vec<usize>,
}
