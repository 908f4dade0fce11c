//! The changes that the flags of `amend` ask for, in their order. A rule belongs to a joiner before it.

use super::rules::{is_among, names_in, sides_of, typed_group, typed_rating};
use crate::draw::finished::Draw;
use crate::draw::terms::change::{Change, Joiner};
use crate::draw::terms::people::{Person, Spellings};
use crate::error::{DrawError, Quoted, Result, Summary};
use crate::list::doubt::Answer;
use crate::list::roster::{Content, Roster};
use crate::list::typed::typed_names;
use crate::support::choice::choose;
use crate::support::folding::spelling;

type Reader = fn(&mut TypedChanges, &str) -> Result<()>;

const FLAGS: [(&str, Reader); 11] = [
    ("without", |typed, text| typed.without(text)),
    ("with", |typed, text| typed.with(text)),
    ("swap", |typed, text| typed.swap(text)),
    ("move", |typed, text| typed.move_to(text)),
    ("apart", |typed, text| typed.apart(text)),
    ("together", |typed, text| typed.together(text)),
    ("only", |typed, text| typed.limit("--only", text, |joiner| &mut joiner.only)),
    ("never", |typed, text| typed.limit("--never", text, |joiner| &mut joiner.never)),
    ("note", |typed, text| typed.note(text)),
    ("rating", |typed, text| typed.rating(text)),
    ("category", |typed, text| typed.category(text)),
];

impl Draw {
    /// Each of the `flags` is its name and what was typed. The `answer` is for a doubt about `--with`.
    pub fn amended(
        &self,
        flags: &[(String, String)],
        answer: Option<Answer>,
        summary: &mut Vec<Summary>,
    ) -> Result<Draw> {
        let (everyone, stakes) = (self.latest()?.members.names, &self.spec().venue.stakes);
        let awards = stakes.awards(self.names())?;
        let known = [Spellings::new(&everyone)?, Spellings::new(&awards)?];
        let mut typed = TypedChanges { known, answer, changes: Vec::new() };
        for (flag, text) in flags {
            choose("flag", flag, &FLAGS)?(&mut typed, text)?;
        }
        let mut draw = self.clone();
        for change in typed.changes {
            if let Change::With(joiner) = &change
                && draw.names().iter().any(|name| name == joiner.name)
            {
                summary.push(Summary::JoinedTwice { name: joiner.name.clone() });
            }
            draw = draw.changed(&[change])?;
        }
        Ok(draw)
    }
}

struct TypedChanges<'a> {
    /// The members of the draw's series, and what they can get.
    known: [Spellings<'a>; 2],
    answer: Option<Answer>,
    changes: Vec<Change>,
}

impl TypedChanges<'_> {
    fn list(&self, text: &str) -> Result<Vec<String>> {
        if self.joiners().any(|joiner| spelling(&joiner.name) == spelling(text)) {
            return Ok(vec![text.trim().into()]);
        }
        names_in(text, &self.known)
    }

    fn joiners(&self) -> impl Iterator<Item = &Joiner> {
        self.changes.iter().filter_map(|change| match change {
            Change::With(joiner) => Some(&**joiner),
            _ => None,
        })
    }

    /// From the latest.
    fn joiners_mut(&mut self) -> impl Iterator<Item = &mut Joiner> {
        self.changes.iter_mut().rev().filter_map(|change| match change {
            Change::With(joiner) => Some(&mut **joiner),
            _ => None,
        })
    }

    fn joiner(&mut self, flag: &'static str, name: &str) -> Result<&mut Joiner> {
        let joiner = self.joiners_mut().find(|joiner| spelling(&joiner.name) == spelling(name));
        joiner.ok_or_else(|| DrawError::RuleOfNoJoiner { flag }.into())
    }

    fn without(&mut self, text: &str) -> Result<()> {
        let names = Some(self.list(text)?).filter(|names| !names.is_empty());
        for name in names.unwrap_or_else(|| vec![text.into()]) {
            self.changes.push(Change::Without(Person::Name(name)));
        }
        Ok(())
    }

    fn with(&mut self, text: &str) -> Result<()> {
        if is_among(text, &self.known)? || text.trim().is_empty() {
            self.changes.push(Change::With(text.trim().into()));
            return Ok(());
        }
        let list = Roster::of_list(text, Content::Names, self.answer)?;
        if list.entries().is_empty() {
            return Err(DrawError::EmptyList { list: "names" }.into());
        }
        self.changes.extend(list.names().into_iter().map(|name| Change::With(name.into())));
        Ok(())
    }

    fn swap(&mut self, text: &str) -> Result<()> {
        let names = typed_names(text)?;
        let [one, other] = names.as_slice() else {
            return Err(DrawError::NotTwoToSwap { found: Quoted::new(text) }.into());
        };
        self.changes.push(Change::Swap([(**one).into(), (**other).into()]));
        Ok(())
    }

    fn move_to(&mut self, text: &str) -> Result<()> {
        let (people, to) = sides_of("--move", text)?;
        for name in self.list(people)? {
            self.changes.push(Change::Move(Person::Name(name), to.trim().into()));
        }
        Ok(())
    }

    /// Each joiner of the group is kept from those of it who are there before them.
    fn apart(&mut self, text: &str) -> Result<()> {
        let mut group = typed_group("apart", text)?;
        let size = group.len();
        for joiner in self.joiners_mut() {
            if take_out(&mut group, &joiner.name) {
                joiner.apart.extend_from_slice(&group);
            }
        }
        if group.len() == size {
            return Err(DrawError::RuleOfNoJoiner { flag: "--apart" }.into());
        }
        Ok(())
    }

    /// The last joiner of the group makes it whole.
    fn together(&mut self, text: &str) -> Result<()> {
        let mut group = typed_group("together", text)?;
        let last = self.joiners_mut().find(|joiner| take_out(&mut group, &joiner.name));
        let last = last.ok_or(DrawError::RuleOfNoJoiner { flag: "--together" })?;
        last.together.extend(group);
        Ok(())
    }

    fn limit(
        &mut self,
        flag: &'static str,
        text: &str,
        results_of: fn(&mut Joiner) -> &mut Vec<Person>,
    ) -> Result<()> {
        let (people, results) = sides_of(flag, text)?;
        let results = self.list(results)?;
        for name in self.list(people)? {
            results_of(self.joiner(flag, &name)?).extend(results.iter().cloned().map(Person::Name));
        }
        Ok(())
    }

    fn note(&mut self, text: &str) -> Result<()> {
        let last = self.joiners_mut().next().ok_or(DrawError::RuleOfNoJoiner { flag: "--note" })?;
        last.note = text.into();
        Ok(())
    }

    fn rating(&mut self, text: &str) -> Result<()> {
        let (people, rating) = sides_of("--rating", text)?;
        for name in self.list(people)? {
            self.joiner("--rating", &name)?.rating = Some(typed_rating("rating", rating)?);
        }
        Ok(())
    }

    fn category(&mut self, text: &str) -> Result<()> {
        let (people, category) = sides_of("--category", text)?;
        for name in self.list(people)? {
            self.joiner("--category", &name)?.category.push(Some(category.trim().into()));
        }
        Ok(())
    }
}

/// Whether the group had that name.
fn take_out(group: &mut Vec<Person>, name: &str) -> bool {
    let position = group.iter().position(|own| own.name().map(spelling) == Some(spelling(name)));
    position.map(|position| group.remove(position)).is_some()
}
