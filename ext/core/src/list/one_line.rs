//! Several entries on one line: between commas, as mentions, after their numbers, or in a sentence.

use super::account::Account;
use super::counts::is_thousands_comma;
use super::doubt::Certainty;
use super::headings::{KnownWord, is_heading};
use super::marks::{Marker, marker_of};
use super::recipients::recipients;
use super::roster::Content;
use super::separators::{COMMAS, between_quotes};
use super::typed::parts;
use crate::error::Result;

const AND: [&str; 7] = [" and ", " & ", " 그리고 ", " 및 ", "와 ", "과 ", "랑 "];
/// Japanese and Chinese have no space round theirs, and names have the same letters.
const JOINED_AND: [char; 3] = ['と', '和', '及'];

/// The parts between its commas and tabs.
pub fn split_as_typed(line: &str, content: Content) -> Result<Vec<&str>> {
    match content {
        Content::Names => parts("names", line, |_, _| false),
        Content::Prizes => parts("prizes", line, is_thousands_comma),
    }
}

/// The entries of a list that has only this line, which has that `number`. They keep any markers.
pub fn split<'a>(
    number: u64,
    mut line: &'a str,
    content: Content,
    account: &mut Account,
) -> Result<Vec<&'a str>> {
    if content == Content::Names && recipients(line).is_some() {
        return Ok(vec![line]);
    }
    if let Some((label, list)) = line.split_once([':', '：'])
        && !list.trim().is_empty()
        && is_heading(label)
        && KnownWord::of(label).is_some_and(|word| word.heads(content))
    {
        account.leave_out(number, label, Certainty::Certain);
        line = list.trim();
    }
    let parts = Vec::from_iter(split_as_typed(line, content)?.into_iter().flat_map(at_each_number));
    if content == Content::Prizes {
        return Ok(parts);
    }
    let parts = Vec::from_iter(parts.into_iter().flat_map(at_each_mention));
    // `Captain: Ann, Keeper: Bo` has no title, and only a sentence has an `and` at its end.
    let has_titles = parts.len() == 1 || !parts.iter().all(|part| after_title(part).is_some());
    let is_sentence = parts.last().is_some_and(|&last| at_each_and(last) != [last]);
    let mut names = Vec::new();
    for part in parts {
        let untitled = after_title(part).filter(|_| has_titles).unwrap_or(part);
        let tidy = if is_sentence { at_each_and(untitled) } else { vec![untitled] };
        if tidy != [part] {
            account.doubts.becomes(number, part, &tidy);
        }
        names.extend(tidy);
    }
    Ok(names)
}

/// `Ann` of `Lunch: Ann` or `Who is in? Ann`. `10:30` and `Re:Zero` have no title.
pub fn after_title(part: &str) -> Option<&str> {
    let (title, rest) = [": ", "? ", "：", "？"].iter().find_map(|end| part.split_once(end))?;
    let is_title = title.contains(char::is_alphabetic) && between_quotes(part).is_none();
    Some(rest.trim()).filter(|rest| is_title && !rest.is_empty())
}

/// `1. Ann 2. Bo`, whose numbers rise.
fn at_each_number(part: &str) -> Vec<&str> {
    let Some((mut last @ Marker::Number(_), _)) = marker_of(part) else { return vec![part] };
    let is_next = |&start: &usize| match marker_of(&part[start..]) {
        Some((marker, entry)) if marker.follows(last) && !entry.is_empty() => {
            last = marker;
            true
        }
        _ => false,
    };
    cut_at(part, starts_of_words(part).filter(is_next))
}

/// `@Ann Lee @bo`
fn at_each_mention(part: &str) -> Vec<&str> {
    match part.starts_with('@') {
        true => cut_at(part, starts_of_words(part).filter(|&start| part[start..].starts_with('@'))),
        false => vec![part],
    }
}

/// Of all but the first.
fn starts_of_words(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(char::is_whitespace).map(|(at, space)| at + space.len())
}

fn cut_at(text: &str, starts: impl Iterator<Item = usize>) -> Vec<&str> {
    let mut from = 0;
    let piece = |end| text[std::mem::replace(&mut from, end)..end].trim().trim_end_matches(COMMAS);
    starts.chain([text.len()]).map(piece).collect()
}

/// The people that `Ann and Bo`, `and Cy` or `池田と上野` would be, if it is no name.
pub fn at_each_and(part: &str) -> Vec<&str> {
    // Past this, a part is refused for its length in either reading.
    const LONGEST: usize = 2000;
    if between_quotes(part).is_some() || part.len() > LONGEST {
        return vec![part];
    }
    let mut rest =
        AND.iter().find_map(|and| part.strip_prefix(and.strip_prefix(' ')?)).unwrap_or(part);
    let mut names = Vec::new();
    while let Some((one, others)) = at_spaced_and(rest).or_else(|| at_joined_and(rest)) {
        names.push(one);
        rest = others;
    }
    names.push(rest);
    names
}

/// A Korean name has two or three letters before its particle, and another name follows.
fn at_spaced_and(text: &str) -> Option<(&str, &str)> {
    let has_two_names = |and: &str, (one, other): &(&str, &str)| {
        and.starts_with(' ')
            || [one, other].iter().all(|name| (2..=3).contains(&name.chars().count()))
    };
    AND.iter().find_map(|and| text.split_once(and).filter(|halves| has_two_names(and, halves)))
}

/// `池田と上野` and `李明和张伟` may be two. `さとうみな` and `山田和子` are not.
fn at_joined_and(text: &str) -> Option<(&str, &str)> {
    let is_a_name = |half: &str| {
        let mut letters = half.split(JOINED_AND[0]).next().unwrap_or_default().chars();
        letters.clone().count() > 1
            && letters.all(|c| c.is_alphabetic() && !('ぁ'..='ゟ').contains(&c))
    };
    let mut halves =
        text.match_indices(JOINED_AND).map(|(at, and)| (&text[..at], &text[at + and.len()..]));
    halves.find(|&(one, others)| is_a_name(one) && is_a_name(others))
}
