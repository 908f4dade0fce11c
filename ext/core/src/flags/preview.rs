//! What was read of a list, for a screen on which a person can correct it before the draw.

use std::collections::{BTreeSet, HashMap};

use super::{Flags, Lists};
use crate::draw::spec::Spec;
use crate::draw::terms::Terms;
use crate::draw::terms::people::keys_of;
use crate::draw::venue::plan::table_name;
use crate::draw::venue::stakes::Stakes;
use crate::error::{Error, ErrorKind, Notice, Quoted, Result, Summary};
use crate::list::doubt::Answer;
use crate::list::outline::Outline;
use crate::list::roster::{Content, Roster};
use crate::list::teams::typed_teams;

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
}

impl Flags {
    pub fn preview(&self, content: Content) -> Result<Preview> {
        let list = self.list(content)?;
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
        let (people, columns) =
            (self.roster()?, self.apart_column.iter().chain(&self.together_column));
        Ok(columns.filter_map(|column| people.links(column, None).err()).find(Error::is_doubt))
    }

    /// A bad cell is among its warnings. Any other refusal waits until the spec is asked for.
    pub fn outlook(&self) -> Outlook {
        let mut lines = Vec::new();
        let Ok(lists) = self.previewed_lists(&mut lines) else { return Outlook::default() };
        let awards = awards_of(&lists.terms).unwrap_or_default();
        lines.retain(Summary::is_of_rounds);
        match self.spec_of(lists, &mut lines) {
            Ok((Spec { venue, .. }, _)) if venue.prize_count() > venue.entrants => {
                lines.push(Summary::warning(Notice::SparePrizes {
                    prizes: venue.prize_count(),
                    people: venue.entrants,
                }));
            }
            Err(refusal) if refusal.kind() == ErrorKind::Parse => {
                lines.push(Summary::warning(refusal))
            }
            _ => {}
        }
        Outlook { awards, lines }
    }

    /// As [`spec`](Self::spec), without a summary, since the previews and the outlook have said it all.
    pub fn previewed_spec(&self) -> Result<Spec> {
        Ok(self.spec_of(self.previewed_lists(&mut Vec::new())?, &mut Vec::new())?.0)
    }

    fn previewed_lists(&self, summary: &mut Vec<Summary>) -> Result<Lists> {
        self.lists(self.roster()?, &self.rounds()?, summary)
    }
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
