//! The file of a sealed draw, and its fingerprint, which covers all that the file holds.

use std::sync::Arc;

use serde::Deserialize;

use super::head::SEALED;
use super::spec::{ElevenKeys, FiveKeys, given_keys};
use crate::board::labels::Labels;
use crate::draw::chance::digest::LineDigest;
use crate::draw::method::rehearse;
use crate::draw::seal::{SealVersion, SealedDraw};
use crate::draw::spec::Spec;
use crate::draw::venue::stakes::Stakes;
use crate::error::{FileError, Int, Result};
use crate::file::from_data::{from_data, from_data_except};
use crate::file::to_data::to_data;
use crate::support::data::Data;

pub const SEALED_FORMAT: &str = SEALED.format;
pub const SEALED_VERSION: Int = SEALED.newest;

const KIND: &str = "a sealed draw";
const OTHER_KEYS: &[&str] = &["format", "version", "secret"];

#[derive(Deserialize)]
struct Secret<'a> {
    secret: &'a str,
}

/// Seals a draw, unless its rules might give no result once the words are in.
pub fn seal(spec: Arc<Spec>, secret: &str) -> Result<SealedDraw> {
    let sampling = rehearse(&spec)?;
    let spec = spec.with_sampling(sampling);
    let version = if ElevenKeys::of(spec.options()).is_some() {
        SealVersion::Two
    } else {
        SealVersion::Three
    };
    with_fingerprint(version, spec, secret)
}

pub fn read_sealed(data: &Data) -> Result<SealedDraw> {
    if !SEALED.is_kind_of(data) {
        return Err(FileError::NotSealed.into());
    }
    let (version, options) = match SEALED.version_of(data)? {
        1 => {
            (SealVersion::One, from_data_except::<FiveKeys>(KIND, data, OTHER_KEYS)?.into_options())
        }
        2 => (
            SealVersion::Two,
            from_data_except::<ElevenKeys>(KIND, data, OTHER_KEYS)?.into_options(),
        ),
        _ => (SealVersion::Three, from_data_except(KIND, data, OTHER_KEYS)?),
    };
    let Secret { secret } = from_data(KIND, data)?;
    with_fingerprint(version, Arc::new(Spec::new(&options)?), secret)
}

/// Ruby's first dumps hold the five keys and the secret as a list.
pub fn read_first_sealed_dump(values: &Data) -> Result<SealedDraw> {
    let keys = ["names", "prizes", "teams", "exchange", "blank", "secret"];
    let values = values.as_list(crate::error::Field::FILE_TEXT)?.iter().cloned();
    read_sealed(&SEALED.head(1).joined(Data::map(keys.into_iter().zip(values))?))
}

pub fn write_sealed(sealed: &SealedDraw) -> Result<Data<'_>> {
    Ok(SEALED.head(sealed.version() as Int).joined(sealed_keywords(sealed)?))
}

/// The keywords of its draw, and the `secret`.
pub fn sealed_keywords(sealed: &SealedDraw) -> Result<Data<'_>> {
    Ok(stored_spec(sealed.version(), sealed.spec())?.with("secret", Data::text(sealed.secret())))
}

fn stored_spec(version: SealVersion, spec: &Spec) -> Result<Data<'static>> {
    match version {
        SealVersion::One => to_data(&FiveKeys::of(spec.options())),
        SealVersion::Two => to_data(&ElevenKeys::of(spec.options())),
        SealVersion::Three => given_keys(spec.options()),
    }
}

fn with_fingerprint(version: SealVersion, spec: Arc<Spec>, secret: &str) -> Result<SealedDraw> {
    let digest = LineDigest::new(&format!("amidakuji fingerprint {}", version as u8)).line(secret);
    let digest = match version {
        SealVersion::One => with_terms_of_version_one(digest, &spec),
        SealVersion::Two => digest.entries(stored_spec(version, &spec)?.entries()),
        SealVersion::Three => {
            digest.entries(stored_spec(version, &spec)?.sorted_by_key().entries())
        }
    };
    SealedDraw::new(version, spec, secret, digest.hex())
}

fn with_terms_of_version_one(digest: LineDigest, spec: &Spec) -> LineDigest {
    let stakes = match &spec.stakes {
        Stakes::Order => "order".into(),
        Stakes::Prizes(_) => "prizes".into(),
        Stakes::Teams { names, .. } => format!("teams {}", names.count()),
        Stakes::Exchange => "exchange".into(),
    };
    let people = spec.names().count().to_string();
    digest
        .lines([&*stakes, &spec.options.blank, &people])
        .lines(spec.names().iter())
        .lines(spec.stakes.prizes().into_iter().flat_map(Labels::iter))
}
