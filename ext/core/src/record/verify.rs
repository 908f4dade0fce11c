//! Holding a recorded draw again, and saying what that does and does not show. All that is said
//! comes from the draw that was recomputed, and nothing from the record's own claims.

use std::sync::Arc;

use super::draw::{RecordOptions, read_basis, read_results, source_of, unknown_keys, write_record};
use super::terms::terms;
use crate::draw::chance::digest::is_same_fingerprint;
use crate::draw::finished::{Draw, Origin};
use crate::error::{ErrorKind, FileError, Finding, Message, Quoted, Result};
use crate::support::data::Data;

/// What the checker saw for themselves.
#[derive(Default)]
pub struct Witnessed {
    pub fingerprint: Option<String>,
    pub words: Option<GivenWords>,
}

pub enum GivenWords {
    /// All in one text, as they were printed.
    Typed(String),
    Listed(Vec<String>),
}

#[derive(Default)]
pub struct Verification {
    /// The draw that follows from the record, if one does.
    pub draw: Option<Arc<Draw>>,
    pub differences: Vec<Finding>,
    /// These three are empty unless the record holds.
    pub checked: Vec<Finding>,
    pub terms: Vec<Finding>,
    pub unchecked: Vec<Finding>,
}

pub fn verify(record: &Data, witnessed: &Witnessed) -> Result<Verification> {
    match compare(record, witnessed) {
        Err(error)
            if matches!(error.kind(), ErrorKind::Board | ErrorKind::Draw | ErrorKind::Move) =>
        {
            let differences = vec![Finding::Impossible { cause: error.to_data() }];
            Ok(Verification { differences, ..Verification::default() })
        }
        outcome => outcome,
    }
}

fn compare(record: &Data, witnessed: &Witnessed) -> Result<Verification> {
    let draw = Arc::new(read_basis(record)?);
    if source_of(record)?.is_none() {
        return Err(FileError::NoSource.into());
    }
    let mut differences = witnessed_differences(&draw, witnessed)?;
    differences.extend(seed_difference(record, &draw)?);
    differences.extend(match result_difference(record, &draw)? {
        None => key_difference(record, &draw)?,
        difference => difference,
    });
    let mut verification = Verification { differences, ..Verification::default() };
    if verification.differences.is_empty() {
        verification.checked = checked(&draw, witnessed);
        verification.terms = terms(&draw)?;
        verification.unchecked = unchecked(record, &draw, witnessed)?;
    }
    Ok(Verification { draw: Some(draw), ..verification })
}

/// What the seed came from, as a sentence calls it.
fn source(draw: &Draw) -> &'static str {
    match draw.origin() {
        Origin::Given => "seed",
        Origin::Sealed { .. } => "words",
        Origin::Room(_) => "moves",
    }
}

fn shown_words(draw: &Draw) -> Result<Vec<String>> {
    Ok(draw.shown_words()?.into_iter().flatten().map(String::from).collect())
}

fn witnessed_differences(draw: &Draw, witnessed: &Witnessed) -> Result<Vec<Finding>> {
    let Some(fingerprint) = draw.fingerprint() else {
        let expects_more = witnessed.fingerprint.is_some() || witnessed.words.is_some();
        return Ok(Vec::from_iter(expects_more.then_some(Finding::PlainSeed)));
    };
    let mut differences = Vec::new();
    if witnessed
        .fingerprint
        .as_ref()
        .is_some_and(|posted| !is_same_fingerprint(fingerprint, posted))
    {
        differences.push(Finding::OtherFingerprint { fingerprint: fingerprint.into() });
    }
    if let Some(given) = &witnessed.words {
        differences.extend(words_difference(draw, given)?);
    }
    Ok(differences)
}

fn words_difference(draw: &Draw, given: &GivenWords) -> Result<Option<Finding>> {
    let Origin::Sealed { sealed, .. } = draw.origin() else { return Ok(Some(Finding::NoWords)) };
    let given = match given {
        GivenWords::Typed(text) => sealed.words_in(&sealed.texts_in(text))?,
        GivenWords::Listed(texts) => sealed.words_in(texts)?,
    };
    if sealed.seed(&given)?.text() == draw.seed() {
        return Ok(None);
    }
    let given = given.iter().map(|word| sealed.shown(word).into()).collect();
    Ok(Some(Finding::OtherWords { recorded: or_none(shown_words(draw)?), given: or_none(given) }))
}

fn or_none(words: Vec<String>) -> Vec<String> {
    if words.is_empty() { vec!["(none)".into()] } else { words }
}

fn seed_difference(record: &Data, draw: &Draw) -> Result<Option<Finding>> {
    let claimed = |key| record.get(key).unwrap_or(&Data::Null);
    Ok(if *claimed("fingerprint") != draw.fingerprint().map_or(Data::Null, Data::text) {
        Some(Finding::TermsChanged)
    } else if *claimed("seed") != Data::text(draw.seed()) {
        Some(Finding::OtherSeed { source: source(draw), words: or_none(shown_words(draw)?) })
    } else {
        None
    })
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
    let source = source(draw);
    let mut checked = vec![Finding::ResultsFollow { people: draw.results().len(), source }];
    checked.extend(witnessed.fingerprint.as_ref().map(|_| Finding::FingerprintHolds { source }));
    checked.extend(witnessed.words.as_ref().map(|_| Finding::WordsHold));
    checked
}

fn unchecked(record: &Data, draw: &Draw, witnessed: &Witnessed) -> Result<Vec<Finding>> {
    let mut open = Vec::new();
    if let (Some(fingerprint), None) = (draw.fingerprint(), &witnessed.fingerprint) {
        open.push(Finding::WhetherPosted { fingerprint: fingerprint.into() });
    }
    match draw.origin() {
        Origin::Given => open.push(Finding::WhetherDrawnOnce),
        Origin::Room(_) => open.push(Finding::WhetherMovesMade),
        Origin::Sealed { words, .. } => {
            if witnessed.words.is_none() {
                open.push(Finding::WhetherWordsGiven { words: or_none(shown_words(draw)?) });
            }
            open.extend((words.count() == 0).then_some(Finding::WithoutWords));
        }
    }
    open.extend((!draw.spec().options().after.is_empty()).then_some(Finding::WhetherPastIsTrue));
    open.extend((!draw.changes().is_empty()).then_some(Finding::WhetherChangesAreTrue));
    let keys: Vec<Quoted> = unknown_keys(record).map(Quoted::new).collect();
    open.extend((!keys.is_empty()).then_some(Finding::IgnoredKeys { keys }));
    open.push(Finding::WhetherAgreed);
    Ok(open)
}
