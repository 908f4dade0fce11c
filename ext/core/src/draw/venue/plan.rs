//! A plan of desks: what each is called, and which are near each other.

use std::sync::Arc;

use crate::board::labels::Labels;
use crate::draw::terms::past::Past;
use crate::error::{DrawError, Quoted, Result};
use crate::support::address::{CellPosition, address, cell_at};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;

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

    /// At one table, or at none and side by side.
    pub fn are_neighbours(&self, one: usize, other: usize) -> bool {
        let (a, b) = (&self.desks[one], &self.desks[other]);
        let are_side_by_side = a.run == b.run && one.abs_diff(other) == 1;
        one != other && a.table == b.table && (a.table.is_some() || are_side_by_side)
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
            false => self.desks[one].run == self.desks[other].run && one.abs_diff(other) < size,
        }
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
pub fn each_two_neighbours(past: &Past, mut visit: impl FnMut(usize, usize)) -> Result<()> {
    let mut cancel = CancelCheck::new();
    for (round, people) in past.iter() {
        let plan = Plan::read(round.seats.as_deref().map_or("", Labels::joined))?;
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
