//! A try in which categories are spread: they are shuffled, laid end to end, and dealt round the teams
//! like cards. Neither the teams' sizes nor their shares of a category can then differ by two. Of several
//! lists of categories, one is dealt, and the try fails unless the others come out even too.

use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::{Numbers, shuffle_into};
use crate::draw::problem::Problem;
use crate::draw::venue::team_sizes::TeamSizes;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

pub struct Dealer<'a> {
    problem: &'a Problem<'a>,
    categories: &'a [Vec<usize>],
    sizes: TeamSizes<'a>,
    /// These are kept between tries, of which there may be millions.
    team_of: Vec<Option<usize>>,
    goals: Vec<u32>,
    orders: [Vec<u32>; 3],
    cancel: CancelCheck,
}

impl<'a> Dealer<'a> {
    pub fn new(problem: &'a Problem, sizes: TeamSizes<'a>) -> Self {
        // Where every category goes round a whole number of times, dealing reaches all even teams.
        let lists = &problem.constraints.spread;
        let goes_round =
            |list: &&Vec<Vec<usize>>| list.iter().all(|members| members.len() % sizes.teams == 0);
        let categories = lists.iter().find(goes_round).unwrap_or(&lists[0]);
        let people = problem.lines;
        let (team_of, goals) = (vec![None; people], vec![0; people]);
        Dealer {
            problem,
            categories,
            sizes,
            team_of,
            goals,
            orders: Default::default(),
            cancel: CancelCheck::new(),
        }
    }

    /// Dealing reaches only some of the balanced teams. Where there are few ways to deal, trying
    /// each shows at once that millions of random tries would fail.
    pub fn is_hopeless(&mut self) -> Result<bool> {
        const MOST_DEALS: u64 = 500_000;
        /// A prime, so that stepping by it visits every deal, and far-apart ones first.
        const STRIDE: u64 = 1_000_003;
        let shuffled =
            self.categories.iter().map(Vec::len).chain([self.categories.len(), self.sizes.teams]);
        let deals = shuffled.flat_map(|count| 2..=count as u64).fold(1, u64::saturating_mul);
        for deal in (0..deals).take_while(|_| deals <= MOST_DEALS) {
            let mut digits = deal * STRIDE % deals;
            let mut next_digit = |bound| {
                let digit = digits % bound;
                digits /= bound;
                digit
            };
            if self.deal(&mut next_digit)?.is_some() {
                return Ok(false);
            }
        }
        Ok(deals <= MOST_DEALS)
    }

    pub fn try_once(&mut self, numbers: &mut Numbers) -> Result<Option<Sample>> {
        self.deal(&mut |bound| numbers.below(bound))
    }

    fn deal(&mut self, below: &mut impl FnMut(u64) -> u64) -> Result<Option<Sample>> {
        let (problem, teams) = (self.problem, self.sizes.teams);
        let [team_order, category_order, member_order] = &mut self.orders;
        self.cancel.after(self.goals.len() * 8)?;
        shuffle_into(team_order, teams, below)?;
        shuffle_into(category_order, self.categories.len(), below)?;
        let mut dealt = 0;
        for members in category_order.iter().map(|&category| &self.categories[category as usize]) {
            shuffle_into(member_order, members.len(), below)?;
            for &member in member_order.iter() {
                let (person, team) = (members[member as usize], team_order[dealt % teams] as usize);
                // The goals of the last, short round are in the order of the dealing.
                let goal = self.sizes.goal(team, dealt / teams, dealt % teams);
                (self.team_of[person], self.goals[person]) = (Some(team), goal as u32);
                dealt += 1;
            }
        }
        let keeps_rules = problem.ruled.iter().all(|ruled| {
            self.team_of[ruled.person].is_some_and(|team| {
                ruled.may_get(team) && !problem.breaks_a_group(ruled, team, &self.team_of)
            })
        });
        let mut others = problem
            .constraints
            .spread
            .iter()
            .filter(|list| !std::ptr::eq(&***list, self.categories))
            .flatten();
        let is_even = |members: &Vec<usize>| {
            let mut counts = vec![0; teams];
            members.iter().filter_map(|&one| self.team_of[one]).for_each(|team| counts[team] += 1);
            counts.iter().all(|count| {
                (members.len() / teams..=members.len().div_ceil(teams)).contains(count)
            })
        };
        Ok((keeps_rules && others.all(is_even)).then(|| Sample {
            goals: self.goals.clone(),
            larger_teams: self.sizes.larger_among(team_order),
            more: Vec::new(),
        }))
    }
}
