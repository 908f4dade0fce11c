//! What a person chooses from the names on a screen, where the command line has typed rules.
//!
//! Each person is known by a *key*: their name, or `Ann #2` for a namesake. So a choice stays with
//! its person when the list is edited.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::pairs::{Sides, avoided_pairs};
use crate::board::labels::Labels;
use crate::draw::terms::{Person, Terms};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::list::roster::Roster;
use crate::support::by_key::ByKey;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chosen {
    pub absent: Vec<String>,
    pub apart: Vec<Vec<String>>,
    pub together: Vec<Vec<String>>,
    /// Each is a category for `balance`. Everyone else is in one more.
    pub spread: Vec<Vec<String>>,
    pub never: Vec<Restriction>,
    pub only: Vec<Restriction>,
    /// Everyone else has one ticket.
    pub tickets: Vec<(String, Int)>,
    pub notes: Vec<(String, String)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Restriction {
    pub people: Vec<String>,
    /// Prizes, teams or places, or in an exchange the keys of people.
    pub results: Vec<String>,
}

pub fn keys_of(names: &[&str]) -> Result<Vec<String>> {
    let mut keys: Vec<String> = names.iter().map(|&name| name.into()).collect();
    for namesakes in ByKey::new(names.iter())?.members.iter().filter(|equal| equal.len() > 1) {
        for (number, &person) in (1..).zip(namesakes) {
            keys[person] += &format!(" #{number}");
        }
    }
    Ok(keys)
}

/// The position of each person by their key, or none if they are absent.
#[derive(Default)]
pub(super) struct Attendance(HashMap<String, Option<usize>>);

impl Attendance {
    fn present(&self, rule: &'static str, keys: &[String]) -> Result<Vec<usize>> {
        let unknown = |key: &str| DrawError::UnknownName { rule, name: Quoted::new(key) }.into();
        let positions = keys.iter().map(|key| self.0.get(key).copied().ok_or_else(|| unknown(key)));
        positions.filter_map(Result::transpose).collect()
    }

    /// A value for each of so many `people`, where `given` has any for someone who is here.
    fn values<T: Clone>(&self, given: &[(String, T)], usual: T, people: usize) -> Option<Vec<T>> {
        let mut values = None;
        for (key, value) in given {
            if let Some(&Some(person)) = self.0.get(key) {
                values.get_or_insert_with(|| vec![usual.clone(); people])[person] = value.clone();
            }
        }
        values
    }
}

impl Chosen {
    /// Takes the absent out of `people`.
    pub(super) fn take_attendance(&self, people: &mut Roster) -> Result<Attendance> {
        if *self == Chosen::default() {
            return Ok(Attendance::default());
        }
        let (keys, absent): (_, HashSet<_>) =
            (keys_of(&people.names()?)?, self.absent.iter().collect());
        let present: Vec<usize> =
            (0..keys.len()).filter(|&at| !absent.contains(&keys[at])).collect();
        people.keep_only(&present);
        let positions = (0..keys.len()).map(|listed| present.binary_search(&listed).ok());
        Ok(Attendance(keys.into_iter().zip(positions).collect()))
    }

    /// A column that gives categories, tickets or notes comes before these.
    pub(super) fn add_to(&self, options: &mut Terms, attendance: &Attendance) -> Result<()> {
        let people = options.names.count();
        for (rule, chosen, groups) in [
            ("apart", &self.apart, &mut options.apart),
            ("together", &self.together, &mut options.together),
        ] {
            for group in chosen {
                let members = attendance.present(rule, group)?.into_iter();
                groups.push(members.map(|person| Person::Position(person as Int)).collect());
            }
        }
        if options.balance.is_none() && !self.spread.is_empty() {
            let mut categories = vec![0; people];
            for (category, group) in (1..).zip(&self.spread) {
                attendance
                    .present("balance", group)?
                    .into_iter()
                    .for_each(|person| categories[person] = category);
            }
            options.balance = Some(
                Labels::new(Field::draw("balance"), categories.iter().map(usize::to_string))?
                    .into(),
            );
        }
        options.weights =
            options.weights.take().or(attendance.values(&self.tickets, 1, people).map(Into::into));
        options.notes = options
            .notes
            .take()
            .or(attendance.values(&self.notes, String::new(), people).map(Into::into));
        self.add_restrictions(options, attendance)
    }

    fn add_restrictions(&self, options: &mut Terms, attendance: &Attendance) -> Result<()> {
        if self.never.is_empty() && self.only.is_empty() {
            return Ok(());
        }
        let stakes = Stakes::new(options, options.names.count())?;
        let awards = stakes.awards(&options.names)?;
        let by_text = ByKey::new(awards.iter())?;
        let sides = |rule, Restriction { people, results }: &Restriction| -> Result<Sides> {
            let people = attendance.present(rule, people)?;
            if stakes.is_exchange() {
                return Ok((people, attendance.present(rule, results)?));
            }
            let mut positions = Vec::new();
            for result in results {
                let Some(equal) = by_text.members.iter().find(|equal| awards[equal[0]] == **result)
                else {
                    let known = awards.iter().take(1000).map(Quoted::new).collect();
                    return Err(
                        DrawError::UnknownAward { rule, name: Quoted::new(result), known }.into()
                    );
                };
                positions.extend(equal);
            }
            Ok((people, positions))
        };
        let never = self.never.iter().map(|one| sides("never", one)).collect::<Result<_>>()?;
        let only = self.only.iter().map(|one| sides("only", one)).collect::<Result<_>>()?;
        options.avoid.extend(avoided_pairs(never, only, &stakes, &awards)?);
        Ok(())
    }
}
