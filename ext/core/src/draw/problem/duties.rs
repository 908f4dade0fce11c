//! Duties that do not come to one each, put as the problem that the methods know: one goal for each line.
//!
//! Everyone gets as many lines as the busiest needs, and the lines that are to spare lead to blanks.
//!
//! Nobody may have both places of `Dishes*2`, which no rule about one line can say. So each person
//! has a *share* of such a duty, which is an award with one goal, and their lines get that in place
//! of the duty. Each share also has a *stand-in*: a line that takes the share while its owner does
//! not, and otherwise one of the duty's places. So just as many shares are taken as there are places.

use super::{Problem, feasible};
use crate::draw::chance::sample::Sample;
use crate::draw::rules::constraints::Constraints;
use crate::draw::venue::{Award, Venue};
use crate::error::{DrawError, Error, LimitError, Quoted, Result};
use crate::support::limits::SEARCH_PLACES;

pub struct SeveralEach<'a> {
    /// Its awards are the duties, then the blank if any line is to spare, and then the shares. Its lines
    /// are those of each person in turn, and then the stand-ins.
    pub problem: Problem<'a>,
    duties: Vec<Duty>,
    /// Each is a duty, and a person who may do it.
    shares: Vec<(usize, usize)>,
    lines_each: usize,
}

struct Duty {
    /// It has no more goals than there are people who may do it.
    award: Award,
    is_for: Vec<bool>,
}

/// What one of a person's lines gets.
enum Got {
    Duty(usize),
    Blank,
}

impl<'a> SeveralEach<'a> {
    /// There is none for other stakes, or for duties that can be drawn as prizes are.
    pub fn if_needed(venue: &'a Venue, constraints: &'a Constraints) -> Result<Option<Self>> {
        let people = venue.names.count();
        let are_few = venue.prize_count() <= people;
        if !venue.are_duties || are_few && constraints.forbidden.is_empty() {
            return Ok(None);
        }
        let problem = Problem::new(venue, constraints)?;
        if are_few && unless_impossible(feasible::check(&problem))?.is_some() {
            return Ok(None);
        }
        let duties = duties_of(&problem)?;
        let mut shares = Vec::new();
        for (duty, Duty { award, is_for }) in duties.iter().enumerate() {
            let takers = (0..people).filter(|&person| is_for[person] && award.goals.len() > 1);
            shares.extend(takers.map(|person| (duty, person)));
        }
        let problem = Problem { has_several_lines_each: true, ..problem };
        let mut several = SeveralEach { problem, duties, shares, lines_each: 0 };
        let even = several.most_even_offers()?;
        let offers = several.with_fewest_repeats(even)?;
        several.problem = several.problem.offering(offers)?;
        Ok(Some(several))
    }

    fn people(&self) -> usize {
        self.problem.venue.names.count()
    }

    fn places(&self) -> usize {
        self.duties.iter().map(|duty| duty.award.goals.len()).sum()
    }

    fn first_share(&self) -> usize {
        self.problem.awards.len() - self.shares.len()
    }

    /// With as few lines each as the rules allow. A duty costs 0 on someone's first line, 1 on their
    /// second and so on, so the cheapest outcomes are those in which the numbers are most even.
    fn most_even_offers(&mut self) -> Result<Vec<Vec<bool>>> {
        let mut lines_each = self.places().div_ceil(self.people()).max(1);
        loop {
            self.lay_out(lines_each)?;
            let cost = |line: usize, award: usize| match self.stand_in_of(line) {
                Some(share) => (award == self.first_share() + share
                    || award == self.shares[share].0)
                    .then_some(0),
                None => match self.got(line / lines_each, award)? {
                    Got::Duty(_) => Some((line % lines_each) as i64),
                    Got::Blank => Some(0),
                },
            };
            match unless_impossible(self.problem.cheapest(&cost))? {
                Some(offers) => return Ok(offers),
                None => lines_each += 1,
            }
        }
    }

    fn lay_out(&mut self, lines_each: usize) -> Result<()> {
        let own_lines = self.people() * lines_each;
        let lines = own_lines + self.shares.len();
        if lines as u64 > SEARCH_PLACES {
            return Err(LimitError::TooManyDuties { limit: SEARCH_PLACES }.into());
        }
        let mut goals = 0..lines;
        let mut award = |name: &str, count| Award {
            name: name.into(),
            goals: goals.by_ref().take(count).collect(),
        };
        let mut awards = Vec::from_iter(
            self.duties.iter().map(|duty| award(&duty.award.name, duty.award.goals.len())),
        );
        if own_lines > self.places() {
            awards.push(award(&self.problem.venue.blank, own_lines - self.places()));
        }
        awards.extend(self.shares.iter().map(|_| award("", 1)));
        (self.problem.awards, self.problem.lines, self.lines_each) = (awards, lines, lines_each);
        Ok(())
    }

    /// The share that it stands in for, unless it is someone's line.
    fn stand_in_of(&self, line: usize) -> Option<usize> {
        line.checked_sub(self.people() * self.lines_each)
    }

    /// What that award means on a line of that person, if they may have it.
    fn got(&self, person: usize, award: usize) -> Option<Got> {
        if let Some(share) = award.checked_sub(self.first_share()) {
            let (duty, owner) = self.shares[share];
            return (owner == person).then_some(Got::Duty(duty));
        }
        match self.duties.get(award) {
            Some(duty) => {
                (duty.is_for[person] && duty.award.goals.len() == 1).then_some(Got::Duty(award))
            }
            None => Some(Got::Blank),
        }
    }

    /// Those of the `offers` that cost least, as in any rota.
    fn with_fewest_repeats(&self, offers: Vec<Vec<bool>>) -> Result<Vec<Vec<bool>>> {
        if self.problem.constraints.past.rounds() == 0 {
            return Ok(offers);
        }
        let cost = self.problem.cost_of_turns(&self.problem.awards[..self.first_share()])?;
        self.problem.cheapest(&|line, award| {
            let person = line / self.lines_each;
            match self.stand_in_of(line) {
                _ if !offers[line][award] => None,
                Some(_) => Some(0),
                None => match self.got(person, award)? {
                    Got::Duty(duty) => Some(cost(person, duty)),
                    Got::Blank => Some(cost(person, award)),
                },
            }
        })
    }

    /// In the goals of the venue, where the blanks follow the duties. People take those of a duty in their order.
    pub fn of_the_people(&self, sample: &Sample) -> Sample {
        let award_of = self.problem.award_of_each_goal();
        let mut free = Vec::from_iter(self.duties.iter().map(|duty| duty.award.goals.iter()));
        let (mut blanks, mut people) = (self.problem.venue.prize_count().., Sample::default());
        for (person, lines) in sample.goals.chunks(self.lines_each).take(self.people()).enumerate()
        {
            let mut goals = Vec::new();
            for &goal in lines {
                if let Some(Got::Duty(duty)) = self.got(person, award_of[goal as usize] as usize) {
                    goals.extend(free[duty].next().copied());
                }
            }
            if goals.is_empty() {
                goals.extend(blanks.next());
            }
            goals.sort_unstable();
            people.goals.push(goals[0] as u32);
            people.more.extend(goals[1..].iter().map(|&goal| (person as u32, goal as u32)));
        }
        people
    }
}

fn duties_of(problem: &Problem) -> Result<Vec<Duty>> {
    let mut duties = Vec::new();
    for (number, Award { name, goals }) in problem.awards.iter().enumerate() {
        if *name == problem.venue.blank {
            continue;
        }
        if (problem.venue.names.count() * duties.len()) as u64 > SEARCH_PLACES * SEARCH_PLACES {
            return Err(LimitError::TooManyDuties { limit: SEARCH_PLACES }.into());
        }
        let mut is_for = vec![true; problem.venue.names.count()];
        problem.ruled.iter().for_each(|ruled| is_for[ruled.person] = ruled.may_get(number));
        let takers = is_for.iter().filter(|&&may| may).count();
        if takers == 0 {
            return Err(DrawError::NobodyForDuty { duty: Quoted::new(name) }.into());
        }
        let goals = goals.iter().copied().take(takers).collect();
        duties.push(Duty { award: Award { name: name.clone(), goals }, is_for });
    }
    Ok(duties)
}

/// Any other failure, such as being cancelled, stays one.
fn unless_impossible<T>(found: Result<T>) -> Result<Option<T>> {
    match found {
        Err(Error::Draw(_)) => Ok(None),
        found => found.map(Some),
    }
}
