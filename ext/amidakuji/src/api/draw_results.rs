//! The methods of `Native::Draw` that say who has what.

use amidakuji_core::{
    Data, Field, KeptColumns, Language, Rating, TableFormat, TableOptions, Viewpoint, Winners,
    choose, results_as_table,
};
use magnus::{Error, Module, RClass, RHash, Ruby, Value, method};

use super::draw::NativeDraw;
use super::roster::{NativeRoster, name_or_number};
use crate::convert::args::{self, option, optional};
use crate::convert::format::{language, viewpoint};
use crate::convert::output;
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(class: RClass) -> std::result::Result<(), Error> {
    class.define_method("results", method!(results, 0))?;
    class.define_method("results_told_apart", method!(results_told_apart, 0))?;
    class.define_method("owners", method!(owners, 0))?;
    class.define_method("by_prize", method!(by_prize, 0))?;
    class.define_method("winners", method!(winners, 0))?;
    class.define_method("positions_among", method!(positions_among, 1))?;
    class.define_method("left_over", method!(left_over, 0))?;
    class.define_method("rating_gap", method!(rating_gap, 0))?;
    class.define_method("rating_gaps", method!(rating_gaps, 0))?;
    class.define_method("by_table", method!(by_table, 0))?;
    class.define_method("seats?", method!(has_seats, 0))?;
    class.define_method("table", method!(table, 1))
}

fn results(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| output::label_pairs(ruby, draw.results()))
}

fn results_told_apart(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let mut all = compute(|| draw.outcome().all_told_apart())?;
        for (_, seat) in all.iter_mut().filter(|_| draw.outcome().has_tables()) {
            *seat = draw.outcome().result_in(Language::English, seat).into_owned().into();
        }
        output::label_pairs(ruby, all.iter().map(|(name, result)| (&**name, &**result)))
    })
}

/// The position among the names of each result's person.
fn owners(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    let lines = draw.outcome().named_lines();
    guard(|| output::array(ruby, lines.len(), lines, |line| draw.outcome().owner_of(line)))
}

fn by_prize(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let by_prize = compute(|| {
            let mut entries = Vec::new();
            for Winners { prize, names, .. } in draw.outcome().by_prize()? {
                entries.push((prize, Data::texts(names)));
            }
            Ok(Data::map(entries))
        })?;
        output::data(ruby, &by_prize)
    })
}

/// Each `[prize, positions]`.
fn winners(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let all = compute(|| draw.outcome().by_prize())?;
        output::array(ruby, all.len(), all.iter(), |winners| {
            (
                winners.prize,
                ruby.ary_from_iter(winners.lines.iter().map(|&line| draw.outcome().owner_of(line))),
            )
        })
    })
}

/// Where each of the names is among the caller's `count` objects.
fn positions_among(ruby: &Ruby, NativeDraw(draw): &NativeDraw, count: usize) -> Result<Value> {
    guard(|| {
        output::array(ruby, draw.names().count(), draw.positions_among(count)?, |position| position)
    })
}

fn left_over(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| output::labels(ruby, draw.outcome().left_over()))
}

fn rating_gap(NativeDraw(draw): &NativeDraw) -> Result<Option<f64>> {
    guard(|| Ok(compute(|| draw.rating_gap())?.map(Rating::to_f64)))
}

/// Each `[key, gap]`.
fn rating_gaps(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let gaps = compute(|| draw.gaps())?;
        output::array(ruby, gaps.len(), gaps.into_iter(), |(key, gap)| (key, gap.to_string()))
    })
}

fn by_table(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let tables =
            draw.outcome().chart(Viewpoint::Pupils).map(|chart| chart.tables()).unwrap_or_default();
        let entries = tables
            .iter()
            .map(|(table, names)| (table.as_str(), Data::texts(names.iter().copied())));
        output::data(ruby, &Data::map(Vec::from_iter(entries)))
    })
}

fn has_seats(NativeDraw(draw): &NativeDraw) -> bool {
    draw.spec().terms().seats.is_some()
}

/// The bytes of CSV or of a workbook.
fn table(NativeDraw(draw): &NativeDraw, options: RHash) -> Result<Value> {
    guard(|| {
        let flag = |name| args::flag(name, option(options, name)?);
        let (by_prize, disclose) = (flag("by_prize")?, flag("disclose")?);
        let format = args::symbol("format", option(options, "format")?)?;
        let format = choose("format", &format, &TableFormat::ALL)?;
        let language = language(option(options, "lang")?)?.unwrap_or_default();
        let roster = optional(option(options, "roster")?, |value| {
            args::native_of::<&NativeRoster>(Field::draw("roster"), value, "a Roster")
        })?;
        let roster = roster.map(|NativeRoster(roster)| &**roster);
        let columns = args::one_or_list(
            Field::draw("keep_columns"),
            option(options, "keep_columns")?,
            name_or_number,
        )?;
        let viewpoint = viewpoint(options)?;
        let bytes = compute(|| {
            let kept = roster.map(|roster| KeptColumns::new(draw, roster, &columns)).transpose()?;
            results_as_table(
                draw,
                &TableOptions { format, by_prize, language, kept, disclose, viewpoint },
            )
        })?;
        output::written(bytes.len(), |out| out.append(&bytes))
    })
}
