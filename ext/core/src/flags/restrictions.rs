//! `only` and `never`. With seats they are rules of their own, and else they become pairs of `avoid`.
//! A slip would go unnoticed there, so here every name and prize must be known.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::draw::terms::Terms;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Field, Int, LimitError, Quoted, Result};
use crate::list::typed::typed_names;
use crate::support::limits::ENTRIES;

pub struct Restriction {
    pub is_only: bool,
    pub people: Vec<Person>,
    /// Prizes, teams, places, parts of a plan, or in an exchange people.
    pub results: Vec<Person>,
}

impl Restriction {
    /// `Ann=Bo`, or `Ann,Cy=Seat 1,Seat 2`.
    pub(super) fn typed(is_only: bool, text: &str) -> Result<Self> {
        let (people, results) = sides_of(if is_only { "--only" } else { "--never" }, text)?;
        Ok(Restriction { is_only, people: vec![people.into()], results: vec![results.into()] })
    }

    fn rule(&self) -> &'static str {
        if self.is_only { "only" } else { "never" }
    }
}

/// What stands before and after the `=` of that flag.
pub(super) fn sides_of<'a>(rule: &'static str, text: &'a str) -> Result<(&'a str, &'a str)> {
    let sides = text.split_once(['=', '＝']);
    let sides =
        sides.filter(|(people, value)| !people.trim().is_empty() && !value.trim().is_empty());
    sides.ok_or_else(|| DrawError::NotATypedPair { rule, found: Quoted::new(text) }.into())
}

pub fn add_restrictions(terms: &mut Terms, restrictions: &[Restriction]) -> Result<()> {
    if restrictions.is_empty() {
        return Ok(());
    }
    let names = Arc::clone(&terms.names);
    let stakes = Stakes::new(terms, names.count())?;
    let (awards, own_word) = (stakes.awards(&names)?, stakes.own_word(false));
    let (known_names, known_awards) = (Spellings::new(&names)?, Spellings::new(&awards)?);
    let (mut pairs, mut allowed_for) = (Vec::new(), BTreeMap::<usize, HashSet<usize>>::new());
    for restriction in restrictions {
        let rule = restriction.rule();
        let people = find_all(rule, &restriction.people, &known_names, |name| {
            DrawError::UnknownName { rule, name }
        })?;
        if stakes.plan().is_some() {
            add_parts_of_plan(terms, restriction, &people)?;
            continue;
        }
        // Outside an exchange, a number is a place in an order, and no position.
        let as_text = |result: &Person| match result {
            Person::Position(place) if !stakes.is_exchange() => Person::Name(place.to_string()),
            _ => result.clone(),
        };
        let results = Vec::from_iter(restriction.results.iter().map(as_text));
        let results = find_all(rule, &results, &known_awards, |name| match stakes {
            Stakes::Exchange => DrawError::UnknownName { rule, name },
            _ => DrawError::UnknownAward {
                rule,
                name,
                known: awards.iter().take(1000).map(|award| own_word.quoted(award)).collect(),
            },
        })?;
        for person in people {
            match restriction.is_only {
                true => allowed_for.entry(person).or_default().extend(&results),
                false => pairs.extend(results.iter().map(|&award| (person, award))),
            }
        }
    }
    if (allowed_for.len() as u64).saturating_mul(awards.count() as u64) > ENTRIES {
        return Err(LimitError::TooManyRuled { limit: ENTRIES }.into());
    }
    for (person, allowed) in allowed_for {
        let is_barred =
            |award: &usize| !allowed.contains(award) && (!stakes.is_exchange() || *award != person);
        pairs.extend((0..awards.count()).filter(is_barred).map(|award| (person, award)));
    }
    let named =
        |award: usize| if stakes.is_exchange() { position(award) } else { awards[award].into() };
    terms
        .avoid
        .extend(pairs.into_iter().map(|(person, award)| vec![position(person), named(award)]));
    Ok(())
}

fn position(position: usize) -> Person {
    Person::Position(position as Int)
}

fn add_parts_of_plan(terms: &mut Terms, restriction: &Restriction, people: &[usize]) -> Result<()> {
    let pairs = if restriction.is_only { &mut terms.only } else { &mut terms.never };
    for result in &restriction.results {
        let not_a_pair = || DrawError::NotAPair { field: Field::draw(restriction.rule()) };
        for part in typed_names(result.name().ok_or_else(not_a_pair)?)? {
            pairs.extend(people.iter().map(|&person| vec![position(person), Person::from(&*part)]));
        }
    }
    Ok(())
}

/// The entries that each text names, as a whole or else in its parts. So `Lee, Ann` may be one.
fn find_all(
    rule: &'static str,
    wanted: &[Person],
    known: &Spellings,
    unknown: impl Fn(Quoted) -> DrawError,
) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for one in wanted {
        let Person::Name(text) = one else {
            found.push(known.find(rule, one)?);
            continue;
        };
        match known.all_called(text.trim())? {
            whole if !whole.is_empty() => found.extend(whole),
            _ => {
                for part in typed_names(text)? {
                    let named = Some(known.all_called(&part)?).filter(|all| !all.is_empty());
                    found.extend(named.ok_or_else(|| unknown(Quoted::new(&part)))?);
                }
            }
        }
    }
    Ok(found)
}
