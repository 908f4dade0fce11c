//! Two people trade their results, or one takes a place that is free.

use super::checker::{Age, NO_ROOM};
use super::effect::{ChangeKind, Consequence, Effect};
use super::evenness::Unevenness;
use super::lineup::Lineup;
use crate::draw::terms::change::Change;
use crate::draw::terms::people::Person;
use crate::error::{DrawError, Int, Quoted, Result};

impl Lineup<'_> {
    pub fn swap(&mut self, [one, other]: &[Person; 2], age: Age) -> Result<(Change, Effect)> {
        if self.spec.venue.stakes.is_exchange() {
            return Err(DrawError::SwapInExchange.into());
        }
        let (one, other) = (self.find("swap", one)?, self.find("swap", other)?);
        let positions = [one.0, other.0];
        let [first, second] = positions.map(|position| self.members[position]);
        let people = [first, second].map(|member| Quoted::new(self.name(member.id))).to_vec();
        if first.got == second.got {
            return Err(DrawError::NothingToSwap { people }.into());
        }
        let before = self.unevenness()?;
        self.members[one.0].got = second.got;
        self.members[other.0].got = first.got;
        for more in self.more.iter_mut().filter(|more| [first.id, second.id].contains(&more.id)) {
            more.id = if more.id == first.id { second.id } else { first.id };
        }
        if let Some(rule) = self.rule_broken_by(&positions, &before, age)? {
            return Err(DrawError::SwapBreaksRules { people, rule }.into());
        }
        let name = format!("{} & {}", self.told_apart(one.0), self.told_apart(other.0));
        let effect = Effect {
            broken_rule: self.rule_broken_by(&positions, &before, Age::New)?,
            ..Effect::new(ChangeKind::Swapped, name, first.id, Consequence::None)
        };
        Ok((Change::Swap([one.1, other.1]), effect))
    }

    pub fn move_to(&mut self, person: &Person, to: &str, age: Age) -> Result<(Change, Effect)> {
        self.check_has_places()?;
        let (position, stored) = self.find("move", person)?;
        let mover = self.members[position];
        let place = self.place_called("move", to, mover.id)?;
        let (name, to) = (Quoted::new(self.name(mover.id)), self.shown_place(place));
        if place == mover.got {
            return Err(DrawError::ThereAlready { name, to }.into());
        }
        if age == Age::New && !self.keeps_teams_even(mover.got, place) {
            return Err(DrawError::NoRoomThere { name, to }.into());
        }
        let (members, before) = (self.members.clone(), self.unevenness()?);
        self.members[position].got = place;
        match self.rule_broken_by(&[position], &before, Age::New)? {
            Some(NO_ROOM) => return Err(DrawError::NoRoomThere { name, to }.into()),
            Some(rule) => return Err(DrawError::MoveBreaksRules { name, to, rule }.into()),
            None => {}
        }
        let (name, consequence) = (self.told_apart(position), self.new_results(&members));
        let effect = Effect::new(ChangeKind::Moved, name, mover.id, consequence);
        Ok((Change::Move(stored, self.result_text(place)), effect))
    }

    /// Teams with no sizes of their own have room for someone from a larger one. Under `team_size`, so
    /// has any that is short of it, unless that leaves someone alone.
    fn keeps_teams_even(&self, from: usize, to: usize) -> bool {
        let (stakes, sizes) = (&self.spec.venue.stakes, self.team_sizes());
        let is_short = |size: usize| self.team_size.is_some_and(|most| (size as Int) < most);
        sizes.is_empty()
            || stakes.places().is_some()
            || sizes[to] < sizes[from]
            || is_short(sizes[to]) && sizes[from] > 2
    }

    fn rule_broken_by(
        &self,
        movers: &[usize],
        before: &Unevenness,
        age: Age,
    ) -> Result<Option<&'static str>> {
        match movers.iter().find_map(|&mover| self.breach_by(mover, age)) {
            Some(breach) => Ok(Some(breach.rule)),
            None => Ok(self.unevenness()?.worse_than(before, age)),
        }
    }
}
