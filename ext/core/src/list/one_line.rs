//! Several entries in one line of a message: a sentence, mentions, or the recipients of a mail.

use super::counts::is_thousands_comma;
use super::headings::is_heading;
use super::marks::after_marker;
use super::roster::Content;
use super::separators::{COMMAS, between_quotes};
use super::typed::parts;
use crate::error::{Quoted, Result, TableError};

const AND: [&str; 7] = [" and ", " & ", " 그리고 ", " 및 ", "와 ", "과 ", "랑 "];
/// Japanese and Chinese have no space round theirs, and names have the same letters.
const JOINED_AND: [char; 3] = ['と', '和', '及'];

/// The entries of a list that has only this line.
pub fn split(line: &str, content: Content) -> Result<Vec<&str>> {
    let line = match line.split_once([':', '：']) {
        Some((label, list)) if is_heading(label) && !list.trim().is_empty() => list.trim(),
        _ => line,
    };
    if let Some(numbered) = numbered(line) {
        return Ok(numbered);
    }
    if content == Content::Prizes {
        return parts("prizes", line, is_thousands_comma);
    }
    if recipients(line).is_some() {
        return Ok(vec![line]);
    }
    let mut names = Vec::new();
    for part in parts("names", line, |_, _| false)? {
        let is_mention =
            |&at: &usize| part.starts_with('@') && part[..at].ends_with(char::is_whitespace);
        let starts = part.match_indices('@').map(|(at, _)| at).filter(is_mention);
        names.extend(cut_at(part, starts));
    }
    with_last_two_apart(names)
}

/// `1. Ann 2. Bo`, whose numbers count up.
fn numbered(line: &str) -> Option<Vec<&str>> {
    let mark = [".", ")"].into_iter().find(|mark| line.starts_with(&format!("1{mark}")))?;
    let (mut starts, mut from) = (Vec::new(), 0);
    while let Some(offset) = line[from..].find(&format!(" {}{mark}", starts.len() + 2)) {
        from += offset + 1;
        starts.push(from);
    }
    let entries = cut_at(line, starts.into_iter());
    (entries.len() > 1 && entries.iter().all(|entry| after_marker(entry).is_some()))
        .then_some(entries)
}

fn cut_at(text: &str, starts: impl Iterator<Item = usize>) -> Vec<&str> {
    let mut from = 0;
    let piece = |end| text[std::mem::replace(&mut from, end)..end].trim().trim_end_matches(COMMAS);
    starts.chain([text.len()]).map(piece).collect()
}

/// `Ann, Bo and Cy` is three. In `Ann and Bo, Cy and Di`, each part could be a couple.
fn with_last_two_apart(mut names: Vec<&str>) -> Result<Vec<&str>> {
    let Some(&last) = names.last().filter(|last| between_quotes(last).is_none()) else {
        return Ok(names);
    };
    let unclear = || Err(TableError::UnclearAnd { text: Quoted::new(last) }.into());
    let others = &names[..names.len() - 1];
    if let Some(name) = AND.iter().find_map(|and| last.strip_prefix(and.strip_prefix(' ')?)) {
        names.pop();
        names.push(name);
    } else if let Some((one, other)) = at_and(last) {
        if others.iter().any(|name| between_quotes(name).is_none() && at_and(name).is_some()) {
            return unclear();
        }
        names.pop();
        names.extend([one, other]);
        return with_last_two_apart(names);
    } else if !others.is_empty() && may_be_two(last) {
        return unclear();
    }
    Ok(names)
}

/// A Korean name has two letters or more before its particle, and another name follows.
fn at_and(text: &str) -> Option<(&str, &str)> {
    let has_two_names = |and: &str, (one, other): &(&str, &str)| {
        and.starts_with(' ')
            || [one, other].iter().all(|name| (2..=3).contains(&name.chars().count()))
    };
    AND.iter().find_map(|and| text.split_once(and).filter(|halves| has_two_names(and, halves)))
}

/// `池田と上野` and `李明和张伟` may be. `さとうみな` and `山田和子` are not.
fn may_be_two(text: &str) -> bool {
    let is_a_name = |half: &str| {
        half.chars().count() > 1
            && half.chars().all(|c| c.is_alphabetic() && !('ぁ'..='ゟ').contains(&c))
    };
    text.match_indices(JOINED_AND)
        .any(|(at, and)| is_a_name(&text[..at]) && is_a_name(&text[at + and.len()..]))
}

/// The people of `Lee, Ann <a@example.org>; Ray, Bo <b@example.org>`, or nothing for any other text.
pub fn recipients(line: &str) -> Option<Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || c == ';' || COMMAS.contains(&c);
    let line = ["To:", "Cc:"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line);
    let has_address = |part: &str| {
        part.split_once('<')
            .is_some_and(|(_, address)| address.contains('@') && address.ends_with('>'))
    };
    if !line.split_inclusive('>').next().is_some_and(has_address) {
        return None;
    }
    let mut people = Vec::new();
    for part in line.split_inclusive('>') {
        let (mut before, address) =
            part.split_once('<').filter(|_| has_address(part)).unwrap_or((part, ""));
        // An address may stand with no name.
        while let Some(bare) = before
            .trim_start_matches(is_gap)
            .split(is_gap)
            .next()
            .filter(|word| word.contains('@') && !word.contains('"'))
        {
            people.push(bare);
            before = &before.trim_start_matches(is_gap)[bare.len()..];
        }
        let name = before.trim_matches(is_gap).trim_matches(['"', '\'']);
        let name = if name.is_empty() { address.trim_end_matches('>') } else { name };
        // `a@example.org <a@example.org>` is one.
        let is_same_address = name.contains('@') && people.last() == Some(&name);
        if !name.is_empty() && !is_same_address {
            people.push(name);
        }
    }
    Some(people)
}
