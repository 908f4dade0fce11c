//! From the form to a draw.

use amidakuji_core::{
    self as core, Content, Data, File, Files, Flags, HistoryOptions, KeptColumns, Language,
    Message, Outlook, Past, Room, Rounds, Rule, Summary, TableFormat, TableOptions, Terms,
};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::json;

use crate::{Result, draws, file_of, sharing, worded};

/// Text as it is, or a workbook in base64.
#[derive(Deserialize)]
pub struct GivenFile {
    name: String,
    text: Option<String>,
    base64: Option<String>,
    /// For an earlier draw, whose basis may be older than the mark.
    #[serde(default, rename = "isSecret")]
    is_secret: bool,
}

impl GivenFile {
    fn into_file(self) -> File {
        let decoded =
            || BASE64_STANDARD.decode(self.base64.unwrap_or_default()).unwrap_or_default();
        File { name: self.name, bytes: self.text.map_or_else(decoded, String::into_bytes) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Form {
    request: Flags,
    names_file: Option<GivenFile>,
    prizes_file: Option<GivenFile>,
    /// These two hold the bases of earlier draws.
    after: Vec<GivenFile>,
    avoid: Vec<GivenFile>,
    /// For a preview: whether it is of the prizes.
    of_prizes: bool,
    /// The seed of a draw, or the secret of a sealed one or a room.
    seed: String,
    /// For a room.
    lines: u32,
}

impl Form {
    fn take_request(&mut self) -> Result<Flags> {
        let files = Files {
            names: self.names_file.take().map(GivenFile::into_file),
            prizes: self.prizes_file.take().map(GivenFile::into_file),
            duties: None,
            absent: None,
            seats: None,
            avoid: held(&self.avoid)?,
            after: held(&self.after)?,
        };
        Ok(Flags { files, ..std::mem::take(&mut self.request) })
    }

    fn take_rounds(&mut self) -> Result<Rounds> {
        Ok(self.take_request()?.previewed_rounds()?)
    }
}

fn held(bases: &[GivenFile]) -> Result<Vec<Past>> {
    let past = |given: &GivenFile| {
        let draw = draws::draw_of(given.text.as_deref().unwrap_or_default())?;
        Ok(Past::Held(if given.is_secret { draw.as_private().into() } else { draw }))
    };
    bases.iter().map(past).collect()
}

pub fn is_workbook(file: GivenFile) -> Result {
    Ok(core::is_workbook(&file.into_file().bytes).into())
}

pub fn preview(mut form: Form, language: Language) -> Result {
    let preview = form.take_request()?.preview(if form.of_prizes {
        Content::Prizes
    } else {
        Content::Names
    })?;
    let notices = preview.notices.iter().map(|(notice, rows)| {
        let data = notice.to_data();
        json!({ "code": data.get("code").and_then(|code| code.as_text()), "text": worded(data.clone(), language), "rows": rows })
    });
    Ok(json!({
        "entries": preview.entries,
        "counts": preview.counts,
        "notices": notices.collect::<Vec<_>>(),
        "dependsOnReading": preview.depends_on_reading,
        "outline": preview.outline,
        "mayBeTable": preview.doubt.as_ref().is_some_and(|doubt| doubt.to_data().get("may_be_table") == Some(&Data::Boolean(true))),
        "doubt": preview.doubt.map(|error| worded(error.to_data(), language)),
        "refusal": preview.refusal.map(|error| worded(error.to_data(), language)),
    }))
}

pub fn doubt(mut form: Form, language: Language) -> Result {
    Ok(form.take_request()?.doubt()?.map(|error| worded(error.to_data(), language)).into())
}

pub fn outlook(mut form: Form, language: Language) -> Result {
    let Outlook { awards, lines, kept, has_unequal_teams } = form.take_request()?.outlook();
    let lines = lines.into_iter().map(|line| match line {
        Summary::Warning { notice } => {
            json!({ "text": worded(notice, language), "isWarning": true })
        }
        line @ Summary::NewSeries { .. } => {
            json!({ "text": worded(line.to_data(), language), "beginsAnew": true })
        }
        line => json!({ "text": worded(line.to_data(), language), "isWarning": false }),
    });
    Ok(
        json!({ "lines": lines.collect::<Vec<_>>(), "awards": awards, "kept": kept, "hasUnequalTeams": has_unequal_teams }),
    )
}

pub fn draw(mut form: Form) -> Result {
    draws::hold(form.take_rounds()?.hold(&form.seed)?)
}

pub fn seal(mut form: Form) -> Result {
    draws::sealed_file(&core::seal(form.take_rounds()?.only()?, &form.seed)?)
}

/// A basis, a format, the columns to keep, a form with the table that has them, and whose rows to give.
#[derive(Deserialize)]
pub struct WantedTable(String, String, Vec<String>, Form, Rows);

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Rows {
    Everyone,
    /// With a chart in the teacher's view.
    Turned,
    /// Those of every round.
    Winners,
}

/// The results as a file in base64.
pub fn table(
    WantedTable(basis, format, columns, mut form, rows): WantedTable,
    language: Language,
) -> Result {
    let draw = draws::draw_of(&basis)?;
    let format = core::choose("format", &format, &TableFormat::ALL)?;
    let people = if columns.is_empty() { None } else { Some(form.take_request()?.roster()?) };
    let file = if rows == Rows::Winners {
        let options = HistoryOptions { language, ..HistoryOptions::default() };
        core::winners_as_table(&draw, people.as_ref(), &columns, format, options)?
    } else {
        let kept =
            people.as_ref().map(|people| KeptColumns::new(&draw, people, &columns)).transpose()?;
        let viewpoint = sharing::viewpoint(rows == Rows::Turned);
        let options =
            TableOptions { format, by_prize: false, language, kept, disclose: false, viewpoint };
        core::results_as_table(&draw, &options)?
    };
    Ok(BASE64_STANDARD.encode(file).into())
}

/// On one phone, each person adds one rung.
pub fn new_room(mut form: Form) -> Result {
    let room = Room::new(&form.take_request()?.room(form.lines, 1, &form.seed)?)?;
    Ok(file_of(&core::write_room(&room)?)?.into())
}

/// The stakes that each rule fits. The build takes them from here, since a form cannot wait for them.
pub fn rules_that_fit() -> Result {
    let fits = |rule: Rule| {
        let mut stakes = Vec::from_iter(rule.fits().iter().map(|stakes| stakes.key()));
        if stakes.contains(&"prizes") && rule.fits_duties() {
            stakes.push("duties");
        }
        stakes
    };
    Ok(Rule::all(&Terms::default()).map(|(rule, _)| (rule.key(), fits(rule))).collect())
}
