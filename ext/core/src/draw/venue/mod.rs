//! What can be got, and how many of each. A *goal* is the lower end of a line. An *award* is one of
//! the different things that stand at the goals: a place in an order, a prize, the blank, a team, a
//! person, or a seat.

mod desks_in_use;
pub mod filling;
pub mod plan;
mod plan_picture;
pub mod stakes;
pub mod team_sizes;

use std::borrow::Cow;
use std::iter::repeat;
use std::sync::Arc;

use super::terms::{Layout, Terms};
use crate::board::labels::Labels;
use crate::error::{DrawError, Field, Int, OwnWord, Result};
use crate::support::by_key::ByKey;
use desks_in_use::desks_in_use;
use filling::{Needs, fill};
use stakes::Stakes;
use team_sizes::TeamSizes;

const LABELS: Field = Field::draw("labels");

#[derive(Clone, Debug)]
pub struct Venue {
    pub stakes: Stakes,
    /// Whether its prizes are duties.
    pub are_duties: bool,
    pub names: Arc<Labels>,
    pub blank: String,
    /// Each spare prize has a line with no name.
    pub lines: usize,
    /// How many people can win.
    pub entrants: usize,
    pub reserves: usize,
    /// On a plan, the desk of each goal.
    pub desks: Vec<usize>,
    /// For teams of given sizes, how many each gets.
    given_sizes: Option<Vec<usize>>,
}

pub struct Award {
    pub name: String,
    /// A team's are those that it has whether or not it is a larger one.
    pub goals: Vec<usize>,
}

impl Venue {
    pub fn new(terms: &Terms, stakes: Stakes, entrants: usize, needs: &Needs) -> Result<Self> {
        let people = terms.names.count();
        stakes.check_room_for(people)?;
        let prizes = stakes.prizes().map_or(0, Labels::count);
        let (reserves, blanks) = (terms.reserves, entrants.saturating_sub(prizes));
        if !(0..=blanks as Int).contains(&reserves) {
            return Err(DrawError::ReserveCount { reserves, blanks }.into());
        }
        let (desks, given_sizes) = match (&terms.layout, stakes.plan()) {
            (Some(layout), _) => stated(layout, &stakes, people).ok_or(DrawError::NotALayout)?,
            (None, Some(plan)) => (desks_in_use(plan, people, needs)?, None),
            (None, None) => (Vec::new(), given_sizes(&stakes, people, needs)?),
        };
        Ok(Venue {
            desks,
            given_sizes,
            stakes,
            are_duties: terms.duties.is_some(),
            names: Arc::clone(&terms.names),
            blank: terms.blank.clone(),
            lines: people + prizes.saturating_sub(entrants),
            entrants,
            reserves: reserves as usize,
        })
    }

    pub fn team_sizes(&self) -> Option<TeamSizes<'_>> {
        self.stakes.team_count().map(|teams| TeamSizes {
            people: self.lines,
            teams,
            given: self.given_sizes.as_deref(),
        })
    }

    /// The goals for prizes come first, and then those of the reserves and the blanks.
    pub fn prize_count(&self) -> usize {
        self.stakes.prizes().map_or(0, Labels::count)
    }

    pub fn own_word(&self) -> OwnWord {
        self.stakes.own_word(self.reserves > 0)
    }

    /// What stands at each goal. One that waits for one of the `larger_teams` gets a `?`.
    pub fn goal_labels(&self, larger_teams: &[u32]) -> Result<Labels> {
        self.labels_with(larger_teams, self.reserves)
    }

    /// A reserve's goal counts as a blank. Two people of one name are still two awards.
    pub fn awards(&self) -> Result<Vec<Award>> {
        let labels = self.labels_with(&[], 0)?;
        let goals = match (&self.stakes, self.team_sizes()) {
            (_, Some(sizes)) => ByKey::new(sizes.team_of_each_goal(&[]))?.members,
            (Stakes::Prizes(_), _) => ByKey::new(labels.iter())?.members,
            _ => ByKey::new(0..self.lines)?.members,
        };
        Ok(goals.into_iter().map(|goals| Award { name: labels[goals[0]].into(), goals }).collect())
    }

    fn labels_with(&self, larger_teams: &[u32], reserves: usize) -> Result<Labels> {
        match &self.stakes {
            Stakes::Order => Labels::new(LABELS, (1..=self.lines).map(|place| place.to_string())),
            Stakes::Prizes(prizes) => {
                let reserves = (1..=reserves).map(|reserve| format!("Reserve {reserve}").into());
                let blanks = repeat(Cow::from(&self.blank));
                let labels = prizes.iter().map(Cow::from).chain(reserves).chain(blanks);
                Labels::new(LABELS, labels.take(self.lines))
            }
            Stakes::Teams { names, are_numbered, .. } => {
                let sizes = TeamSizes {
                    people: self.lines,
                    teams: names.count(),
                    given: self.given_sizes.as_deref(),
                };
                let known = sizes.team_of_each_goal(larger_teams).map(|team| &names[team]);
                let unknown = repeat(if *are_numbered { "Team ?" } else { "?" });
                Labels::new(LABELS, known.chain(unknown).take(self.lines))
            }
            Stakes::Exchange => self.names.try_clone(),
            Stakes::Seats(plan) => {
                Labels::new(LABELS, self.desks.iter().map(|&desk| &plan.labels[desk]))
            }
        }
    }
}

/// The desks or the sizes of that layout, if it has a place for just so many people.
fn stated(
    layout: &Layout,
    stakes: &Stakes,
    people: usize,
) -> Option<(Vec<usize>, Option<Vec<usize>>)> {
    match layout {
        Layout::Seats(seats) => {
            let plan = stakes.plan()?;
            let desk =
                |seat: &str| plan.desk_called(seat).filter(|&desk| plan.labels[desk] == *seat);
            let desks: Vec<usize> = seats.iter().map(desk).collect::<Option<_>>()?;
            (desks.len() == people && desks.is_sorted_by(|one, next| one < next))
                .then_some((desks, None))
        }
        Layout::Sizes(sizes) => {
            let (places, sizes) =
                (stakes.places()?, Vec::from_iter(sizes.iter().map(|&size| size as usize)));
            let fit = sizes.len() == places.len()
                && sizes.iter().zip(places).all(|(size, &most)| (1..=most).contains(size))
                && sizes.iter().map(|&size| size as u64).sum::<u64>() == people as u64;
            fit.then_some((Vec::new(), Some(sizes)))
        }
    }
}

/// No team stays empty, whatever the rules ask for.
fn given_sizes(stakes: &Stakes, people: usize, needs: &Needs) -> Result<Option<Vec<usize>>> {
    let Stakes::Teams { names, places: Some(places), .. } = stakes else { return Ok(None) };
    let sizes = fill(places, people, needs, &|person, team| needs.may_get(person, &names[team]))?;
    if sizes.contains(&0) {
        return fill(places, people, &Needs::default(), &|_, _| true).map(Some);
    }
    Ok(Some(sizes))
}
