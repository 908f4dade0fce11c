//! How many there are of a prize, or of the places in a team.

use std::collections::HashMap;

use super::counts::{CURRENCIES, is_digit, whole_number};
use super::doubt::Doubts;
use super::separators::TIMES;
use super::typed::Line;
use crate::error::{DrawError, Int, Quoted, Result};
use crate::support::cancel::CancelCheck;

/// In `Poster x2027` or `Calendar (2027)`, a number past this is no count.
const MOST_IN_A_CHAT: Int = 999;

#[derive(Clone, Copy)]
pub struct Counted<'a> {
    pub name: &'a str,
    pub count: Int,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// `win*2` or `当たり×2名`, which count even in a list that is taken as typed.
    Times,
    /// `Mug x2` or `2x Mug`
    Letter,
    /// `Mug (2)` or `Voucher 50×2`, where the number may belong to the name.
    Doubtful,
}

/// The count of each line, if it has one. Numbers that tell entries apart are none, as in `Table (1), Table (2)`.
pub fn counts_of<'a>(
    lines: &'a [Line],
    is_as_typed: bool,
    doubts: &mut Doubts,
) -> Result<Vec<Option<Counted<'a>>>> {
    let (mut counts, mut cancel) = (Vec::new(), CancelCheck::new());
    for line in lines {
        cancel.after(32)?;
        counts.push(counted(&line.text).filter(|one| !is_as_typed || one.form == Form::Times));
    }
    let is_a_guess = |one: &Counted| one.form != Form::Times;
    // For the name of each guess: how it was first typed, and whether it is typed in another way too.
    let mut ways: HashMap<&str, (&str, bool)> = HashMap::new();
    for (line, one) in lines.iter().zip(&counts) {
        if let Some(one) = one.filter(is_a_guess) {
            ways.entry(one.name).or_insert((&line.text, false));
        }
    }
    for (line, one) in lines.iter().zip(&counts) {
        if let Some((first, has_other)) = ways.get_mut(one.map_or(&*line.text, |one| one.name)) {
            *has_other |= *first != line.text;
        }
    }
    for (line, one) in lines.iter().zip(&mut counts) {
        match *one {
            Some(guess) if is_a_guess(&guess) && ways[guess.name].1 => *one = None,
            Some(Counted { count: 0, .. }) => {
                return Err(DrawError::ZeroCount { prize: Quoted::new(&line.text) }.into());
            }
            Some(Counted { name, count, form: Form::Doubtful }) => {
                doubts.becomes_counted(
                    line.number,
                    &line.text,
                    &mut [(name, count as usize)].into_iter(),
                );
            }
            _ => {}
        }
    }
    Ok(counts)
}

/// Whether quotes round `entry` are there to say that it has no count.
pub fn may_have_count(entry: &str) -> bool {
    counted(entry).is_some()
        || entry.rsplit_once(TIMES).is_some_and(|(_, count)| whole_number(count).is_some())
}

pub fn counted(entry: &str) -> Option<Counted<'_>> {
    let of_a_chat = || {
        let one = after_x(entry).or_else(|| before_x(entry)).or_else(|| in_brackets(entry))?;
        (1..=MOST_IN_A_CHAT).contains(&one.count).then_some(one)
    };
    let one = after_times(entry).or_else(of_a_chat)?;
    (!one.name.trim().is_empty()).then_some(Counted { name: one.name.trim(), ..one })
}

/// Between two bare numbers, `×` may give a size. It does in `Photo 8×10`, whose sides are alike.
fn after_times(entry: &str) -> Option<Counted<'_>> {
    const MOST_OBLONG: Int = 3;
    let (before, after) = entry.rsplit_once(TIMES)?;
    let (name, count) = (before.trim_end(), whole_number(after)?);
    let before_digits = name.trim_end_matches(is_digit);
    let before_number = name.trim_end_matches(|c| is_digit(c) || c == '.' || c == ',');
    let may_be_size = entry[before.len()..].starts_with('×')
        && before.ends_with(' ') == after.starts_with(' ')
        && after.ends_with(is_digit)
        && !before_number.ends_with(|c: char| c.is_ascii_alphabetic() || CURRENCIES.contains(&c));
    match whole_number(&name[before_digits.len()..]).filter(|_| may_be_size) {
        // The digits of `5,000×2` end in zeros.
        None | Some(0) => Some(Counted { name, count, form: Form::Times }),
        Some(side) if count.saturating_mul(MOST_OBLONG) > side => None,
        Some(_) => Some(Counted { name, count, form: Form::Doubtful }),
    }
}

/// `Mug x2`, but not `Poster 24 x 36` or `Xbox360`.
fn after_x(entry: &str) -> Option<Counted<'_>> {
    let (name, count) = entry.rsplit_once(['x', 'ｘ'])?;
    let is_set_apart = name.ends_with(|c: char| c == ' ' || !c.is_ascii());
    let count =
        whole_number(count).filter(|_| is_set_apart && !name.trim_end().ends_with(is_digit))?;
    Some(Counted { name, count, form: Form::Letter })
}

/// `2x Pen`, but not `4x4 tour`.
fn before_x(entry: &str) -> Option<Counted<'_>> {
    let (count, name) = entry.split_once(['x', '×'])?;
    let is_set_apart = name.starts_with(' ') && !name.trim_start().starts_with(is_digit);
    Some(Counted { name, count: whole_number(count).filter(|_| is_set_apart)?, form: Form::Letter })
}

fn in_brackets(entry: &str) -> Option<Counted<'_>> {
    let (name, count) = entry.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
    Some(Counted { name, count: whole_number(count)?, form: Form::Doubtful })
}
