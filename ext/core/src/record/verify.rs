//! Holding a recorded draw again, and saying what that does and does not show. All that is said
//! comes from the draw that was recomputed, and nothing from the record's own claims.

use std::sync::Arc;

use super::disclosure::terms_told;
use super::draw::{RecordOptions, check_keys, read_basis, read_results, source_of, write_record};
use super::witnessed::{Comparison, Witnessed, WordsCompared, compare_fingerprint};
use crate::draw::finished::{Draw, Origin};
use crate::error::{ErrorKind, FileError, Finding, Message, Quoted, Result};
use crate::support::data::Data;

#[derive(Default)]
pub struct Verification {
    /// The draw that follows from the record, if one does.
    pub draw: Option<Arc<Draw>>,
    pub differences: Vec<Finding>,
    /// What the checker gave that is neither the record's nor clearly something else.
    pub doubts: Vec<Finding>,
    /// These three are empty unless there is no difference and no doubt.
    pub checked: Vec<Finding>,
    pub terms: Vec<Finding>,
    pub unchecked: Vec<Finding>,
}

/// Of a private draw, it tells no result unless it is to `disclose` them.
pub fn verify(record: &Data, witnessed: &Witnessed, disclose: bool) -> Result<Verification> {
    if source_of(record)?.is_some() {
        check_keys(record)?;
    }
    let draw = match read_basis(record) {
        Err(error)
            if matches!(error.kind(), ErrorKind::Board | ErrorKind::Draw | ErrorKind::Move) =>
        {
            let differences = vec![Finding::Impossible { cause: error.to_data() }];
            return Ok(Verification { differences, ..Verification::default() });
        }
        draw => Arc::new(draw?),
    };
    if source_of(record)?.is_none() {
        return Err(FileError::NoSource.into());
    }
    let hides_results = draw.is_private() && !disclose;
    let mut found = compare_witnessed(&draw, witnessed)?;
    found.differences.extend(seed_difference(record, &draw));
    found.differences.extend(match result_difference(record, &draw)? {
        None => key_difference(record, &draw)?,
        Some(_) if hides_results => Some(Finding::KeyDoesNotFollow { key: "results" }),
        difference => difference,
    });
    if found.differences.is_empty() && found.doubts.is_empty() {
        found.checked = checked(&draw, witnessed);
        found.terms = terms_told(&draw, hides_results)?;
        found.unchecked = unchecked(&draw, witnessed);
    }
    Ok(Verification { draw: Some(draw), ..found })
}

/// What the seed came from, as a sentence calls it.
fn source(draw: &Draw) -> &'static str {
    match draw.origin() {
        Origin::Given => "seed",
        Origin::Sealed { .. } => "words",
        Origin::Room(_) => "moves",
    }
}

fn shown_words(draw: &Draw) -> Vec<String> {
    draw.shown_words().into_iter().flatten().map(String::from).collect()
}

fn compare_witnessed(draw: &Draw, witnessed: &Witnessed) -> Result<Verification> {
    let mut found = Verification::default();
    if let Some(posted) = &witnessed.fingerprint {
        match (compare_fingerprint(draw.fingerprint(), posted), draw.fingerprint()) {
            (Comparison::Same, _) => {}
            (Comparison::Unclear, _) => found.doubts.push(Finding::UnclearFingerprint),
            (Comparison::Other, None) => found.differences.push(Finding::PlainSeed),
            (Comparison::Other, Some(own)) => {
                found.differences.push(Finding::OtherFingerprint { fingerprint: own.into() })
            }
        }
    }
    let recorded = or_none(shown_words(draw));
    match (&witnessed.words, draw.origin()) {
        (None, _) => {}
        (Some(_), Origin::Given) => found.differences = vec![Finding::PlainSeed],
        (Some(_), Origin::Room(_)) => found.differences.push(Finding::NoWords),
        (Some(given), Origin::Sealed { sealed, words }) => match given.compare(sealed, words)? {
            WordsCompared::Same => {}
            WordsCompared::Beyond(beyond) => {
                let shown =
                    beyond.iter().map(|piece| sealed.shown(piece)).collect::<Vec<_>>().join("  ");
                let beyond = if shown.is_empty() { "–".into() } else { shown };
                found.doubts.push(Finding::UnclearWords { recorded, beyond });
            }
            WordsCompared::Other => {
                let given = given
                    .as_used_by(sealed)?
                    .iter()
                    .map(|word| sealed.shown(word).into())
                    .collect();
                found.differences.push(Finding::OtherWords { recorded, given: or_none(given) });
            }
        },
    }
    Ok(found)
}

fn or_none(words: Vec<String>) -> Vec<String> {
    if words.is_empty() { vec!["(none)".into()] } else { words }
}

fn seed_difference(record: &Data, draw: &Draw) -> Option<Finding> {
    let claimed = |key| record.get(key).unwrap_or(&Data::Null);
    if *claimed("fingerprint") != draw.fingerprint().map_or(Data::Null, Data::text) {
        Some(Finding::TermsChanged)
    } else if *claimed("seed") != Data::text(draw.seed()) {
        Some(Finding::OtherSeed { source: source(draw), words: or_none(shown_words(draw)) })
    } else {
        None
    }
}

fn result_difference(record: &Data, draw: &Draw) -> Result<Option<Finding>> {
    let (recorded, people) = (read_results(record)?, draw.results().len());
    if recorded.len() != people {
        return Ok(Some(Finding::ResultCount { results: recorded.len(), people }));
    }
    let mut pairs = recorded.iter().zip(draw.results());
    let wrong = pairs.find(|(one, right)| (one.name, one.prize) != *right);
    Ok(wrong.map(|(one, (right_name, right_prize))| {
        let [name, prize] = [one.name, one.prize].map(Quoted::whole);
        match one.name == right_name {
            true => Finding::OtherPrize {
                name,
                prize,
                right: Quoted::whole(right_prize),
                source: source(draw),
            },
            false => Finding::OtherName { name, right: Quoted::whole(right_name) },
        }
    }))
}

/// A record that was asked to be short has no board, and most have no list of winners.
fn key_difference(record: &Data, draw: &Draw) -> Result<Option<Finding>> {
    let has = |key| record.get(key).is_some();
    let expected =
        write_record(draw, RecordOptions { board: has("board"), by_prize: has("byPrize") })?;
    let differs = |key: &&str| {
        let [claimed, right] = [record, &expected].map(|data| data.get(key).unwrap_or(&Data::Null));
        !claimed.is_same(right)
    };
    let keys = ["title", "leftOver", "words", "board", "byPrize"];
    Ok(keys.into_iter().find(differs).map(|key| Finding::KeyDoesNotFollow { key }))
}

fn checked(draw: &Draw, witnessed: &Witnessed) -> Vec<Finding> {
    let (people, source) = (draw.names().count(), source(draw));
    let mut checked = vec![match draw.changes().len() {
        0 => Finding::ResultsFollow { people, source },
        changes => Finding::ResultsFollowChanged { people, source, changes },
    }];
    checked.extend(witnessed.fingerprint.as_ref().map(|_| Finding::FingerprintHolds { source }));
    checked.extend(witnessed.words.as_ref().map(|_| Finding::WordsHold));
    checked
}

fn unchecked(draw: &Draw, witnessed: &Witnessed) -> Vec<Finding> {
    let mut open = Vec::new();
    if let (Some(fingerprint), None) = (draw.fingerprint(), &witnessed.fingerprint) {
        open.push(Finding::WhetherPosted { fingerprint: fingerprint.into() });
    }
    match draw.origin() {
        Origin::Given => open.push(Finding::WhetherDrawnOnce),
        Origin::Room(_) => open.push(Finding::WhetherMovesMade),
        Origin::Sealed { words, .. } => {
            if witnessed.words.is_none() {
                open.push(Finding::WhetherWordsGiven { words: or_none(shown_words(draw)) });
            }
            open.extend((words.count() == 0).then_some(Finding::WithoutWords));
        }
    }
    open.extend((!draw.spec().terms().after.is_empty()).then_some(Finding::WhetherPastIsTrue));
    open.extend((!draw.changes().is_empty()).then_some(Finding::WhetherChangesAreTrue));
    let stated = draw.effects.iter().filter(|effect| effect.is_place_stated);
    let names = Vec::from_iter(stated.map(|effect| effect.name.clone()));
    open.extend((!names.is_empty()).then_some(Finding::WhetherPlaceIsByChance { names }));
    open.push(Finding::WhetherAgreed);
    open
}
