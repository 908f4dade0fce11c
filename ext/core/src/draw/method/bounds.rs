//! A try in which each ruled person picks a goal in turn.
//!
//! Picking evenly among the goals that are still open would favour the outcomes in which few were.
//! So each person has a *bound*, fixed beforehand, which the open goals can never exceed. They draw
//! a number below it, and the try fails if no open goal has that number. Every complete outcome
//! then has the same chance: one over the product of the bounds. The tighter the bounds are, the
//! fewer tries fail.

use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::Numbers;
use crate::draw::problem::{Problem, Ruled};
use crate::error::{DrawError, Result};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::sorting::Sorting;

pub struct BoundedPicks<'a> {
    problem: &'a Problem<'a>,
    /// Each ruled person and their bound, in the order in which they pick.
    turns: Vec<(&'a Ruled, u64)>,
    /// In this try, how many goals of each award are free.
    free: Vec<usize>,
    /// In this try, the award of each person who has picked.
    award_of: Vec<Option<usize>>,
    /// In this try, where each pick stood among all the free goals.
    picks: Vec<usize>,
    cancel: CancelCheck,
}

impl<'a> BoundedPicks<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self> {
        Ok(BoundedPicks {
            problem,
            turns: turns(problem)?,
            free: vec![0; problem.awards.len()],
            award_of: vec![None; problem.lines],
            picks: Vec::new(),
            cancel: CancelCheck::new(),
        })
    }

    pub fn try_once(&mut self, numbers: &mut Numbers) -> Result<Option<Sample>> {
        let problem = self.problem;
        let larger_teams = match problem.teams {
            Some(sizes) => sizes.larger_among(&numbers.shuffled(sizes.teams)?),
            None => Vec::new(),
        };
        self.free
            .iter_mut()
            .zip(&problem.awards)
            .for_each(|(free, award)| *free = award.goals.len());
        larger_teams.iter().for_each(|&team| self.free[team as usize] += 1);
        self.turns.iter().for_each(|(ruled, _)| self.award_of[ruled.person] = None);
        self.picks.clear();

        for turn in 0..self.turns.len() {
            self.cancel.after(self.free.len() / 8 + 8)?;
            let (ruled, bound) = self.turns[turn];
            let Some((award, position)) = self.open_goal(ruled, numbers.below(bound) as usize)
            else {
                return Ok(None);
            };
            let breaks_a_group =
                !problem.is_exchange && problem.breaks_a_group(ruled, award, &self.award_of);
            if breaks_a_group || !ruled.may_get(award) {
                return Ok(None);
            }
            self.free[award] -= 1;
            self.award_of[ruled.person] = Some(award);
            self.picks.push(position);
        }
        self.give_everyone_a_goal(larger_teams, numbers).map(Some)
    }

    /// The award of the `nth` goal that is open to `ruled`, and its position among all the free goals.
    fn open_goal(&self, ruled: &Ruled, mut nth: usize) -> Option<(usize, usize)> {
        let is_last = self.picks.len() + 1 == self.turns.len();
        let guards_circle = self.problem.constraints.one_loop && !is_last;
        let closes_loop = guards_circle.then(|| self.start_of_chain(ruled.person));
        let mut passed = 0;
        for (award, (&free, &is_offered)) in self.free.iter().zip(&ruled.is_offered).enumerate() {
            if is_offered && Some(award) != closes_loop {
                if nth < free {
                    return Some((award, passed + nth));
                }
                nth -= free;
            }
            passed += free;
        }
        None
    }

    /// The person from whom the gifts so far lead to `giver`, and who has no giver yet.
    fn start_of_chain(&self, giver: usize) -> usize {
        let end_of_chain = |mut person: usize| {
            while let Some(receiver) = self.award_of[person] {
                person = receiver;
            }
            person
        };
        let mut starts = (0..self.free.len()).filter(|&person| self.free[person] == 1);
        starts.find(|&start| end_of_chain(start) == giver).unwrap_or(giver)
    }

    /// Gives the ruled people the goals that they picked, and shuffles the rest among the others.
    fn give_everyone_a_goal(
        &mut self,
        larger_teams: Vec<u32>,
        numbers: &mut Numbers,
    ) -> Result<Sample> {
        let lines = self.problem.lines;
        let mut free: Vec<usize> = match self.problem.teams {
            Some(sizes) => ByKey::new(sizes.team_of_each_goal(&larger_teams))?
                .members
                .into_iter()
                .flatten()
                .collect(),
            None => self.problem.awards.iter().flat_map(|award| &award.goals).copied().collect(),
        };
        let mut goals = vec![0; lines];
        for ((ruled, _), &position) in self.turns.iter().zip(&self.picks) {
            self.cancel.after(free.len() / 16)?;
            goals[ruled.person] = free.remove(position) as u32;
        }
        let others = (0..lines).filter(|&line| self.award_of[line].is_none());
        for (line, position) in others.zip(numbers.shuffled(free.len())?) {
            goals[line] = free[position as usize] as u32;
        }
        Ok(Sample { goals, larger_teams, more: Vec::new() })
    }
}

/// People who are offered just the same awards, such as a family in an exchange.
struct Peers<'a> {
    members: Vec<usize>,
    is_offered: &'a [bool],
    withheld: &'a [usize],
    /// The most goals that the offered awards can have.
    goals: usize,
}

impl<'a> Peers<'a> {
    fn new(problem: &'a Problem, members: Vec<usize>) -> Self {
        let is_offered = &*problem.ruled[members[0]].is_offered;
        let withheld = &*problem.ruled[members[0]].withheld;
        let offered = problem.awards.iter().zip(is_offered).filter(|(_, is_offered)| **is_offered);
        let extra_goals = problem.larger_team_count().min(is_offered.len() - withheld.len());
        let goals = offered.map(|(award, _)| award.goals.len()).sum::<usize>() + extra_goals;
        Peers { members, is_offered, withheld, goals }
    }

    /// Whether every pick of `other`'s takes away a goal from these.
    fn are_offered_all_of(&self, other: &Peers) -> bool {
        self.withheld.iter().all(|&award| !other.is_offered[award])
    }
}

/// Those with the fewest goals pick first, and peers one after another.
fn turns<'a>(problem: &'a Problem) -> Result<Vec<(&'a Ruled, u64)>> {
    let offered_alike = ByKey::new(problem.ruled.iter().map(|ruled| &ruled.withheld))?.members;
    let mut all_peers = Vec::new();
    for members in offered_alike {
        all_peers.push(Peers::new(problem, members));
    }
    all_peers.put_in_order_of(|peers| (peers.goals, peers.members[0]));

    let mut turns = Vec::new();
    let mut cancel = CancelCheck::new();
    for (position, peers) in all_peers.iter().enumerate() {
        cancel.after(position)?;
        let rivals = all_peers[..position].iter().filter(|other| peers.are_offered_all_of(other));
        let surely_taken: usize = rivals.clone().map(|other| other.members.len()).sum();
        if surely_taken + peers.members.len() > peers.goals {
            let people =
                problem.names_of(rivals.chain([peers]).flat_map(|all| all.members.clone()));
            let offered = problem.awards.iter().zip(peers.is_offered).filter(|(_, is)| **is);
            let awards =
                offered.map(|(award, _)| problem.venue.own_word().quoted(&award.name)).collect();
            return Err(DrawError::TooFewAwards { people, awards }.into());
        }
        for (earlier_peers, &member) in peers.members.iter().enumerate() {
            let free = problem.lines - turns.len();
            // One free goal would close the circle too soon.
            let open = if problem.constraints.one_loop { (free - 1).max(1) } else { free };
            let bound = open.min(peers.goals - surely_taken - earlier_peers);
            turns.push((&problem.ruled[member], bound as u64));
        }
    }
    Ok(turns)
}
