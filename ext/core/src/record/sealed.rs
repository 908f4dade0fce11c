//! The file of a sealed draw, and its fingerprint, which covers all that its results follow from.

use std::sync::Arc;

use serde::Deserialize;

use super::head::SEALED;
use super::private::{is_marked, marked_if};
use super::series::{read_series, with_series};
use super::spec::{ELEVEN_KEYS, ElevenKeys, FiveKeys};
use super::{private, series};
use crate::board::labels::Labels;
use crate::draw::chance::digest::LineDigest;
use crate::draw::seal::{SealVersion, SealedDraw};
use crate::draw::spec::Spec;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::Stakes;
use crate::error::{FileError, Int, Result};
use crate::file::from_data::{from_data, from_data_except};
use crate::file::to_data::{keys_in_use, to_data};
use crate::support::data::Data;

pub const SEALED_FORMAT: &str = SEALED.format;
pub const SEALED_VERSION: Int = SEALED.newest;

const KIND: &str = "a sealed draw";
const OTHER_KEYS: &[&str] = &["format", "version", "secret", private::KEY, series::KEY];

#[derive(Deserialize)]
struct Secret<'a> {
    secret: &'a str,
}

/// Seals a draw, unless its rules might give no result once the words are in.
pub fn seal(spec: Arc<Spec>, secret: &str) -> Result<SealedDraw> {
    let spec = spec.rehearsed()?;
    let version =
        if ElevenKeys::of(spec.terms()).is_some() { SealVersion::Two } else { SealVersion::Three };
    with_fingerprint(version, spec, secret)
}

pub fn read_sealed(data: &Data) -> Result<SealedDraw> {
    if !SEALED.is_kind_of(data) {
        return Err(FileError::NotSealed.into());
    }
    let (version, terms) = match SEALED.version_of(data)? {
        1 => (SealVersion::One, from_data_except::<FiveKeys>(KIND, data, OTHER_KEYS)?.into_terms()),
        2 => {
            (SealVersion::Two, from_data_except::<ElevenKeys>(KIND, data, OTHER_KEYS)?.into_terms())
        }
        _ => (SealVersion::Three, from_data_except(KIND, data, OTHER_KEYS)?),
    };
    let Secret { secret } = from_data(KIND, data)?;
    let mut spec = Spec::stored(&Terms { is_private: is_marked(data)?, ..terms })?;
    spec.series = read_series(data, spec.terms())?;
    with_fingerprint(version, spec.into(), secret)
}

/// Ruby's first dumps hold the five keys and the secret as a list.
pub fn read_first_sealed_dump(values: &Data) -> Result<SealedDraw> {
    let keys = ["names", "prizes", "teams", "exchange", "blank", "secret"];
    let values = values.as_list(crate::error::Field::FILE_TEXT)?.iter().cloned();
    read_sealed(&SEALED.head(1).joined(Data::map(keys.into_iter().zip(values))))
}

pub fn write_sealed(sealed: &SealedDraw) -> Result<Data<'_>> {
    let file = SEALED.head(sealed.version() as Int).joined(sealed_keywords(sealed)?);
    with_series(file, sealed.spec().series.as_deref(), sealed.spec().terms())
}

/// The keywords of its draw, and the `secret`.
pub fn sealed_keywords(sealed: &SealedDraw) -> Result<Data<'_>> {
    let keywords =
        stored_spec(sealed.version(), sealed.spec())?.with("secret", Data::text(sealed.secret()));
    Ok(marked_if(sealed.spec().terms().is_private, keywords))
}

fn stored_spec(version: SealVersion, spec: &Spec) -> Result<Data<'static>> {
    match version {
        SealVersion::One => to_data(&FiveKeys::of(spec.terms())),
        SealVersion::Two => to_data(&ElevenKeys::of(spec.terms())),
        SealVersion::Three => keys_in_use(spec.terms()),
    }
}

fn with_fingerprint(version: SealVersion, spec: Arc<Spec>, secret: &str) -> Result<SealedDraw> {
    let digest = LineDigest::new(&format!("amidakuji fingerprint {}", version as u8)).line(secret);
    let digest = match version {
        SealVersion::One => with_terms_of_version_one(digest, &spec),
        SealVersion::Two => {
            digest.entries(stored_spec(version, &spec)?.in_order_of(&ELEVEN_KEYS).entries())
        }
        SealVersion::Three => {
            digest.entries(stored_spec(version, &spec)?.sorted_by_key().entries())
        }
    };
    SealedDraw::new(version, spec, secret, digest.hex())
}

fn with_terms_of_version_one(digest: LineDigest, spec: &Spec) -> LineDigest {
    let stakes = match &spec.venue.stakes {
        Stakes::Order => "order".into(),
        Stakes::Prizes(_) => "prizes".into(),
        Stakes::Teams { names, .. } => format!("teams {}", names.count()),
        Stakes::Exchange | Stakes::Seats(_) => spec.kind().key().into(),
    };
    let people = spec.names().count().to_string();
    digest
        .lines([&*stakes, &spec.terms.blank, &people])
        .lines(spec.names().iter())
        .lines(spec.venue.stakes.prizes().into_iter().flat_map(Labels::iter))
}
