//! The checker: whether who-has-what keeps the rules, and which one it breaks.

use std::collections::{HashMap, HashSet};

use super::lineup::{Lineup, Member};
use crate::draw::rules::constraints::Constraints;
use crate::draw::terms::people::Person;
use crate::draw::venue::stakes::Stakes;
use crate::error::Int;

/// What the checker calls the two things that no key of the terms stands for.
pub const LIMIT: &str = "only or never";
pub const NO_ROOM: &str = "places";

/// A record must open as it was written, and releases up to ee57d42 let two things through: someone
/// between those who sit together while one of them is away, and any gap once someone has no rating.
#[derive(Clone, Copy, PartialEq)]
pub enum Age {
    New,
    Stored,
}

pub struct Breach {
    pub rule: &'static str,
    /// The positions of the members, of whom one at least must get something else.
    pub people: Vec<usize>,
}

/// The rules that joiners can add to, by ids.
#[derive(Default)]
pub struct GrowingRules {
    pub apart: Vec<Vec<usize>>,
    /// Those of `apart` that each is in.
    groups_of: HashMap<usize, Vec<usize>>,
    pub together: Vec<Vec<usize>>,
    /// Each is someone, and all that they may get, as a member's `got`.
    pub only: Vec<(usize, HashSet<usize>)>,
    pub never: HashSet<(usize, usize)>,
}

impl GrowingRules {
    pub fn new(constraints: &Constraints) -> Self {
        let mut rules = GrowingRules { together: constraints.joined.clone(), ..Self::default() };
        constraints.separate.iter().for_each(|group| rules.keep_apart(group.clone()));
        rules
    }

    pub fn keep_apart(&mut self, group: Vec<usize>) {
        for &id in &group {
            self.groups_of.entry(id).or_default().push(self.apart.len());
        }
        self.apart.push(group);
    }

    pub fn kept_apart_from(&self, id: usize) -> impl Iterator<Item = usize> {
        let groups = self.groups_of.get(&id).into_iter().flatten();
        groups.flat_map(|&group| &self.apart[group]).copied().filter(move |&other| other != id)
    }

    fn are_apart(&self, one: usize, other: usize) -> bool {
        let both = self.groups_of.get(&one).zip(self.groups_of.get(&other));
        both.is_some_and(|(own, theirs)| own.iter().any(|group| theirs.contains(group)))
    }
}

impl Lineup<'_> {
    pub fn broken_rule(&self) -> Option<&'static str> {
        let mut members = 0..self.members.len();
        let breach = members.find_map(|position| self.breach_by(position, Age::New));
        let is_split = self.spec.constraints.one_loop && !self.is_one_loop();
        breach.map(|breach| breach.rule).or(is_split.then_some("circle"))
    }

    /// A rule that the member at that position breaks, with everyone else as they are.
    pub fn breach_by(&self, position: usize, age: Age) -> Option<Breach> {
        let Member { id, got } = self.members[position];
        let mut more = self.more.iter().filter(|more| more.id == id);
        if !self.may_have(id, got) || more.any(|more| !self.may_have(id, more.got)) {
            return Some(Breach { rule: LIMIT, people: vec![position] });
        }
        self.lack_of_room(position)
            .or_else(|| self.too_near(position))
            .or_else(|| self.too_far(position, age))
    }

    /// Whether they may, whatever the others have.
    pub fn may_have(&self, id: usize, got: usize) -> bool {
        let (venue, forbidden) = (&self.spec.venue, &self.spec.constraints.forbidden);
        let avoids = |award: &str| !forbidden.is_empty() && self.avoids(id, &award.into());
        let is_barred = match &venue.stakes {
            Stakes::Order => !forbidden.is_empty() && avoids(&(got + 1).to_string()),
            Stakes::Teams { names, .. } => avoids(&names[got]),
            Stakes::Seats(plan) => avoids(&plan.labels[got]),
            Stakes::Exchange => {
                id == got
                    || avoids(self.name(got))
                    || self.avoids(id, &Person::Position(got as Int))
            }
            Stakes::Prizes(prizes) => {
                let prize = &self.goal_labels[got];
                let is_blank = got >= prizes.count() + venue.reserves || prize == venue.blank;
                !is_blank && (!self.spec.constraints.has_ticket(id) || avoids(prize))
            }
        };
        let mut own_limits = self.rules.only.iter().filter(|&&(own, _)| own == id);
        !is_barred
            && !self.rules.never.contains(&(id, got))
            && own_limits.all(|(_, allowed)| allowed.contains(&got))
    }

    pub fn may_give(&self, giver: usize, receiver: usize) -> bool {
        !self.rules.are_apart(giver, receiver) && self.may_have(giver, receiver)
    }

    fn avoids(&self, id: usize, award: &Person) -> bool {
        self.spec.constraints.forbidden.has(id, self.name(id), award)
    }

    /// Two at one desk, or more in a team than it has places.
    fn lack_of_room(&self, position: usize) -> Option<Breach> {
        let (stakes, got) = (&self.spec.venue.stakes, self.members[position].got);
        let room = if stakes.plan().is_some() { 1 } else { stakes.places()?[got] };
        let there = (0..self.members.len()).filter(|&other| self.members[other].got == got);
        (there.clone().count() > room).then(|| Breach { rule: NO_ROOM, people: there.collect() })
    }

    fn too_near(&self, position: usize) -> Option<Breach> {
        let own = self.members[position];
        let is_near = |&other: &usize| {
            let other = self.members[other];
            match &self.spec.venue.stakes {
                Stakes::Seats(plan) => plan.touch(own.got, other.got),
                Stakes::Exchange => own.got == other.id,
                _ => own.got == other.got,
            }
        };
        let mut others = self.rules.kept_apart_from(own.id).filter_map(|id| self.position_of(id));
        Some(Breach { rule: "apart", people: vec![position, others.find(is_near)?] })
    }

    fn too_far(&self, position: usize, age: Age) -> Option<Breach> {
        let breach_of = |group: &Vec<usize>| {
            let mut people = Vec::from_iter(group.iter().filter_map(|&id| self.position_of(id)));
            if !(people.contains(&position) && self.is_away_from(position, group, age)) {
                let intruder = self.between(&people, group.len()).filter(|_| age == Age::New)?;
                people.push(intruder);
            }
            people.contains(&position).then_some(Breach { rule: "together", people })
        };
        self.rules.together.iter().find_map(breach_of)
    }

    fn is_away_from(&self, position: usize, group: &[usize], age: Age) -> bool {
        let own = self.members[position].got;
        let theirs = group.iter().filter_map(|&id| Some(self.members[self.position_of(id)?].got));
        let mut elsewhere = theirs.filter(|&got| got != own);
        match self.spec.venue.stakes.plan() {
            Some(plan) => {
                let size = self.desks_for(group, age);
                elsewhere.any(|desk| !plan.can_hold_group(own, desk, size))
            }
            None => elsewhere.next().is_some(),
        }
    }

    /// Someone who sits between those members of a group of that `size`, in a row of desks or on an arm.
    fn between(&self, people: &[usize], size: usize) -> Option<usize> {
        let plan = self.spec.venue.stakes.plan().filter(|plan| !plan.has_tables)?;
        let desks = Vec::from_iter(people.iter().map(|&one| self.members[one].got));
        if plan.pairs_side_by_side(&desks) + 1 >= desks.len() {
            return None;
        }
        let limit = if plan.has_arms { size } else { plan.across };
        let steps = |one: usize, other: usize| plan.steps_between(one, other, limit);
        let is_on_the_way = |desk: usize, one: usize, other: usize| {
            Some(steps(one, desk)? + steps(desk, other)? == steps(one, other)?)
        };
        let is_between = |desk: usize| {
            desks.iter().any(|&one| {
                desks.iter().any(|&other| is_on_the_way(desk, one, other) == Some(true))
            })
        };
        (0..self.members.len())
            .find(|one| !people.contains(one) && is_between(self.members[*one].got))
    }

    /// How many desks in a row the group may reach over. One who has left leaves a gap, and one
    /// who never came does not.
    fn desks_for(&self, group: &[usize], age: Age) -> usize {
        let counts = |&&id: &&usize| {
            age == Age::Stored || self.position_of(id).is_some() || self.leavers.contains(&id)
        };
        group.iter().filter(counts).count()
    }

    fn is_one_loop(&self) -> bool {
        let next = |&position: &usize| self.position_of(self.members[position].got);
        let round = std::iter::successors(next(&0), next).take(self.members.len());
        round.take_while(|&position| position != 0).count() + 1 == self.members.len()
    }
}
