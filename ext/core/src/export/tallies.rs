//! What is counted for each person of a series.

use std::collections::{HashMap, HashSet};

use crate::draw::finished::Draw;
use crate::draw::history::{HeldRound, History};
use crate::draw::venue::plan::thirds;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::language::Language;

/// With more different prizes, only their sum is counted.
const MOST_TALLIES: usize = 20;

/// Each heading, and a count for each person.
pub fn tallies(
    draw: &Draw,
    History { people, rounds, .. }: &History,
    language: Language,
) -> Result<Vec<(String, Vec<usize>)>> {
    let count = |heading: &str, counts: &dyn Fn(usize, &str) -> bool| {
        let of = |person: usize| {
            let of_round = |(number, round): (usize, &HeldRound)| {
                round.results[person]
                    .iter()
                    .flatten()
                    .filter(|result| counts(number, result))
                    .count()
            };
            rounds.iter().enumerate().map(of_round).sum()
        };
        (heading.to_owned(), (0..people.len()).map(of).collect())
    };
    let rounds_in =
        |person: usize| rounds.iter().filter(|round| round.results[person].is_some()).count();
    let mut tallies =
        vec![(language.word("roundsIn").into(), (0..people.len()).map(rounds_in).collect())];
    match draw.spec().kind() {
        StakesKind::Exchange => {}
        StakesKind::Teams => {
            tallies.push((language.word("peopleMet").into(), people_met(rounds, people.len())?))
        }
        StakesKind::Seats => {
            let of_round = |round: &HeldRound| {
                thirds((0..people.len()).map(|person| round.result_of(person).unwrap_or_default()))
            };
            let all: Vec<_> = rounds.iter().map(of_round).collect();
            for (third, key) in ["front", "middle", "back"].into_iter().enumerate() {
                let times =
                    |person: usize| all.iter().filter(|round| round[person] == Some(third)).count();
                tallies.push((language.word(key).into(), (0..people.len()).map(times).collect()));
            }
        }
        StakesKind::Order => {
            let last: Vec<_> = rounds
                .iter()
                .map(|round| round.results.iter().flatten().count().to_string())
                .collect();
            tallies.push(count(language.word("timesFirst"), &|_, place| place == "1"));
            tallies.push(count(language.word("timesLast"), &|round, place| place == last[round]));
        }
        StakesKind::Prizes => {
            let today =
                draw.spec().terms().prizes_or_duties().into_iter().flat_map(|all| all.iter());
            let had = rounds.iter().flat_map(HeldRound::all_results).map(|(_, prize)| prize);
            let mut seen = HashSet::new();
            let prizes: Vec<&str> = today
                .chain(had)
                .filter(|&prize| !draw.outcome().is_blank(prize) && seen.insert(prize))
                .collect();
            if prizes.len() <= MOST_TALLIES {
                tallies
                    .extend(prizes.iter().map(|&prize| count(prize, &|_, result| result == prize)));
            } else {
                let heading =
                    if draw.outcome().are_duties { "headingOfDuties" } else { "headingOfPrizes" };
                tallies.push(count(language.word(heading), &|_, _| true));
            }
        }
    }
    Ok(tallies)
}

fn people_met(rounds: &[HeldRound], people: usize) -> Result<Vec<usize>> {
    let mut met: HashMap<usize, HashSet<usize>> = HashMap::new();
    for round in rounds {
        let teams =
            ByKey::new((0..people).map(|person| round.result_of(person).unwrap_or_default()))?;
        for team in teams.members.iter().filter(|team| round.results[team[0]].is_some()) {
            team.iter().for_each(|&person| met.entry(person).or_default().extend(team));
        }
    }
    Ok((0..people).map(|person| met.get(&person).map_or(0, |all| all.len() - 1)).collect())
}
