//! A plan of desks: what each is called, and which are near each other.

use std::collections::HashSet;
use std::sync::Arc;

use super::team_sizes::sizes_for_shares;
use crate::board::labels::Labels;
use crate::draw::terms::past::Past;
use crate::error::{DrawError, Int, Quoted, Result};
use crate::support::address::{CellPosition, address, cell_at};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;
use crate::support::fraction::Fraction;

/// What `front` and `back` come to.
const ROWS_AT_AN_END: usize = 2;
const FRONT: [&str; 7] = ["front", "前", "前方", "前列", "まえ", "앞", "앞자리"];
const BACK: [&str; 8] = ["back", "後ろ", "後", "後方", "後列", "うしろ", "뒤", "뒷자리"];
const AFTER_TABLE: [&str; 4] = ["班", "卓", "조", "모둠"];

#[derive(Debug)]
pub struct Plan {
    /// Its picture, as a file holds it.
    pub rows: Arc<Labels>,
    /// From the front, and in each row from the left.
    pub desks: Vec<Desk>,
    /// The name of each, as `A1`.
    pub labels: Arc<Labels>,
    pub across: usize,
    pub deep: usize,
    pub has_tables: bool,
    /// Whether any desks are side by side in a column, as along the arms of a U.
    pub has_arms: bool,
    /// Whether tables with as many desks have the same share of a category, though one has a seat to spare.
    pub evens_out_tables: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Desk {
    /// Aisles are not counted in these two.
    pub row: usize,
    pub column: usize,
    pub aisles_ahead: usize,
    pub aisles_to_left: usize,
    pub table: Option<char>,
    /// The first of the desks that it stands in line with, with no aisle or gap between.
    pub run: usize,
}

impl Plan {
    pub fn desk_called(&self, label: &str) -> Option<usize> {
        self.desk_at(cell_at(label)?)
    }

    pub fn desk_at(&self, (row, column): CellPosition) -> Option<usize> {
        let cell = |desk: &Desk| (desk.row as u64, desk.column as u64);
        self.desks.binary_search_by_key(&(row, column), cell).ok()
    }

    /// As the methods before the third know it.
    pub fn for_method(self, method: Int) -> Self {
        if method >= 3 { self } else { Plan { has_arms: false, evens_out_tables: false, ..self } }
    }

    /// At one table, or at none and side by side.
    pub fn are_neighbours(&self, one: usize, other: usize) -> bool {
        let table = self.desks[one].table;
        one != other && table.is_some() && table == self.desks[other].table
            || self.are_side_by_side(one, other)
    }

    /// Next to each other in a run or along an arm, and not at two tables.
    pub fn are_side_by_side(&self, one: usize, other: usize) -> bool {
        let (a, b) = (&self.desks[one], &self.desks[other]);
        a.table == b.table
            && (a.run == b.run && one.abs_diff(other) == 1
                || self.has_arms && self.are_on_an_arm(a, b))
    }

    /// One is directly behind the other, at no table, and either has no desk beside it, not even across an aisle.
    fn are_on_an_arm(&self, a: &Desk, b: &Desk) -> bool {
        let is_alone = |desk: &Desk| {
            let columns = [desk.column.checked_sub(1), Some(desk.column + 1)].into_iter().flatten();
            columns
                .into_iter()
                .all(|column| self.desk_at((desk.row as u64, column as u64)).is_none())
        };
        (a.column, a.aisles_ahead, a.table, b.table) == (b.column, b.aisles_ahead, None, None)
            && a.row.abs_diff(b.row) == 1
            && (is_alone(a) || is_alone(b))
    }

    /// Those that are side by side with that desk.
    pub fn beside(&self, desk: usize) -> impl Iterator<Item = usize> {
        let Desk { row, column, .. } = self.desks[desk];
        let rows =
            [row.checked_sub(1), Some(row + 1)].into_iter().flatten().filter(|_| self.has_arms);
        let in_column = rows.filter_map(move |row| self.desk_at((row as u64, column as u64)));
        let in_row = [desk.checked_sub(1), Some(desk + 1).filter(|&next| next < self.desks.len())];
        let in_row = in_row.into_iter().flatten().filter(move |&next| self.desks[next].row == row);
        in_row.chain(in_column).filter(move |&other| self.are_side_by_side(desk, other))
    }

    /// How many steps it is from one desk to the other, side by side, if that is fewer than `limit`.
    pub fn steps_between(&self, one: usize, other: usize, limit: usize) -> Option<usize> {
        if !self.has_arms {
            let are_in_line = self.desks[one].run == self.desks[other].run;
            return Some(one.abs_diff(other)).filter(|&steps| are_in_line && steps < limit);
        }
        let (mut reached, mut earlier) = (vec![one], Vec::new());
        for steps in 0..limit {
            if reached.contains(&other) {
                return Some(steps);
            }
            earlier.extend_from_slice(&reached);
            let next = reached.iter().flat_map(|&desk| self.beside(desk));
            reached = next.filter(|desk| !earlier.contains(desk)).collect();
        }
        None
    }

    /// How many pairs of those desks are side by side.
    pub fn pairs_side_by_side(&self, desks: &[usize]) -> usize {
        let desks: HashSet<usize> = desks.iter().copied().collect();
        let beside = desks.iter().flat_map(|&desk| self.beside(desk));
        beside.filter(|desk| desks.contains(desk)).count() / 2
    }

    /// At a side or a corner, even across an aisle, or at one table.
    pub fn touch(&self, one: usize, other: usize) -> bool {
        let (a, b) = (&self.desks[one], &self.desks[other]);
        let are_adjacent = a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1;
        one != other && are_adjacent || self.are_neighbours(one, other)
    }

    /// Whether two of a group of that size, which sits together, could have these desks.
    pub fn can_hold_group(&self, one: usize, other: usize, size: usize) -> bool {
        match self.has_tables {
            true => self.are_neighbours(one, other),
            false => self.steps_between(one, other, size).is_some(),
        }
    }

    /// Where an arm branches off, those of a group may be near each other, and still have a gap between.
    pub fn leaves_a_gap(&self, of_a_group: &[usize]) -> bool {
        self.has_arms
            && !self.has_tables
            && self.pairs_side_by_side(of_a_group) + 1 < of_a_group.len()
    }

    /// The size by which each of the [`blocks`](Self::blocks) of those `desks` has its share of a category.
    pub fn sizes_for_shares(
        &self,
        blocks: &[Vec<usize>],
        desks: &[usize],
    ) -> Result<Vec<Fraction>> {
        let sizes = Vec::from_iter(blocks.iter().map(Vec::len));
        let tables = ByKey::new(self.desks.iter().map(|desk| desk.table))?;
        let places = blocks.iter().map(|block| tables.of(&self.desks[desks[block[0]]].table).len());
        sizes_for_shares(&sizes, self.evens_out_tables.then(|| Vec::from_iter(places)).as_deref())
    }

    /// The positions among `desks` of each table, and of all that are at none. Without tables, of each run.
    pub fn blocks(&self, desks: &[usize]) -> Result<Vec<Vec<usize>>> {
        let block = |&desk: &usize| {
            let Desk { table, run, .. } = self.desks[desk];
            (table, if self.has_tables { 0 } else { run })
        };
        Ok(ByKey::new(desks.iter().map(block))?.members)
    }

    /// A part such as `A1:F2`, `row 1`, `table 3` or `front`, as a file names it, and its desks.
    pub fn part(&self, typed: &str) -> Option<(String, Vec<usize>)> {
        let text = spelling(typed);
        let those = |is_in: &dyn Fn(&Desk) -> bool| -> Vec<usize> {
            (0..self.desks.len()).filter(|&desk| is_in(&self.desks[desk])).collect()
        };
        let (first, last) = (self.desks.first()?.row, self.desks.last()?.row);
        let table = AFTER_TABLE.iter().find_map(|word| text.strip_suffix(word));
        let (name, desks) = if FRONT.contains(&&*text) {
            ("front".into(), those(&|desk| desk.row < first + ROWS_AT_AN_END))
        } else if BACK.contains(&&*text) {
            ("back".into(), those(&|desk| desk.row + ROWS_AT_AN_END > last))
        } else if let Some(number) = text.strip_prefix("row") {
            let number: usize = number.parse().ok()?;
            (format!("row {number}"), those(&|desk| desk.row + 1 == number))
        } else if let Some(wanted) = text.strip_prefix("table").or(table) {
            let table = self.table_called(wanted, typed)?;
            (format!("table {}", table_name(table)), those(&|desk| desk.table == Some(table)))
        } else if let Some((from, to)) = text.split_once([':', '-', '~', '〜']) {
            let (from, to) = (cell_at(from)?, cell_at(to)?);
            let (rows, columns) =
                (from.0.min(to.0)..=from.0.max(to.0), from.1.min(to.1)..=from.1.max(to.1));
            if *rows.end() >= self.deep as u64 || *columns.end() >= self.across as u64 {
                return None;
            }
            let corners = [(*rows.start(), *columns.start()), (*rows.end(), *columns.end())];
            let is_in = |desk: &Desk| {
                rows.contains(&(desk.row as u64)) && columns.contains(&(desk.column as u64))
            };
            (corners.map(address).join(":"), those(&is_in))
        } else {
            let desk = self.desk_called(&text)?;
            (self.labels[desk].into(), vec![desk])
        };
        (!desks.is_empty()).then_some((name, desks))
    }

    /// The same, or the refusal of that person's rule.
    pub fn part_for(&self, name: &str, typed: &str) -> Result<(String, Vec<usize>)> {
        self.part(typed).ok_or_else(|| {
            let last = self.labels[self.desks.len() - 1].into();
            DrawError::NoSuchSeat { name: Quoted::new(name), found: Quoted::new(typed), last }
                .into()
        })
    }

    /// A plan may have both `a` and `A`, and then it goes by how that was `typed`.
    fn table_called(&self, wanted: &str, typed: &str) -> Option<char> {
        let is_meant = |&table: &char| spelling(&table_name(table)) == wanted;
        let mut meant = self.desks.iter().filter_map(|desk| desk.table).filter(is_meant);
        meant.clone().find(|&table| typed.ends_with(table)).or_else(|| meant.next())
    }
}

/// One character stands for each table, and so `⑫` does for the twelfth.
pub fn table_name(table: char) -> String {
    unicode_normalization::UnicodeNormalization::nfkc([table].into_iter()).collect()
}

/// For each seat of a round, whether it was in the front, the middle or the back third of its rows.
pub fn thirds<'a>(seats: impl Iterator<Item = &'a str>) -> Vec<Option<usize>> {
    let rows: Vec<_> = seats.map(|seat| Some(cell_at(seat)?.0 as usize)).collect();
    let deep = rows.iter().flatten().max().map_or(1, |last| last + 1);
    rows.into_iter().map(|row| Some((6 * row? + 3) / (2 * deep))).collect()
}

/// Visits each two who were neighbours, both ways round, for each round in which they were.
pub fn each_two_neighbours(
    past: &Past,
    method: Int,
    mut visit: impl FnMut(usize, usize),
) -> Result<()> {
    let mut cancel = CancelCheck::new();
    for (round, people) in past.iter() {
        let plan =
            Plan::read(round.seats.as_deref().map_or("", Labels::joined))?.for_method(method);
        let seated =
            |(then, &now): (usize, &Option<usize>)| now.zip(plan.desk_called(round.result(then)));
        let seated: Vec<_> = people.iter().enumerate().filter_map(seated).collect();
        for &(one, desk) in &seated {
            cancel.after(seated.len())?;
            let neighbours = seated.iter().filter(|(_, theirs)| plan.are_neighbours(desk, *theirs));
            neighbours.for_each(|&(other, _)| visit(one, other));
        }
    }
    Ok(())
}
