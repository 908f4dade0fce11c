//! Who is in a draw while it is being changed, and what each has.

use std::collections::{HashMap, HashSet};

use super::additions::Additions;
use super::effect::Consequence;
use crate::board::labels::{Labels, check_label};
use crate::draw::method::sample::Sample;
use crate::draw::spec::Spec;
use crate::draw::terms::people::{Person, Spellings};
use crate::error::{DrawError, Field, Quoted, Result, TextFault};
use crate::support::folding::spelling;

#[derive(Clone, Copy)]
pub struct Member {
    /// Their position among the first names, or for a newcomer the next number after those.
    pub id: usize,
    /// Their goal, their place from 0, their team, their desk, or the id of whom they give to.
    pub got: usize,
}

pub struct Lineup<'a> {
    pub spec: &'a Spec,
    /// In the order of the names.
    pub members: Vec<Member>,
    /// The goals that nobody has.
    pub left_over: Vec<usize>,
    /// The text of each goal of the first draw.
    pub goal_labels: Labels,
    pub additions: Additions,
    /// In an exchange, the gifts of earlier rounds that a change is not to bring back.
    pub banned_gifts: HashSet<(usize, usize)>,
    /// The ids of the absent, and then of those who left, in that order.
    gone: Vec<usize>,
    /// The groups that each is in, and must be separate from.
    pub groups_of: HashMap<usize, Vec<usize>>,
}

impl<'a> Lineup<'a> {
    pub fn new(spec: &'a Spec, first: &Sample) -> Result<Self> {
        let people = spec.venue.names.count();
        let id = |person: usize| spec.present.as_ref().map_or(person, |ids| ids[person]);
        let teams: Option<Vec<usize>> = spec
            .venue
            .team_sizes()
            .map(|sizes| sizes.team_of_each_goal(&first.larger_teams).collect());
        let got = |goal: u32| match &teams {
            Some(team_of) => team_of[goal as usize],
            None if spec.venue.stakes.is_exchange() => id(goal as usize),
            None if spec.venue.stakes.plan().is_some() => spec.venue.desks[goal as usize],
            None => goal as usize,
        };
        let mut groups_of: HashMap<usize, Vec<usize>> = HashMap::new();
        for (group, people) in spec.constraints.separate.iter().enumerate() {
            people.iter().for_each(|&person| groups_of.entry(person).or_default().push(group));
        }
        Ok(Lineup {
            spec,
            members: (0..people)
                .map(|person| Member { id: id(person), got: got(first.goals[person]) })
                .collect(),
            left_over: first.goals[people..].iter().map(|&goal| goal as usize).collect(),
            goal_labels: spec.venue.goal_labels(&first.larger_teams)?,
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

    pub fn names(&self) -> Result<Labels> {
        Labels::new(Field::draw("names"), self.members.iter().map(|member| self.name(member.id)))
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
        // A name that one member has letter for letter spares folding all the others.
        if let Person::Name(name) = person {
            let mut named =
                (0..self.members.len()).filter(|&at| self.name(self.members[at].id) == name);
            if let (Some(only), None) = (named.next(), named.next()) {
                return Ok((only, person.clone()));
            }
        }
        let names = self.names()?;
        let spellings = Spellings::new(&names)?;
        let position = spellings.find(change, person)?;
        Ok((position, spellings.stored(position)))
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
        let key = spelling(name);
        if key.is_empty() {
            return Err(field.has(TextFault::EmptyText).into());
        }
        let exact = self.gone.iter().rposition(|&id| self.name(id) == name);
        if let Some(back) =
            exact.or_else(|| self.gone.iter().rposition(|&id| spelling(self.name(id)) == key))
        {
            return Ok(self.gone.remove(back));
        }
        self.additions.newcomers.push(name.into());
        Ok(self.spec.names().count() + self.additions.newcomers.len() - 1)
    }

    pub fn id_count(&self) -> usize {
        self.spec.names().count() + self.additions.newcomers.len()
    }

    /// What the latest of the members got.
    pub fn result_of_joiner(&self, result: &str) -> Consequence {
        let name = self.told_apart(self.members.len() - 1);
        Consequence::NewResults(vec![self.spec.venue.own_word().after_name(&name, result)])
    }

    pub fn add(&mut self, id: usize, got: usize) {
        {
            self.members.push(Member { id, got });
        }
    }

    /// The position among the members of each id that is there.
    pub fn positions(&self) -> Vec<usize> {
        let mut positions = vec![0; self.id_count()];
        self.members
            .iter()
            .enumerate()
            .for_each(|(position, member)| positions[member.id] = position);
        positions
    }
}
