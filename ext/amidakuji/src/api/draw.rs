//! `Native::Draw`

use amidakuji_core::{
    Comparison, Draw, Field, RecordOptions, compare_fingerprint, draw_keywords, read_basis,
    read_record, recover_from_board, write_basis, write_record,
};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RHash, RModule, Ruby, Value, function, method};

use super::board::NativeBoard;
use crate::convert::keywords::draw_rounds;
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
    class.define_method("seed", method!(NativeDraw::seed, 0))?;
    class.define_method("width", method!(NativeDraw::width, 0))?;
    class.define_method("board?", method!(NativeDraw::has_board, 0))?;
    class.define_method("board", method!(NativeDraw::board, 0))?;
    class.define_method("preview", method!(NativeDraw::preview, 0))?;
    super::draw_history::define(class)?;
    super::draw_pictures::define(class)?;
    super::draw_results::define(class)?;
    super::draw_rounds::define(class)?;
    class.define_method("==", method!(NativeDraw::equals, 1))?;
    class.define_method("hash", method!(NativeDraw::hash, 0))
}

impl NativeDraw {
    fn new(ruby: &Ruby, keywords: RHash, seed: Value) -> Result<Obj<Self>> {
        guard(|| {
            let (rounds, seed) = (draw_rounds(keywords)?, text::string(Field::draw("seed"), seed)?);
            Self::wrap(ruby, compute(|| rounds.hold(&seed))?)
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
        guard(|| output::computed(ruby, || draw_keywords(draw)))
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
            Ok(compare_fingerprint(self.0.fingerprint(), &posted) == Comparison::Same)
        })
    }

    fn words(ruby: &Ruby, Self(draw): &Self) -> Result<Option<Value>> {
        guard(|| draw.words().map(|words| output::labels(ruby, words.iter())).transpose())
    }

    fn shown_words(ruby: &Ruby, Self(draw): &Self) -> Result<Option<Value>> {
        guard(|| {
            draw.shown_words()
                .map(|words| output::labels(ruby, words.iter().map(AsRef::as_ref)))
                .transpose()
        })
    }

    fn seed(ruby: &Ruby, Self(draw): &Self) -> Result<Value> {
        output::frozen_string(ruby, draw.seed())
    }

    fn width(&self) -> u32 {
        self.0.width() as u32
    }

    fn has_board(&self) -> bool {
        self.0.outcome().has_board()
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
