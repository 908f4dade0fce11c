//! Committing to a draw before its seed is known.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::finished::Draw;
use super::seed::{Seed, check_text, hex};
use super::spec::{DrawSpec, Stakes};
use crate::board::labels::Labels;
use crate::error::{Field, Result, TextFault};
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_push, try_string, try_to_owned};

pub struct SealedDraw {
    spec: Arc<DrawSpec>,
    secret: String,
    fingerprint: String,
}

impl SealedDraw {
    /// Roughly the work of [`new`](Self::new).
    pub fn steps_to_seal(spec: &DrawSpec, secret: &str) -> usize {
        spec.bytes() + secret.len()
    }

    pub fn new(spec: Arc<DrawSpec>, secret: &str) -> Result<Self> {
        check_text(Field::draw("secret"), secret)?;
        let fingerprint = fingerprint(&spec, secret);
        Ok(SealedDraw { spec, secret: try_to_owned(secret)?, fingerprint })
    }

    pub fn spec(&self) -> &DrawSpec {
        &self.spec
    }

    pub fn bytes(&self) -> usize {
        self.spec.bytes() + self.secret.len()
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// Changes with any name, prize or option, and with the secret, but tells nothing of them.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// Roughly the work of [`reveal`](Self::reveal).
    pub fn steps_to_reveal(&self, words: &Labels) -> usize {
        self.spec.steps() + self.secret.len() + words.count() * 1000
    }

    /// The draw that the secret and the words give, whatever the words' order and Unicode form.
    pub fn reveal(&self, words: &Labels) -> Result<Draw> {
        let words = normal_words(words)?;
        let head = ["amidakuji seed 1", &self.secret, &self.fingerprint];
        let seed = digest_lines(head.into_iter().chain(words.iter().map(String::as_str)));
        Draw::new(Arc::clone(&self.spec), Seed::new(&seed)?)
    }
}

/// Whether `posted` is this fingerprint, as pasted from a chat: perhaps in capitals, broken over
/// lines, or after `Fingerprint:`.
pub fn is_same_fingerprint(fingerprint: &str, posted: &str) -> bool {
    let characters = posted.chars().filter(|c| !c.is_whitespace()).take(200);
    let posted: String = characters.map(|c| c.to_ascii_lowercase()).collect();
    posted.strip_prefix("fingerprint:").unwrap_or(&posted) == fingerprint
}

fn fingerprint(spec: &DrawSpec, secret: &str) -> String {
    let stakes = match &spec.stakes {
        Stakes::Order => "order".into(),
        Stakes::Prizes(_) => "prizes".into(),
        Stakes::Teams(teams) => format!("teams {teams}"),
        Stakes::Exchange => "exchange".into(),
    };
    let people = spec.names.count().to_string();
    let head = ["amidakuji fingerprint 1", secret, &stakes, &spec.blank, &people];
    let lists = spec.names.iter().chain(spec.prizes().into_iter().flat_map(Labels::iter));
    digest_lines(head.into_iter().chain(lists))
}

fn normal_words(words: &Labels) -> Result<Vec<String>> {
    let mut normal = Vec::new();
    let mut cancel = CancelCheck::new();
    for (position, word) in words.iter().enumerate() {
        cancel.after(word.len() * 8)?;
        let word = try_to_owned(try_string(word.nfkc())?.trim())?;
        if word.is_empty() {
            return Err(Field::draw("words").at(position).has(TextFault::Empty).into());
        }
        try_push(&mut normal, word)?;
    }
    normal.sort_unstable();
    Ok(normal)
}

/// No field can hold a newline, so different fields never give the same lines.
fn digest_lines<'a>(fields: impl Iterator<Item = &'a str>) -> String {
    hex(fields.fold(Sha256::new(), |hasher, field| hasher.chain_update(field).chain_update("\n")))
}
