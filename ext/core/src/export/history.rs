//! A series as a table. By person, it has a column for each round and then their tallies. By prize,
//! it is the sheet for a wall: a row for each round, and a column for each thing that can be got.

use std::collections::HashMap;

use super::printed_sheet::PrintedSheet;
use super::row::Cell;
use super::tallies::tallies;
use super::{TableFormat, csv, xlsx};
use crate::board::labels::listed;
use crate::draw::finished::Draw;
use crate::draw::history::{HeldRound, History};
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;
use crate::text::layout::display_width;

#[derive(Clone, Copy, Default)]
pub struct HistoryOptions {
    pub by_prize: bool,
    pub language: Language,
    /// Whether its dates are as people write them, and not as a program or a flag reads them.
    pub has_dates_in_words: bool,
    /// Show even a private draw.
    pub disclose: bool,
}

pub struct HistoryTable {
    pub title: Option<String>,
    /// The headings come first.
    pub rows: Vec<Vec<String>>,
    /// The column of the first tally.
    pub first_tally: usize,
    pub language: Language,
}

impl HistoryTable {
    pub fn new(draw: &Draw, options: HistoryOptions) -> Result<Self> {
        draw.check_may_show(options.disclose)?;
        let history = draw.history()?;
        let (rows, first_tally) = match options.by_prize {
            true => (by_prize(draw, &history, options)?, usize::MAX),
            false => (by_person(draw, &history, options)?, 1 + history.rounds.len()),
        };
        Ok(HistoryTable {
            title: draw.spec().title().map(String::from),
            rows,
            first_tally,
            language: options.language,
        })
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
                let (table, title) = (rows.collect::<Result<Vec<_>>>()?, self.title.as_deref());
                let whole = PrintedSheet::whole(&table);
                let mut sheets = vec![(self.language.word("results"), whole.to_xml(title)?)];
                if let Some(in_parts) = whole.in_parts() {
                    sheets.push((self.language.word("toPrint"), in_parts.to_xml(title)?));
                }
                xlsx::write_with_print_titles(sheets)
            }
        }
    }
}

pub(super) fn name_of(round: &HeldRound, number: usize, options: HistoryOptions) -> String {
    match round.date {
        None => options.language.sentence("roundNumber", &[&number.to_string()]),
        Some(date) if !options.has_dates_in_words => date.to_string(),
        Some(date) if options.by_prize => date.with_weekday(options.language),
        Some(date) => date.in_language(options.language),
    }
}

fn in_one_cell(texts: &[String]) -> String {
    listed(&Vec::from_iter(texts.iter().map(String::as_str)))
}

fn by_person(draw: &Draw, history: &History, options: HistoryOptions) -> Result<Vec<Vec<String>>> {
    let (language, rounds) = (options.language, &history.rounds);
    let tallies = tallies(draw, history, language)?;
    let mut headings = vec![language.word("name").to_owned()];
    headings.extend((1..).zip(rounds).map(|(number, round)| name_of(round, number, options)));
    headings.extend(tallies.iter().map(|(heading, _)| heading.clone()));
    let mut rows = vec![headings];
    for (person, name) in history.people.iter().enumerate() {
        let mut row = vec![name.clone()];
        row.extend(rounds.iter().map(|round| match round.results_of(person) {
            None => String::new(),
            Some([]) => draw.spec().terms().blank.clone(),
            Some([one]) => draw.outcome().prize_in(language, one).into_owned(),
            Some(several) => in_one_cell(several),
        }));
        row.extend(tallies.iter().map(|(_, counts)| counts[person].to_string()));
        rows.push(row);
    }
    if rounds.iter().any(|round| !round.left_over.is_empty()) {
        let mut row = vec![language.word("leftOver").to_owned()];
        row.extend(rounds.iter().map(|round| in_one_cell(&round.left_over)));
        row.resize(rows[0].len(), String::new());
        rows.push(row);
    }
    Ok(rows)
}

fn by_prize(draw: &Draw, history: &History, options: HistoryOptions) -> Result<Vec<Vec<String>>> {
    let (language, awards) = (options.language, awards_of(draw, history)?);
    let has_dates = history.rounds.iter().any(|round| round.date.is_some());
    let mut headings = vec![
        language.word(if has_dates { "headingOfDates" } else { "headingOfRounds" }).to_owned(),
    ];
    headings
        .extend(awards.iter().map(|award| draw.outcome().prize_in(language, award).into_owned()));
    let column_of: HashMap<&str, usize> = awards.iter().map(String::as_str).zip(0..).collect();
    let (mut rows, left_over) = (vec![headings], format!("({})", language.word("leftOver")));
    for (number, round) in (1..).zip(&history.rounds) {
        let mut holders = vec![Vec::new(); awards.len()];
        for (person, result) in round.all_results() {
            holders[column_of[result]].push(&*history.people[person]);
        }
        for prize in &round.left_over {
            holders[column_of[&**prize]].push(&left_over);
        }
        let cells = holders.iter().map(|names| listed(names));
        rows.push([name_of(round, number, options)].into_iter().chain(cells).collect());
    }
    Ok(rows)
}

/// All that was drawn for in any round: first what is drawn for now, in its order.
pub(super) fn awards_of(draw: &Draw, history: &History) -> Result<Vec<String>> {
    let today = draw.spec().venue.stakes.awards(&draw.spec().terms().names)?;
    let mut all = Vec::from_iter(today.iter());
    for round in &history.rounds {
        all.extend(round.all_results().map(|(_, result)| result));
        all.extend(round.left_over.iter().map(String::as_str));
    }
    let equals = ByKey::new(all.iter().copied())?.members;
    let drawn_for = equals.iter().filter(|equal| equal[equal.len() - 1] >= today.count());
    Ok(drawn_for.map(|equal| all[equal[0]].into()).collect())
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
