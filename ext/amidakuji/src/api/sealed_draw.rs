//! `Native::SealedDraw`

use amidakuji_core::{
    Comparison, Draw, Field, SEALED_FORMAT, SEALED_VERSION, SealedDraw, compare_fingerprint,
    read_first_sealed_dump, read_sealed, seal, sealed_keywords, write_sealed,
};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RHash, RModule, Ruby, Value, function, method};

use super::draw::NativeDraw;
use crate::convert::keywords::draw_rounds;
use crate::convert::{document, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeSealedDraw(SealedDraw), "Amidakuji::Native::SealedDraw");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeSealedDraw>(ruby, native, "SealedDraw")?;
    class.define_singleton_method("new", function!(NativeSealedDraw::new, 2))?;
    class.const_set("FORMAT", output::frozen(ruby.into_value(SEALED_FORMAT)))?;
    class.const_set("VERSION", SEALED_VERSION)?;
    class.define_singleton_method("read", function!(NativeSealedDraw::read, 1))?;
    class.define_singleton_method(
        "from_first_dump",
        function!(NativeSealedDraw::from_first_dump, 1),
    )?;
    class.define_method("keywords", method!(NativeSealedDraw::keywords, 0))?;
    class.define_method("to_data", method!(NativeSealedDraw::to_data, 0))?;
    class.define_method("version", method!(NativeSealedDraw::version, 0))?;
    class.define_method("fingerprint", method!(NativeSealedDraw::fingerprint, 0))?;
    class.define_method("fingerprint?", method!(NativeSealedDraw::has_fingerprint, 1))?;
    class.define_method("reveal", method!(NativeSealedDraw::reveal, 1))
}

impl NativeSealedDraw {
    fn new(ruby: &Ruby, keywords: RHash, secret: Value) -> Result<Obj<Self>> {
        guard(|| {
            let (spec, secret) =
                (draw_rounds(keywords)?.only()?, text::string(Field::draw("secret"), secret)?);
            Self::wrap(ruby, compute(|| seal(spec.clone(), &secret))?)
        })
    }

    fn read(ruby: &Ruby, file: Value) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, document::read_pasted(file, &read_sealed)?))
    }

    fn from_first_dump(ruby: &Ruby, values: Value) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, document::read(values, &read_first_sealed_dump)?))
    }

    fn to_data(ruby: &Ruby, Self(sealed): &Self) -> Result<Value> {
        guard(|| output::computed(ruby, || write_sealed(sealed)))
    }

    fn keywords(ruby: &Ruby, Self(sealed): &Self) -> Result<Value> {
        guard(|| output::computed(ruby, || sealed_keywords(sealed)))
    }

    fn version(&self) -> u8 {
        self.0.version() as u8
    }

    fn fingerprint(ruby: &Ruby, Self(sealed): &Self) -> Result<Value> {
        output::frozen_string(ruby, sealed.fingerprint())
    }

    /// It is nil if `posted` holds no one fingerprint.
    fn has_fingerprint(&self, posted: Value) -> Result<Option<bool>> {
        guard(|| {
            let posted = text::string(Field::draw("fingerprint"), posted)?;
            let comparison = compare_fingerprint(Some(self.0.fingerprint()), &posted);
            Ok((comparison != Comparison::Unclear).then_some(comparison == Comparison::Same))
        })
    }

    fn reveal(ruby: &Ruby, Self(sealed): &Self, words: Value) -> Result<Obj<NativeDraw>> {
        guard(|| {
            let words = text::strings(Field::draw("words"), words)?;
            NativeDraw::wrap(ruby, compute(|| Draw::reveal(sealed.share(), &words))?)
        })
    }
}
