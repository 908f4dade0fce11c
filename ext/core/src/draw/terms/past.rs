//! The earlier rounds, in the numbers of today's people.

use std::collections::HashMap;

use super::round::Round;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// One turn, in what someone is owed. Any number up to 16 divides it.
const TURN: i32 = 720_720;

/// Each round, and who each of its people is today, unless they were absent or are gone.
#[derive(Clone, Debug, Default)]
pub struct Past(Vec<(Round, Vec<Option<usize>>)>);

/// What a rota knows of one person.
pub struct Turns {
    /// The award that they had in their latest round.
    pub last: Option<usize>,
    /// For each award, their share of it so far, less what they had.
    pub owed: Vec<i32>,
}

impl Past {
    pub fn new(rounds: &[Round], names: &Labels) -> Result<Self> {
        let with_people = |round: &Round| {
            let mut people = round.people_among(names)?;
            round.absent.iter().for_each(|&absent| people[absent as usize] = None);
            Ok((round.clone(), people))
        };
        rounds.iter().map(with_people).collect::<Result<_>>().map(Past)
    }

    /// The same, where each person has a new number or none.
    pub fn renumbered(&self, numbers: &[Option<usize>]) -> Self {
        let renumber = |people: &[Option<usize>]| people.iter().map(|&one| numbers[one?]).collect();
        Past(self.0.iter().map(|(round, people)| (round.clone(), renumber(people))).collect())
    }

    pub fn rounds(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Round, Vec<Option<usize>>)> {
        self.0.iter()
    }

    /// Each person of each round, with what they got. That is empty for a blank.
    pub fn results(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.iter().flat_map(|(round, people)| {
            people.iter().enumerate().filter_map(|(then, &now)| Some((now?, round.result(then))))
        })
    }

    /// The number of its round from 1, the giver and the receiver of each gift.
    pub fn gifts(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        (1..).zip(&self.0).flat_map(|(number, (round, people))| {
            let gifts = people.iter().zip(round.receivers.iter().flat_map(|all| all.iter()));
            gifts.filter_map(move |(&giver, &receiver)| {
                Some((number, giver?, people[receiver as usize]?))
            })
        })
    }

    /// Visits each two who shared a team, both ways round, for each round in which they did.
    pub fn each_meeting(&self, mut visit: impl FnMut(usize, usize)) -> Result<()> {
        let mut cancel = CancelCheck::new();
        for (round, people) in &self.0 {
            for team in teams_of(round)? {
                let team: Vec<_> = team.into_iter().filter_map(|then| people[then]).collect();
                for &one in &team {
                    cancel.after(team.len())?;
                    team.iter().filter(|&&other| other != one).for_each(|&other| visit(one, other));
                }
            }
        }
        Ok(())
    }

    /// How often each of so many people was in a team that was not among the smallest.
    pub fn times_in_larger_teams(&self, count: usize) -> Result<Vec<i16>> {
        let mut times = vec![0; count];
        for (round, people) in &self.0 {
            let teams = teams_of(round)?;
            let smallest = teams.iter().map(Vec::len).min().unwrap_or(0);
            let members = teams.iter().filter(|team| team.len() > smallest).flatten();
            members.filter_map(|&then| people[then]).for_each(|person| times[person] += 1);
        }
        Ok(times)
    }

    /// A round that someone missed, or an award that they were excused from, is no debt.
    pub fn turns(&self, count: usize, awards: &[&str]) -> Result<Vec<Turns>> {
        let numbers: HashMap<&str, usize> = awards.iter().copied().zip(0..).collect();
        let (mut all, mut cancel) = (Vec::new(), CancelCheck::new());
        for _ in 0..count {
            all.push(Turns { last: None, owed: try_from_fn(awards.len(), |_| 0)? });
        }
        for (round, people) in &self.0 {
            let had = |then: usize| numbers.get(round.result(then)).copied();
            let excused = round
                .excused
                .iter()
                .filter_map(|(then, award)| Some((*then as usize, *numbers.get(&**award)?)));
            let (mut held, mut rivals) =
                (vec![0; awards.len()], vec![people.len() - round.absent.len(); awards.len()]);
            (0..people.len()).filter_map(had).for_each(|award| held[award] += i64::from(TURN));
            excused.clone().for_each(|(_, award)| rivals[award] -= 1);
            let share =
                |award: usize| (held[award] / rivals[award].max(1) as i64).min(TURN.into()) as i32;
            for (then, person) in
                people.iter().enumerate().filter_map(|(then, &now)| Some((then, now?)))
            {
                cancel.after(awards.len())?;
                let Turns { last, owed } = &mut all[person];
                owed.iter_mut().enumerate().for_each(|(award, owed)| *owed += share(award));
                *last = had(then).inspect(|&award| owed[award] -= TURN);
            }
            for (then, award) in excused {
                people[then].inspect(|&person| all[person].owed[award] -= share(award));
            }
        }
        Ok(all)
    }
}

fn teams_of(round: &Round) -> Result<Vec<Vec<usize>>> {
    let mut teams = ByKey::new((0..round.names.count()).map(|then| round.result(then)))?.members;
    teams.retain(|team| !round.is_absent(team[0]));
    Ok(teams)
}
