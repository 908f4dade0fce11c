//! `--never Ann=Bo` and `--only 'Ann=Seat 1,Seat 2'`, as pairs of `avoid`. A slip in either would go
//! unnoticed there, so here every name and prize must be known.

use std::collections::BTreeMap;

use crate::board::labels::Labels;
use crate::draw::terms::people::Spellings;
use crate::draw::terms::{Person, Terms};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Int, LimitError, Quoted, Result};
use crate::list::typed::typed_names;
use crate::support::limits::ENTRIES;

pub struct TypedPairs<'a> {
    pub never: &'a [String],
    pub only: &'a [String],
}

impl TypedPairs<'_> {
    pub fn avoided_in(&self, options: &Terms) -> Result<Vec<Vec<Person>>> {
        let stakes = Stakes::new(options, options.names.count())?;
        let awards = stakes.awards(&options.names)?;
        let read = |rule, texts: &[String]| {
            let sides =
                texts.iter().map(|text| both_sides(rule, text, &options.names, &awards, &stakes));
            sides.collect::<Result<_>>()
        };
        avoided_pairs(read("--never", self.never)?, read("--only", self.only)?, &stakes, &awards)
    }
}

/// The positions of some people, and of some awards.
pub type Sides = (Vec<usize>, Vec<usize>);

pub fn avoided_pairs(
    never: Vec<Sides>,
    only: Vec<Sides>,
    stakes: &Stakes,
    awards: &Labels,
) -> Result<Vec<Vec<Person>>> {
    let mut pairs = Vec::new();
    for (people, banned) in never {
        pairs.extend(
            people.iter().flat_map(|&person| banned.iter().map(move |&award| (person, award))),
        );
    }
    let mut allowed_for: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (people, allowed) in only {
        people
            .into_iter()
            .for_each(|person| allowed_for.entry(person).or_default().extend(&allowed));
    }
    if (allowed_for.len() as u64).saturating_mul(awards.count() as u64) > ENTRIES {
        return Err(LimitError::TooManyRuled { limit: ENTRIES }.into());
    }
    for (person, allowed) in allowed_for {
        let others = (0..awards.count()).filter(|award| !allowed.contains(award));
        pairs.extend(
            others
                .filter(|&award| !stakes.is_exchange() || award != person)
                .map(|award| (person, award)),
        );
    }
    let position = |position: usize| Person::Position(position as Int);
    let named = |award: usize| {
        if stakes.is_exchange() { position(award) } else { awards[award].into() }
    };
    Ok(pairs.into_iter().map(|(person, award)| vec![position(person), named(award)]).collect())
}

/// The positions of the people before the `=`, and of the awards after it.
fn both_sides(
    rule: &'static str,
    text: &str,
    names: &Labels,
    awards: &Labels,
    stakes: &Stakes,
) -> Result<Sides> {
    let sides = text
        .split_once(['=', '＝'])
        .filter(|(people, awards)| !people.trim().is_empty() && !awards.trim().is_empty());
    let (people, wanted) =
        sides.ok_or_else(|| DrawError::NotATypedPair { rule, found: Quoted::new(text) })?;
    let people = find_all(people, names)?.map_err(|name| DrawError::UnknownName { rule, name })?;
    let wanted = find_all(wanted, awards)?.map_err(|name| match stakes {
        Stakes::Exchange => DrawError::UnknownName { rule, name },
        _ => DrawError::UnknownAward {
            rule,
            name,
            known: awards.iter().take(1000).map(Quoted::new).collect(),
        },
    })?;
    Ok((people, wanted))
}

/// The entries of `list` that `text` names, or else the name that is not there. `Lee, Ann` may be one.
fn find_all(text: &str, list: &Labels) -> Result<std::result::Result<Vec<usize>, Quoted>> {
    let parts = typed_names(text)?;
    let known = Spellings::new(list)?;
    let mut found = known.positions_of(text.trim())?.to_vec();
    for part in parts.iter().take(if found.is_empty() { usize::MAX } else { 0 }) {
        match (known.positions_of(part)?, known.numbered_namesake(part)?) {
            ([], None) => return Ok(Err(Quoted::new(part))),
            ([], Some(one)) => found.push(one),
            (all, _) => found.extend(all),
        }
    }
    Ok(Ok(found))
}
