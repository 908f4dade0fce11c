//! The rules that a series has kept, one by one, for a screen on which each can be dropped.

use std::collections::HashSet;

use super::{Dropped, Request};
use crate::draw::rules::Rule;
use crate::draw::series::facts::{Group, Limit};
use crate::draw::series::members::Members;
use crate::draw::series::schedule::Holiday;
use crate::draw::terms::people::Person;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::by_key::ByKey;

pub struct KeptRule {
    /// It stays the same through the changes of the last round.
    pub token: String,
    pub rule: Rule,
    pub column: Option<String>,
    /// Its groups or its categories, or the one person of a limit.
    pub groups: Vec<Vec<usize>>,
    /// Those of a limit, and the stakes that it is for. A holiday has its first and its last day.
    pub results: Vec<Person>,
    pub stakes: Option<StakesKind>,
    /// Ratings or tickets.
    pub values: Vec<(usize, f64)>,
}

impl KeptRule {
    fn new(token: String, rule: Rule, column: &Option<String>) -> Self {
        let column = column.clone();
        KeptRule {
            token,
            rule,
            column,
            groups: Vec::new(),
            results: Vec::new(),
            stakes: None,
            values: Vec::new(),
        }
    }

    fn of_values(rule: Rule, values: impl Iterator<Item = Option<f64>>) -> Option<Self> {
        let values =
            Vec::from_iter(values.enumerate().filter_map(|(member, value)| Some((member, value?))));
        (!values.is_empty())
            .then(|| KeptRule { values, ..KeptRule::new(rule.key().into(), rule, &None) })
    }
}

impl Request {
    /// Those that it does not drop, and the members that they are about.
    pub fn kept(&self) -> Result<(Vec<KeptRule>, Members)> {
        let members = self.next_round(None, &mut Vec::new())?.members;
        let (series, mut kept) = (&members.series, Vec::<KeptRule>::new());
        for (rule, groups) in [(Rule::Apart, &series.apart), (Rule::Together, &series.together)] {
            for equal in ByKey::new(group_tokens(rule, groups))?.members {
                let first = equal[0];
                let mut one = KeptRule::new(
                    token_of(rule, first, &groups[first].column),
                    rule,
                    &groups[first].column,
                );
                one.groups = equal.iter().map(|&group| groups[group].people.clone()).collect();
                kept.push(one);
            }
        }
        for (rule, limits) in [(Rule::Only, &series.only), (Rule::Never, &series.never)] {
            for (limit, token) in limits.iter().zip(limit_tokens(rule, limits, &members)?) {
                if !limit.is_replaced {
                    let (groups, results) = (vec![vec![limit.person]], limit.results.clone());
                    kept.push(KeptRule {
                        groups,
                        results,
                        stakes: Some(limit.stakes),
                        ..KeptRule::new(token, rule, &limit.column)
                    });
                }
            }
        }
        for (nth, list) in series.balance.iter().enumerate() {
            let mut groups = ByKey::new(&list.categories)?.members;
            groups.retain(|alike| list.categories[alike[0]].is_some());
            kept.push(KeptRule {
                groups,
                ..KeptRule::new(
                    token_of(Rule::Balance, nth, &list.column),
                    Rule::Balance,
                    &list.column,
                )
            });
        }
        for (nth, Holiday { person, days }) in series.schedule.holidays.iter().enumerate() {
            kept.push(KeptRule {
                groups: vec![Vec::from_iter(*person)],
                results: [days.0, days.1].map(|date| Person::Name(date.to_string())).into(),
                ..KeptRule::new(token_of(Rule::Absent, nth, &None), Rule::Absent, &None)
            });
        }
        kept.extend(KeptRule::of_values(
            Rule::Ratings,
            series.ratings.iter().map(|own| own.map(|own| own.to_f64())),
        ));
        let tickets =
            members.tickets.iter().filter(|_| self.people.is_none() || self.keeps_tickets);
        kept.extend(KeptRule::of_values(
            Rule::Weights,
            tickets.map(|own| own.filter(|&own| own != 1).map(|own| own as f64)),
        ));
        let dropped = self.dropped_tokens();
        kept.retain(|one| self.keeps(one.rule) && !dropped.contains(&*one.token));
        Ok((kept, members))
    }

    /// Whether what that column of the last table said lasts, so that a new table is read by it.
    pub(crate) fn keeps_column(&self, rule: Rule, heading: &str) -> bool {
        self.keeps(rule) && !self.dropped_tokens().contains(&*column_token(rule, heading))
    }

    fn dropped_tokens(&self) -> HashSet<&str> {
        let tokens = self.dropped.iter().filter_map(|dropped| match dropped {
            Dropped::Kept(token) => Some(&**token),
            _ => None,
        });
        tokens.collect()
    }

    pub(super) fn drop_kept_rules(&self, members: &mut Members) -> Result<()> {
        let dropped = self.dropped_tokens();
        if dropped.is_empty() {
            return Ok(());
        }
        let only = limit_tokens(Rule::Only, &members.series.only, members)?;
        let never = limit_tokens(Rule::Never, &members.series.never, members)?;
        let series = &mut members.series;
        let apart = group_tokens(Rule::Apart, &series.apart);
        let together = group_tokens(Rule::Together, &series.together);
        let balance = Vec::from_iter(
            (0..)
                .zip(&series.balance)
                .map(|(nth, list)| token_of(Rule::Balance, nth, &list.column)),
        );
        let holidays =
            (0..series.schedule.holidays.len()).map(|nth| token_of(Rule::Absent, nth, &None));
        take_out(&mut series.schedule.holidays, holidays.collect(), &dropped);
        take_out(&mut series.apart, apart, &dropped);
        take_out(&mut series.together, together, &dropped);
        take_out(&mut series.balance, balance, &dropped);
        take_out(&mut series.only, only, &dropped);
        take_out(&mut series.never, never, &dropped);
        Ok(())
    }
}

/// All that came from one column go together.
fn token_of(rule: Rule, nth: usize, column: &Option<String>) -> String {
    match column {
        Some(heading) => column_token(rule, heading),
        None => format!("{} {nth}", rule.key()),
    }
}

fn column_token(rule: Rule, heading: &str) -> String {
    format!("{} from {heading}", rule.key())
}

fn group_tokens(rule: Rule, groups: &[Group]) -> Vec<String> {
    groups.iter().enumerate().map(|(nth, group)| token_of(rule, nth, &group.column)).collect()
}

fn limit_tokens(rule: Rule, limits: &[Limit], members: &Members) -> Result<Vec<String>> {
    let numbers = if limits.is_empty() { Vec::new() } else { members.numbers()? };
    let token = |(nth, limit): (usize, &Limit)| {
        let own_before = limits[..nth].iter().filter(|other| other.person == limit.person).count();
        format!(
            "{} {own_before} of {} #{}",
            rule.key(),
            &members.names[limit.person],
            numbers[limit.person]
        )
    };
    Ok(limits.iter().enumerate().map(token).collect())
}

/// `tokens` has that of each of `all`.
fn take_out<T>(all: &mut Vec<T>, tokens: Vec<String>, dropped: &HashSet<&str>) {
    let mut tokens = tokens.into_iter();
    all.retain(|_| tokens.next().is_none_or(|token| !dropped.contains(&*token)));
}
