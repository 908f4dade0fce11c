//! Committing to a draw before its seed is known.

use std::borrow::Cow;
use std::sync::Arc;

use super::chance::digest::LineDigest;
use super::chance::seed::{Seed, check_text};
use super::seal_words::{in_nfkc, split_outside_quotes, unmistakable, word_list, word_set};
use super::spec::Spec;
use crate::board::labels::Labels;
use crate::error::{Field, Result};

/// A file keeps the recipe of its version for ever.
#[derive(Clone, Copy, PartialEq)]
pub enum SealVersion {
    /// It has no title, rules or named teams, and each word counts just as it was given.
    One = 1,
    Two = 2,
    /// It has only the keys that are not at their defaults.
    Three = 3,
}

pub struct SealedDraw {
    version: SealVersion,
    spec: Arc<Spec>,
    secret: String,
    fingerprint: String,
}

impl SealedDraw {
    /// `fingerprint` covers the stored file, so `record` computes it.
    pub(crate) fn new(
        version: SealVersion,
        spec: Arc<Spec>,
        secret: &str,
        fingerprint: String,
    ) -> Result<Self> {
        check_text(Field::draw("secret"), secret)?;
        Ok(SealedDraw { version, spec, secret: secret.to_owned(), fingerprint })
    }

    pub(crate) fn secret(&self) -> &str {
        &self.secret
    }

    pub fn spec(&self) -> &Arc<Spec> {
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
            _ => word_set(texts),
        }
    }

    /// What [`words_in`](Self::words_in) takes, from words that were typed as they were printed.
    pub(crate) fn texts_in(&self, typed: &str) -> Vec<String> {
        match self.version {
            SealVersion::One => split_outside_quotes(typed),
            _ => vec![typed.into()],
        }
    }

    /// One of those words, as it is printed.
    pub fn shown<'a>(&self, word: &'a str) -> Cow<'a, str> {
        match self.version {
            SealVersion::One => unmistakable(word),
            _ => word.into(),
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
            _ => digest.lines(words.iter()),
        };
        Seed::new(&digest.hex())
    }
}
