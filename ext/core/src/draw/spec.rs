//! The checked description of a draw: who takes part, what they draw for, and under which rules.

use std::borrow::Cow;
use std::sync::Arc;

use super::chance::sample::Sample;
use super::chance::seed::Seed;
use super::rules::Rule;
use super::rules::constraints::Constraints;
use super::series::Series;
use super::terms::round::Round;
use super::terms::{Layout, Sampling, Terms};
use super::venue::Venue;
use super::venue::filling::Needs;
use super::venue::plan::Plan;
use super::venue::stakes::{Stakes, StakesKind, check_list};
use super::{layout, method};
use crate::board::labels::{Labels, check_label};
use crate::error::{DrawError, Field, Finding, Int, Result};

pub const NEWEST_METHOD: Int = 3;
/// A spec's terms and its constraints.
const HOLDERS_OF_A_ROUND: usize = 2;

#[derive(Clone, Debug)]
pub struct Spec {
    /// As they are stored: names in rules are spelled as the list spells them.
    pub(crate) terms: Terms,
    /// It has only those who are present.
    pub(crate) venue: Venue,
    pub(crate) constraints: Constraints,
    /// The positions of those who are present, unless everyone is.
    pub(crate) present: Option<Vec<usize>>,
    /// What its series remembers. With none, that is just what the terms say.
    pub(crate) series: Option<Arc<Series>>,
}

impl Spec {
    /// For a draw that is yet to be held.
    pub fn new(given: &Terms) -> Result<Self> {
        let terms = Terms { method: method_for(given)?, layout: None, ..given.clone() };
        let usual = Spec::stored(&terms)?;
        if usual.venue.team_sizes().is_none() && usual.venue.stakes.plan().is_none() {
            return Ok(usual);
        }
        match layout::for_the_rules(&usual.venue, &usual.constraints_of_the_present())? {
            None => Ok(usual),
            layout => Spec::stored(&Terms { layout, ..terms }),
        }
    }

    /// With the method that its file says.
    pub(crate) fn stored(given: &Terms) -> Result<Self> {
        let is_known = match given.method {
            2 => !given.after.is_empty(),
            NEWEST_METHOD => given.seats.is_some(),
            other => other == 1,
        };
        if !is_known {
            return Err(DrawError::UnknownMethod { method: given.method }.into());
        }
        check_list("names", &given.names)?;
        check_label(Field::draw("blank"), &given.blank)?;
        if !given.namesakes.fit(given.names.iter())? {
            return Err(DrawError::NotNamesakes.into());
        }
        let stakes = Stakes::new(given, given.names.count())?;
        Rule::given_in(given).try_for_each(|rule| rule.check_fits(stakes.kind()))?;
        if let Some(rule) = Rule::given_in(given).find(|rule| !rule.fits_duties())
            && given.duties.is_some()
        {
            return Err(DrawError::RuleNeeds { rule: rule.key(), needs: "prizes".into() }.into());
        }
        let seats = stakes.plan().map(|plan| Arc::clone(&plan.rows));
        let mut terms = Terms { sampling: sampling_for(given, &stakes)?, seats, ..given.clone() };
        let mut constraints = Constraints::default();
        for rule in Rule::given_in(given) {
            rule.constrain(&mut terms, &stakes, &mut constraints)?;
        }
        let present =
            (0..terms.names.count()).filter(|one| constraints.absent.binary_search(one).is_err());
        let entrants = present.clone().filter(|&one| constraints.has_ticket(one)).count();
        if entrants == 0 {
            return Err(DrawError::NoTickets { once: terms.once }.into());
        }
        terms.title = checked_title(given.title.as_deref())?;
        let needs = match stakes.plan().is_some() || stakes.places().is_some() {
            true => constraints.needs(present.clone(), &terms.names),
            false => Needs::default(),
        };
        let present: Option<Vec<usize>> =
            (!constraints.absent.is_empty()).then(|| present.collect());
        let venue = match &present {
            None => Venue::new(&terms, stakes, entrants, &needs)?,
            Some(present) => {
                let names = Labels::new(
                    Field::draw("names"),
                    present.iter().map(|&one| &terms.names[one]),
                )?;
                let terms = Terms { names: names.into(), ..terms.clone() };
                Venue::new(&terms, Stakes::new(&terms, present.len())?, entrants, &needs)?
            }
        };
        Ok(Spec { terms, venue, constraints, present, series: None })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn names(&self) -> &Labels {
        &self.terms.names
    }

    pub fn width(&self) -> usize {
        self.venue.lines
    }

    pub fn kind(&self) -> StakesKind {
        self.venue.stakes.kind()
    }

    pub fn title(&self) -> Option<&str> {
        self.terms.title.as_deref()
    }

    /// What there is to say of its layout, unless that is the usual one.
    pub fn layout_told(&self) -> Option<Finding> {
        Some(match self.terms.layout.as_ref()? {
            Layout::Sizes(sizes) => Finding::LayoutSizes { sizes: sizes.clone() },
            Layout::Seats(_) => Finding::LayoutSeats,
        })
    }

    /// Whether some outcomes are ruled out.
    pub fn restricts_chance(&self) -> bool {
        self.constraints.rule_out_some_outcomes()
    }

    fn constraints_of_the_present(&self) -> Cow<'_, Constraints> {
        match &self.present {
            Some(present) => Cow::Owned(self.constraints.among(present, &self.venue)),
            None => Cow::Borrowed(&self.constraints),
        }
    }

    pub(crate) fn sample(&self, seed: &Seed) -> Result<(Sample, Sampling)> {
        method::sample(&self.venue, &self.constraints_of_the_present(), self.terms.sampling, seed)
    }

    /// The same, with the sampling by which nearly every seed will give an outcome.
    pub(crate) fn rehearsed(self: Arc<Self>) -> Result<Arc<Self>> {
        let sampling =
            method::rehearse(&self.venue, &self.constraints_of_the_present(), self.terms.sampling)?;
        Ok(self.with_sampling(sampling))
    }

    pub(crate) fn with_sampling(self: Arc<Self>, sampling: Sampling) -> Arc<Self> {
        if self.terms.sampling == sampling {
            return self;
        }
        let mut spec = Arc::unwrap_or_clone(self);
        spec.terms.sampling = sampling;
        Arc::new(spec)
    }

    pub fn bytes(&self) -> usize {
        // Rounds that came from an earlier draw are shared with it, and have been counted there.
        let is_own = |round: &&Arc<Round>| Arc::strong_count(round) <= HOLDERS_OF_A_ROUND;
        let rounds: usize =
            self.terms.after.iter().filter(is_own).map(|round| 2 * round.names.bytes()).sum();
        rounds + self.names().bytes() + self.venue.stakes.prizes().map_or(0, Labels::bytes)
    }
}

/// An empty title is none.
pub fn checked_title(title: Option<&str>) -> Result<Option<String>> {
    check_label(Field::draw("title"), title.unwrap_or_default())?;
    Ok(title.filter(|title| !title.trim().is_empty()).map(String::from))
}

/// The oldest that will do, so that as many verifiers as can be know it.
fn method_for(terms: &Terms) -> Result<Int> {
    let Some(rows) = &terms.seats else { return Ok(if terms.after.is_empty() { 1 } else { 2 }) };
    let plan = Plan::read(rows.joined())?;
    let mut earlier = Vec::from_iter(terms.after.iter().filter_map(|round| round.seats.as_ref()));
    earlier.dedup();
    let had_arms =
        earlier.iter().any(|rows| Plan::read(rows.joined()).is_ok_and(|plan| plan.has_arms));
    Ok(match terms.after.len() {
        _ if plan.has_arms || had_arms || plan.has_tables && terms.balance.is_some() => {
            NEWEST_METHOD
        }
        0 => 1,
        _ => 2,
    })
}

/// Some rules only the search can meet. By the first method, all rounds were among them.
fn sampling_for(terms: &Terms, stakes: &Stakes) -> Result<Sampling> {
    let has_rounds = !terms.after.is_empty() && !terms.once;
    if has_rounds && terms.weights.is_some() {
        return Err(DrawError::WeightsAfter.into());
    }
    let has_plan = stakes.plan().is_some();
    let searched = [
        ("after", has_rounds && (terms.method == 1 || terms.teams.is_some() || has_plan)),
        ("balance", terms.balance.is_some() && (has_plan || stakes.places().is_some())),
        ("ratings", terms.ratings.is_some()),
    ];
    match (searched.into_iter().find(|&(_, is_searched)| is_searched), terms.sampling) {
        (Some((rule, _)), Sampling::Exact) => {
            Err(DrawError::SamplingConflict { rule, sampling: "exact" }.into())
        }
        (Some(_), _) => Ok(Sampling::Search),
        (None, asked) => Ok(asked),
    }
}
