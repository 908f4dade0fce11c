//! Who is in a draw while it is being changed, and which rules bind them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::effect::Consequence;
use crate::board::labels::{Labels, check_label};
use crate::draw::method::sample::Sample;
use crate::draw::outcome::Standing;
use crate::draw::rules::Rule;
use crate::draw::rules::notes::checked_note;
use crate::draw::spec::Spec;
use crate::draw::terms::Joiner;
use crate::draw::terms::past::Past;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Error, Field, Int, Quoted, Result, TextFault};
use crate::support::folding::spelling;
use crate::support::memory::{try_collect, try_from_fn, try_push};

const NAMES: Field = Field::draw("names");

#[derive(Clone, Copy)]
pub struct Member {
    /// Their position among the first names, or for a newcomer the next number after those.
    pub id: usize,
    /// Their seat, their place from 0, their team, their desk, or the id of whom they give to.
    pub got: usize,
}

/// What joiners have added to the terms. Each person is their id.
#[derive(Clone, Default)]
pub struct Additions {
    pub newcomers: Vec<String>,
    pub apart: Vec<[usize; 2]>,
    pub notes: Vec<(usize, String)>,
}

impl Additions {
    /// The name of each id.
    pub fn everyone(&self, first: &Labels) -> Result<Labels> {
        Labels::new(NAMES, first.iter().chain(self.newcomers.iter().map(String::as_str)))
    }
}

pub struct Lineup<'a> {
    pub spec: &'a Spec,
    /// In the order of the names.
    pub members: Vec<Member>,
    /// The seats that nobody has.
    pub left_over: Vec<usize>,
    /// The text of each seat of the first draw.
    pub seats: Labels,
    pub additions: Additions,
    /// In an exchange, the gifts of earlier rounds that a change is not to bring back.
    pub banned_gifts: HashSet<(usize, usize)>,
    /// The ids of the absent, and then of those who left, in that order.
    gone: Vec<usize>,
    /// The groups that each is in, and must be separate from.
    groups_of: HashMap<usize, Vec<usize>>,
}

impl<'a> Lineup<'a> {
    pub fn new(spec: &'a Spec, first: &Sample) -> Result<Self> {
        let people = spec.venue.names.count();
        let id = |person: usize| spec.present.as_ref().map_or(person, |ids| ids[person]);
        let teams = spec
            .venue
            .team_sizes()
            .map(|sizes| try_collect(sizes.team_of_each_seat(&first.larger_teams)));
        let teams = teams.transpose()?;
        let got = |seat: u32| match &teams {
            Some(team_of) => team_of[seat as usize],
            None if spec.venue.stakes.is_exchange() => id(seat as usize),
            None if spec.venue.stakes.plan().is_some() => spec.venue.desks[seat as usize],
            None => seat as usize,
        };
        let mut groups_of: HashMap<usize, Vec<usize>> = HashMap::new();
        for (group, people) in spec.constraints.separate.iter().enumerate() {
            people.iter().for_each(|&person| groups_of.entry(person).or_default().push(group));
        }
        Ok(Lineup {
            spec,
            members: try_from_fn(people, |person| Member {
                id: id(person),
                got: got(first.goals[person]),
            })?,
            left_over: try_collect(first.goals[people..].iter().map(|&seat| seat as usize))?,
            seats: spec.venue.seat_labels(&first.larger_teams)?,
            additions: Additions::default(),
            banned_gifts: HashSet::new(),
            gone: spec.constraints.absent.clone(),
            groups_of,
        })
    }

    pub fn name(&self, id: usize) -> &str {
        let first = self.spec.names();
        id.checked_sub(first.count())
            .map_or_else(|| &first[id], |newcomer| &self.additions.newcomers[newcomer])
    }

    fn names(&self) -> Result<Labels> {
        Labels::new(NAMES, self.members.iter().map(|member| self.name(member.id)))
    }

    /// The name of the member at that position, as `Ann#2` if they have a namesake.
    pub fn told_apart(&self, position: usize) -> String {
        let name = self.name(self.members[position].id);
        let count =
            |members: &[Member]| members.iter().filter(|other| self.name(other.id) == name).count();
        match count(&self.members) {
            1 => name.into(),
            _ => format!("{name}#{}", count(&self.members[..=position])),
        }
    }

    /// Their position among the members, and how a file names them.
    pub fn find(&self, change: &'static str, person: &Person) -> Result<(usize, Person)> {
        let has_name = |at: &usize| matches!(person, Person::Name(name) if name == self.name(self.members[*at].id));
        Ok(match try_collect((0..self.members.len()).filter(has_name))?[..] {
            [only] => (only, person.clone()),
            _ => {
                let names = self.names()?;
                let spellings = Spellings::new(&names)?;
                let position = spellings.find(change, person)?;
                (position, spellings.stored(position))
            }
        })
    }

    pub fn remove(&mut self, position: usize) -> Result<Member> {
        if self.members.len() <= 1 + usize::from(self.spec.venue.stakes.is_exchange()) {
            return Err(DrawError::TooFewLeft {
                name: Quoted::new(self.name(self.members[position].id)),
            }
            .into());
        }
        self.gone.push(self.members[position].id);
        Ok(self.members.remove(position))
    }

    /// Someone who was absent, or left and comes back, is the same person, with the same rules.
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
        self.additions.newcomers.push(name.into());
        Ok(self.spec.names().count() + self.additions.newcomers.len() - 1)
    }

    /// Returns the joiner as a file holds them.
    pub fn add_rules_of(&mut self, id: usize, joiner: &Joiner) -> Result<Joiner> {
        let (mut apart, note) = (Vec::new(), checked_note(Field::draw("note"), &joiner.note)?);
        for person in &joiner.apart {
            Rule::Apart.check_fits(self.spec.kind())?;
            let (position, stored) = self.find("apart", person)?;
            self.additions.apart.push([id, self.members[position].id]);
            apart.push(stored);
        }
        if !note.is_empty() {
            Rule::Notes.check_fits(self.spec.kind())?;
            self.additions.notes.push((id, note.clone()));
        }
        Ok(Joiner { name: self.name(id).into(), apart, note })
    }

    pub fn id_count(&self) -> usize {
        self.spec.names().count() + self.additions.newcomers.len()
    }

    /// The earlier rounds by id, where changes heed them.
    pub fn past(&self) -> Result<Past> {
        let constraints = &self.spec.constraints;
        if constraints.past.rounds() == 0 || constraints.has_first_method {
            return Ok(Past::default());
        }
        Past::new(&self.spec.terms.after, &self.additions.everyone(self.spec.names())?)
    }

    /// What the latest of the members got.
    pub fn result_of_joiner(&self, result: &str) -> Consequence {
        let name = self.told_apart(self.members.len() - 1);
        Consequence::NewResults(vec![self.spec.venue.own_word().after_name(&name, result)])
    }

    pub fn add(&mut self, id: usize, got: usize) -> Result<()> {
        try_push(&mut self.members, Member { id, got })
    }

    pub fn avoids(&self, id: usize, award: &str) -> bool {
        self.spec.constraints.forbidden.has(id, self.name(id), &award.into())
    }

    pub fn are_apart(&self, one: usize, other: usize) -> bool {
        let both = self.groups_of.get(&one).zip(self.groups_of.get(&other));
        both.is_some_and(|(own, theirs)| own.iter().any(|group| theirs.contains(group)))
            || self.additions.apart.iter().any(|&pair| pair == [one, other] || pair == [other, one])
    }

    pub fn may_give(&self, giver: usize, receiver: usize) -> bool {
        let by_position = Person::Position(receiver as Int);
        giver != receiver
            && !self.banned_gifts.contains(&(giver, receiver))
            && !self.are_apart(giver, receiver)
            && !self.avoids(giver, self.name(receiver))
            && !self.spec.constraints.forbidden.has(giver, self.name(giver), &by_position)
    }

    pub fn rules_forbid(&self, id: usize) -> Error {
        DrawError::ChangeBreaksRules { name: Quoted::new(self.name(id)) }.into()
    }

    /// The position among the members of each id that is there.
    pub fn positions(&self) -> Result<Vec<usize>> {
        let mut positions = try_from_fn(self.id_count(), |_| 0)?;
        self.members
            .iter()
            .enumerate()
            .for_each(|(position, member)| positions[member.id] = position);
        Ok(positions)
    }

    pub fn standing(&self) -> Result<Standing> {
        let names = Arc::new(self.names()?);
        let got = self.members.iter().map(|member| member.got);
        let awards = self.spec.venue.stakes.awards(&names)?;
        // Each line's seat is the rank of its key: the order of a seat, and then its text.
        let keys = match &self.spec.venue.stakes {
            Stakes::Prizes(_) => {
                try_collect(got.chain(self.left_over.iter().copied()).map(|seat| (0, seat)))?
            }
            Stakes::Order | Stakes::Seats(_) => try_collect(got.map(|place| (0, place)))?,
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
        let texts = if self.spec.venue.stakes.prizes().is_some() { &self.seats } else { &awards };
        let mut sorted = try_collect(keys.iter().copied())?;
        sorted.sort_unstable();
        let prize_count = self.spec.venue.stakes.prizes().map_or(usize::MAX, Labels::count);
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
