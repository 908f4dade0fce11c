//! Names that may be right as they are, and are worth a second look.

use super::counted::{Form, counted};
use super::separators::TIMES;
use crate::error::{Notice, Quoted, Result};
use crate::support::by_key::ByKey;
use crate::support::folding::same_person;
use crate::support::look_alikes::{LookAlikes, look_alikes};

pub fn about_names(names: &[&str]) -> Result<Vec<Notice>> {
    if let [only] = names {
        return Ok(vec![Notice::OneName { name: Quoted::new(only) }]);
    }
    let LookAlikes { mut repeated, disguised: groups } = look_alikes(names)?;
    let mut disguised = Vec::new();
    for group in groups.into_iter().take(1000) {
        if ByKey::new(group.iter().map(|name| same_person(name)))?.members.len() > 1 {
            disguised.push(group);
        } else if !group.iter().any(|name| repeated.contains(name)) {
            repeated.push(group[0]);
        }
    }
    let repeated: Vec<Quoted> = repeated.into_iter().take(1000).map(Quoted::new).collect();
    let equal = (!repeated.is_empty()).then_some(Notice::EqualNames { names: repeated });
    let alike = disguised
        .iter()
        .take(12)
        .map(|group| Notice::AlikeNames { names: Quoted::told_apart(group) });
    let with_count = names
        .iter()
        .filter(|name| name.contains(TIMES))
        .find(|name| counted(name).is_some_and(|one| one.form == Form::Times));
    let with_count = with_count.map(|name| Notice::CountInName { name: Quoted::new(name) });
    Ok(equal.into_iter().chain(alike).chain(with_count).collect())
}
