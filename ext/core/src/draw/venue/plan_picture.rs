//! Reading a plan: from a size such as `2+2+2x6`, or from its picture.
//!
//! ```text
//! oo oo .o     `o` is a desk, and `.` is none
//!              a space or an empty line is an aisle
//! 11 22 22     any other letter or digit is a desk at that table
//! ```

use super::plan::{Desk, Plan};
use crate::board::labels::Labels;
use crate::error::{DrawError, Error, Field, LimitError, Quoted, Result};
use crate::support::address::address;
use crate::support::by_key::ByKey;
use crate::support::folding::{is_default_ignorable, spelling};
use crate::support::limits::{DESKS, PLAN_SIDE};

use unicode_normalization::UnicodeNormalization;

const DESK_SIGNS: [char; 7] = ['o', '○', '〇', '◯', '□', '■', '●'];
const GAP_SIGNS: [char; 4] = ['.', '・', '·', '。'];

impl Plan {
    pub fn read(text: &str) -> Result<Self> {
        let rows = match picture_of_size(text)? {
            Some(rows) => rows,
            None => tidied(text)?,
        };
        let (mut desks, mut aisles_ahead) = (Vec::new(), 0);
        for (line, text) in rows.iter().enumerate() {
            aisles_ahead += usize::from(text.is_empty());
            add_desks(&mut desks, text, line.saturating_sub(aisles_ahead), aisles_ahead);
        }
        check(&desks)?;
        let label = |desk: &Desk| address((desk.row as u64, desk.column as u64));
        let plan = Plan {
            labels: Labels::new(Field::draw("seats"), desks.iter().map(label))?.into(),
            across: width_of(&rows[0]),
            deep: rows.len() - aisles_ahead,
            has_tables: desks.iter().any(|desk| desk.table.is_some()),
            rows: Labels::new(Field::draw("seats"), rows)?.into(),
            has_arms: true,
            evens_out_tables: true,
            desks,
        };
        let is_on_an_arm = |desk: usize| {
            plan.beside(desk).any(|next| plan.desks[next].row != plan.desks[desk].row)
        };
        Ok(Plan { has_arms: (0..plan.desks.len()).any(is_on_an_arm), ..plan })
    }
}

fn width_of(row: &str) -> usize {
    row.chars().filter(|&sign| sign != ' ').count()
}

fn too_large() -> Error {
    LimitError::PlanTooLarge { desks: DESKS, side: PLAN_SIDE }.into()
}

fn picture_of_size(text: &str) -> Result<Option<Vec<String>>> {
    if text.len() > 1000 || text.trim().contains('\n') {
        return Ok(None);
    }
    let text = spelling(text);
    let Some((across, deep)) = text.split_once(['x', '×', '*']) else { return Ok(None) };
    let numbers = across.split('+').chain([deep]).map(|number| number.parse::<u32>().ok());
    let Some(mut runs) = numbers.collect::<Option<Vec<_>>>() else { return Ok(None) };
    if runs.contains(&0) {
        return Err(DrawError::EmptyPlan.into());
    }
    let deep = runs.pop().unwrap_or(0);
    if runs.iter().map(|&run| u64::from(run)).sum::<u64>().max(deep.into()) > PLAN_SIDE as u64 {
        return Err(too_large());
    }
    let runs: Vec<String> = runs.iter().map(|&run| "o".repeat(run as usize)).collect();
    Ok(Some(vec![runs.join(" "); deep as usize]))
}

/// With one sign for each thing, and no aisle twice or at an edge.
fn tidied(text: &str) -> Result<Vec<String>> {
    let (mut rows, has_table_o) = (Vec::<String>::new(), text.contains('N'));
    for (line, typed) in (1..).zip(text.lines()) {
        if typed.len() > 40 * PLAN_SIDE || rows.len() > 2 * PLAN_SIDE {
            return Err(too_large());
        }
        let visible = typed.chars().filter(|&c| !is_default_ignorable(c));
        let signs: String =
            visible.map(|c| sign_for(c, has_table_o, line)).collect::<Result<_>>()?;
        let row = signs.split_whitespace().collect::<Vec<_>>().join(" ");
        let (count, first) = (width_of(&row), width_of(rows.first().unwrap_or(&row)));
        if count > 0 && count != first {
            return Err(DrawError::RaggedPlan { line, count, first }.into());
        }
        if count > 0 || rows.last().is_some_and(|last| !last.is_empty()) {
            rows.push(row);
        }
    }
    rows.pop_if(|last| last.is_empty());
    let deep = rows.iter().filter(|row| !row.is_empty()).count();
    if rows.iter().map(|row| width_of(row)).fold(deep, usize::max) > PLAN_SIDE {
        return Err(too_large());
    }
    Ok(rows)
}

/// `O` is a desk, unless the tables go through the alphabet as far as that.
fn sign_for(typed: char, has_table_o: bool, line: usize) -> Result<char> {
    let plain: Vec<char> = [typed].into_iter().nfkc().collect();
    match if let [only] = plain[..] { only } else { typed } {
        c if DESK_SIGNS.contains(&c) || c == 'O' && !has_table_o => Ok('o'),
        c if GAP_SIGNS.contains(&c) => Ok('.'),
        c if c.is_alphanumeric() || c.is_whitespace() => Ok(c),
        _ => Err(DrawError::NotInAPlan { line, found: Quoted::new(&typed.to_string()) }.into()),
    }
}

fn add_desks(desks: &mut Vec<Desk>, text: &str, row: usize, aisles_ahead: usize) {
    let (mut aisles_to_left, mut run) = (0, desks.len());
    for (at, sign) in text.chars().enumerate() {
        if sign == ' ' || sign == '.' {
            aisles_to_left += usize::from(sign == ' ');
            run = desks.len();
        } else {
            let (column, table) = (at - aisles_to_left, Some(sign).filter(|&sign| sign != 'o'));
            desks.push(Desk { row, column, aisles_ahead, aisles_to_left, table, run });
        }
    }
}

/// A word such as `Front` would give tables of one desk, and `x` is likely meant for no desk.
fn check(desks: &[Desk]) -> Result<()> {
    match desks.len() {
        0 => return Err(DrawError::EmptyPlan.into()),
        count if count > DESKS => return Err(too_large()),
        _ => {}
    }
    let signs: Vec<char> = desks.iter().filter_map(|desk| desk.table).collect();
    let tables = ByKey::new(&signs)?.members;
    let is_doubtful =
        |table: &&Vec<usize>| table.len() == 1 || tables.len() == 1 && "xX0".contains(signs[0]);
    match tables.iter().find(is_doubtful) {
        Some(table) => {
            Err(DrawError::DoubtfulTable { sign: Quoted::new(&signs[table[0]].to_string()) }.into())
        }
        None => Ok(()),
    }
}
