//! `Native::SealedDraw`

use amidakuji_core::{Draw, Field, SealVersion, SealedDraw, is_same_fingerprint};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RModule, Ruby, Value, function, method};

use super::draw::NativeDraw;
use super::draw_spec::NativeDrawSpec;
use crate::convert::{output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeSealedDraw(SealedDraw), "Amidakuji::Native::SealedDraw");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeSealedDraw>(ruby, native, "SealedDraw")?;
    class.define_singleton_method("new", function!(NativeSealedDraw::new, 2))?;
    class.define_singleton_method("open", function!(NativeSealedDraw::open, 3))?;
    class.define_method("to_data", method!(NativeSealedDraw::to_data, 0))?;
    class.define_method("version", method!(NativeSealedDraw::version, 0))?;
    class.define_method("fingerprint", method!(NativeSealedDraw::fingerprint, 0))?;
    class.define_method("fingerprint?", method!(NativeSealedDraw::has_fingerprint, 1))?;
    class.define_method("reveal", method!(NativeSealedDraw::reveal, 1))
}

impl NativeSealedDraw {
    fn new(ruby: &Ruby, NativeDrawSpec(spec): &NativeDrawSpec, secret: Value) -> Result<Obj<Self>> {
        guard(|| {
            let secret = text::string(Field::draw("secret"), secret)?;
            Self::wrap(ruby, compute(|| SealedDraw::new(spec.share(), &secret))?)
        })
    }

    fn open(ruby: &Ruby, version: u8, spec: &NativeDrawSpec, secret: Value) -> Result<Obj<Self>> {
        guard(|| {
            let version = if version == 1 { SealVersion::One } else { SealVersion::Two };
            let (spec, secret) = (spec.0.share(), text::string(Field::draw("secret"), secret)?);
            Self::wrap(ruby, compute(|| SealedDraw::open(version, spec.clone(), &secret))?)
        })
    }

    fn to_data(ruby: &Ruby, Self(sealed): &Self) -> Result<Value> {
        guard(|| output::data(ruby, &sealed.to_data()?))
    }

    fn version(&self) -> u8 {
        self.0.version() as u8
    }

    fn fingerprint(ruby: &Ruby, Self(sealed): &Self) -> Result<Value> {
        output::frozen_string(ruby, sealed.fingerprint())
    }

    fn has_fingerprint(&self, posted: Value) -> Result<bool> {
        guard(|| {
            let posted = text::string(Field::draw("fingerprint"), posted)?;
            Ok(is_same_fingerprint(self.0.fingerprint(), &posted))
        })
    }

    fn reveal(ruby: &Ruby, Self(sealed): &Self, words: Value) -> Result<Obj<NativeDraw>> {
        guard(|| {
            let words = text::strings(Field::draw("words"), words)?;
            NativeDraw::wrap(ruby, compute(|| Draw::reveal(sealed.share(), &words))?)
        })
    }
}
