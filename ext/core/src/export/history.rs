//! A series as a table: a row for each person, with a column for each round and then their tallies.

use std::collections::{HashMap, HashSet};

use super::row::Cell;
use super::{TableFormat, csv, xlsx};
use crate::draw::finished::Draw;
use crate::draw::history::History;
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
        let numbers = (1..=history.rounds.len())
            .map(|number| language.sentence("roundNumber", &[&number.to_string()]));
        let headings = [language.word("name").to_owned()].into_iter().chain(numbers);
        let mut rows =
            vec![headings.chain(tallies.iter().map(|(heading, _)| heading.clone())).collect()];
        for (person, name) in history.people.iter().enumerate() {
            let shown = |round: &Vec<Option<String>>| {
                draw.outcome()
                    .prize_in(language, round[person].as_deref().unwrap_or_default())
                    .into_owned()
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
            (0..rounds.len())
                .filter(|&round| {
                    rounds[round][person].as_ref().is_some_and(|result| counts(round, result))
                })
                .count()
        };
        (heading.to_owned(), (0..people.len()).map(of).collect())
    };
    let mut tallies = vec![count(language.word("roundsIn"), &|_, _| true)];
    match draw.spec().kind() {
        StakesKind::Exchange => {}
        StakesKind::Teams => {
            tallies.push((language.word("peopleMet").into(), people_met(rounds, people.len())?))
        }
        StakesKind::Seats => {
            let of_round = |round: &Vec<Option<String>>| {
                thirds(round.iter().map(|seat| seat.as_deref().unwrap_or_default()))
            };
            let all: Vec<_> = rounds.iter().map(of_round).collect();
            for (third, key) in ["front", "middle", "back"].into_iter().enumerate() {
                let times =
                    |person: usize| all.iter().filter(|round| round[person] == Some(third)).count();
                tallies.push((language.word(key).into(), (0..people.len()).map(times).collect()));
            }
        }
        StakesKind::Order => {
            let last: Vec<_> =
                rounds.iter().map(|round| round.iter().flatten().count().to_string()).collect();
            tallies.push(count(language.word("timesFirst"), &|_, place| place == "1"));
            tallies.push(count(language.word("timesLast"), &|round, place| place == last[round]));
        }
        StakesKind::Prizes => {
            let today = draw.spec().terms().prizes.iter().flat_map(|all| all.iter());
            let all = today.chain(rounds.iter().flatten().flatten().map(String::as_str));
            let mut seen = HashSet::new();
            let prizes: Vec<&str> = all
                .filter(|&prize| !draw.outcome().is_blank(prize) && seen.insert(prize))
                .collect();
            if prizes.len() <= MOST_TALLIES {
                tallies
                    .extend(prizes.iter().map(|&prize| count(prize, &|_, result| result == prize)));
            } else {
                tallies.push(count(language.word("headingOfPrizes"), &|_, result| {
                    seen.contains(result)
                }));
            }
        }
    }
    Ok(tallies)
}

fn people_met(rounds: &[Vec<Option<String>>], people: usize) -> Result<Vec<usize>> {
    let mut met: HashMap<usize, HashSet<usize>> = HashMap::new();
    for round in rounds {
        for team in ByKey::new(round)?.members.iter().filter(|team| round[team[0]].is_some()) {
            team.iter().for_each(|&person| met.entry(person).or_default().extend(team));
        }
    }
    Ok((0..people).map(|person| met.get(&person).map_or(0, |all| all.len() - 1)).collect())
}
