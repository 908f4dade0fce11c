//! `Native::FileText`: the text of a file.

use amidakuji_core::{
    Field, Holds, JsonFile, Syntax, YamlFile, is_name_of_private_record, is_workbook,
    is_yaml_document, read_json, unfence, what_is_held, with_mark,
};
use magnus::{Error, Module, Object, RModule, Ruby, StaticSymbol, Value, function};

use crate::convert::{input, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("FileText")?;
    module.define_singleton_method("syntax", function!(syntax, 1))?;
    module.define_singleton_method("unfence", function!(without_fence, 1))?;
    module.define_singleton_method("yaml?", function!(is_yaml, 1))?;
    module.define_singleton_method("workbook?", function!(is_a_workbook, 1))?;
    module.define_singleton_method("holds", function!(holds, 1))?;
    module.define_singleton_method("private_by_name?", function!(is_private_by_name, 1))?;
    module.define_singleton_method("with_mark", function!(marked, 1))?;
    module.define_singleton_method("write_json", function!(write_json, 1))?;
    module.define_singleton_method("write_yaml", function!(write_yaml, 1))?;
    module.define_singleton_method("read_json", function!(json, 1))
}

fn syntax(ruby: &Ruby, text: Value) -> Result<StaticSymbol> {
    guard(|| {
        let text = text::string(Field::FILE_TEXT, text)?;
        Ok(ruby.sym_new(match compute(|| Syntax::of(&text))? {
            Syntax::Picture => "picture",
            Syntax::Json => "json",
            Syntax::Yaml => "yaml",
        }))
    })
}

fn without_fence(ruby: &Ruby, text: Value) -> Result<Value> {
    guard(|| {
        let text = text::string(Field::FILE_TEXT, text)?;
        output::string(ruby, &compute(|| unfence(&text))?)
    })
}

fn json(ruby: &Ruby, text: Value) -> Result<Value> {
    guard(|| {
        let text = text::string(Field::FILE_TEXT, text)?;
        output::data(ruby, &compute(|| read_json(&text))?)
    })
}

fn is_yaml(text: Value) -> Result<bool> {
    guard(|| {
        let text = text::string(Field::FILE_TEXT, text)?;
        compute(|| is_yaml_document(&text))
    })
}

fn write_json(data: Value) -> Result<Value> {
    guard(|| output::picture(&JsonFile(&input::data(data)?)))
}

fn write_yaml(data: Value) -> Result<Value> {
    guard(|| output::picture(&YamlFile(&input::data(data)?)))
}

fn holds(ruby: &Ruby, text: Value) -> Result<Option<StaticSymbol>> {
    guard(|| {
        Ok(what_is_held(&text::string(Field::FILE_TEXT, text)?).map(|held| match held {
            Holds::Secret => ruby.sym_new("secret"),
            Holds::Record => ruby.sym_new("record"),
        }))
    })
}

fn is_a_workbook(bytes: Value) -> Result<bool> {
    guard(|| text::with_bytes(Field::FILE_TEXT, bytes, |bytes| Ok(is_workbook(bytes))))
}

fn is_private_by_name(name: Value) -> Result<bool> {
    guard(|| Ok(is_name_of_private_record(&text::string(Field::FILE_TEXT, name)?)))
}

fn marked(ruby: &Ruby, json: Value) -> Result<Value> {
    guard(|| {
        let json = text::string(Field::FILE_TEXT, json)?;
        output::string(ruby, &compute(|| with_mark(&json))?)
    })
}
