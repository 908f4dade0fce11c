//! A draw that has been held. The app knows it by its *basis*: its record, less what can be recomputed.

use std::cell::RefCell;
use std::sync::Arc;

use amidakuji_core::{
    self as core, Change, Draw, Holds, Joiner, Language, Message, Person, SealedDraw, read_json,
};
use serde::Deserialize;
use serde_json::json;

use crate::{Result, file_of, worded};

thread_local! {
    /// A screen asks several things of one draw.
    static LATEST: RefCell<Option<(String, Arc<Draw>)>> = const { RefCell::new(None) };
}

pub fn draw_of(basis: &str) -> Result<Arc<Draw>> {
    if let Some(draw) = LATEST
        .with_borrow(|latest| Some(latest.as_ref().filter(|(known, _)| known == basis)?.1.clone()))
    {
        return Ok(draw);
    }
    let draw = Arc::new(core::read_basis(&read_json(basis)?)?);
    LATEST.set(Some((basis.into(), draw.clone())));
    Ok(draw)
}

/// Its basis, and what a list of draws shows.
pub fn hold(draw: Draw) -> Result {
    let basis = file_of(&core::write_basis(&draw)?)?;
    let spec = draw.spec();
    let held = json!({ "basis": basis, "title": spec.title(), "stakes": spec.kind().key(), "people": draw.names().count(), "isSecret": draw.is_private() });
    LATEST.set(Some((basis, Arc::new(draw))));
    Ok(held)
}

pub fn sealed_file(sealed: &SealedDraw) -> Result {
    let (file, spec) = (file_of(&core::write_sealed(sealed)?)?, sealed.spec());
    Ok(json!({
        "file": file, "fingerprint": sealed.fingerprint(),
        "title": spec.title(), "stakes": spec.kind().key(), "people": spec.names().count(), "isSecret": spec.terms().is_private,
    }))
}

/// A record, which must hold, a sealed draw, or a basis, which is a backup that shows no result.
pub fn open_file((name, text): (String, String)) -> Result {
    let text = match core::is_name_of_private_record(&name) {
        true => core::with_mark(&text)?.into(),
        false => core::pasted_json(&text)?,
    };
    let data = read_json(&text)?;
    match core::what_is_held(&text) {
        Some(Holds::Secret) => sealed_file(&core::read_sealed(&data)?),
        _ if data.get("results").is_none() => hold(core::read_basis(&data)?),
        _ => hold(core::read_record(&data)?),
    }
}

pub fn reveal((file, words): (String, String)) -> Result {
    hold(Draw::reveal(core::read_sealed(&read_json(&file)?)?.into(), &[words])?)
}

pub fn describe((basis, is_secret): (String, bool), language: Language) -> Result {
    let draw = draw_of(&basis)?;
    let (is_secret, terms) = (is_secret || draw.is_private(), draw.spec().terms());
    let remarks = core::remarks(&draw, is_secret)?
        .into_iter()
        .map(|remark| worded(remark.to_data(), language));
    let changes = |hides_results| -> Vec<String> {
        draw.changes_told(hides_results)
            .iter()
            .map(|change| worded(change.to_data(), language))
            .collect()
    };
    Ok(json!({
        "people": keys(&draw)?,
        "absent": draw.could_join()?,
        "places": draw.places_to_move_to()?,
        "hasRatings": terms.ratings.is_some(),
        "hasBalance": terms.balance.is_some(),
        "hasIds": draw.ids()?.is_some(),
        "isRuled": draw.has_private_rules(),
        "hasNoWords": draw.words().is_some_and(|words| words.count() == 0),
        "changes": changes(true),
        "effects": changes(is_secret),
        "remarks": remarks.collect::<Vec<_>>(),
    }))
}

pub fn keys(draw: &Draw) -> Result<Vec<String>> {
    Ok(core::keys_of(&draw.names().iter().collect::<Vec<_>>())?)
}

/// Each person is their position.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Changing {
    Without(u32),
    /// As a record has it.
    With(Box<Joiner>),
    Swap([u32; 2]),
    Move(u32, String),
    Undo,
}

/// The changed draw, and the key and the id of each person before and after. With it come the ids of
/// those who are new or have another result, and of those whose slips to send again.
pub fn change((basis, changing): (String, Changing)) -> Result {
    let (earlier, person) = (draw_of(&basis)?, |position: u32| Person::Position(position.into()));
    let draw = match changing {
        Changing::Without(leaver) => earlier.changed(&[Change::Without(person(leaver))])?,
        Changing::With(joiner) => earlier.changed(&[Change::With(joiner)])?,
        Changing::Move(mover, to) => earlier.changed(&[Change::Move(person(mover), to)])?,
        Changing::Swap(people) => earlier.changed(&[Change::Swap(people.map(person))])?,
        Changing::Undo => earlier.undone()?,
    };
    let people = |draw: &Draw| -> Result<Vec<_>> {
        Ok(keys(draw)?.into_iter().zip(draw.outcome().ids()).collect())
    };
    let (before, after) = (people(&earlier)?, people(&draw)?);
    let ids =
        |positions: Vec<usize>| positions.into_iter().map(|at| after[at].1).collect::<Vec<_>>();
    let changed = ids(draw.outcome().changed_since(earlier.outcome()));
    let resent = ids(draw.slips_to_resend(&earlier)?);
    Ok(
        json!({ "held": hold(draw)?, "before": before, "after": after, "changed": changed, "resent": resent }),
    )
}

/// What the form of a next round starts from.
pub fn latest(basis: String) -> Result {
    let draw = draw_of(&basis)?;
    let (terms, outcome) = (draw.spec().terms(), draw.outcome());
    Ok(json!({
        "listed": draw.listed()?, "notIn": draw.could_join()?,
        "hasLosers": outcome.named_lines().any(|line| !outcome.has_won(line)),
        "hasTickets": terms.weights.is_some(), "once": terms.once,
        "prizes": terms.prizes_or_duties(), "areDuties": terms.duties.is_some(), "blank": terms.blank, "reserves": terms.reserves as i64,
        "teams": terms.teams, "teamSize": draw.team_size().map(|size| size as i64), "ratingGap": terms.rating_gap, "ratingBy": terms.rating_by,
        "seats": terms.seats, "circle": terms.circle, "every": draw.every(),
    }))
}

/// A record or a sealed file, with the mark of a private draw.
pub fn as_private(file: String) -> Result {
    Ok(core::with_mark(&file)?.into())
}
