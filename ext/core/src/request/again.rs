//! The request for another round of a draw of which only the record is left.

use super::Request;
use super::chosen::{Chosen, Restriction, keys_of};
use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::terms::people::Spellings;
use crate::draw::terms::{Person, Teams};
use crate::error::Result;
use crate::list::counts::split_count;
use crate::list::separators::COMMAS;
use crate::support::by_key::ByKey;

impl Request {
    /// It has those who are in the draw now, and the rules as far as they are about them.
    pub fn again(draw: &Draw) -> Result<Self> {
        let options = draw.spec().options();
        Ok(Request {
            names: Some(typed(draw.names())),
            heading: Some(false),
            prizes: options.prizes.as_deref().map(typed_prizes).transpose()?,
            teams: options.teams.as_ref().map(|teams| match teams {
                Teams::Count(count) => count.to_string(),
                Teams::Names(names) => typed(names),
            }),
            exchange: options.exchange,
            blank: Some(options.blank.clone()),
            title: options.title.clone(),
            circle: options.circle,
            reserves: options.reserves,
            once: options.once,
            chosen: chosen_in(draw)?,
            ..Request::default()
        })
    }
}

fn chosen_in(draw: &Draw) -> Result<Chosen> {
    let (options, rules) = (draw.spec().options(), &draw.spec().rules);
    // By position among the first names. Whoever has left has none.
    let mut key_of = vec![None; options.names.count()];
    for (person, key) in keys_of(&draw.names().iter().collect::<Vec<_>>())?.into_iter().enumerate()
    {
        key_of
            .get_mut(draw.standing().id(person))
            .into_iter()
            .for_each(|own| *own = Some(key.clone()));
    }
    let keys = |people: &[usize]| {
        people.iter().filter_map(|&person| key_of[person].clone()).collect::<Vec<_>>()
    };
    let groups = |groups: &[Vec<usize>]| groups.iter().map(|group| keys(group)).collect();
    let spellings = Spellings::new(&options.names)?;
    let meant = |person| -> Result<Vec<String>> {
        Ok(match person {
            &Person::Position(position) => keys(&[position as usize]),
            Person::Name(name) => keys(spellings.positions_of(name)?),
        })
    };
    let mut never: Vec<Restriction> = Vec::new();
    for pair in &options.avoid {
        let (people, results) = match &pair[1] {
            Person::Name(award) if !options.exchange => (meant(&pair[0])?, vec![award.clone()]),
            receiver => (meant(&pair[0])?, meant(receiver)?),
        };
        match never.last_mut() {
            Some(last) if last.people == people => last.results.extend(results),
            _ => never.push(Restriction { people, results }),
        }
    }
    never.retain(|one| !one.people.is_empty() && !one.results.is_empty());
    let categories = ByKey::new(options.balance.iter().flat_map(|all| all.iter()))?.members;
    Ok(Chosen {
        apart: groups(&rules.apart),
        together: groups(&rules.together),
        spread: groups(&categories),
        never,
        tickets: by_key(&key_of, options.weights.as_deref(), |&count| count != 1),
        notes: by_key(&key_of, options.notes.as_deref(), |note| !note.is_empty()),
        ..Chosen::default()
    })
}

fn by_key<T: Clone>(
    keys: &[Option<String>],
    values: Option<&Vec<T>>,
    is_unusual: fn(&T) -> bool,
) -> Vec<(String, T)> {
    let pairs =
        keys.iter().zip(values.into_iter().flatten()).filter(|(_, value)| is_unusual(value));
    pairs.filter_map(|(key, value)| Some((key.clone()?, value.clone()))).collect()
}

fn typed(names: &Labels) -> String {
    names
        .iter()
        .map(|name| quoted_if(name.contains(COMMAS) || name.contains('"'), name) + "\n")
        .collect()
}

/// `mug*2`, with quotes round a prize that would be read as more than one.
fn typed_prizes(prizes: &Labels) -> Result<String> {
    let line = |equal: &Vec<usize>| {
        let prize = &prizes[equal[0]];
        let text = quoted_if(
            prize.contains(COMMAS) || prize.contains('"') || split_count(prize).is_some(),
            prize,
        );
        if equal.len() > 1 { format!("{text}*{}\n", equal.len()) } else { text + "\n" }
    };
    Ok(ByKey::new(prizes.iter())?.members.iter().map(line).collect())
}

fn quoted_if(is_needed: bool, text: &str) -> String {
    if is_needed { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.into() }
}
