//! Committing to a draw before its seed is known.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::seed::{check_text, hex};
use super::{Lottery, Stakes};
use crate::error::{Error, Result};
use crate::labels::Labels;
use crate::memory::push;
use crate::stop::Pace;

impl Lottery {
    /// Changes with any name, prize or option, and with the secret, but tells nothing of them.
    pub fn fingerprint(&self, secret: &str) -> Result<String> {
        check_text("secret", secret)?;
        let (stakes, prizes) = match &self.stakes {
            Stakes::Order => ("order".into(), None),
            Stakes::Prizes(prizes) => ("prizes".into(), Some(prizes)),
            Stakes::Teams(teams) => (format!("teams {teams}"), None),
            Stakes::Exchange => ("exchange".into(), None),
        };
        let people = self.names.count().to_string();
        let head = ["amidakuji fingerprint 1", secret, &stakes, &self.blank, &people];
        let lists = self.names.iter().chain(prizes.into_iter().flat_map(Labels::iter));
        Ok(digest_lines(head.into_iter().chain(lists)))
    }

    /// The seed that the secret and the words give, whatever the words' order and Unicode form.
    pub fn revealed_seed(&self, secret: &str, words: &Labels) -> Result<String> {
        let mut normal = Vec::new();
        let mut pace = Pace::new();
        for (position, word) in words.iter().enumerate() {
            pace.spend(word.len() * 8)?;
            let mut text = String::new();
            text.try_reserve_exact(word.nfkc().map(char::len_utf8).sum())?;
            text.extend(word.nfkc());
            if text.trim().is_empty() {
                let message = format!("words[{position}] is empty, but it needs some text");
                return Err(Error::Draw(message));
            }
            push(&mut normal, text)?;
        }
        normal.sort_unstable_by(|a, b| a.trim().cmp(b.trim()));
        let head = ["amidakuji seed 1", secret, &self.fingerprint(secret)?];
        Ok(digest_lines(head.into_iter().chain(normal.iter().map(|word| word.trim()))))
    }
}

/// No field can hold a newline, so different fields never give the same lines.
fn digest_lines<'a>(fields: impl Iterator<Item = &'a str>) -> String {
    hex(fields.fold(Sha256::new(), |hasher, field| hasher.chain_update(field).chain_update("\n")))
}
