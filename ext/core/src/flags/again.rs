//! The request for another round of a draw of which only the record is left.

use super::chosen::{Chosen, ChosenResults};
use super::{Flags, Listed};
use crate::draw::finished::Draw;
use crate::draw::terms::Terms;
use crate::draw::terms::people::{Person, keys_of};
use crate::error::Result;

impl Flags {
    /// It has those who are still on the list, and the lasting rules as far as they are about them.
    pub fn again(draw: &Draw) -> Result<Self> {
        // Here a joiner may lack a category or a rating, since they can be given one before the draw.
        let mut next = Terms::default();
        next.follow(draw, &|key| key == "balance" || key == "ratings")?;
        // With no `..` here, a rule that the next round would lose does not compile.
        let Terms {
            names,
            prizes,
            teams,
            exchange,
            blank,
            title,
            apart,
            circle,
            reserves,
            together,
            weights,
            once,
            seats,
            only,
            never,
            balance: _,
            ratings: _,
            rating_gap: _,
            avoid: _,
            notes: _,
            absent: _,
            after: _,
            method: _,
            sampling: _,
            is_private: _,
        } = next;
        let keys = keys_of(&names.iter().collect::<Vec<_>>())?;
        let key = |person: &Person| match person {
            Person::Position(position) => keys[*position as usize].clone(),
            Person::Name(award) => award.clone(),
        };
        let groups = |groups: &[Vec<Person>]| {
            groups.iter().map(|group| group.iter().map(key).collect()).collect()
        };
        let (ids, _) = draw.still_listed()?;
        let keys_of_ids = |category: &Vec<usize>| {
            category
                .iter()
                .filter_map(|id| Some(keys[ids.binary_search(id).ok()?].clone()))
                .collect()
        };
        let tickets = keys.iter().cloned().zip(weights.iter().flat_map(|all| all.iter().copied()));
        let (first, lists) = (draw.spec().terms(), draw.spec().constraints.spread.iter());
        let mut lists = lists.map(|list| list.iter().map(keys_of_ids).collect());
        let ratings = keys
            .iter()
            .zip(&ids)
            .filter_map(|(key, &id)| Some((key.clone(), *first.ratings.as_ref()?.get(id)?)));
        let by_part = |pairs: &[Vec<Person>]| {
            let each = |pair: &Vec<Person>| ChosenResults {
                people: vec![key(&pair[0])],
                results: vec![key(&pair[1])],
            };
            pairs.iter().map(each).collect()
        };
        let chosen = Chosen {
            apart: groups(&apart),
            together: groups(&together),
            spread: lists.next().unwrap_or_default(),
            more_spread: lists.collect(),
            ratings: ratings.collect(),
            only: by_part(&only),
            never: by_part(&never),
            tickets: tickets.filter(|&(_, count)| count != 1).collect(),
            ..Chosen::default()
        };
        let blank = prizes.as_ref().map(|_| blank);
        Ok(Flags {
            listed: Listed { names: Some(names), prizes, teams },
            exchange,
            blank,
            title,
            circle,
            reserves,
            once,
            chosen,
            seats: seats.map(|rows| rows.joined().into()),
            rating_gap: first.rating_gap.map(|gap| gap.to_string()),
            private: draw.is_private(),
            ..Flags::default()
        })
    }
}
