//! `Native::Roster`

use amidakuji_core::{Content, Field, Filter, Roster, RosterOptions};
use magnus::typed_data::Obj;
use magnus::{
    Error, Integer, Module, Object, RArray, RHash, RModule, Ruby, Symbol, Value, function, method,
};

use super::list::{answer, counted};
use crate::convert::args::{self, option, optional};
use crate::convert::format::language;
use crate::convert::{output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeRoster(Roster), "Amidakuji::Native::Roster");

const COLUMN: Field = Field::draw("column");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeRoster>(ruby, native, "Roster")?;
    class.define_singleton_method("new", function!(NativeRoster::new, 2))?;
    class.define_method("names", method!(NativeRoster::names, 0))?;
    class.define_method("counted", method!(NativeRoster::counted, 0))?;
    class.define_method("headings", method!(NativeRoster::headings, 0))?;
    class.define_method("sheets", method!(NativeRoster::sheets, 0))?;
    class.define_method("sheet", method!(NativeRoster::sheet, 0))?;
    class.define_method("column", method!(NativeRoster::column, 1))?;
    class.define_method("groups", method!(NativeRoster::groups, 1))?;
    class.define_method("categories", method!(NativeRoster::categories, 1))?;
    class.define_method("notices", method!(NativeRoster::notices, 1))
}

impl NativeRoster {
    fn new(ruby: &Ruby, text: Value, options: RHash) -> Result<Obj<Self>> {
        guard(|| {
            let (text, options) = (text::bytes(Field::FILE_TEXT, text)?, read_options(options)?);
            Self::wrap(ruby, compute(|| Roster::from_file(&text, &options))?)
        })
    }

    fn names(ruby: &Ruby, Self(roster): &Self) -> Result<Value> {
        guard(|| output::strings(ruby, roster.entries().iter().map(|entry| &*entry.name)))
    }

    fn counted(ruby: &Ruby, Self(roster): &Self) -> Result<Value> {
        guard(|| counted(ruby, roster.entries()))
    }

    fn headings(ruby: &Ruby, Self(roster): &Self) -> Result<Value> {
        guard(|| output::labels(ruby, roster.columns.iter().map(String::as_str)))
    }

    fn sheets(ruby: &Ruby, Self(roster): &Self) -> Result<Value> {
        guard(|| output::labels(ruby, roster.sheets.iter().map(|sheet| sheet.name.as_str())))
    }

    fn sheet(ruby: &Ruby, Self(roster): &Self) -> Result<Option<Value>> {
        roster
            .sheets
            .iter()
            .find(|sheet| sheet.is_read)
            .map(|sheet| output::frozen_string(ruby, &sheet.name))
            .transpose()
    }

    fn column(ruby: &Ruby, Self(roster): &Self, wanted: Value) -> Result<Value> {
        guard(|| {
            let wanted = name_or_number(COLUMN, wanted)?;
            output::strings(ruby, compute(|| roster.column(&wanted))?.into_iter())
        })
    }

    /// The positions of the people whom a column links.
    fn groups(ruby: &Ruby, Self(roster): &Self, wanted: Value) -> Result<Value> {
        guard(|| {
            let wanted = name_or_number(COLUMN, wanted)?;
            let groups = compute(|| roster.links(&wanted, roster.answer))?;
            output::array(ruby, groups.len(), groups.iter(), |group| {
                ruby.ary_from_iter(group.iter().copied())
            })
        })
    }

    fn categories(ruby: &Ruby, Self(roster): &Self, wanted: Value) -> Result<Value> {
        guard(|| {
            let wanted = name_or_number(COLUMN, wanted)?;
            let numbers = compute(|| roster.categories(&wanted))?;
            output::array(ruby, numbers.len(), numbers.into_iter(), |number| number)
        })
    }

    fn notices(ruby: &Ruby, Self(roster): &Self, lang: Value) -> Result<Value> {
        guard(|| {
            output::messages(
                ruby,
                &compute(|| roster.notices())?,
                language(lang)?.unwrap_or_default(),
            )
        })
    }
}

fn read_options(options: RHash) -> Result<RosterOptions> {
    let flag = |name| args::flag(name, option(options, name)?);
    let one =
        |name| optional(option(options, name)?, |value| name_or_number(Field::draw(name), value));
    let several =
        |name| args::one_or_list(Field::draw(name), option(options, name)?, name_or_number);
    Ok(RosterOptions {
        content: if flag("prizes")? { Content::Prizes } else { Content::Names },
        is_table: flag("table")?,
        columns: several("column")?,
        sheet: one("sheet")?,
        count_column: one("count_column")?,
        filters: args::one_or_list(Field::draw("where"), option(options, "where")?, filter)?,
        other_columns: several("other_columns")?,
        has_heading: optional(option(options, "heading")?, |value| args::flag("heading", value))?,
        id_column: one("id_column")?,
        unique: flag("unique")?,
        summed_columns: Vec::new(),
        answer: answer(option(options, "as_typed")?, option(options, "tidy")?)?,
    })
}

/// How a column or a sheet is asked for: by a String, a Symbol or an Integer.
pub fn name_or_number(field: Field, value: Value) -> Result<String> {
    if Integer::from_value(value).is_some() {
        Ok(args::any_integer(field, value)?.to_string())
    } else if Symbol::from_value(value).is_some() {
        args::symbol("column", value)
    } else {
        text::string(field, value)
    }
}

/// `"Class=A"` or `["Class", "A"]`.
fn filter(field: Field, value: Value) -> Result<Filter> {
    let Some(pair) = RArray::from_value(value) else {
        return Ok(Filter::typed(&name_or_number(field, value)?)?);
    };
    Ok(Filter::equal(&text::string(field, pair.entry(0)?)?, &text::string(field, pair.entry(1)?)?)?)
}
