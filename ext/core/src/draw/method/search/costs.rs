//! What the search keeps low, as tables. A row is a person. A column is what they could get, or in
//! teams someone that they could be with, and after those each team.

use crate::draw::problem::Problem;
use crate::draw::repeats::each_meeting;
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::memory::try_from_fn;

/// Meetings past this many more than the rarest all cost the same.
const MOST_MEETINGS: i16 = 30;

pub struct Table {
    columns: usize,
    cells: Vec<i16>,
    /// The total when nothing is wrong.
    pub floor: i64,
}

impl Table {
    fn new(rows: usize, columns: usize) -> Result<Self> {
        Ok(Table { columns, cells: try_from_fn(rows * columns, |_| 0)?, floor: 0 })
    }

    pub fn row(&self, person: u32) -> &[i16] {
        &self.cells[person as usize * self.columns..][..self.columns]
    }

    pub fn get(&self, person: u32, column: u32) -> i64 {
        self.row(person)[column as usize].into()
    }

    fn at(&mut self, person: usize, column: usize) -> &mut i16 {
        &mut self.cells[person * self.columns + column]
    }

    fn each_pair(&mut self, group: &[usize], change: impl Fn(&mut i16)) {
        for &one in group {
            group
                .iter()
                .filter(|&&other| other != one)
                .for_each(|&other| change(self.at(one, other)));
        }
    }
}

/// Its total is at its floor just when every rule holds. `places` includes the gaps in smaller teams.
pub fn broken_rules(problem: &Problem, places: usize) -> Result<Table> {
    let (rules, awards) = (&problem.spec.rules, problem.seats.len());
    let first_award = if problem.teams.is_some() { places } else { 0 };
    let mut table = Table::new(places, first_award + awards)?;
    for ruled in &problem.ruled {
        let withheld = (0..awards).filter(|&award| !ruled.is_offered[award]);
        withheld
            .chain(ruled.avoided.iter().copied())
            .for_each(|award| *table.at(ruled.person, first_award + award) = 1);
    }
    let Some(teams) = problem.teams else { return Ok(table) };
    rules.apart.iter().for_each(|group| table.each_pair(group, |cost| *cost = 1));
    for group in &rules.together {
        table.each_pair(group, |cost| *cost -= 1);
        table.floor -= pairs(group.len());
    }
    // A category has the fewest pairs of team-mates just when it is spread evenly.
    let gaps: Vec<usize> = (problem.spec.width()..places).collect();
    for category in problem.categories.iter().flatten().chain([&gaps]) {
        table.each_pair(category, |cost| *cost += 1);
        let (share, fuller) = (category.len() / teams, category.len() % teams);
        table.floor += fuller as i64 * pairs(share + 1) + (teams - fuller) as i64 * pairs(share);
    }
    Ok(table)
}

fn pairs(people: usize) -> i64 {
    (people * people.saturating_sub(1) / 2) as i64
}

/// What the earlier rounds speak against, the weightiest first.
pub fn repeats(problem: &Problem, places: usize) -> Result<Vec<Table>> {
    match problem.teams {
        _ if problem.spec.options.after.is_empty() => Ok(Vec::new()),
        Some(teams) => Ok(vec![meetings(problem, places, teams)?]),
        None if problem.spec.stakes.is_exchange() => gifts(problem, places),
        None => turns(problem, places),
    }
}

/// The cube makes a third meeting worse than several second ones.
fn meetings(problem: &Problem, places: usize, teams: usize) -> Result<Table> {
    const FIXED: i16 = i16::MAX;
    let (spec, mut table) = (problem.spec, Table::new(places, places + teams)?);
    each_meeting(&spec.options.after, spec.names(), |one, other| *table.at(one, other) += 1)?;
    spec.rules
        .apart
        .iter()
        .chain(&spec.rules.together)
        .for_each(|group| table.each_pair(group, |met| *met = FIXED));
    let people = spec.width();
    let fewest =
        (0..people).flat_map(|one| &table.row(one as u32)[..one]).copied().min().unwrap_or(0);
    for met in &mut table.cells {
        *met = if *met == FIXED { 0 } else { (*met - fewest).clamp(0, MOST_MEETINGS).pow(3) };
    }
    Ok(table)
}

/// How often each gave to each, and in which round last.
fn gifts(problem: &Problem, people: usize) -> Result<Vec<Table>> {
    let (mut times, mut last) = (Table::new(people, people)?, Table::new(people, people)?);
    for (number, round) in (1..).zip(&problem.spec.options.after) {
        let now = round.people_among(problem.spec.names())?;
        for (&giver, &receiver) in now.iter().zip(round.receivers.iter().flat_map(|all| all.iter()))
        {
            if let (Some(giver), Some(receiver)) = (giver, now[receiver as usize]) {
                *times.at(giver, receiver) += 1;
                *last.at(giver, receiver) = number;
            }
        }
    }
    Ok(vec![times, last])
}

/// How often each has had each award for each of its seats, whether they had it last time, and the
/// remainder of that division.
fn turns(problem: &Problem, lines: usize) -> Result<Vec<Table>> {
    let (spec, awards) = (problem.spec, problem.seats.len());
    let new_table = || Table::new(lines, awards);
    let (mut times, mut last_time, mut remainder) = (new_table()?, new_table()?, new_table()?);
    let awards_by_name = ByKey::new(problem.award_names.iter().map(String::as_str))?;
    let mut latest = try_from_fn(lines, |_| None)?;
    for round in &spec.options.after {
        for (then, now) in round.people_among(spec.names())?.into_iter().enumerate() {
            let Some(person) = now else { continue };
            let result = Some(round.result(then))
                .filter(|result| !result.is_empty())
                .unwrap_or(&spec.options.blank);
            latest[person] = awards_by_name.of(&result).first().copied();
            latest[person].inspect(|&award| *times.at(person, award) += 1);
        }
    }
    for (person, latest) in latest.into_iter().enumerate() {
        latest.inspect(|&award| *last_time.at(person, award) = 1);
        for (award, seats) in problem.seats.iter().enumerate() {
            *remainder.at(person, award) = *times.at(person, award) % seats.len() as i16;
            *times.at(person, award) /= seats.len() as i16;
        }
        let fewest = times.row(person as u32).iter().copied().min().unwrap_or(0);
        (0..awards).for_each(|award| *times.at(person, award) -= fewest);
    }
    Ok(vec![times, last_time, remainder])
}
