//! Teams as people type them: how many, or their names, or their sizes.

use std::collections::HashSet;

use super::counted::{Counted, Form, counts_of};
use super::counts::whole_number;
use super::doubt::{Answer, Doubts};
use super::typed::{Line, are_all_quoted, check_no_semicolons, parts, prize_in};
use crate::board::labels::Labels;
use crate::draw::terms::Teams;
use crate::error::{DrawError, Field, Int, Quoted, Result};

/// A longer one comes before its own end.
const WORDS_FOR_TEAM: &str =
    "개 팀|개 조|모둠|teams|team|groups|group|チーム|グループ|班|팀|조|그룹|组|队";
/// From two.
const NUMBERS: [&str; 9] = [
    "two 二 두 两",
    "three 三 세",
    "four 四 네",
    "five 五 다섯",
    "six 六 여섯",
    "seven 七 일곱",
    "eight 八 여덟",
    "nine 九 아홉",
    "ten 十 열",
];

/// A name, and a size if it has one.
type Team = (String, Option<Int>);

/// `3`, `3 teams` and `3チーム` are a count, `Red, Blue` two names, and `Big*4, Small*2` has sizes.
pub fn typed_teams(text: &str, answer: Option<Answer>) -> Result<Teams> {
    if let Some(count) = count_of_teams(text) {
        return Ok(Teams::Count(count));
    }
    let (lines, mut doubts) = (lines_of(text)?, Doubts::default());
    let as_typed = named(&lines, true, &mut doubts)?;
    if answer == Some(Answer::AsTyped) {
        return checked(as_typed);
    }
    let tidy = match of_bare_sizes(&lines, &mut doubts) {
        Some(sized) => sized,
        None => named(&lines, false, &mut doubts)?,
    };
    if answer.is_none() && !doubts.is_empty() {
        return Err(doubts.question(
            "teams",
            &mut as_typed.iter().map(shown),
            &mut tidy.iter().map(shown),
        ));
    }
    checked(tidy)
}

fn shown((name, size): &Team) -> (&str, usize) {
    (name, size.unwrap_or(1) as usize)
}

fn count_of_teams(text: &str) -> Option<Int> {
    let lower = text.chars().take(60).flat_map(char::to_lowercase).collect::<String>();
    let number = WORDS_FOR_TEAM.split('|').find_map(|word| lower.trim().strip_suffix(word));
    let number = number.unwrap_or(&lower).trim();
    let in_words =
        || (2..).zip(NUMBERS).find(|(_, words)| words.split(' ').any(|word| word == number));
    number.parse().ok().or_else(|| whole_number(number)).or_else(|| Some(in_words()?.0))
}

fn lines_of(text: &str) -> Result<Vec<Line<'_>>> {
    let mut names = parts("names", text, |_, _| false)?;
    check_no_semicolons(names.iter().copied())?;
    // `Red Team` is one name, but these scripts need no space inside one.
    if let [only] = names[..]
        && only.chars().all(|c| c.is_whitespace() || c >= '\u{2e80}')
    {
        names = only.split_whitespace().collect();
    }
    Ok(names.into_iter().map(|name| Line { number: 1, text: name.into() }).collect())
}

/// Sizes that are in doubt are names, unless every team has one.
fn named(lines: &[Line], is_as_typed: bool, doubts: &mut Doubts) -> Result<Vec<Team>> {
    let mut own_doubts = Doubts::default();
    let mut sizes = counts_of(lines, is_as_typed, &mut own_doubts)?;
    if sizes.iter().all(Option::is_some) {
        *doubts = own_doubts;
    } else if let Some(last_words) = sizes_in_last_words(lines).filter(|_| !is_as_typed) {
        for (line, size) in lines.iter().zip(&last_words) {
            doubts.becomes_counted(
                line.number,
                &line.text,
                &mut [(size.name, size.count as usize)].into_iter(),
            );
        }
        sizes = last_words.into_iter().map(Some).collect();
    } else {
        sizes.iter_mut().for_each(|size| *size = size.filter(|size| size.form != Form::Doubtful));
    }
    let all_quoted = are_all_quoted(lines.iter().map(|line| &*line.text));
    let team = |(line, size): (&Line, Option<Counted>)| {
        let name = prize_in(size.map_or(&line.text, |size| size.name), all_quoted);
        (name.into_owned(), size.map(|size| size.count))
    };
    Ok(lines.iter().zip(sizes).map(team).filter(|(name, _)| !name.is_empty()).collect())
}

/// Those of `Van 6, Car 4`. In `Room 1, Room 2` the numbers tell the teams apart.
fn sizes_in_last_words<'a>(lines: &'a [Line]) -> Option<Vec<Counted<'a>>> {
    let size = |line: &'a Line| {
        let (name, count) = line.text.rsplit_once([' ', ':', '：', '='])?;
        let name = name.trim_end_matches([' ', ':', '=']);
        Some(Counted { name, count: size_in(count)?, form: Form::Doubtful })
    };
    let sizes: Vec<Counted> = lines.iter().map(size).collect::<Option<_>>()?;
    let names: HashSet<&str> = sizes.iter().map(|size| size.name).collect();
    (sizes.len() > 1 && names.len() == sizes.len()).then_some(sizes)
}

/// `6,4` may be sizes or names. `1,2,3` are names, and `4,4,2` cannot be.
fn of_bare_sizes(lines: &[Line], doubts: &mut Doubts) -> Option<Vec<Team>> {
    let sizes: Vec<Int> = lines.iter().map(|line| size_in(&line.text)).collect::<Option<_>>()?;
    if sizes.len() < 2 || sizes.iter().copied().eq(1..=sizes.len() as Int) {
        return None;
    }
    let teams: Vec<Team> =
        (1..).zip(&sizes).map(|(number, &size)| (format!("Team {number}"), Some(size))).collect();
    if sizes.iter().collect::<HashSet<_>>().len() == sizes.len() {
        for (line, team) in lines.iter().zip(&teams) {
            doubts.becomes_counted(line.number, &line.text, &mut [shown(team)].into_iter());
        }
    }
    Some(teams)
}

/// `04` is no size, and one in the hundreds is more likely the number of a room.
fn size_in(text: &str) -> Option<Int> {
    whole_number(text).filter(|size| (1..100).contains(size) && !text.starts_with('0'))
}

fn checked(teams: Vec<Team>) -> Result<Teams> {
    if teams.iter().all(|(_, size)| size.is_none()) {
        let names = teams.iter().map(|(name, _)| name);
        return Ok(Teams::Names(Labels::new(Field::draw("teams"), names)?.into()));
    }
    let sized = |(name, size): Team| match size {
        Some(size) => Ok((name, size.min(i64::MAX.into()) as i64)),
        None => Err(DrawError::TeamWithoutSize { name: Quoted::new(&name) }.into()),
    };
    teams.into_iter().map(sized).collect::<Result<_>>().map(Teams::Sized)
}
