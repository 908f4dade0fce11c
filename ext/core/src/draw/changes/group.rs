//! Who is in a draw while it is being changed, and which rules bind them.

use std::collections::HashMap;
use std::sync::Arc;

use crate::board::labels::{Labels, check_label};
use crate::draw::method::Sample;
use crate::draw::rules::avoid::{Avoided, Side};
use crate::draw::spec::Spec;
use crate::draw::standing::Standing;
use crate::draw::terms::Person;
use crate::draw::terms::people::Spellings;
use crate::draw::venue::stakes::Stakes;
use crate::draw::venue::{goal_labels, team_of_each_seat};
use crate::error::{DrawError, Error, Field, Quoted, Result, TextFault};
use crate::support::folding::spelling;
use crate::support::memory::{try_collect, try_from_fn, try_push};

const NAMES: Field = Field::draw("names");

#[derive(Clone, Copy)]
pub struct Member {
    /// Their position among the first names, or for a newcomer the next number after those.
    pub id: usize,
    /// Their seat, their place from 0, their team, or the id of whom they give to.
    pub got: usize,
}

pub struct Group<'a> {
    pub spec: &'a Spec,
    /// In the order of the names.
    pub members: Vec<Member>,
    /// The seats that nobody has.
    pub left_over: Vec<usize>,
    /// The text of each seat of the first draw.
    pub seats: Labels,
    newcomers: Vec<String>,
    /// The ids of those who left, in that order.
    gone: Vec<usize>,
    avoided: Avoided<'a>,
    /// The groups of `apart` that each is in.
    groups_of: HashMap<usize, Vec<usize>>,
}

impl<'a> Group<'a> {
    pub fn new(spec: &'a Spec, first: &Sample) -> Result<Self> {
        let people = spec.names().count();
        let teams = spec
            .stakes
            .team_count()
            .map(|_| try_collect(team_of_each_seat(spec, &first.larger_teams)))
            .transpose()?;
        let got =
            |seat: u32| teams.as_ref().map_or(seat as usize, |team_of| team_of[seat as usize]);
        let mut groups_of: HashMap<usize, Vec<usize>> = HashMap::new();
        for (group, people) in spec.rules.apart.iter().enumerate() {
            people.iter().for_each(|&person| groups_of.entry(person).or_default().push(group));
        }
        Ok(Group {
            spec,
            members: try_from_fn(people, |id| Member { id, got: got(first.goals[id]) })?,
            left_over: try_collect(first.goals[people..].iter().map(|&seat| seat as usize))?,
            seats: goal_labels(spec, &first.larger_teams, spec.rules.reserves)?,
            newcomers: Vec::new(),
            gone: Vec::new(),
            avoided: Avoided::new(&spec.options)?,
            groups_of,
        })
    }

    pub fn name(&self, id: usize) -> &str {
        let first = self.spec.names();
        id.checked_sub(first.count())
            .map_or_else(|| &first[id], |newcomer| &self.newcomers[newcomer])
    }

    fn names(&self) -> Result<Labels> {
        Labels::new(NAMES, self.members.iter().map(|member| self.name(member.id)))
    }

    /// Takes the person out, and also gives them as a file names them.
    pub fn remove(&mut self, person: &Person) -> Result<(Member, Person)> {
        let has_name = |at: &usize| Side::of(person) == Side::Text(self.name(self.members[*at].id));
        let (position, stored) = match try_collect((0..self.members.len()).filter(has_name))?[..] {
            [only] => (only, person.clone()),
            _ => {
                let names = self.names()?;
                let spellings = Spellings::new(&names)?;
                let position = spellings.find("without", person)?;
                (position, spellings.stored(position))
            }
        };
        if self.members.len() <= 1 + usize::from(self.spec.stakes.is_exchange()) {
            return Err(DrawError::TooFewLeft {
                name: Quoted::new(self.name(self.members[position].id)),
            }
            .into());
        }
        self.gone.push(self.members[position].id);
        Ok((self.members.remove(position), stored))
    }

    /// Someone who left and comes back is the same person, with the same rules.
    pub fn id_for(&mut self, name: &str) -> Result<usize> {
        let (name, field) = (name.trim(), Field::draw("name"));
        check_label(field, name)?;
        let key = spelling(name)?;
        if key.is_empty() {
            return Err(field.has(TextFault::EmptyText).into());
        }
        let exact = self.gone.iter().rposition(|&id| self.name(id) == name);
        if let Some(back) = exact.or_else(|| {
            self.gone.iter().rposition(|&id| spelling(self.name(id)).is_ok_and(|own| own == key))
        }) {
            return Ok(self.gone.remove(back));
        }
        self.newcomers.push(name.into());
        Ok(self.spec.names().count() + self.newcomers.len() - 1)
    }

    pub fn add(&mut self, id: usize, got: usize) -> Result<()> {
        try_push(&mut self.members, Member { id, got })
    }

    pub fn avoids(&self, id: usize, award: &str) -> bool {
        self.avoided.has(Side::both(id, self.name(id)), &[Side::Text(award)])
    }

    pub fn are_apart(&self, one: usize, other: usize) -> bool {
        let both = self.groups_of.get(&one).zip(self.groups_of.get(&other));
        both.is_some_and(|(own, theirs)| own.iter().any(|group| theirs.contains(group)))
    }

    pub fn may_give(&self, giver: usize, receiver: usize) -> bool {
        let sides = |id| Side::both(id, self.name(id));
        giver != receiver
            && !self.are_apart(giver, receiver)
            && !self.avoided.has(sides(giver), &sides(receiver))
    }

    pub fn rules_forbid(&self, id: usize) -> Error {
        DrawError::ChangeBreaksRules { name: Quoted::new(self.name(id)) }.into()
    }

    /// The position among the members of each id that is there.
    pub fn positions(&self) -> Result<Vec<usize>> {
        let mut positions = try_from_fn(self.spec.names().count() + self.newcomers.len(), |_| 0)?;
        self.members
            .iter()
            .enumerate()
            .for_each(|(position, member)| positions[member.id] = position);
        Ok(positions)
    }

    pub fn standing(&self) -> Result<Standing> {
        let names = Arc::new(self.names()?);
        let got = self.members.iter().map(|member| member.got);
        let awards = self.spec.stakes.awards(&names)?;
        // Each line's seat is the rank of its key: the order of a seat, and then its text.
        let keys = match &self.spec.stakes {
            Stakes::Prizes(_) => {
                try_collect(got.chain(self.left_over.iter().copied()).map(|seat| (0, seat)))?
            }
            Stakes::Order => try_collect(got.map(|place| (0, place)))?,
            Stakes::Exchange => self
                .positions()
                .and_then(|positions| try_collect(got.map(|id| (0, positions[id]))))?,
            Stakes::Teams { .. } => {
                let mut sizes = try_from_fn(awards.count(), |_| 0)?;
                try_collect(got.map(|team| {
                    sizes[team] += 1;
                    (sizes[team], team)
                }))?
            }
        };
        let texts = if self.spec.stakes.prizes().is_some() { &self.seats } else { &awards };
        let mut sorted = try_collect(keys.iter().copied())?;
        sorted.sort_unstable();
        let prize_count = self.spec.stakes.prizes().map_or(usize::MAX, Labels::count);
        Ok(Standing {
            ids: Some(try_collect(self.members.iter().map(|member| member.id))?),
            goals: try_collect(
                keys.iter().map(|key| sorted.partition_point(|other| other < key) as u32),
            )?,
            goal_labels: Labels::new(NAMES, sorted.iter().map(|&(_, text)| &texts[text]))?,
            winning_seats: sorted.iter().filter(|&&(_, seat)| seat < prize_count).count(),
            names,
        })
    }
}
