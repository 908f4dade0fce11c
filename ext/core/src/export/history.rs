//! A series as a table: a row for each person, with a column for each round and then their tallies.

use std::collections::{HashMap, HashSet};

use super::row::Cell;
use super::{TableFormat, csv, xlsx};
use crate::board::labels::listed;
use crate::draw::finished::Draw;
use crate::draw::history::{HeldRound, History};
use crate::draw::venue::plan::thirds;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;
use crate::text::layout::display_width;

/// With more different prizes, only their sum is counted.
const MOST_TALLIES: usize = 20;

pub struct HistoryTable {
    /// The headings come first.
    pub rows: Vec<Vec<String>>,
    /// The column of the first tally.
    pub first_tally: usize,
    language: Language,
}

impl HistoryTable {
    pub fn new(draw: &Draw, language: Language, disclose: bool) -> Result<Self> {
        draw.check_may_show(disclose)?;
        let history = draw.history()?;
        let tallies = tallies(draw, &history, language)?;
        let numbers =
            (1..).zip(&history.rounds).map(|(number, round): (usize, _)| match round.date {
                Some(date) => date.to_string(),
                None => language.sentence("roundNumber", &[&number.to_string()]),
            });
        let headings = [language.word("name").to_owned()].into_iter().chain(numbers);
        let mut rows: Vec<Vec<String>> =
            vec![headings.chain(tallies.iter().map(|(heading, _)| heading.clone())).collect()];
        for (person, name) in history.people.iter().enumerate() {
            let shown = |round: &HeldRound| match round.results[person].as_deref() {
                None => String::new(),
                Some([]) => draw.spec().terms().blank.clone(),
                Some([one]) => draw.outcome().prize_in(language, one).into_owned(),
                Some(several) => listed(&Vec::from_iter(several.iter().map(String::as_str))),
            };
            let counts = tallies.iter().map(|(_, counts)| counts[person].to_string());
            rows.push(
                [name.clone()]
                    .into_iter()
                    .chain(history.rounds.iter().map(shown))
                    .chain(counts)
                    .collect(),
            );
        }
        if history.rounds.iter().any(|round| !round.left_over.is_empty()) {
            let of_round = |round: &HeldRound| {
                listed(&Vec::from_iter(round.left_over.iter().map(String::as_str)))
            };
            let mut row = vec![language.word("leftOver").to_owned()];
            row.extend(history.rounds.iter().map(of_round));
            row.resize(rows[0].len(), String::new());
            rows.push(row);
        }
        Ok(HistoryTable { rows, first_tally: 1 + history.rounds.len(), language })
    }

    pub fn to_file(&self, format: TableFormat) -> Result<Vec<u8>> {
        let mut rows = self.rows.iter().enumerate().map(|(row, texts)| {
            let is_tally = |column: usize| row > 0 && column >= self.first_tally;
            let cells = texts.iter().enumerate();
            Ok(cells
                .map(|(column, text)| Cell {
                    text: text.into(),
                    number: text.parse().ok().filter(|_| is_tally(column)),
                })
                .collect())
        });
        match format {
            TableFormat::Csv => csv::write(&mut rows),
            TableFormat::Xlsx => {
                xlsx::write(vec![(self.language.word("results"), xlsx::sheet(&mut rows)?)])
            }
        }
    }
}

/// As text, in columns.
impl Picture for HistoryTable {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let widest = |column: usize| {
            self.rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.rows[0].len()).map(widest).collect();
        for row in &self.rows {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(text, width)| text.clone() + &" ".repeat(width + 2 - display_width(text)));
            writeln!(out, "{}", padded.collect::<String>().trim_end())?;
        }
        Ok(())
    }
}

/// Each heading, and a count for each person.
fn tallies(
    draw: &Draw,
    History { people, rounds }: &History,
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
            let had = rounds.iter().flat_map(|round| round.results.iter().flatten().flatten());
            let mut seen = HashSet::new();
            let prizes: Vec<&str> = today
                .chain(had.map(String::as_str))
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
