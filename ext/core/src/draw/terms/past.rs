//! The earlier rounds, in the numbers of today's people.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::namesakes::Namesakes;
use super::round::Round;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// One turn, in what someone is owed. Any number up to 16 divides it.
pub const TURN: i32 = 720_720;

/// Who each person of a round is today, unless they were absent or are gone.
type People = Arc<[Option<usize>]>;

/// Each round and its people. Rounds in a row that had the same people share them, so that a long
/// series costs little more for each round than its results do.
#[derive(Clone, Debug, Default)]
pub struct Past(Vec<(Arc<Round>, People)>);

/// What a rota knows of one person.
pub struct Turns {
    /// The awards that they had in their latest round.
    pub last: Vec<usize>,
    /// For each award, their share of it so far, less what they had.
    pub owed: Vec<i32>,
}

impl Past {
    pub fn new(rounds: &[Arc<Round>], names: &Labels, numbers: &Namesakes) -> Result<Self> {
        let mut past = Vec::new();
        for same_list in rounds.chunk_by(|one, other| one.has_list_of(other)) {
            let first = &same_list[0];
            let listed: People = first.people_among(names, numbers)?[..first.names.count()].into();
            for round in same_list {
                let mut people = Arc::clone(&listed);
                for &absent in &round.absent {
                    Arc::make_mut(&mut people)[absent as usize] = None;
                }
                past.push((Arc::clone(round), people));
            }
        }
        Ok(Past(past))
    }

    /// The same, where each person has a new number or none.
    pub fn renumbered(&self, numbers: &[Option<usize>]) -> Self {
        let mut past = Vec::new();
        for rounds in self.with_same_people() {
            let people: People = rounds[0].1.iter().map(|&one| numbers[one?]).collect();
            past.extend(rounds.iter().map(|(round, _)| (Arc::clone(round), Arc::clone(&people))));
        }
        Past(past)
    }

    fn with_same_people(&self) -> impl Iterator<Item = &[(Arc<Round>, People)]> {
        self.0.chunk_by(|one, other| Arc::ptr_eq(&one.1, &other.1))
    }

    pub fn rounds(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Arc<Round>, People)> {
        self.0.iter()
    }

    /// Each person of each round, with what they got. That is empty for a blank.
    pub fn results(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.iter().flat_map(|(round, people)| {
            round.all_results().filter_map(|(then, result)| Some((people[then]?, result)))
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
                let team: Vec<_> = team.iter().filter_map(|&then| people[then]).collect();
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
            let smallest = teams.iter().map(|team| team.len()).min().unwrap_or(0);
            let members = teams.into_iter().filter(|team| team.len() > smallest).flatten();
            members.filter_map(|&then| people[then]).for_each(|person| times[person] += 1);
        }
        Ok(times)
    }

    /// A round that someone missed, or an award that they were excused from, is no debt.
    pub fn turns(&self, count: usize, awards: &[&str]) -> Result<Vec<Turns>> {
        let numbers: HashMap<&str, usize> = awards.iter().copied().zip(0..).collect();
        let (mut all, mut cancel) = (Vec::new(), CancelCheck::new());
        for _ in 0..count {
            all.push(Turns { last: Vec::new(), owed: try_from_fn(awards.len(), |_| 0)? });
        }
        for rounds in self.with_same_people() {
            // Everyone who was in these rounds has the same shares of them.
            let mut shares = vec![0; awards.len()];
            for (round, people) in rounds {
                cancel.after(awards.len())?;
                add_turns_of(round, people, &numbers, &mut shares, &mut all)?;
            }
            let (latest, people) = &rounds[rounds.len() - 1];
            for &person in people.iter().flatten() {
                cancel.after(awards.len())?;
                let Turns { last, owed } = &mut all[person];
                owed.iter_mut().zip(&shares).for_each(|(owed, share)| *owed += share);
                last.clear();
            }
            for (then, result) in latest.all_results() {
                if let Some((person, &award)) = people[then].zip(numbers.get(result)) {
                    all[person].last.push(award);
                }
            }
        }
        Ok(all)
    }
}

/// Adds the round's `shares` of each award. Whoever had one is owed a turn less of it, and whoever
/// was excused from one is owed its share less. `numbers` has the number of each award.
fn add_turns_of(
    round: &Round,
    people: &[Option<usize>],
    numbers: &HashMap<&str, usize>,
    shares: &mut [i32],
    all: &mut [Turns],
) -> Result<()> {
    let mut excused: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (then, award) in &round.excused {
        excused.entry(award).or_default().push(*then as usize);
    }
    for (result, holders) in round.holders()? {
        let Some(&award) = numbers.get(&**result) else { continue };
        let excused = excused.remove(&**result).unwrap_or_default();
        let rivals = (people.len() - round.absent.len() - excused.len()).max(1) as i64;
        let share = (holders.len() as i64 * i64::from(TURN) / rivals).min(TURN.into()) as i32;
        shares[award] += share;
        for person in holders.iter().filter_map(|&then| people[then]) {
            all[person].owed[award] -= TURN;
        }
        for person in excused.into_iter().filter_map(|then| people[then]) {
            all[person].owed[award] -= share;
        }
    }
    Ok(())
}

fn teams_of(round: &Round) -> Result<Vec<&Vec<usize>>> {
    let teams = round.holders()?.iter().map(|(_, team)| team);
    Ok(teams.filter(|team| !round.is_absent(team[0])).collect())
}
