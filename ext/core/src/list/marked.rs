//! A list whose entries have bullets or numbers.

use std::collections::HashSet;

use super::account::Account;
use super::doubt::Certainty;
use super::marks::{Marker, marker_of};
use super::roster::Content;
use super::titles::{ends_like_a_title, waiting_list};
use super::typed::Line;
use crate::error::{Quoted, Result, Tidying};
use crate::support::cancel::CancelCheck;

/// A line as it was typed, after its number.
pub type Typed<'a> = (u64, &'a str);

/// It is if most markers follow the one above. Two clubs called `1. FC` do not, and lone dashes may be blanks.
pub fn is_marked(lines: &[Typed], content: Content) -> bool {
    let (mut following, mut others, mut above) = (0, 0, None);
    let (mut entries, mut is_after_title) = (Vec::new(), false);
    for &(_, text) in lines {
        let Some((marker, entry)) = marker_of(text) else {
            is_after_title = true;
            continue;
        };
        match above {
            Some(above) if marker.follows(above) => following += 1,
            Some(_) if !(is_after_title && marker.opens_a_list()) => others += 1,
            _ => {}
        }
        (above, is_after_title) = (Some(marker), false);
        if !entry.is_empty() {
            entries.push((marker, entry));
        }
    }
    // Without their numbers, `1. Preis` and `2. Preis` would be the same prize.
    let numbers_tell_apart = || {
        let mut seen = HashSet::new();
        entries.iter().any(|&(marker, entry)| marker != Marker::Bullet && !seen.insert(entry))
    };
    following > 0
        && following >= others
        && !entries.is_empty()
        && !(content == Content::Prizes && numbers_tell_apart())
}

/// The entries without their markers. A list on a single line has no title.
pub fn entries<'a>(
    lines: &[Typed<'a>],
    may_have_title: bool,
    account: &mut Account,
) -> Result<Vec<Line<'a>>> {
    let (title, list) =
        lines.split_at(lines.iter().take_while(|(_, text)| marker_of(text).is_none()).count());
    let certainty = Certainty::of(may_have_title && is_title_of(title, list));
    title.iter().for_each(|&(number, text)| account.leave_out(number, text, certainty));

    let (mut entries, mut above, mut cancel) = (Vec::new(), None, CancelCheck::new());
    let mostly_repeats = mostly_repeats(list);
    for &(number, text) in list {
        cancel.after(32)?;
        let Some((marker, entry)) = marker_of(text) else {
            if let Some(certainty) = waiting_list(text, true) {
                account.leave_out_the_rest(number, text, certainty);
                break;
            }
            account
                .doubts
                .add(number, Tidying::UnmarkedLeftOut { line: number, text: Quoted::new(text) });
            above = None;
            continue;
        };
        let is_out_of_turn = above.replace(marker).is_some_and(|above| !marker.follows(above));
        if entry.is_empty() {
            account.leave_out(number, text, Certainty::Certain);
            continue;
        }
        if is_out_of_turn || mostly_repeats {
            account.doubts.becomes(number, text, &[entry]);
        }
        entries.push(Line { number, text: entry.into() });
    }
    Ok(entries)
}

/// Many lines above a short list may be entries with no marker, and so may `Ann` above `2. Bo`.
fn is_title_of(title: &[Typed], list: &[Typed]) -> bool {
    let first = list.first().and_then(|(_, text)| marker_of(text));
    let is_short = title.len() == 1 || 2 * title.len() <= list.len();
    title.last().is_some_and(|(_, text)| ends_like_a_title(text))
        || is_short && first.is_some_and(|(marker, _)| marker.opens_a_list())
}

/// As in `1. Mai, 8. Mai, 15. Mai`. A few repeats are namesakes.
fn mostly_repeats(list: &[Typed]) -> bool {
    let numbered = list.iter().take(1000).filter_map(|(_, text)| match marker_of(text)? {
        (Marker::Number(_), entry) if !entry.is_empty() => Some(entry),
        _ => None,
    });
    3 * numbered.clone().collect::<HashSet<_>>().len() < 2 * numbered.count()
}
