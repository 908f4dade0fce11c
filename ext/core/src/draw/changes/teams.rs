//! Changes to teams.

use super::effect::Consequence;
use super::lineup::Lineup;
use crate::draw::chance::seed::Numbers;
use crate::error::Result;
use crate::support::fraction::Fraction;

impl Lineup<'_> {
    fn team_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.spec.venue.stakes.team_count().unwrap_or(0)];
        self.members.iter().for_each(|member| sizes[member.got] += 1);
        sizes
    }

    pub fn unevenness(&self) -> Consequence {
        let sizes = self.team_sizes();
        match sizes.iter().min().zip(sizes.iter().max()) {
            Some((&least, &most))
                if most > least + 1 && self.spec.venue.stakes.places().is_none() =>
            {
                Consequence::TeamsUneven(least, most)
            }
            _ => Consequence::None,
        }
    }

    /// Whether the rules allow each team to that person, with everyone else where they are.
    pub fn teams_allowed(&self, id: usize) -> Result<Vec<bool>> {
        let teams = self.spec.venue.stakes.awards(&self.spec.venue.names)?;
        let mut is_allowed: Vec<_> =
            (0..teams.count()).map(|team| !self.avoids(id, &teams[team])).collect();
        let company = self.spec.constraints.joined.iter().find(|group| group.contains(&id));
        for member in self.members.iter().filter(|member| member.id != id) {
            is_allowed[member.got] &= !self.are_apart(id, member.id);
            if company.is_some_and(|group| group.contains(&member.id)) {
                (0..)
                    .zip(&mut is_allowed)
                    .for_each(|(team, is_allowed)| *is_allowed &= team == member.got);
            }
        }
        Ok(is_allowed)
    }

    /// One of the smallest, or least full, among the teams that the rules allow, and of those where they met least.
    pub fn add_to_a_team(&mut self, joiner: usize, numbers: &mut Numbers) -> Result<Consequence> {
        let mut met = vec![0; self.id_count()];
        self.past()?.each_meeting(|one, other| met[other] += usize::from(one == joiner))?;
        let (stakes, sizes) = (&self.spec.venue.stakes, self.team_sizes());
        stakes.check_room_for(self.members.len() + 1)?;
        let places = |team: usize| stakes.places().map(|all| all[team]);
        let mut costs: Vec<_> = (0..sizes.len())
            .map(|team| (Fraction { part: sizes[team], whole: places(team).unwrap_or(1) }, 0))
            .collect();
        self.members.iter().for_each(|member| costs[member.got].1 += met[member.id]);
        let is_allowed = self.teams_allowed(joiner)?;
        let allowed =
            (0..costs.len()).filter(|&team| is_allowed[team] && places(team) != Some(sizes[team]));
        let least = allowed
            .clone()
            .map(|team| costs[team])
            .min()
            .ok_or_else(|| self.rules_forbid(joiner))?;
        let best: Vec<_> = allowed.filter(|&team| costs[team] == least).collect();
        let team = best[numbers.below(best.len() as u64) as usize];
        self.add(joiner, team);
        Ok(self.result_of_joiner(&self.spec.venue.stakes.awards(&self.spec.venue.names)?[team]))
    }
}
