//! What the search keeps low, as tables. A row is a person. A column is what they could get, or in
//! teams someone that they could be with, and after those each team.

use super::desk_costs::{broken_rules_at_desks, repeats_at_desks};
use crate::draw::problem::Problem;
use crate::draw::venue::Award;
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_collect, try_from_fn, try_push};

/// Meetings past this many more than the rarest all cost the same.
const MOST_MEETINGS: i16 = 30;

pub struct Table {
    columns: usize,
    cells: Vec<i16>,
    /// The total when nothing is wrong.
    pub floor: i64,
    /// For each row in which few cells are not 0, the column and the cost of those. In a large draw,
    /// that spares most of the reading.
    few_cells: Vec<Option<Vec<(usize, i16)>>>,
}

impl Table {
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        Ok(Table {
            columns,
            cells: try_from_fn(rows * columns, |_| 0)?,
            floor: 0,
            few_cells: Vec::new(),
        })
    }

    pub fn row(&self, person: u32) -> &[i16] {
        &self.cells[person as usize * self.columns..][..self.columns]
    }

    pub fn few_cells(&self, person: u32) -> Option<&[(usize, i16)]> {
        self.few_cells.get(person as usize)?.as_deref()
    }

    fn find_few_cells(&mut self, rows: usize) -> Result<()> {
        const FEW: usize = 8;
        let mut cancel = CancelCheck::new();
        for person in 0..rows as u32 {
            cancel.after(self.columns / 8)?;
            let cells = self.row(person).iter().copied().enumerate().filter(|&(_, cost)| cost != 0);
            let cells = try_collect(cells.take(FEW + 1))?;
            try_push(&mut self.few_cells, Some(cells).filter(|all| all.len() <= FEW))?;
        }
        Ok(())
    }

    pub fn get(&self, person: u32, column: u32) -> i64 {
        self.row(person)[column as usize].into()
    }

    pub fn at(&mut self, person: usize, column: usize) -> &mut i16 {
        &mut self.cells[person * self.columns + column]
    }

    /// The people's own columns begin at `first`.
    pub fn each_pair(&mut self, first: usize, group: &[usize], change: impl Fn(&mut i16)) {
        for &one in group {
            group
                .iter()
                .filter(|&&other| other != one)
                .for_each(|&other| change(self.at(one, first + other)));
        }
    }

    /// Turns how often each two met into a cost. The cube makes a third meeting worse than several
    /// second ones.
    pub fn weigh_meetings(&mut self, first: usize, problem: &Problem) {
        const FIXED: i16 = i16::MAX;
        let groups = problem.constraints.separate.iter().chain(&problem.constraints.joined);
        groups.for_each(|group| self.each_pair(first, group, |met| *met = FIXED));
        let with_earlier = |one: usize| &self.row(one as u32)[first..first + one];
        let fewest = (0..problem.lines).flat_map(with_earlier).copied().min().unwrap_or(0);
        for met in &mut self.cells {
            *met = if *met == FIXED { 0 } else { (*met - fewest).clamp(0, MOST_MEETINGS).pow(3) };
        }
    }
}

/// Its total is at its floor just when every rule holds. `places` includes the gaps in smaller teams.
pub fn broken_rules(problem: &Problem, places: usize) -> Result<Table> {
    if let Some(plan) = problem.plan {
        return broken_rules_at_desks(problem, plan);
    }
    let (constraints, awards) = (problem.constraints, problem.awards.len());
    let first_award = if problem.teams.is_some() { places } else { 0 };
    let mut table = Table::new(places, first_award + awards)?;
    for ruled in &problem.ruled {
        ruled
            .withheld
            .iter()
            .chain(&ruled.avoided)
            .for_each(|award| *table.at(ruled.person, first_award + award) = 1);
    }
    let Some(TeamSizes { teams, given, .. }) = problem.teams else { return Ok(table) };
    constraints.separate.iter().for_each(|group| table.each_pair(0, group, |cost| *cost = 1));
    for group in &constraints.joined {
        table.each_pair(0, group, |cost| *cost -= 1);
        table.floor -= pairs(group.len());
    }
    // A category has the fewest pairs of team-mates just when it is spread evenly.
    let gaps: Vec<usize> = (problem.lines..places).collect();
    for category in constraints.spread.iter().flatten().filter(|_| given.is_none()).chain([&gaps]) {
        table.each_pair(0, category, |cost| *cost += 1);
        let (share, fuller) = (category.len() / teams, category.len() % teams);
        table.floor += fuller as i64 * pairs(share + 1) + (teams - fuller) as i64 * pairs(share);
    }
    table.find_few_cells(places)?;
    Ok(table)
}

pub fn pairs(people: usize) -> i64 {
    (people * people.saturating_sub(1) / 2) as i64
}

/// What the earlier rounds speak against, the weightiest first.
pub fn repeats(problem: &Problem, places: usize) -> Result<Vec<Table>> {
    match problem.teams {
        _ if problem.constraints.past.rounds() == 0 => Ok(Vec::new()),
        Some(sizes)
            if problem.constraints.has_first_method || sizes.smallest() == sizes.largest() =>
        {
            Ok(vec![meetings(problem, places, sizes.teams)?])
        }
        // Meetings alone would keep some in a larger team for ever, so first nobody gets far ahead.
        // That matters less in even teams, which differ by one person.
        Some(sizes) => Ok(vec![
            larger_teams(problem, places, sizes, if sizes.given.is_some() { 1 } else { 2 })?,
            meetings(problem, places, sizes.teams)?,
            larger_teams(problem, places, sizes, 0)?,
        ]),
        None if problem.plan.is_some() => repeats_at_desks(problem),
        None if problem.is_exchange => gifts(problem, places),
        None => turns(problem, places),
    }
}

fn meetings(problem: &Problem, places: usize, teams: usize) -> Result<Table> {
    let mut table = Table::new(places, places + teams)?;
    problem.constraints.past.each_meeting(|one, other| *table.at(one, other) += 1)?;
    table.weigh_meetings(0, problem);
    Ok(table)
}

/// Someone is *ahead* by the times that they were in a larger team, less the fewest of anyone, and
/// less the `slack`. The smallest teams are for those who are furthest ahead.
fn larger_teams(problem: &Problem, places: usize, sizes: TeamSizes, slack: i16) -> Result<Table> {
    let times = problem.constraints.past.times_in_larger_teams(problem.lines)?;
    let fewest = times.iter().copied().min().unwrap_or(0);
    let ahead: Vec<i16> = times.iter().map(|own| (own - fewest - slack).max(0)).collect();
    let most = ahead.iter().copied().max().unwrap_or(0);
    let mut costs: Vec<i16> = ahead.iter().map(|own| most - own).collect();

    // An even team is a smaller one while it has a gap.
    let smallest = (0..sizes.teams).filter(|&team| sizes.most_in(team) == sizes.smallest());
    let columns: Vec<usize> =
        (problem.lines..places).chain(smallest.map(|team| places + team)).collect();
    let mut table = Table::new(places, places + sizes.teams)?;
    for (person, &cost) in costs.iter().enumerate() {
        columns.iter().for_each(|&column| *table.at(person, column) = cost);
        (problem.lines..places).for_each(|gap| *table.at(gap, person) = cost);
    }
    costs.sort_unstable();
    table.floor =
        costs.iter().take(columns.len() * sizes.smallest()).map(|&cost| i64::from(cost)).sum();
    Ok(table)
}

/// How often each gave to each, and in which round last.
fn gifts(problem: &Problem, people: usize) -> Result<Vec<Table>> {
    let (mut times, mut last) = (Table::new(people, people)?, Table::new(people, people)?);
    for (number, giver, receiver) in problem.constraints.past.gifts() {
        *times.at(giver, receiver) += 1;
        *last.at(giver, receiver) = number as i16;
    }
    Ok(vec![times, last])
}

/// By the first method: how often each has had each award for each of its seats, whether they had it last time, and the
/// remainder of that division.
fn turns(problem: &Problem, lines: usize) -> Result<Vec<Table>> {
    let awards = problem.awards.len();
    let new_table = || Table::new(lines, awards);
    let (mut times, mut last_time, mut remainder) = (new_table()?, new_table()?, new_table()?);
    let mut latest = vec![None; lines];
    problem.each_earlier_turn(|person, award| {
        latest[person] = award;
        award.inspect(|&award| *times.at(person, award) += 1);
    })?;
    for (person, latest) in latest.into_iter().enumerate() {
        latest.inspect(|&award| *last_time.at(person, award) = 1);
        for (award, Award { seats, .. }) in problem.awards.iter().enumerate() {
            *remainder.at(person, award) = *times.at(person, award) % seats.len() as i16;
            *times.at(person, award) /= seats.len() as i16;
        }
        let fewest = times.row(person as u32).iter().copied().min().unwrap_or(0);
        (0..awards).for_each(|award| *times.at(person, award) -= fewest);
    }
    Ok(vec![times, last_time, remainder])
}
