//! The rules of a draw, checked against its lists. A new rule starts here.

pub mod spellings;

use std::collections::HashSet;

use super::options::DrawOptions;
use super::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::support::memory::{try_push, try_with_capacity};
use spellings::Spellings;

/// What the rules mean in numbers, where the options have names.
#[derive(Debug)]
pub struct Rules {
    /// Each person by their position in the names.
    pub apart: Vec<Vec<usize>>,
    pub reserves: usize,
}

impl Rules {
    /// Also spells the names in `options` as the list does, and drops what could not occur.
    pub fn new(options: &mut DrawOptions, stakes: &Stakes) -> Result<Self> {
        let DrawOptions {
            ref names,
            ref blank,
            ref apart,
            ref avoid,
            circle,
            ref balance,
            reserves,
            ..
        } = *options;
        let has_teams = stakes.team_count().is_some();
        let needs = [
            ("apart", !apart.is_empty(), has_teams || stakes.is_exchange(), "teams or an exchange"),
            ("circle", circle, stakes.is_exchange(), "an exchange"),
            ("balance", balance.is_some(), has_teams, "teams"),
            ("reserves", reserves != 0, stakes.prizes().is_some(), "prizes"),
        ];
        for (rule, is_given, makes_sense, needs) in needs {
            if is_given && !makes_sense {
                return Err(DrawError::RuleNeeds { rule, needs }.into());
            }
        }
        let people = names.count();
        if let Some(count) = balance.as_deref().map(Labels::count).filter(|&count| count != people)
        {
            return Err(DrawError::CategoryCount { count, people }.into());
        }
        let blanks = people.saturating_sub(stakes.prizes().map_or(0, Labels::count));
        if !(0..=blanks as Int).contains(&reserves) {
            return Err(DrawError::ReserveCount { reserves, blanks }.into());
        }
        let groups = people_in_groups(apart, names)?;
        options.avoid = pairs_that_could_occur(avoid, names, stakes, blank)?;
        options.apart.clear();
        for people in &groups {
            let group = people.iter().map(|&person| &options.names[person]);
            options.apart.push(Labels::new(Field::draw("apart"), group)?);
        }
        Ok(Rules { apart: groups, reserves: reserves as usize })
    }
}

/// A group of one keeps nobody apart, and is dropped.
fn people_in_groups(groups: &[Labels], names: &Labels) -> Result<Vec<Vec<usize>>> {
    let mut found = try_with_capacity(groups.len())?;
    if groups.is_empty() {
        return Ok(found);
    }
    let spellings = Spellings::new(names)?;
    for (position, group) in groups.iter().enumerate() {
        let mut people = try_with_capacity(group.count())?;
        for name in group.iter() {
            match spellings.positions_of(name)? {
                [person] => people.push(*person),
                [] => {
                    return Err(
                        DrawError::UnknownName { rule: "apart", name: Quoted::new(name) }.into()
                    );
                }
                several => {
                    let (name, count) = (Quoted::new(name), several.len());
                    return Err(DrawError::AmbiguousName { rule: "apart", name, count }.into());
                }
            }
        }
        people.sort_unstable();
        people.dedup();
        if people.len() > 1 {
            found.push(people);
        } else if group.count() > 1 {
            return Err(DrawError::SmallGroup { field: Field::draw("apart").at(position) }.into());
        }
    }
    Ok(found)
}

/// People who have left and prizes that are gone do not matter. Nor does a blank: to have won
/// nothing last time must not force a win now.
fn pairs_that_could_occur(
    pairs: &[Labels],
    names: &Labels,
    stakes: &Stakes,
    blank: &str,
) -> Result<Vec<Labels>> {
    const AVOID: Field = Field::draw("avoid");
    let mut kept = Vec::new();
    if pairs.is_empty() {
        return Ok(kept);
    }
    let places;
    let prizes: &Labels = match stakes {
        Stakes::Prizes(prizes) | Stakes::Teams { names: prizes, .. } => prizes,
        Stakes::Exchange => names,
        Stakes::Order => {
            places = Labels::new(AVOID, (1..=names.count()).map(|place| place.to_string()))?;
            &places
        }
    };
    let (known_names, known_prizes) = (Spellings::new(names)?, Spellings::new(prizes)?);
    let mut seen = HashSet::new();
    for (position, pair) in pairs.iter().enumerate() {
        if pair.count() != 2 {
            return Err(DrawError::NotAPair { field: AVOID.at(position) }.into());
        }
        for name in known_names.as_listed(&pair[0])? {
            for prize in known_prizes.as_listed(&pair[1])? {
                let is_blank = prize == blank && stakes.prizes().is_some();
                seen.try_reserve(1)?;
                if !is_blank && seen.insert((name, prize)) {
                    try_push(&mut kept, Labels::new(AVOID, [name, prize])?)?;
                }
            }
        }
    }
    Ok(kept)
}
