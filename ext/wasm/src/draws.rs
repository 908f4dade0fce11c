//! A draw that has been held. The app knows it by its *basis*: its record, less what can be recomputed.

use std::cell::RefCell;
use std::sync::Arc;

use amidakuji_core::{
    self as core, Change, Draw, Holds, Language, Message, Person, Request, SealedDraw, read_json,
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
    let held = json!({ "basis": basis, "title": spec.title(), "stakes": spec.kind(), "people": draw.names().count() });
    LATEST.set(Some((basis, Arc::new(draw))));
    Ok(held)
}

pub fn sealed_file(sealed: &SealedDraw) -> Result {
    let (file, spec) = (file_of(&core::write_sealed(sealed)?)?, sealed.spec());
    Ok(json!({
        "file": file, "fingerprint": sealed.fingerprint(),
        "title": spec.title(), "stakes": spec.kind(), "people": spec.names().count(),
    }))
}

/// A record, which must hold, or a sealed draw.
pub fn open_file(text: String) -> Result {
    let text = core::unfence(&text)?;
    let data = read_json(&text)?;
    match core::what_is_held(&text) {
        Some(Holds::Secret) => sealed_file(&core::read_sealed(&data)?),
        _ => hold(core::read_record(&data)?),
    }
}

pub fn reveal((file, words): (String, String)) -> Result {
    hold(Draw::reveal(core::read_sealed(&read_json(&file)?)?.into(), &[words])?)
}

pub fn describe(basis: String, language: Language) -> Result {
    let draw = draw_of(&basis)?;
    let remarks =
        core::remarks(&draw, true)?.into_iter().map(|remark| worded(remark.to_data(), language));
    let options = draw.spec().options();
    Ok(json!({
        "people": core::keys_of(&draw.names().iter().collect::<Vec<_>>())?,
        "isRuled": draw.spec().restricts_chance() || options.notes.is_some(),
        "hasNoWords": draw.words().is_some_and(|words| words.count() == 0),
        "changes": draw.changes().len(),
        "remarks": remarks.collect::<Vec<_>>(),
    }))
}

#[derive(Deserialize)]
pub struct Changing {
    basis: String,
    without: Option<u32>,
    with: Option<String>,
}

/// The changed draw, and the positions of those who are new or have another result.
pub fn change(Changing { basis, without, with }: Changing) -> Result {
    let earlier = draw_of(&basis)?;
    let leaver = without.map(|position| Change::Without(Person::Position(position.into())));
    let draw =
        earlier.changed(&leaver.into_iter().chain(with.map(Change::With)).collect::<Vec<_>>())?;
    let changed = draw.changed_since(&earlier)?;
    Ok(json!({ "held": hold(draw)?, "changed": changed }))
}

/// The request for a next round.
pub fn again(basis: String) -> Result {
    Ok(serde_json::to_value(Request::again(&*draw_of(&basis)?)?)?)
}
