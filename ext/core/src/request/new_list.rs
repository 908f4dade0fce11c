//! The members of a series once it has been given a list: who is back, who is new, and who is away.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Request;
use super::people::People;
use super::who_is_who::{OfOneName, WhoIsWho};
use crate::board::labels::{Labels, check_label};
use crate::draw::series::Series;
use crate::draw::series::marks::Marks;
use crate::draw::series::members::{Arrangement, Members};
use crate::draw::series::reading::{Purpose, is_same_heading};
use crate::draw::terms::Terms;
use crate::draw::terms::namesakes::Namesakes;
use crate::draw::terms::people::Id;
use crate::draw::terms::round::{AFTER, Round};
use crate::error::{DrawError, Field, Quoted, Result, Summary};
use crate::support::folding::spelling;

/// A name and a number among those of that name, and the same as they are now.
type Renamed<'a> = HashMap<(&'a str, u32), (&'a str, u32)>;

impl Request {
    /// Hardly anyone is both among the `earlier` members and on the list. In a raffle, one is too many.
    pub(super) fn are_strangers_to(&self, earlier: &Members) -> bool {
        let Some(people) = &self.people else { return false };
        let bare = |name: &str| spelling(name.split_once('#').map_or(name, |(name, _)| name));
        let known: HashSet<String> = earlier.names.iter().map(bare).collect();
        let both = people
            .names
            .iter()
            .take(people.listed)
            .filter(|name| known.contains(&bare(name)))
            .count();
        both == 0 || !self.is_once(self.last()) && 4 * both <= people.listed.min(earlier.listed)
    }

    /// The earlier rounds in `terms` follow anyone's new name.
    pub(super) fn with_new_list(
        &self,
        mut earlier: Members,
        terms: &mut Terms,
        summary: &mut Vec<Summary>,
    ) -> Result<Members> {
        if self.has_other_ids_than(&earlier) {
            earlier.series.ids.clear();
        }
        let ids =
            self.ids_for(self.people.as_ref().map_or(earlier.listed, |people| people.listed))?;
        let mut members = match &self.people {
            None => earlier,
            Some(people) if earlier.count() == 0 => Members {
                names: Arc::clone(&people.names),
                listed: people.listed,
                series: Series { namesakes: self.namesakes.clone(), ..earlier.series },
                tickets: Vec::new(),
            },
            Some(people) => {
                let found = WhoIsWho::find(&earlier, people, ids, self.is_once(self.last()))?;
                self.check_is_clear(&found.unclear, &earlier, terms)?;
                let numbers = earlier.numbers()?;
                let new = arrangement(&earlier, &numbers, people, &found)?;
                if self.ids.is_none() {
                    check_ids_stay_with_names(&earlier, &new)?;
                }
                rename_in(&mut terms.after, &renamed(&earlier, &numbers, &new))?;
                self.tell_who_comes_and_goes(&earlier, &new, terms, summary)?;
                earlier.rearranged(&new)?
            }
        };
        self.add_identities(&mut members, ids)?;
        Ok(members)
    }

    fn has_other_ids_than(&self, earlier: &Members) -> bool {
        let now = self.reading.as_ref().and_then(|reading| reading.heading_of(Purpose::Ids));
        let before = earlier.series.reading.heading_of(Purpose::Ids);
        now.zip(before).is_some_and(|(now, before)| !is_same_heading(now, before))
    }

    fn ids_for(&self, listed: usize) -> Result<&[Option<Id>]> {
        match (&self.ids, &self.people) {
            (Some(ids), _) if ids.len() != listed => {
                Err(DrawError::OneForEachName { list: "ids", count: ids.len(), people: listed }
                    .into())
            }
            (Some(ids), _) => Ok(ids),
            (None, people) => Ok(people.as_ref().map_or(&[], |people| &people.ids)),
        }
    }

    /// Whoever has none in this list keeps the one that they had.
    fn add_identities(&self, members: &mut Members, ids: &[Option<Id>]) -> Result<()> {
        for (member, id) in ids.iter().enumerate() {
            let Some(id) = id else { continue };
            check_label(Field::draw("ids").at(member), &id.key())?;
            members.set_id(member, id.clone());
        }
        members.check_ids_differ()?;
        let given = self.people.iter().flat_map(|people| people.marks.iter().enumerate());
        let (count, Marks(marks)) = (members.count(), &mut members.series.marks);
        for (member, mark) in
            given.filter(|&(member, mark)| !mark.is_empty() && ids.get(member).is_none())
        {
            marks.resize(count, String::new());
            marks[member].clone_from(mark);
        }
        Ok(())
    }

    /// In a raffle it matters only who has won or has a limit. Anywhere else, each has their own past.
    fn check_is_clear(
        &self,
        unclear: &[OfOneName],
        earlier: &Members,
        terms: &Terms,
    ) -> Result<()> {
        if unclear.is_empty() {
            return Ok(());
        }
        let is_once = self.is_once(self.last());
        let mut winners = HashSet::new();
        for round in terms.after.iter().filter(|_| is_once) {
            winners.extend(round.winners_among(&earlier.names, &earlier.series.namesakes)?);
        }
        let is_ruled: HashSet<usize> =
            earlier.series.limits().flat_map(|limit| limit.members()).collect();
        for OfOneName { members, people } in unclear {
            let have_won = members.iter().filter(|member| winners.contains(member)).count();
            let have_all_won =
                have_won == members.len() && have_won >= people.len() && have_won > 1;
            let have_tickets = self.keeps_tickets && !earlier.tickets.is_empty();
            let are_alike = is_once && !have_tickets && (have_won == 0 || have_all_won);
            if !are_alike || members.iter().any(|member| is_ruled.contains(member)) {
                let name = earlier.quoted(members[0]);
                let bare = earlier.names[members[0]].into();
                return Err(DrawError::UnclearStayer { name, bare }.into());
            }
        }
        Ok(())
    }
}

/// The `people`, and then the `earlier` members who are not among them.
fn arrangement(
    earlier: &Members,
    numbers: &[u32],
    people: &People,
    found: &WhoIsWho,
) -> Result<Arrangement> {
    let mut names = Vec::from_iter(people.names.iter());
    for &person in &found.numbered {
        found.was[person].inspect(|&member| names[person] = &earlier.names[member]);
    }
    let mut was = found.was.clone();
    let are_back: HashSet<usize> = was.iter().flatten().copied().collect();
    for away in (0..earlier.count()).filter(|member| !are_back.contains(member)) {
        names.push(&earlier.names[away]);
        was.push(Some(away));
    }

    let numbers = new_numbers(earlier, numbers, &names, &was);
    Ok(Arrangement {
        names: Labels::new(AFTER, names)?.into(),
        listed: people.listed,
        was,
        numbers,
    })
}

/// Whoever keeps their name keeps their number. Anyone else gets one that no such name has had.
fn new_numbers(
    earlier: &Members,
    numbers: &[u32],
    names: &[&str],
    was: &[Option<usize>],
) -> Vec<u32> {
    let stays = |now: usize| was[now].filter(|&member| earlier.names[member] == *names[now]);
    let is_renamed: HashSet<usize> =
        (0..names.len()).filter(|&now| stays(now).is_none()).filter_map(|now| was[now]).collect();
    let mut of_stayers = numbers.to_vec();
    is_renamed.into_iter().for_each(|member| of_stayers[member] = 0);
    let (highest, mut latest) = (earlier.highest_numbers(&of_stayers), HashMap::new());
    let number = |now: usize| {
        if let Some(member) = stays(now) {
            return numbers[member];
        }
        let before = || highest.get(&spelling(names[now])).copied().unwrap_or(0);
        let own = latest.entry(names[now]).or_insert_with(before);
        *own += 1;
        *own
    };
    (0..names.len()).map(number).collect()
}

/// A column of running numbers would give everyone the past of whoever had their row.
fn check_ids_stay_with_names(earlier: &Members, new: &Arrangement) -> Result<()> {
    let both = new
        .names
        .iter()
        .zip(&new.was)
        .filter_map(|(now, was)| Some((&earlier.names[(*was)?], now)));
    let changed: HashMap<&str, &str> = both.filter(|(before, now)| before != now).collect();
    match changed.iter().filter(|(_, now)| changed.contains_key(*now)).min() {
        Some((before, now)) => {
            let [before, now] = [before, now].map(|name| Quoted::new(name));
            Err(DrawError::IdsMoved { before, now }.into())
        }
        None => Ok(()),
    }
}

fn renamed<'a>(earlier: &'a Members, numbers: &[u32], new: &'a Arrangement) -> Renamed<'a> {
    let pairs = new.was.iter().enumerate().filter_map(|(now, &was)| {
        Some(((&earlier.names[was?], numbers[was?]), (&new.names[now], new.numbers[now])))
    });
    pairs.filter(|(before, now)| before != now).collect()
}

fn rename_in(rounds: &mut [Arc<Round>], renamed: &Renamed) -> Result<()> {
    for round in rounds.iter_mut().filter(|_| !renamed.is_empty()) {
        let before = round.everyone().zip(round.namesakes.numbers(round.everyone())?);
        let now = before.map(|person| renamed.get(&person).copied().unwrap_or(person));
        let (names, numbers): (Vec<&str>, Vec<u32>) = now.unzip();
        let was_stated =
            |equal: &[usize]| equal.iter().any(|&one| round.namesakes.stated(one).is_some());
        let (listed, forfeited) = names.split_at(round.names.count());
        *round = Arc::new(Round {
            namesakes: Namesakes::of(names.iter().copied(), &numbers, was_stated)?,
            names: Labels::new(AFTER, listed)?.into(),
            forfeited: forfeited.iter().map(|&name| name.into()).collect(),
            ..(**round).clone()
        });
    }
    Ok(())
}
