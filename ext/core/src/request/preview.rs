//! What was read of a list, for a screen on which a person can correct it before the draw.

use std::collections::HashMap;

use super::chosen::keys_of;
use super::{Lists, Request};
use crate::draw::spec::Spec;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::Stakes;
use crate::error::{Error, Notice, Quoted, Result, Summary};
use crate::list::outline::Outline;
use crate::list::roster::{Content, Roster};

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
}

/// What the rules and the past come to.
#[derive(Default)]
pub struct Outlook {
    /// Each different prize, team or place that a rule could name.
    pub awards: Vec<String>,
    /// The summary, less its lines about the lists.
    pub lines: Vec<Summary>,
}

impl Request {
    pub fn preview(&self, content: Content) -> Result<Preview> {
        let list = self.list(content)?;
        match list.read() {
            Ok(roster) => preview_of(&roster),
            Err(refusal) => Ok(Preview {
                outline: list.outline(),
                refusal: Some(refusal),
                ..Preview::default()
            }),
        }
    }

    /// A refusal waits until the spec is asked for.
    pub fn outlook(&self) -> Outlook {
        let Ok(lists) = self.previewed_lists() else { return Outlook::default() };
        let (awards, mut lines) = (awards_of(&lists.options).unwrap_or_default(), Vec::new());
        _ = self.spec_of(lists, &mut lines);
        Outlook { awards, lines }
    }

    /// As [`spec`](Self::spec), without a summary, since the previews and the outlook have said it all.
    pub fn previewed_spec(&self) -> Result<Spec> {
        self.spec_of(self.previewed_lists()?, &mut Vec::new())
    }

    fn previewed_lists(&self) -> Result<Lists> {
        self.lists(self.list(Content::Names)?.read()?, &mut Vec::new())
    }
}

fn awards_of(options: &Terms) -> Result<Vec<String>> {
    let awards = Stakes::new(options, options.names.count())?.awards(&options.names)?;
    let mut texts: Vec<String> = awards.iter().map(String::from).collect();
    texts.dedup();
    Ok(texts)
}

fn preview_of(roster: &Roster) -> Result<Preview> {
    let (names, notices) = (roster.names()?, roster.notices()?);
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
        outline: roster.outline()?,
        refusal: None,
    })
}

/// The entries that a notice is about, in quotes.
fn names_in(notice: &Notice) -> Vec<String> {
    match notice {
        Notice::OneName { name } | Notice::CountInName { name } => vec![name.to_string()],
        Notice::LooksWrapped { text }
        | Notice::LateHeading { text }
        | Notice::FirstRowCounts { text }
        | Notice::DoubtfulRow { text, .. }
        | Notice::NameOnTwoLines { text, .. } => vec![text.to_string()],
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
