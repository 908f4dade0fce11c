//! The methods of `Native::Draw` that show every round.

use std::time::SystemTime;

use amidakuji_core::{
    CalendarOptions, Data, Field, GridPicture, HeldRound, HistoryOptions, HistoryTable,
    TableFormat, calendar, choose,
};
use magnus::{Error, Module, RClass, RHash, Ruby, Value, method};

use super::draw::NativeDraw;
use crate::convert::args::{self, option, optional};
use crate::convert::format::language;
use crate::convert::{output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

#[derive(Clone, Copy)]
enum Form {
    Text,
    Screen,
    Paper,
    File(TableFormat),
}

const FORMS: [(&str, Form); 7] = [
    ("ascii", Form::Text),
    ("unicode", Form::Text),
    ("svg", Form::Screen),
    ("png", Form::Screen),
    ("pdf", Form::Paper),
    ("csv", Form::File(TableFormat::Csv)),
    ("xlsx", Form::File(TableFormat::Xlsx)),
];

pub fn define(class: RClass) -> std::result::Result<(), Error> {
    class.define_method("history", method!(history, 0))?;
    class.define_method("calendar", method!(calendar_of, 1))?;
    class.define_method("dates", method!(dates, 0))?;
    class.define_method("share_gap", method!(share_gap, 0))?;
    class.define_method("render_history", method!(render_history, 1))
}

fn history(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let history = compute(|| draw.history())?;
        let (terms, has_several) = (draw.spec().terms(), history.has_several_each());
        let result = |round, person: usize| match HeldRound::results_of(round, person) {
            None => Data::Null,
            Some(all) if terms.duties.is_some() || has_several => {
                Data::texts(all.iter().map(String::as_str))
            }
            Some(all) => Data::text(all.first().unwrap_or(&terms.blank)),
        };
        let results =
            |person| Data::list(history.rounds.iter().map(|round| Ok(result(round, person))));
        let entries =
            history.people.iter().enumerate().map(|(person, name)| Ok((&**name, results(person)?)));
        output::data(ruby, &Data::map(entries.collect::<amidakuji_core::Result<Vec<_>>>()?))
    })
}

fn calendar_of(NativeDraw(draw): &NativeDraw, options: RHash) -> Result<Value> {
    guard(|| {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let options = CalendarOptions {
            person: optional(option(options, "for")?, |name| {
                text::string(Field::draw("for"), name)
            })?,
            language: language(option(options, "lang")?)?.unwrap_or_default(),
            disclose: args::flag("disclose", option(options, "disclose")?)?,
            now: since_1970.as_secs() as i64,
        };
        let bytes = compute(|| calendar(draw, &options))?;
        output::written(bytes.len(), |out| out.append(&bytes))
    })
}

fn dates(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    let terms = draw.spec().terms();
    let dates = terms.after.iter().map(|round| round.date).chain([terms.date]);
    guard(|| {
        output::array(ruby, terms.after.len() + 1, dates, |date| date.map(|date| date.to_string()))
    })
}

fn share_gap(NativeDraw(draw): &NativeDraw) -> Result<Option<f64>> {
    guard(|| Ok(compute(|| draw.share_gap())?.map(|gap| gap.turns)))
}

fn render_history(NativeDraw(draw): &NativeDraw, options: RHash) -> Result<Value> {
    guard(|| {
        let form = choose("format", &args::symbol("format", option(options, "format")?)?, &FORMS)?;
        let options = HistoryOptions {
            by_prize: args::flag("by_prize", option(options, "by_prize")?)?,
            language: language(option(options, "lang")?)?.unwrap_or_default(),
            has_dates_in_words: !matches!(form, Form::Text | Form::File(TableFormat::Csv)),
            disclose: args::flag("disclose", option(options, "disclose")?)?,
        };
        let table = compute(|| HistoryTable::new(draw, options))?;
        match form {
            Form::Text => output::picture(&table),
            Form::Screen => output::picture(&compute(|| GridPicture::for_screen(&table))?),
            Form::Paper => output::picture(&compute(|| GridPicture::for_paper(&table))?),
            Form::File(format) => {
                let bytes = compute(|| table.to_file(format))?;
                output::written(bytes.len(), |out| out.append(&bytes))
            }
        }
    })
}
