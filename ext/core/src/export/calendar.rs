//! The dated rounds of a series as iCalendar (RFC 5545): an all-day event for each result.

use std::collections::HashMap;

use chrono::{DateTime, Datelike, Timelike};

use crate::draw::chance::digest::LineDigest;
use crate::draw::finished::Draw;
use crate::draw::history::{HeldRound, History};
use crate::draw::terms::people::Spellings;
use crate::draw::venue::stakes::StakesKind;
use crate::error::{DrawError, Quoted, Result};
use crate::support::language::Language;
use crate::support::writer::LimitedWriter;

const LINE_OCTETS: usize = 75;
const DIGITS_OF_A_UID: usize = 32;

pub struct CalendarOptions {
    /// The name of the one whose events are kept.
    pub person: Option<String>,
    pub language: Language,
    /// Show even a private draw.
    pub disclose: bool,
    /// The present time, in seconds since 1970.
    pub now: i64,
}

struct Calendar<'a> {
    draw: &'a Draw,
    history: History,
    person: Option<usize>,
    language: Language,
    /// Those of the series, or for a draw that has none its title.
    id: &'a str,
    edition: u64,
    stamp: String,
}

pub fn calendar(draw: &Draw, options: &CalendarOptions) -> Result<Vec<u8>> {
    draw.check_may_show(options.disclose)?;
    let history = draw.history()?;
    let person = options
        .person
        .as_deref()
        .map(|name| Spellings::new(&history.names)?.find("for", &name.into()));
    let schedule = draw.series.as_ref().map(|series| &series.schedule);
    let now = DateTime::from_timestamp(options.now, 0).unwrap_or_default().naive_utc();
    let calendar = Calendar {
        draw,
        person: person.transpose()?,
        history,
        language: options.language,
        id: schedule.and_then(|own| own.id.as_deref()).or(draw.spec().title()).unwrap_or_default(),
        edition: u64::from(schedule.map_or(0, |own| own.edition)) + draw.changes().len() as u64,
        stamp: format!(
            "{:04}{:02}{:02}T{:02}{:02}{:02}Z",
            now.year(),
            now.month(),
            now.day(),
            now.hour(),
            now.minute(),
            now.second()
        ),
    };
    let mut bytes = Vec::new();
    calendar.write(&mut LimitedWriter::extending(&mut bytes))?;
    Ok(bytes)
}

impl Calendar<'_> {
    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let History { people, rounds, .. } = &self.history;
        if rounds.iter().all(|round| round.date.is_none()) {
            return Err(DrawError::CalendarWithoutDates.into());
        }
        out.append("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//amidakuji//Rota//EN\r\n")?;
        let whose = self.person.map(|person| &*people[person]);
        let name = Vec::from_iter(self.draw.spec().title().into_iter().chain(whose)).join(" · ");
        if !name.is_empty() {
            write_text(out, "X-WR-CALNAME", &name)?;
        }
        let before_events = out.written();
        rounds.iter().try_for_each(|round| self.write_events(out, round))?;
        // A calendar must have something in it.
        if out.written() == before_events {
            return Err(
                DrawError::EmptyCalendar { name: Quoted::new(whose.unwrap_or_default()) }.into()
            );
        }
        out.append("END:VCALENDAR\r\n")
    }

    fn write_events(&self, out: &mut LimitedWriter, round: &HeldRound) -> Result<()> {
        let Some([day, next_day]) = round.date.map(|date| date.as_span()) else { return Ok(()) };
        let (outcome, mut places) = (self.draw.outcome(), HashMap::new());
        for (person, result) in round.all_results() {
            let (name, shown) =
                (&self.history.people[person], outcome.prize_in(self.language, result));
            let place = places.entry(result).and_modify(|place| *place += 1).or_insert(1);
            // An event is what stays when the rota is held again: a place of a duty, or else a person's turn.
            let (subject, summary) = match outcome.kind {
                StakesKind::Prizes => (format!("{place} {result}"), format!("{shown}: {name}")),
                _ => (name.clone(), format!("{name} → {shown}")),
            };
            if self.person.is_some_and(|wanted| wanted != person) {
                continue;
            }
            let uid = LineDigest::new("amidakuji event 1").lines([self.id, &day, &subject]).hex();
            write!(out, "BEGIN:VEVENT\r\nUID:{}@amidakuji\r\n", &uid[..DIGITS_OF_A_UID])?;
            write!(out, "DTSTAMP:{}\r\nSEQUENCE:{}\r\n", self.stamp, self.edition)?;
            write!(out, "DTSTART;VALUE=DATE:{day}\r\nDTEND;VALUE=DATE:{next_day}\r\n")?;
            write_text(out, "SUMMARY", &summary)?;
            if let Some(title) = self.draw.spec().title() {
                write_text(out, "DESCRIPTION", title)?;
            }
            out.append("TRANSP:TRANSPARENT\r\nEND:VEVENT\r\n")?;
        }
        Ok(())
    }
}

/// Escaped, and folded between characters. No label has a line break.
fn write_text(out: &mut LimitedWriter, property: &str, text: &str) -> Result<()> {
    write!(out, "{property}:")?;
    let mut octets = property.len() + 1;
    for c in text.chars() {
        let escape = if matches!(c, '\\' | ';' | ',') { "\\" } else { "" };
        if octets + escape.len() + c.len_utf8() > LINE_OCTETS {
            out.append("\r\n ")?;
            octets = 1;
        }
        write!(out, "{escape}{c}")?;
        octets += escape.len() + c.len_utf8();
    }
    out.append("\r\n")
}
