//! The terms of a round: its list, and its members' facts as far as they are about those on it and
//! fit its stakes. The rest waits.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::{Dropped, NextRound, Request};
use crate::board::labels::Labels;
use crate::draw::rules::Rule;
use crate::draw::series::facts::{CategoryList, Group, Limit};
use crate::draw::series::members::Members;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::terms::rating::RatingBy;
use crate::draw::terms::{Categories, Sampling, Terms};
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Int, LimitError, Result, Summary};
use crate::support::limits::ENTRIES;

/// The category of someone who is absent and has none.
const NO_CATEGORY: &str = "?";

impl Request {
    /// With those who are absent by their positions, in order.
    pub(super) fn stakes_and_names(&self, next: &NextRound) -> Result<Terms> {
        let terms = next
            .stakes
            .terms_for(next.members.listed_names()?, next.members.listed - next.absent.len())?;
        Ok(Terms { absent: next.absent.iter().copied().map(Person::at).collect(), ..terms })
    }

    pub(super) fn terms(&self, next: &NextRound, summary: &mut Vec<Summary>) -> Result<Terms> {
        let Terms { names, prizes, duties, teams, exchange, seats, absent, blank, .. } =
            self.stakes_and_names(next)?;
        let (members, kind) = (&next.members, next.stakes.kind());
        let (series, last) = (&members.series, next.last.map(|last| last.spec().terms()));
        let fits = |rule: Rule| next.stakes.go_with(rule);
        let lasting = |rule: Rule| self.lasting(rule, next.last);
        let groups = |rule: Rule, all: &[Group]| match fits(rule) {
            true => groups_among(all, members.listed, last.is_some()),
            false => Vec::new(),
        };
        let keeps_blank =
            kind == StakesKind::Prizes && (self.stakes.is_none() || self.people.is_none());
        let has_ratings = fits(Rule::Ratings) && !series.ratings.is_empty();
        let last_rated =
            last.filter(|_| has_ratings && !self.dropped.contains(&Dropped::EveryRule));
        let is_absent: HashSet<usize> = absent.iter().filter_map(Person::position).collect();
        // With no `..` here, a key of the terms that no request could give does not compile.
        let mut terms = Terms {
            blank: self
                .blank
                .clone()
                .or(last.filter(|_| keeps_blank).map(|last| last.blank.clone()))
                .unwrap_or(blank),
            title: self.title.clone().or_else(|| last?.title.clone()),
            apart: groups(Rule::Apart, &series.apart),
            together: groups(Rule::Together, &series.together),
            balance: if fits(Rule::Balance) { categories(members, &is_absent)? } else { None },
            ratings: has_ratings.then(|| series.ratings[..members.listed].to_vec().into()),
            rating_gap: self.rating_gap.unwrap_or_else(|| last_rated?.rating_gap),
            rating_by: self
                .rating_by
                .or(last_rated.map(|last| last.rating_by))
                .unwrap_or(RatingBy::Mean),
            circle: self
                .circle
                .unwrap_or_else(|| lasting(Rule::Circle).is_some_and(|last| last.circle)),
            once: self.is_once(next.last),
            reserves: self
                .reserves
                .or_else(|| Some(lasting(Rule::Reserves)?.reserves))
                .unwrap_or(0),
            weights: self.weights_of(members, fits(Rule::Weights)),
            notes: self.notes.clone(),
            after: next.terms.after.clone(),
            namesakes: series.namesakes.of_first(members.listed),
            sampling: self.sampling.unwrap_or(Sampling::Auto),
            is_private: self.is_private || next.terms.is_private,
            method: next.terms.method,
            date: next.terms.date,
            layout: None,
            only: Vec::new(),
            never: Vec::new(),
            avoid: Vec::new(),
            names,
            prizes,
            duties,
            teams,
            exchange,
            seats,
            absent,
        };
        if last.is_none() && !self.namesakes.is_empty() {
            terms.namesakes = self.namesakes.clone();
        }
        self.add_limits_to(&mut terms, next, &is_absent, summary)?;
        terms.avoid.extend_from_slice(&self.avoid);
        Ok(terms)
    }

    /// Whoever has joined since has one ticket.
    fn weights_of(&self, members: &Members, do_fit: bool) -> Option<Arc<Vec<Int>>> {
        if self.weights.is_some() && self.tickets.is_empty() {
            return self.weights.clone();
        }
        let own = members.tickets.iter().take(members.listed).map(|tickets| tickets.unwrap_or(1));
        let are_wanted = do_fit || !self.tickets.is_empty();
        (are_wanted && !members.tickets.is_empty()).then(|| Vec::from_iter(own).into())
    }

    /// On a plan they are rules of their own, and anywhere else they become pairs of `avoid`.
    fn add_limits_to(
        &self,
        terms: &mut Terms,
        next: &NextRound,
        is_absent: &HashSet<usize>,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        let (members, series) = (&next.members, &next.members.series);
        if series.limits().next().is_none() {
            return Ok(());
        }
        let stakes = Stakes::new(terms, members.listed)?;
        let counts =
            |limit: &&Limit| limit.person < members.listed && limit.counts_for(stakes.kind());
        let [only, never] =
            [&series.only, &series.never].map(|all| Vec::from_iter(all.iter().filter(counts)));
        let is_for_other_stakes =
            |limit: &&Limit| limit.person < members.listed && limit.stakes != stakes.kind();
        let mut waiting =
            Vec::from_iter(series.limits().filter(is_for_other_stakes).map(|limit| limit.person));
        if stakes.plan().is_some() {
            [terms.only, terms.never] = [only, never].map(|limits| pairs_of(&limits));
        } else {
            let awards = stakes.awards(&terms.names)?;
            let barring = Barring {
                kind: stakes.kind(),
                known: Spellings::new(&awards)?,
                awards: &awards,
                is_absent,
            };
            terms.avoid = barring.of_never(&never)?;
            terms.avoid.extend(barring.of_only(&only, &next.given_only, &mut waiting)?);
        }
        waiting.sort_unstable();
        waiting.dedup();
        if !waiting.is_empty() {
            let names = waiting.into_iter().map(|member| members.quoted(member)).collect();
            summary.push(Summary::LimitsWait { names });
        }
        Ok(())
    }
}

/// Those that have two people on the list. A later round may have been given one that it had already.
fn groups_among(all: &[Group], listed: usize, is_later_round: bool) -> Vec<Vec<Person>> {
    let here = |group: &Group| {
        Vec::from_iter(group.people.iter().copied().filter(|&one| one < listed).map(Person::at))
    };
    let mut seen = HashSet::new();
    all.iter()
        .map(here)
        .filter(|group| group.len() > 1 && (!is_later_round || seen.insert(group.clone())))
        .collect()
}

fn categories(members: &Members, is_absent: &HashSet<usize>) -> Result<Option<Categories>> {
    let of_list = |list: &CategoryList| {
        let mut labels = Labels::default();
        for (member, category) in list.categories.iter().take(members.listed).enumerate() {
            let category =
                category.as_deref().or(is_absent.contains(&member).then_some(NO_CATEGORY));
            let lacks =
                || DrawError::NewcomerLacks { rule: "balance", name: members.quoted(member) };
            labels.push(Field::draw("balance"), category.ok_or_else(lacks)?)?;
        }
        Ok(Arc::new(labels))
    };
    Ok(Categories::of(members.series.balance.iter().map(of_list).collect::<Result<_>>()?))
}

fn pairs_of(limits: &[&Limit]) -> Vec<Vec<Person>> {
    let pairs = limits.iter().flat_map(|limit| {
        limit.results.iter().map(|result| vec![Person::at(limit.person), result.clone()])
    });
    pairs.collect()
}

/// Turns limits into pairs of `avoid`.
struct Barring<'a> {
    kind: StakesKind,
    awards: &'a Labels,
    known: Spellings<'a>,
    is_absent: &'a HashSet<usize>,
}

impl Barring<'_> {
    /// The positions among the awards of those of its results that this round has.
    fn awards_of(&self, limit: &Limit) -> Result<Vec<usize>> {
        let mut awards = Vec::new();
        for result in &limit.results {
            match result {
                Person::Name(text) => awards.extend(self.known.positions_of(text)?),
                Person::Position(_) => {
                    awards.extend(result.position().filter(|&one| one < self.awards.count()))
                }
            }
        }
        Ok(awards)
    }

    fn pair(&self, person: usize, award: usize) -> Vec<Person> {
        let is_exchange = self.kind == StakesKind::Exchange;
        vec![
            Person::at(person),
            if is_exchange { Person::at(award) } else { self.awards[award].into() },
        ]
    }

    fn of_never(&self, limits: &[&Limit]) -> Result<Vec<Vec<Person>>> {
        let mut pairs = Vec::new();
        for limit in limits {
            pairs.extend(
                self.awards_of(limit)?.into_iter().map(|award| self.pair(limit.person, award)),
            );
        }
        Ok(pairs)
    }

    fn can_be_had(&self, award: usize) -> bool {
        match self.kind {
            StakesKind::Exchange => !self.is_absent.contains(&award),
            StakesKind::Order => award + self.is_absent.len() < self.awards.count(),
            _ => true,
        }
    }

    /// Someone none of whose results can be had is added to those who are `waiting`, unless their limit was `given_now`.
    fn of_only(
        &self,
        limits: &[&Limit],
        given_now: &HashSet<usize>,
        waiting: &mut Vec<usize>,
    ) -> Result<Vec<Vec<Person>>> {
        let mut allowed_for = BTreeMap::<usize, HashSet<usize>>::new();
        for limit in limits {
            allowed_for.entry(limit.person).or_default().extend(self.awards_of(limit)?);
        }
        if (allowed_for.len() as u64).saturating_mul(self.awards.count() as u64) > ENTRIES {
            return Err(LimitError::TooManyRuled { limit: ENTRIES }.into());
        }
        let mut pairs = Vec::new();
        for (person, allowed) in allowed_for {
            let is_here = !self.is_absent.contains(&person);
            if is_here
                && !given_now.contains(&person)
                && !allowed.iter().any(|&award| self.can_be_had(award))
            {
                waiting.push(person);
                continue;
            }
            let is_barred = |award: &usize| {
                !allowed.contains(award) && (self.kind != StakesKind::Exchange || *award != person)
            };
            pairs.extend(
                (0..self.awards.count()).filter(is_barred).map(|award| self.pair(person, award)),
            );
        }
        Ok(pairs)
    }
}
