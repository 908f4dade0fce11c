//! Who is in a draw while it is being changed, and what each has.

use std::collections::HashSet;

use super::additions::Additions;
use super::checker::GrowingRules;
use super::effect::Consequence;
use crate::board::labels::{Labels, check_label};
use crate::draw::chance::sample::Sample;
use crate::draw::spec::Spec;
use crate::draw::terms::namesakes::MOST_NUMBER;
use crate::draw::terms::past::Past;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Error, Field, Int, Quoted, Result, TextFault};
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
    /// Each duty that a member has besides what they have `got`.
    pub more: Vec<Member>,
    /// The goals that nobody has.
    pub left_over: Vec<usize>,
    /// The text of each goal of the first draw.
    pub goal_labels: Labels,
    pub additions: Additions,
    /// In an exchange, the gifts of earlier rounds that a change is not to bring back.
    pub banned_gifts: HashSet<(usize, usize)>,
    /// The ids of the absent, and then of those who left, in that order.
    gone: Vec<usize>,
    /// The ids of those who left, whether or not they came back.
    pub leavers: HashSet<usize>,
    pub rules: GrowingRules,
    /// What the series was asked for, which only a new move heeds.
    pub team_size: Option<Int>,
    /// For each id, its position among the members.
    positions: Vec<Option<usize>>,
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
        let mut goal_labels = spec.venue.goal_labels(&first.larger_teams)?;
        // Where the rules give someone several duties, any of the others may have none.
        while spec.venue.are_duties && goal_labels.count() < spec.venue.prize_count() + people {
            goal_labels.push(Field::draw("blank"), &spec.venue.blank)?;
        }
        let further =
            |&(person, goal): &(u32, u32)| Member { id: id(person as usize), got: goal as usize };
        let mut lineup = Lineup {
            spec,
            members: (0..people)
                .map(|person| Member { id: id(person), got: got(first.goals[person]) })
                .collect(),
            left_over: first.goals[people..].iter().map(|&goal| goal as usize).collect(),
            more: first.more.iter().map(further).collect(),
            goal_labels,
            additions: Additions::default(),
            banned_gifts: HashSet::new(),
            gone: spec.constraints.absent.clone(),
            leavers: HashSet::new(),
            rules: GrowingRules::new(&spec.constraints),
            team_size: None,
            positions: Vec::new(),
        };
        lineup.find_positions();
        Ok(lineup)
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
        let leaver = self.members.remove(position);
        self.gone.push(leaver.id);
        self.leavers.insert(leaver.id);
        self.find_positions();
        Ok(leaver)
    }

    /// Someone who was absent, or left and comes back, is the same person, with the same rules. With
    /// the id comes their `number` among their namesakes, unless the name alone gives the same person.
    pub fn id_for(&mut self, name: &str, number: Option<u32>) -> Result<(usize, Option<u32>)> {
        let (name, field) = (name.trim(), Field::draw("name"));
        check_label(field, name)?;
        let key = spelling(name);
        if key.is_empty() {
            return Err(field.has(TextFault::EmptyText).into());
        }
        let exact = self.gone.iter().rposition(|&id| self.name(id) == name);
        let by_name =
            exact.or_else(|| self.gone.iter().rposition(|&id| spelling(self.name(id)) == key));

        let equal = Vec::from_iter((0..self.id_count()).filter(|&id| self.name(id) == name));
        let namesakes = self.additions.namesakes(&self.spec.terms);
        let with_number =
            equal.iter().zip(namesakes.among(&equal)).find(|&(_, own)| Some(own) == number);
        let back = match (number, with_number) {
            (None, _) => by_name,
            (Some(1..=MOST_NUMBER), None) => None,
            (_, found) => {
                let back = self.gone.iter().position(|id| Some(id) == found.map(|(id, _)| id));
                Some(back.ok_or(DrawError::NotNamesakes)?)
            }
        };
        let is_usual =
            back == by_name && (back.is_some() || number == Some(equal.len() as u32 + 1));
        let number = number.filter(|_| !is_usual);
        if let Some(back) = back {
            return Ok((self.gone.remove(back), number));
        }
        let id = self.id_count();
        self.additions.newcomers.push(name.into());
        self.additions.numbers.extend(number.map(|number| (id as u32, number)));
        Ok((id, number))
    }

    pub fn id_count(&self) -> usize {
        self.spec.names().count() + self.additions.newcomers.len()
    }

    pub fn add(&mut self, id: usize, got: usize) {
        self.members.push(Member { id, got });
        self.find_positions();
    }

    fn find_positions(&mut self) {
        self.positions = vec![None; self.id_count()];
        for (position, member) in self.members.iter().enumerate() {
            self.positions[member.id] = Some(position);
        }
    }

    /// That among the members, if they are one now.
    pub fn position_of(&self, id: usize) -> Option<usize> {
        *self.positions.get(id)?
    }

    /// The text of what a member has `got`.
    pub fn result_text(&self, got: usize) -> String {
        match &self.spec.venue.stakes {
            Stakes::Order => (got + 1).to_string(),
            Stakes::Prizes(_) => self.goal_labels[got].into(),
            Stakes::Teams { names, .. } => names[got].into(),
            Stakes::Seats(plan) => plan.labels[got].into(),
            Stakes::Exchange => self.told_apart(self.position_of(got).unwrap_or_default()),
        }
    }

    /// Those of whoever is new, or has another one than `before`. Nobody has left since.
    pub fn new_results(&self, before: &[Member]) -> Consequence {
        let is_new = |&at: &usize| before.get(at).is_none_or(|was| was.got != self.members[at].got);
        let result = |at: usize| {
            let result = self.result_text(self.members[at].got);
            self.spec.venue.own_word().after_name(&self.told_apart(at), &result)
        };
        Consequence::NewResults((0..self.members.len()).filter(is_new).map(result).collect())
    }

    /// The earlier rounds by id, where changes heed them.
    pub fn past(&self) -> Result<Past> {
        let constraints = &self.spec.constraints;
        if constraints.past.rounds() == 0 || constraints.has_first_method() {
            return Ok(Past::default());
        }
        let terms = &self.spec.terms;
        Past::new(
            &terms.after,
            &self.additions.everyone(&terms.names)?,
            &self.additions.namesakes(terms),
        )
    }

    pub fn rules_forbid(&self, id: usize) -> Error {
        DrawError::ChangeBreaksRules { name: Quoted::new(self.name(id)) }.into()
    }
}
