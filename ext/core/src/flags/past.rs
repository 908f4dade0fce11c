//! The results of earlier draws, which may have been corrected by hand.

use std::collections::HashSet;
use std::sync::Arc;

use super::{File, Flags};
use crate::draw::finished::Draw;
use crate::draw::terms::Terms;
use crate::draw::terms::people::Person;
use crate::error::{ErrorKind, FileError, Notice, Quoted, Result, Summary, TableError};
use crate::file::fence::unfence;
use crate::file::json::read_json;
use crate::list::doubt::Answer;
use crate::list::roster::{Roster, RosterOptions};
use crate::record::draw::{read_record, read_results};
use crate::record::private::is_marked;
use crate::request::Request;
use crate::request::rounds::Rounds;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;

/// An earlier draw, as a request is given it.
pub enum Past {
    File(File),
    Held(Arc<Draw>),
}

impl Past {
    /// A record is held again, so its rounds are those that were really drawn.
    pub(super) fn draw(&self) -> Result<Arc<Draw>> {
        match self {
            Past::Held(draw) => Ok(Arc::clone(draw)),
            Past::File(file) => file.read_text(|text| match unfence(text)? {
                json if json.trim_start().starts_with(['{', '/']) => {
                    read_record(&read_json(&json)?).map(Arc::new)
                }
                _ => Err(FileError::AfterNeedsRecord.into()),
            }),
        }
    }

    /// Its results, and whether they are private.
    fn results(&self) -> Result<(Vec<[String; 2]>, bool)> {
        match self {
            Past::Held(draw) => {
                let results = draw.results().map(|(name, prize)| [name.into(), prize.into()]);
                Ok((results.collect(), draw.is_private()))
            }
            Past::File(file) => file.read_text(past_results),
        }
    }
}

/// Each name and its prize, from a draw's JSON or CSV, and whether they are private.
pub fn past_results(text: &str) -> Result<(Vec<[String; 2]>, bool)> {
    let text = unfence(text)?;
    if text.trim_start().starts_with('{') || text.trim_start().starts_with("//") {
        let record = read_json(&text)?;
        let results =
            read_results(&record)?.into_iter().map(|one| [one.name.into(), one.prize.into()]);
        return Ok((results.collect(), is_marked(&record)?));
    }
    let headed = RosterOptions {
        columns: vec!["name".into()],
        other_columns: vec!["prize".into()],
        answer: Some(Answer::AsTyped),
        ..RosterOptions::default()
    };
    let results = match Roster::read(&text, &headed).and_then(|table| pairs(&table, "prize")) {
        Err(error) if error.kind() == ErrorKind::Parse => in_two_columns(&text),
        pairs => pairs,
    };
    Ok((results?, false))
}

/// Without our own headings, any heading is a pair that names nobody, and does no harm.
fn in_two_columns(text: &str) -> Result<Vec<[String; 2]>> {
    let options = RosterOptions {
        columns: vec!["1".into()],
        has_heading: Some(false),
        answer: Some(Answer::AsTyped),
        ..RosterOptions::default()
    };
    let table = Roster::read(text, &options)?;
    if table.column("3").is_ok_and(|cells| cells.iter().any(|cell| !cell.is_empty())) {
        return Err(TableError::TooManyPastColumns.into());
    }
    pairs(&table, "2")
}

fn pairs(table: &Roster, prizes: &str) -> Result<Vec<[String; 2]>> {
    let both = table.names().into_iter().zip(table.column(prizes)?);
    Ok(both.map(|(name, prize)| [name.into(), prize.into()]).collect())
}

impl Flags {
    pub(super) fn rounds_avoiding_the_past(
        &self,
        mut request: Request,
        summary: &mut Vec<Summary>,
    ) -> Result<Rounds> {
        let mut past = Vec::new();
        for earlier in &self.files.avoid {
            let (results, is_private) = earlier.results()?;
            past.extend(results);
            request.is_private |= is_private;
        }
        request.avoid = past
            .iter()
            .map(|pair| pair.iter().map(|text| text.as_str().into()).collect())
            .collect();
        let rounds = request.rounds(summary)?;
        let spec = rounds.first();
        let (terms, people) = (spec.terms(), spec.venue.names.count());
        if terms.once && !terms.after.is_empty() {
            summary.push(Summary::SitOut { count: people - spec.venue.entrants, people });
        }
        if !self.files.avoid.is_empty() {
            tell_what_is_avoided(&past, terms, summary)?;
        }
        Ok(rounds)
    }
}

fn tell_what_is_avoided(
    past: &[[String; 2]],
    terms: &Terms,
    summary: &mut Vec<Summary>,
) -> Result<()> {
    let given: HashSet<_> =
        past.iter().map(|pair| pair.each_ref().map(|text| Some(spelling(text)))).collect();
    let is_of_the_past =
        |pair: &&Vec<Person>| given.contains(&[0, 1].map(|side| pair[side].name().map(spelling)));
    summary.push(match (terms.avoid.iter().filter(is_of_the_past).count(), past.len()) {
        (0, given) => Summary::warning(Notice::NothingAvoided { given }),
        (possible, given) => Summary::Avoided { possible, given },
    });
    summary.extend(terms.teams.is_some().then(|| Summary::warning(Notice::AvoidWithTeams)));
    let names = not_among(past.iter().map(|[name, _]| name.as_str()), terms.names.iter())?;
    summary.extend((!names.is_empty()).then(|| Summary::warning(Notice::NotInThisDraw { names })));
    Ok(())
}

/// Each of `wanted`, once, that is not in `list` in any spelling.
fn not_among<'a>(
    wanted: impl Iterator<Item = &'a str>,
    list: impl Iterator<Item = &'a str>,
) -> Result<Vec<Quoted>> {
    let (mut known, mut missing, mut cancel) = (HashSet::new(), Vec::new(), CancelCheck::new());
    let mut is_new = |name: &str| -> Result<bool> {
        cancel.after(16)?;
        Ok(known.insert(spelling(name)))
    };
    list.into_iter().try_for_each(|name| is_new(name).map(drop))?;
    for name in wanted {
        if is_new(name)? {
            missing.push(Quoted::new(name));
        }
    }
    Ok(missing)
}
