//! The winners of every round of a series in one table, as a raffle with several sittings needs.

use std::collections::HashMap;

use super::history::{HistoryOptions, awards_of, name_of};
use super::kept::KeptColumns;
use super::row::Cell;
use super::{TableFormat, csv, xlsx};
use crate::draw::finished::Draw;
use crate::error::Result;
use crate::list::roster::Roster;
use crate::support::sorting::Sorting;

/// A row for each prize that was won, by round and then in the order of the prizes. With a roster,
/// its `columns` stand in place of the names.
pub fn winners_as_table(
    draw: &Draw,
    roster: Option<&Roster>,
    columns: &[String],
    format: TableFormat,
    options: HistoryOptions,
) -> Result<Vec<u8>> {
    draw.check_may_show(options.disclose)?;
    let (history, language) = (draw.history()?, options.language);
    let kept = roster
        .map(|roster| KeptColumns::of_winners(draw, &history, roster, columns))
        .transpose()?;
    let awards = awards_of(draw, &history)?;
    let rank_of: HashMap<&str, usize> = awards.iter().map(String::as_str).zip(0..).collect();

    let word = |key| Cell::text(language.word(key));
    let mut headings = vec![word("headingOfRounds")];
    headings.extend(kept.as_ref().map_or_else(|| vec![word("name")], KeptColumns::headings));
    headings.push(word("headingOfPrizes"));
    let mut rows = vec![headings];
    for (number, round) in (1..).zip(&history.rounds) {
        let mut winners = Vec::from_iter(round.all_results());
        winners.put_in_order_of(|(_, prize)| rank_of[*prize]);
        for (person, prize) in winners {
            let mut row = vec![Cell::text(name_of(round, number, options))];
            match &kept {
                Some(kept) => row.extend(kept.cells_of(person, &history.names[person])?),
                None => row.push(Cell::text(&*history.people[person])),
            }
            row.push(Cell::text(draw.outcome().prize_in(language, prize).into_owned()));
            rows.push(row);
        }
    }
    let mut rows = rows.into_iter().map(Ok);
    match format {
        TableFormat::Csv => csv::write(&mut rows),
        TableFormat::Xlsx => xlsx::write(vec![(language.word("results"), xlsx::sheet(&mut rows)?)]),
    }
}
