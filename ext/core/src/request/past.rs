//! The results of earlier draws, which may have been corrected by hand.

use super::Request;
use crate::board::labels::Labels;
use crate::draw::options::DrawOptions;
use crate::draw::rules::spellings::Spellings;
use crate::draw::spec::DrawSpec;
use crate::error::{ErrorKind, Field, Notice, Quoted, Result, Summary, TableError};
use crate::file::fence::unfence;
use crate::file::json::read_json;
use crate::list::roster::{Roster, RosterOptions};
use crate::record::draw::read_results;
use crate::support::groups::Groups;
use crate::support::memory::try_collect;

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
    pub(super) fn spec_avoiding_the_past(
        &self,
        mut options: DrawOptions,
        summary: &mut Vec<Summary>,
    ) -> Result<DrawSpec> {
        if self.files.avoid.is_empty() {
            return DrawSpec::new(&options);
        }
        let mut past = Vec::new();
        for file in &self.files.avoid {
            past.extend(past_results(&file.text).map_err(|error| error.in_file(&file.name))?);
        }
        for pair in &past {
            options.avoid.push(Labels::new(Field::draw("avoid"), pair)?);
        }
        let spec = DrawSpec::new(&options)?;
        summary.push(match (spec.options().avoid.len(), past.len()) {
            (0, given) => Summary::warning(Notice::NothingAvoided { given }),
            (possible, given) => Summary::Avoided { possible, given },
        });
        let names = not_among(spec.names(), past.iter().map(|[name, _]| name.as_str()))?;
        summary
            .extend((!names.is_empty()).then(|| Summary::warning(Notice::NotInThisDraw { names })));
        Ok(spec)
    }
}

/// Each of `wanted`, once, that is not in `list` in any spelling.
fn not_among<'a>(list: &'a Labels, wanted: impl Iterator<Item = &'a str>) -> Result<Vec<Quoted>> {
    let (known, wanted) = (Spellings::new(list)?, try_collect(wanted)?);
    let mut missing = Vec::new();
    for equal in Groups::new(&wanted)?.members {
        if known.positions_of(wanted[equal[0]])?.is_empty() {
            missing.push(Quoted::new(wanted[equal[0]]));
        }
    }
    Ok(missing)
}
