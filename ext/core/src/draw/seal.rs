//! Committing to a draw before its seed is known.

use std::borrow::Cow;
use std::sync::Arc;

use super::digest::LineDigest;
use super::sample::rehearse;
use super::seal_words::{in_nfkc, unmistakable, word_list, word_set};
use super::seed::{Seed, check_text};
use super::spec::DrawSpec;
use super::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{Field, Int, Result};
use crate::support::data::Data;
use crate::support::memory::try_to_owned;

/// A file keeps the recipe of its version for ever.
#[derive(Clone, Copy, PartialEq)]
pub enum SealVersion {
    /// It has no title, rules or named teams, and each word counts just as it was given.
    One = 1,
    Two = 2,
}

pub struct SealedDraw {
    version: SealVersion,
    spec: Arc<DrawSpec>,
    secret: String,
    fingerprint: String,
}

impl SealedDraw {
    /// Seals a draw, unless its rules might give no result once the words are in.
    pub fn new(spec: Arc<DrawSpec>, secret: &str) -> Result<Self> {
        rehearse(&spec)?;
        Self::open(SealVersion::Two, spec, secret)
    }

    /// A draw that was sealed earlier.
    pub fn open(version: SealVersion, spec: Arc<DrawSpec>, secret: &str) -> Result<Self> {
        check_text(Field::draw("secret"), secret)?;
        let fingerprint = match version {
            SealVersion::One => fingerprint_of_version_one(&spec, secret),
            SealVersion::Two => LineDigest::new("amidakuji fingerprint 2")
                .line(secret)
                .entries(&spec.to_data()?)
                .hex(),
        };
        Ok(SealedDraw { version, spec, secret: try_to_owned(secret)?, fingerprint })
    }

    pub fn spec(&self) -> &Arc<DrawSpec> {
        &self.spec
    }

    pub fn bytes(&self) -> usize {
        self.spec.bytes() + self.secret.len()
    }

    /// Changes with any name, prize or option, and with the secret, but tells nothing of them.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The words in what people typed, as this version uses and shows them.
    pub fn words_in(&self, texts: &[String]) -> Result<Labels> {
        match self.version {
            SealVersion::One => word_list(texts),
            SealVersion::Two => word_set(texts),
        }
    }

    /// One of those words, as it is printed.
    pub fn shown<'a>(&self, word: &'a str) -> Cow<'a, str> {
        match self.version {
            SealVersion::One => unmistakable(word),
            SealVersion::Two => word.into(),
        }
    }

    pub fn version(&self) -> SealVersion {
        self.version
    }

    /// `words` come from [`words_in`](Self::words_in).
    pub fn seed(&self, words: &Labels) -> Result<Seed> {
        let digest = LineDigest::new(&format!("amidakuji seed {}", self.version as u8));
        let digest = digest.line(&self.secret).line(&self.fingerprint);
        let digest = match self.version {
            SealVersion::One => digest.lines(in_nfkc(words)?.iter().map(String::as_str)),
            SealVersion::Two => digest.lines(words.iter()),
        };
        Seed::new(&digest.hex())
    }

    /// What its file holds.
    pub fn to_data(&self) -> Result<Data<'_>> {
        const KEYS_OF_VERSION_ONE: [&str; 5] = ["names", "prizes", "teams", "exchange", "blank"];
        let mut options = self.spec.to_data()?;
        options.retain(|(key, _)| {
            self.version == SealVersion::Two || KEYS_OF_VERSION_ONE.contains(key)
        });
        let head = [
            ("format", Data::text("amidakuji-sealed-draw")),
            ("version", Data::Integer(self.version as Int)),
        ];
        Data::map(head.into_iter().chain(options).chain([("secret", Data::text(&self.secret))]))
    }
}

fn fingerprint_of_version_one(spec: &DrawSpec, secret: &str) -> String {
    let stakes = match &spec.stakes {
        Stakes::Order => "order".into(),
        Stakes::Prizes(_) => "prizes".into(),
        Stakes::Teams { names, .. } => format!("teams {}", names.count()),
        Stakes::Exchange => "exchange".into(),
    };
    let people = spec.names.count().to_string();
    let digest =
        LineDigest::new("amidakuji fingerprint 1").lines([secret, &stakes, &spec.blank, &people]);
    digest
        .lines(spec.names.iter())
        .lines(spec.stakes.prizes().into_iter().flat_map(Labels::iter))
        .hex()
}
