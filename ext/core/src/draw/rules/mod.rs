//! The rules of a draw, checked against its lists. A new rule starts here.

mod spellings;

use std::collections::HashSet;

use super::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::support::data::Data;
use crate::support::memory::{try_push, try_with_capacity};
use spellings::Spellings;

/// The rules as the caller gives them.
#[derive(Default)]
pub struct RuleOptions {
    /// Groups of names, no two of whom share a team or draw each other.
    pub apart: Vec<Labels>,
    /// Each is a name, and a prize that they must not get.
    pub avoid: Vec<Labels>,
    /// An exchange forms one loop.
    pub circle: bool,
    /// A category for each name, which is spread evenly over the teams.
    pub balance: Option<Labels>,
    /// How many of the first blanks are reserves.
    pub reserves: Int,
}

#[derive(Debug)]
pub struct Rules {
    /// Each person by their position in the names.
    pub apart: Vec<Vec<usize>>,
    /// Those of the pairs that could occur, spelled as the lists spell them.
    pub avoid: Vec<Labels>,
    pub circle: bool,
    pub balance: Option<Labels>,
    pub reserves: usize,
}

impl Rules {
    pub fn new(
        options: &RuleOptions,
        names: &Labels,
        stakes: &Stakes,
        blank: &str,
    ) -> Result<Self> {
        let RuleOptions { ref apart, ref avoid, circle, ref balance, reserves } = *options;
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
        if let Some(count) = balance.as_ref().map(Labels::count).filter(|&count| count != people) {
            return Err(DrawError::CategoryCount { count, people }.into());
        }
        let blanks = people.saturating_sub(stakes.prizes().map_or(0, Labels::count));
        if !(0..=blanks as Int).contains(&reserves) {
            return Err(DrawError::ReserveCount { reserves, blanks }.into());
        }
        Ok(Rules {
            apart: people_in_groups(apart, names)?,
            avoid: pairs_that_could_occur(avoid, names, stakes, blank)?,
            circle,
            balance: balance.as_ref().map(Labels::try_clone).transpose()?,
            reserves: reserves as usize,
        })
    }

    /// Whether some outcomes are ruled out.
    pub fn restrict_chance(&self) -> bool {
        !self.apart.is_empty() || !self.avoid.is_empty() || self.circle || self.balance.is_some()
    }

    pub fn to_data<'a>(&'a self, names: &'a Labels) -> Result<[(&'static str, Data<'a>); 5]> {
        let group = |people: &Vec<usize>| Data::texts(people.iter().map(|&person| &names[person]));
        let balance = self.balance.as_ref().map(|categories| Data::texts(categories.iter()));
        Ok([
            ("apart", Data::list(self.apart.iter().map(group))?),
            ("avoid", Data::list(self.avoid.iter().map(|pair| Data::texts(pair.iter())))?),
            ("circle", Data::Boolean(self.circle)),
            ("balance", balance.unwrap_or(Ok(Data::Null))?),
            ("reserves", Data::Integer(self.reserves as Int)),
        ])
    }
}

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
        if people.len() < 2 {
            return Err(DrawError::SmallGroup { field: Field::draw("apart").at(position) }.into());
        }
        found.push(people);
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
    let prizes = match stakes {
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
