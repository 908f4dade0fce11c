//! `Native::Draw`

use amidakuji_core::{
    Comparison, Data, Draw, Field, RecordOptions, Seed, Winners, compare_fingerprint, read_basis,
    read_record, recover_from_board, results_as_csv, spec_keywords, try_push, write_basis,
    write_record,
};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RHash, RModule, Ruby, Value, function, method};

use super::board::NativeBoard;
use crate::convert::keywords::draw_spec;
use crate::convert::{args, document, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeDraw(Draw), "Amidakuji::Native::Draw");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeDraw>(ruby, native, "Draw")?;
    class.define_singleton_method("new", function!(NativeDraw::new, 2))?;
    class.define_singleton_method("read", function!(NativeDraw::read, 1))?;
    class.define_singleton_method("from_basis", function!(NativeDraw::from_basis, 1))?;
    class.define_singleton_method("from_board", function!(NativeDraw::from_board, 2))?;
    class.define_method("keywords", method!(NativeDraw::keywords, 0))?;
    class.define_method("record", method!(NativeDraw::record, 2))?;
    class.define_method("basis", method!(NativeDraw::basis, 0))?;
    class.define_method("title", method!(NativeDraw::title, 0))?;
    class.define_method("fingerprint", method!(NativeDraw::fingerprint, 0))?;
    class.define_method("fingerprint?", method!(NativeDraw::has_fingerprint, 1))?;
    class.define_method("words", method!(NativeDraw::words, 0))?;
    class.define_method("shown_words", method!(NativeDraw::shown_words, 0))?;
    class.define_method("by_prize", method!(NativeDraw::by_prize, 0))?;
    class.define_method("csv", method!(NativeDraw::csv, 1))?;
    class.define_method("seed", method!(NativeDraw::seed, 0))?;
    class.define_method("width", method!(NativeDraw::width, 0))?;
    class.define_method("results", method!(NativeDraw::results, 0))?;
    class.define_method("left_over", method!(NativeDraw::left_over, 0))?;
    class.define_method("board?", method!(NativeDraw::has_board, 0))?;
    class.define_method("board", method!(NativeDraw::board, 0))?;
    class.define_method("preview", method!(NativeDraw::preview, 0))?;
    super::draw_pictures::define(class)?;
    super::draw_rounds::define(class)?;
    class.define_method("==", method!(NativeDraw::equals, 1))?;
    class.define_method("hash", method!(NativeDraw::hash, 0))
}

impl NativeDraw {
    fn new(ruby: &Ruby, keywords: RHash, seed: Value) -> Result<Obj<Self>> {
        guard(|| {
            let (spec, seed) = (draw_spec(keywords)?, text::string(Field::draw("seed"), seed)?);
            Self::wrap(ruby, compute(|| Draw::new(spec.clone(), Seed::new(&seed)?))?)
        })
    }

    fn read(ruby: &Ruby, record: Value) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, document::read_pasted(record, &read_record)?))
    }

    fn from_basis(ruby: &Ruby, basis: Value) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, document::read(basis, &read_basis)?))
    }

    fn from_board(ruby: &Ruby, seed: Value, NativeBoard(board): &NativeBoard) -> Result<Obj<Self>> {
        guard(|| {
            let seed = text::string(Field::draw("seed"), seed)?;
            Self::wrap(ruby, compute(|| recover_from_board(&seed, board))?)
        })
    }

    fn keywords(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        guard(|| output::computed(ruby, || spec_keywords(draw.spec())))
    }

    fn basis(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        guard(|| output::computed(ruby, || write_basis(draw)))
    }

    fn record(ruby: &Ruby, Self(draw): &Self, board: Value, by_prize: Value) -> Result<Value> {
        guard(|| {
            let options = RecordOptions {
                board: args::flag("board", board)?,
                by_prize: args::flag("by_prize", by_prize)?,
            };
            output::computed(ruby, || write_record(draw, options))
        })
    }

    fn title(ruby: &Ruby, Self(draw): &Self) -> Result<Option<Value>> {
        draw.spec().title().map(|title| output::frozen_string(ruby, title)).transpose()
    }

    fn fingerprint(ruby: &Ruby, Self(draw): &Self) -> Result<Option<Value>> {
        draw.fingerprint().map(|digits| output::frozen_string(ruby, digits)).transpose()
    }

    fn has_fingerprint(&self, posted: Value) -> Result<bool> {
        guard(|| {
            let posted = text::string(Field::draw("fingerprint"), posted)?;
            Ok(compare_fingerprint(self.0.fingerprint(), &posted)? == Comparison::Same)
        })
    }

    fn words(ruby: &Ruby, Self(draw): &Self) -> Result<Option<Value>> {
        guard(|| draw.words().map(|words| output::labels(ruby, words.iter())).transpose())
    }

    fn shown_words(ruby: &Ruby, Self(draw): &Self) -> Result<Option<Value>> {
        guard(|| {
            draw.shown_words()?
                .map(|words| output::labels(ruby, words.iter().map(AsRef::as_ref)))
                .transpose()
        })
    }

    fn by_prize(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        guard(|| {
            let by_prize = compute(|| {
                let mut entries = Vec::new();
                for Winners { prize, names } in draw.by_prize()? {
                    try_push(&mut entries, (prize, Data::texts(names)?))?;
                }
                Data::map(entries)
            })?;
            output::data(ruby, &by_prize)
        })
    }

    fn csv(&self, by_prize: Value) -> Result<Value> {
        guard(|| {
            let (draw, by_prize) = (&*self.0, args::flag("by_prize", by_prize)?);
            let csv = compute(|| results_as_csv(draw, by_prize))?;
            output::written(csv.len(), |out| out.append(&csv))
        })
    }

    fn seed(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        output::frozen_string(ruby, draw.seed())
    }

    fn width(&self) -> u32 {
        self.0.width() as u32
    }

    fn results(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        guard(|| output::label_pairs(ruby, draw.results()))
    }

    fn left_over(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        guard(|| output::labels(ruby, draw.left_over()))
    }

    fn has_board(&self) -> bool {
        self.0.has_board()
    }

    fn board(ruby: &Ruby, Self(draw): &Self) -> Result<Obj<NativeBoard>> {
        guard(|| NativeBoard::wrap(ruby, compute(|| draw.board().cloned())?))
    }

    fn preview(ruby: &Ruby, Self(draw): &Self) -> Result<Obj<NativeBoard>> {
        guard(|| NativeBoard::wrap(ruby, draw.preview()?))
    }

    fn equals(&self, other: &Self) -> Result<bool> {
        guard(|| compute(|| Ok(*self.0 == *other.0)))
    }

    fn hash(&self) -> Result<i64> {
        guard(|| output::hash_code(&*self.0))
    }
}
