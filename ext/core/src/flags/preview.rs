//! What was read of a list, for a screen on which a person can correct it before the draw.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use serde::Serialize;

use super::{Flags, Lists};
use crate::draw::series::reading::Purpose;
use crate::draw::terms::Terms;
use crate::draw::terms::people::{Person, keys_of};
use crate::draw::venue::plan::table_name;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Error, ErrorKind, Notice, Quoted, Result, Summary};
use crate::list::doubt::Answer;
use crate::list::outline::Outline;
use crate::list::roster::{Content, Roster};
use crate::list::teams::typed_teams;
use crate::request::kept::KeptRule;
use crate::request::people::People;
use crate::request::rounds::Rounds;

#[derive(Default)]
pub struct Preview {
    /// The key of each person, or each prize.
    pub entries: Vec<String>,
    /// How many there are of each prize.
    pub counts: Vec<usize>,
    /// Each with the positions of the entries that it is about.
    pub notices: Vec<(Notice, Vec<usize>)>,
    pub outline: Outline,
    /// Why there are no entries. A table still has its outline, in which to choose otherwise.
    pub refusal: Option<Error>,
    /// The question that the list raises, whether or not it has been answered.
    pub doubt: Option<Error>,
    /// Whether it would be another list if each line were taken as it is.
    pub depends_on_reading: bool,
}

/// What the rules and the past come to.
#[derive(Default)]
pub struct Outlook {
    /// Each different prize, team, place or part of the plan that a rule could name.
    pub awards: Vec<String>,
    /// The summary, less its lines about the lists.
    pub lines: Vec<Summary>,
    pub kept: Vec<Kept>,
    /// Whether it has teams that differ in size.
    pub has_unequal_teams: bool,
}

/// A rule that the series has kept. Those on the list are their keys.
#[derive(Serialize)]
pub struct Kept {
    pub token: String,
    pub rule: &'static str,
    pub column: Option<String>,
    /// Those of each group or category who are on the list, and the names of those who are away.
    pub groups: Vec<Vec<String>>,
    pub away: Vec<String>,
    pub results: Vec<String>,
    pub stakes: Option<StakesKind>,
    pub values: Vec<(String, f64)>,
}

impl Flags {
    pub fn preview(&self, content: Content) -> Result<Preview> {
        let list = match content {
            Content::Prizes => self.list_of_prizes()?,
            Content::Names => {
                let (request, earlier) = self.series_so_far()?;
                self.list_of_names(&self.reading(&request, &earlier, &mut Vec::new())?)?
            }
        };
        let read = list.read();
        let doubt = match read {
            Ok(_) if list.options.answer.is_none() || self.numbers.is_some() => None,
            _ => list.answered(None).read().err().filter(Error::is_doubt),
        };
        let depends_on_reading =
            list.answered(Some(Answer::AsTyped)).read().is_ok_and(|as_typed| {
                !read.as_ref().is_ok_and(|roster| roster.entries() == as_typed.entries())
            });
        let preview = match read {
            Ok(roster) => preview_of(&roster)?,
            Err(refusal) => {
                Preview { outline: list.outline(), refusal: Some(refusal), ..Preview::default() }
            }
        };
        Ok(Preview { doubt, depends_on_reading, ..preview })
    }

    /// The same question for its teams, or else for the columns of its groups.
    pub fn doubt(&self) -> Result<Option<Error>> {
        if let Some(teams) = &self.teams {
            return Ok(typed_teams(teams, None).err().filter(Error::is_doubt));
        }
        let (request, earlier) = self.series_so_far()?;
        let reading = self.reading(&request, &earlier, &mut Vec::new())?;
        let people = self.list_of_names(&reading)?.read()?;
        let columns = reading.used_for(Purpose::Apart).chain(reading.used_for(Purpose::Together));
        Ok(columns
            .filter_map(|column| people.links(&column.heading, None).err())
            .find(Error::is_doubt))
    }

    /// A bad cell is among its warnings. Any other refusal waits until the spec is asked for.
    pub fn outlook(&self) -> Outlook {
        let mut lines = Vec::new();
        let Ok(mut lists) = self.lists(&mut lines, false) else { return Outlook::default() };
        let awards = awards_of(&lists.terms).unwrap_or_default();
        let has_teams = lists.terms.teams.is_some();
        let added = self.add_rules(&mut lists, &mut lines);
        let kept = kept_of(&mut lists).unwrap_or_default();
        let rounds = added.and_then(|()| self.rounds_avoiding_the_past(lists.request, &mut lines));
        let spec = rounds.map(|rounds| Arc::clone(rounds.first()));
        lines.retain(|line| !matches!(line, Summary::RulesKept { .. } | Summary::RulesWait { .. }));
        let sizes = spec.as_ref().ok().and_then(|spec| spec.venue.team_sizes());
        let has_unequal_teams = match sizes {
            Some(sizes) => sizes.smallest() != sizes.largest(),
            // The way out of a refusal may be to make something else even.
            None => has_teams,
        };
        match spec {
            Ok(spec)
                if spec.venue.prize_count() > spec.venue.entrants && !spec.venue.are_duties =>
            {
                lines.push(Summary::warning(Notice::SparePrizes {
                    prizes: spec.venue.prize_count(),
                    people: spec.venue.entrants,
                }));
            }
            Err(refusal) if refusal.kind() == ErrorKind::Parse => {
                lines.push(Summary::warning(refusal))
            }
            _ => {}
        }
        Outlook { awards, lines, kept, has_unequal_teams }
    }

    /// With no summary, since the previews and the outlook have said it all.
    pub fn previewed_rounds(&self) -> Result<Rounds> {
        let (mut lists, unsaid) = (self.lists(&mut Vec::new(), false)?, &mut Vec::new());
        self.add_rules(&mut lists, unsaid)?;
        self.rounds_avoiding_the_past(lists.request, unsaid)
    }
}

/// They are shown even where a new rule was refused, since dropping one may be the way out.
fn kept_of(lists: &mut Lists) -> Result<Vec<Kept>> {
    if lists.request.last().is_none() {
        return Ok(Vec::new());
    }
    if lists.request.people.is_none() {
        lists.request.people =
            Some(People::of_roster(&lists.people, None, &HashSet::new(), &lists.earlier)?);
    }
    let ((kept, members), keys) = (lists.request.kept()?, keys_of(&lists.people.names())?);
    let key = |member: usize| keys.get(member).cloned();
    let result = |result: &Person| match result.position() {
        Some(member) => key(member).unwrap_or_else(|| members.names[member].into()),
        None => result.name().unwrap_or_default().into(),
    };
    let shown = |rule: KeptRule| {
        let away = rule.groups.iter().flatten().filter(|&&member| member >= keys.len());
        Kept {
            away: away.map(|&member| members.names[member].into()).collect(),
            groups: rule
                .groups
                .iter()
                .map(|group| group.iter().copied().filter_map(key).collect())
                .collect(),
            results: rule.results.iter().map(result).collect(),
            values: rule
                .values
                .iter()
                .filter_map(|&(member, value)| Some((key(member)?, value)))
                .collect(),
            token: rule.token,
            rule: rule.rule.key(),
            column: rule.column,
            stakes: rule.stakes,
        }
    };
    Ok(kept.into_iter().map(shown).collect())
}

fn awards_of(terms: &Terms) -> Result<Vec<String>> {
    let stakes = Stakes::new(terms, terms.names.count())?;
    let awards = stakes.awards(&terms.names)?;
    let mut texts: Vec<String> = awards.iter().map(String::from).collect();
    texts.dedup();
    if let Some(plan) = stakes.plan() {
        let tables: BTreeSet<char> = plan.desks.iter().filter_map(|desk| desk.table).collect();
        let tables = tables.into_iter().map(|table| format!("table {}", table_name(table)));
        texts.splice(..0, ["front".into(), "back".into()].into_iter().chain(tables));
    }
    Ok(texts)
}

fn preview_of(roster: &Roster) -> Result<Preview> {
    let (names, notices) = (roster.names(), roster.notices()?);
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (position, name) in names.iter().enumerate().filter(|_| !notices.is_empty()) {
        by_name.entry(Quoted::new(name).to_string()).or_default().push(position);
    }
    let with_positions = |notice: Notice| {
        let named = names_in(&notice).into_iter().filter_map(|name| by_name.get(&name));
        let positions = named.flatten().copied().collect();
        (notice, positions)
    };
    let is_names = roster.content() == Content::Names;
    Ok(Preview {
        entries: if is_names {
            keys_of(&names)?
        } else {
            names.iter().map(|&name| name.into()).collect()
        },
        counts: roster.entries().iter().filter(|_| !is_names).map(|entry| entry.count).collect(),
        notices: notices.into_iter().map(with_positions).collect(),
        outline: roster.outline(),
        ..Preview::default()
    })
}

/// The entries that a notice is about, in quotes.
fn names_in(notice: &Notice) -> Vec<String> {
    match notice {
        Notice::OneName { name } | Notice::CountInName { name } => vec![name.to_string()],
        Notice::EqualNames { names } | Notice::Merged { names, .. } => {
            names.iter().map(Quoted::to_string).collect()
        }
        // Each may have code points after its quotes.
        Notice::AlikeNames { names } => {
            names.iter().filter_map(|name| Some(name[..=name.rfind('"')?].into())).collect()
        }
        _ => Vec::new(),
    }
}
