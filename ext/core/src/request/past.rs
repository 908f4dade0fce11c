//! The results of earlier draws, which may have been corrected by hand.

use std::collections::HashSet;
use std::sync::Arc;

use super::{File, Request};
use crate::draw::finished::Draw;
use crate::draw::spec::Spec;
use crate::draw::terms::Terms;
use crate::error::{ErrorKind, FileError, Notice, Quoted, Result, Summary, TableError};
use crate::file::fence::unfence;
use crate::file::json::read_json;
use crate::list::roster::{Roster, RosterOptions};
use crate::record::draw::{read_record, read_results};
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;
use crate::support::memory::{try_collect, try_push};

/// An earlier draw, as a request is given it.
pub enum Past {
    File(File),
    Held(Arc<Draw>),
}

impl Past {
    /// A record is held again, so its rounds are those that were really drawn.
    fn draw(&self) -> Result<Arc<Draw>> {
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

    fn results(&self) -> Result<Vec<[String; 2]>> {
        match self {
            Past::Held(draw) => {
                try_collect(draw.results().map(|(name, prize)| [name.into(), prize.into()]))
            }
            Past::File(file) => file.read_text(past_results),
        }
    }
}

/// Each name and its prize, from a draw's JSON or CSV.
pub fn past_results(text: &str) -> Result<Vec<[String; 2]>> {
    let text = unfence(text)?;
    if text.trim_start().starts_with('{') || text.trim_start().starts_with("//") {
        let record = read_json(&text)?;
        return try_collect(
            read_results(&record)?.iter().map(|one| [one.name.into(), one.prize.into()]),
        );
    }
    let headed = RosterOptions {
        columns: vec!["name".into()],
        other_columns: vec!["prize".into()],
        ..RosterOptions::default()
    };
    match Roster::read(&text, &headed).and_then(|table| pairs(&table, "prize")) {
        Err(error) if error.kind() == ErrorKind::Parse => in_two_columns(&text),
        pairs => pairs,
    }
}

/// Without our own headings, any heading is a pair that names nobody, and does no harm.
fn in_two_columns(text: &str) -> Result<Vec<[String; 2]>> {
    let options = RosterOptions {
        columns: vec!["1".into()],
        has_heading: Some(false),
        ..RosterOptions::default()
    };
    let table = Roster::read(text, &options)?;
    if table.column("3").is_ok_and(|cells| cells.iter().any(|cell| !cell.is_empty())) {
        return Err(TableError::TooManyPastColumns.into());
    }
    pairs(&table, "2")
}

fn pairs(table: &Roster, prizes: &str) -> Result<Vec<[String; 2]>> {
    let both = table.names()?.into_iter().zip(table.column(prizes)?);
    try_collect(both.map(|(name, prize)| [name.into(), prize.into()]))
}

impl Request {
    pub(super) fn add_rounds(&self, options: &mut Terms, summary: &mut Vec<Summary>) -> Result<()> {
        for earlier in &self.files.after {
            options.add_round(&*earlier.draw()?)?;
        }
        let Some(last) = options.after.last() else { return Ok(()) };
        summary.push(Summary::RoundsRead { rounds: options.after.len() });
        let names = not_among(
            options.names.iter(),
            options.after.iter().flat_map(|round| round.names.iter()),
        )?;
        summary.extend((!names.is_empty()).then_some(Summary::Newcomers { names }));
        let names = not_among(last.names.iter(), options.names.iter())?;
        summary.extend((!names.is_empty()).then_some(Summary::Absent { names }));
        Ok(())
    }

    pub(super) fn spec_avoiding_the_past(
        &self,
        mut options: Terms,
        summary: &mut Vec<Summary>,
    ) -> Result<Spec> {
        if self.files.avoid.is_empty() {
            return with_summary(&options, summary);
        }
        let mut past = Vec::new();
        for earlier in &self.files.avoid {
            past.extend(earlier.results()?);
        }
        let typed = options.avoid.len();
        for pair in &past {
            options.avoid.push(pair.iter().map(|text| text.as_str().into()).collect());
        }
        let spec = with_summary(&options, summary)?;
        summary.push(match (spec.options().avoid.len().saturating_sub(typed), past.len()) {
            (0, given) => Summary::warning(Notice::NothingAvoided { given }),
            (possible, given) => Summary::Avoided { possible, given },
        });
        summary.extend(options.teams.is_some().then(|| Summary::warning(Notice::AvoidWithTeams)));
        let names = not_among(past.iter().map(|[name, _]| name.as_str()), spec.names().iter())?;
        summary
            .extend((!names.is_empty()).then(|| Summary::warning(Notice::NotInThisDraw { names })));
        Ok(spec)
    }
}

fn with_summary(options: &Terms, summary: &mut Vec<Summary>) -> Result<Spec> {
    let spec = Spec::new(options)?;
    let people = spec.names().count();
    summary.extend(
        options.once.then_some(Summary::SitOut { count: people - spec.rules.entrants, people }),
    );
    Ok(spec)
}

/// Each of `wanted`, once, that is not in `list` in any spelling.
fn not_among<'a>(
    wanted: impl Iterator<Item = &'a str>,
    list: impl Iterator<Item = &'a str>,
) -> Result<Vec<Quoted>> {
    let (mut known, mut missing, mut cancel) = (HashSet::new(), Vec::new(), CancelCheck::new());
    let mut is_new = |name: &str| -> Result<bool> {
        cancel.after(16)?;
        known.try_reserve(1)?;
        Ok(known.insert(spelling(name)?))
    };
    list.into_iter().try_for_each(|name| is_new(name).map(drop))?;
    for name in wanted {
        if is_new(name)? {
            try_push(&mut missing, Quoted::new(name))?;
        }
    }
    Ok(missing)
}
