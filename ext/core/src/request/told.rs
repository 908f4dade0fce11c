//! What the summary says of a series: who came and went, and what was kept and dropped.

use std::collections::HashSet;

use super::{Dropped, NextRound, Request};
use crate::draw::rules::Rule;
use crate::draw::series::facts::Group;
use crate::draw::series::members::{Arrangement, Members};
use crate::draw::series::schedule::Holiday;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::StakesKind;
use crate::error::{Quoted, Result, Summary};
use crate::support::folding::spelling;

impl Request {
    pub(super) fn tell_who_comes_and_goes(
        &self,
        earlier: &Members,
        new: &Arrangement,
        terms: &Terms,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        let (listed, away) = new.was.split_at(new.listed);
        let mut newcomers =
            Vec::from_iter((0..new.listed).filter(|&member| listed[member].is_none()));
        if !newcomers.is_empty() {
            // A record of an earlier release has those who are away only in its rounds.
            let lists = terms.after.chunk_by(|one, other| one.names == other.names);
            let seen: HashSet<String> =
                lists.flat_map(|same| same[0].names.iter()).map(spelling).collect();
            newcomers.retain(|&member| {
                new.numbers[member] > 1 || !seen.contains(&spelling(&new.names[member]))
            });
        }
        let names =
            Vec::from_iter(newcomers.into_iter().map(|member| Quoted::new(&new.names[member])));
        summary.extend((!names.is_empty()).then_some(Summary::Newcomers { names }));

        let gone = away.iter().flatten().filter(|&&was| was < earlier.listed);
        let names = Vec::from_iter(gone.map(|&was| earlier.quoted(was)));
        summary.extend((!names.is_empty()).then_some(Summary::Absent { names }));

        let both = new
            .names
            .iter()
            .zip(listed)
            .filter_map(|(now, was)| Some((&earlier.names[(*was)?], now)));
        let renamed =
            both.filter(|(before, now)| before != now && spelling(before) != spelling(now));
        let names = Vec::from_iter(
            renamed.map(|(before, now)| format!("{} -> {}", Quoted::new(before), Quoted::new(now))),
        );
        summary.extend((!names.is_empty()).then_some(Summary::Renamed { names }));
        Ok(())
    }

    pub(super) fn tell_what_is_dropped(&self, next: &NextRound, summary: &mut Vec<Summary>) {
        let Some(last) = next.last.map(|last| last.spec().terms()) else { return };
        let had = || lasting_rules(&next.members, last);
        let rules = Vec::from_iter(
            had().filter(|_| self.dropped.contains(&Dropped::EveryRule)).map(|rule| rule.key()),
        );
        summary.extend((!rules.is_empty()).then_some(Summary::RulesDropped { rules }));

        // The terms have limits as pairs of `avoid` too, and those last.
        let has_limits =
            next.members.series.limits().any(|limit| limit.stakes != StakesKind::Seats);
        let rules = [
            (
                "avoid",
                !last.avoid.is_empty()
                    && !has_limits
                    && self.avoid.is_empty()
                    && self.restrictions.is_empty(),
            ),
            ("notes", last.notes.is_some() && self.notes.is_none()),
        ];
        let rules =
            Vec::from_iter(rules.into_iter().filter(|&(_, is_over)| is_over).map(|(rule, _)| rule));
        summary.extend((!rules.is_empty()).then_some(Summary::RulesOfOneRound { rules }));

        let has_new_list = self.people.is_some() && !self.keeps_tickets;
        let has_own_tickets = self.weights.is_some() || !self.tickets.is_empty();
        if last.weights.is_some() && self.keeps(Rule::Weights) && has_new_list && !has_own_tickets {
            summary.push(Summary::TicketsNotKept);
        }
    }

    pub(super) fn tell_what_is_kept(&self, next: &NextRound, summary: &mut Vec<Summary>) {
        let Some(last) = next.last.map(|last| last.spec().terms()) else { return };
        let members = &next.members;
        let is_given = |rule: Rule| match rule {
            Rule::Circle => self.circle.is_some(),
            Rule::Once => self.once.is_some(),
            Rule::Reserves => self.reserves.is_some(),
            Rule::Weights => self.weights.is_some(),
            _ => false,
        };
        let fits =
            |rule: Rule| matches!(rule, Rule::Only | Rule::Never) || next.stakes.go_with(rule);
        let kept = lasting_rules(members, last)
            .filter(|&rule| self.keeps(rule) && fits(rule) && !is_given(rule));
        let mut rules = Vec::from_iter(kept.map(|rule| rule.key()));
        if self.stakes.is_none() && next.stakes.team_size.is_some() {
            rules.push("team_size");
        }
        let is_to_come =
            |holiday: &Holiday| self.from.or(last.date).is_none_or(|date| holiday.days.1 >= date);
        if members.series.schedule.holidays.iter().any(is_to_come) {
            rules.push("away");
        }
        summary.extend((!rules.is_empty()).then_some(Summary::RulesKept { rules }));

        let series = &members.series;
        let in_groups = series
            .apart
            .iter()
            .chain(&series.together)
            .flat_map(|group: &Group| group.people.clone());
        let mut away = Vec::from_iter(in_groups.chain(series.limits().map(|limit| limit.person)));
        away.retain(|&member| member >= members.listed);
        away.sort_unstable();
        away.dedup();
        let names = Vec::from_iter(away.into_iter().map(|member| members.quoted(member)));
        summary.extend((!names.is_empty()).then_some(Summary::RulesWait { names }));
    }
}

/// Those that the members have, or the `last` round.
fn lasting_rules(members: &Members, last: &Terms) -> impl Iterator<Item = Rule> + use<> {
    let series = &members.series;
    let all = [
        (Rule::Apart, !series.apart.is_empty()),
        (Rule::Together, !series.together.is_empty()),
        (Rule::Circle, last.circle),
        (Rule::Balance, !series.balance.is_empty()),
        (Rule::Reserves, last.reserves != 0),
        (Rule::Weights, !members.tickets.is_empty()),
        (Rule::Once, last.once),
        (Rule::Only, !series.only.is_empty()),
        (Rule::Never, !series.never.is_empty()),
        (Rule::Ratings, !series.ratings.is_empty()),
    ];
    all.into_iter().filter_map(|(rule, is_had)| is_had.then_some(rule))
}
