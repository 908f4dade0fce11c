//! `Native::Request`: a draw as the command line was asked for it.

use amidakuji_core::{Field, File, Files, Flags, Past, Rounds, from_data, past_results, seal};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RHash, RModule, Ruby, Value, function, method};

use super::draw::NativeDraw;
use super::roster::NativeRoster;
use super::sealed_draw::NativeSealedDraw;
use crate::convert::args::{self, option, optional};
use crate::convert::format::language;
use crate::convert::keywords::held_draw;
use crate::convert::{input, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeRequest(Rounds), "Amidakuji::Native::Request");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeRequest>(ruby, native, "Request")?;
    class.define_singleton_method("read", function!(NativeRequest::read, 3))?;
    class.define_singleton_method("people", function!(NativeRequest::people, 3))?;
    class.define_singleton_method("past_results", function!(NativeRequest::past_results, 1))?;
    class.define_method("draw", method!(NativeRequest::draw, 1))?;
    class.define_method("seal", method!(NativeRequest::seal, 1))
}

impl NativeRequest {
    /// The request, and the roster of its people. It yields the lines of the summary, even if it then fails.
    fn read(
        ruby: &Ruby,
        flags: Value,
        files: RHash,
        lang: Value,
    ) -> Result<(Obj<Self>, Obj<NativeRoster>)> {
        guard(|| {
            let (request, mut summary) = (request(flags, files)?, Vec::new());
            let read = compute(|| {
                summary.clear();
                request.rounds_and_people(&mut summary)
            });
            let lines = output::messages(ruby, &summary, language(lang)?.unwrap_or_default())?;
            ruby.yield_value::<_, Value>(lines)?;
            let (rounds, people) = read?;
            Ok((Self::wrap(ruby, rounds)?, NativeRoster::wrap(ruby, people)?))
        })
    }

    /// The table of a `draw` that has been held.
    fn people(ruby: &Ruby, flags: Value, files: RHash, draw: Value) -> Result<Obj<NativeRoster>> {
        guard(|| {
            let mut request = request(flags, files)?;
            request.files.after = vec![Past::Held(held_draw(Field::draw("draw"), draw)?)];
            NativeRoster::wrap(ruby, compute(|| request.roster())?)
        })
    }

    /// The pairs, and whether they are private.
    fn past_results(ruby: &Ruby, text: Value) -> Result<(Value, bool)> {
        guard(|| {
            let text = text::string(Field::FILE_TEXT, text)?;
            let (pairs, is_private) = compute(|| past_results(&text))?;
            let pairs = output::array(ruby, pairs.len(), pairs.iter(), |[name, prize]| {
                (name.as_str(), prize.as_str())
            })?;
            Ok((pairs, is_private))
        })
    }

    fn draw(ruby: &Ruby, Self(rounds): &Self, seed: Value) -> Result<Obj<NativeDraw>> {
        guard(|| {
            let seed = text::string(Field::draw("seed"), seed)?;
            NativeDraw::wrap(ruby, compute(|| rounds.hold(&seed))?)
        })
    }

    fn seal(ruby: &Ruby, Self(rounds): &Self, secret: Value) -> Result<Obj<NativeSealedDraw>> {
        guard(|| {
            let secret = text::string(Field::draw("secret"), secret)?;
            NativeSealedDraw::wrap(ruby, compute(|| seal(rounds.only()?, &secret))?)
        })
    }
}

fn request(flags: Value, files: RHash) -> Result<Flags> {
    Ok(Flags { files: read_files(files)?, ..from_data("the flags", &input::data(flags)?)? })
}

fn read_files(files: RHash) -> Result<Files> {
    let one = |name| optional(option(files, name)?, |value| file(Field::FILE_TEXT, value));
    let past = |field, value| file(field, value).map(Past::File);
    let several = |name| args::list(Field::FILE_TEXT, option(files, name)?, past);
    Ok(Files {
        names: one("names")?,
        prizes: one("prizes")?,
        duties: one("duties")?,
        absent: one("absent")?,
        seats: one("seats")?,
        avoid: several("avoid")?,
        after: several("after")?,
    })
}

/// `[name, content]`
fn file(field: Field, value: Value) -> Result<File> {
    let pair = args::array(field, value)?;
    Ok(File {
        name: text::string(field, pair.entry(0)?)?,
        bytes: text::bytes(field, pair.entry(1)?)?,
    })
}
