//! The names, the prizes and the teams of a request.

use std::borrow::Cow;
use std::iter::repeat_n;

use super::numbers::numbered_tickets;
use super::{File, Flags, wishes};
use crate::board::labels::Labels;
use crate::draw::series::reading::{Purpose, Reading, UsedColumn};
use crate::draw::terms::Teams;
use crate::error::{DrawError, Error, Field, Notice, Quoted, Result, Summary, TableError};
use crate::list::counted::may_have_count;
use crate::list::doubt::Answer;
use crate::list::filters::Filter;
use crate::list::outline::Outline;
use crate::list::roster::{Content, Roster, RosterOptions, is_name_of_table};
use crate::list::teams::typed_teams;
use crate::list::typed::Entry;
use crate::list::workbook::{SheetName, is_workbook};

/// Under a heading such as `Amount`, a larger number is more likely a value.
const LIKELY_COUNT: usize = 999;
const MOST_WARNINGS: usize = 12;

/// One of a request's lists, and how to read it.
pub(super) struct List<'a> {
    typed: Cow<'a, str>,
    file: Option<&'a File>,
    listed: Option<&'a Labels>,
    /// More people, whom it lacks.
    joined: &'a [String],
    pub options: RosterOptions,
}

impl List<'_> {
    pub fn read(&self) -> Result<Roster> {
        Ok(self.read_as_given()?.with_people(self.joined))
    }

    fn read_as_given(&self) -> Result<Roster> {
        if let Some(listed) = self.listed {
            return Roster::of_entries(listed.iter(), &self.options);
        }
        let list = self.options.content.name();
        let Some(File { name, bytes }) = self.file else {
            let roster = Roster::read(&self.typed, &self.options)?;
            return match roster.entries() {
                [only] if is_name_of_file(&only.name) => {
                    Err(DrawError::FileForList { list, text: Quoted::new(&only.name) }.into())
                }
                _ => Ok(roster),
            };
        };
        match Roster::from_file(
            bytes,
            &RosterOptions { is_table: is_name_of_table(name), ..self.options.clone() },
        ) {
            Ok(roster) if roster.entries().is_empty() => {
                Err(Error::from(DrawError::NoEntries { list }).in_file(name))
            }
            roster => roster.map_err(|error| error.in_file(name)),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.file.map_or(self.typed.as_bytes(), |file| &file.bytes)
    }

    pub fn answered(&self, answer: Option<Answer>) -> Self {
        let options = RosterOptions { answer, ..self.options.clone() };
        List { typed: self.typed.clone(), options, ..*self }
    }

    /// The sheets are named even if the list is refused, since it may be on another.
    pub fn read_and_tell(&self, summary: &mut Vec<Summary>) -> Result<Roster> {
        let roster = self.read();
        summary.extend(match &roster {
            Ok(roster) => sheet_read(&roster.sheets),
            Err(_) if self.file.is_some_and(|file| is_workbook(&file.bytes)) => {
                sheet_read(&self.outline().sheets)
            }
            Err(_) => None,
        });
        roster
    }

    /// It is empty where not even the cells can be read.
    pub fn outline(&self) -> Outline {
        Outline::of_file(self.bytes(), &self.options).unwrap_or_default()
    }
}

impl Flags {
    pub(super) fn list_of_prizes(&self) -> Result<List<'_>> {
        let options = RosterOptions {
            content: Content::Prizes,
            columns: Vec::from_iter(self.prize_column.clone()),
            count_column: self.count_column.clone(),
            sheet: self
                .prize_sheet
                .clone()
                .or(self.sheet.clone().filter(|_| self.is_sheet_of_prizes())),
            answer: self.answers()?.stakes,
            ..RosterOptions::default()
        };
        Ok(List {
            typed: self.prizes.as_deref().or(self.duties.as_deref()).unwrap_or_default().into(),
            file: self.file_of_prizes(),
            listed: self.listed.prizes.as_deref(),
            joined: &[],
            options,
        })
    }

    pub(super) fn list_of_names(&self, reading: &Reading) -> Result<List<'_>> {
        let headings = |purpose| {
            Vec::from_iter(reading.used_for(purpose).map(|column| column.heading.clone()))
        };
        let mut other_columns = Vec::new();
        for UsedColumn { purpose, heading, .. } in
            reading.columns.iter().filter(|own| own.purpose.rule().is_some())
        {
            let before_ticks = wishes::sides(heading).filter(|_| purpose.is_for_one_kind());
            other_columns.extend(before_ticks.map(|(heading, _)| heading.into()));
            other_columns.push(heading.clone());
        }
        let options = RosterOptions {
            columns: headings(Purpose::Names),
            filters: self.filters.iter().map(|text| Filter::typed(text)).collect::<Result<_>>()?,
            id_column: reading.heading_of(Purpose::Ids).map(String::from),
            other_columns,
            summed_columns: [headings(Purpose::Weights), headings(Purpose::Ratings)].concat(),
            sheet: reading.sheet.clone(),
            has_heading: self.heading,
            unique: reading.unique,
            answer: if self.numbers.is_some() {
                Some(Answer::AsTyped)
            } else {
                self.answers()?.names
            },
            ..RosterOptions::default()
        };
        let typed = match &self.numbers {
            Some(ranges) => numbered_tickets(ranges)?.into(),
            None => self.names.as_deref().unwrap_or_default().into(),
        };
        Ok(List {
            typed,
            file: self.files.names.as_ref(),
            listed: self.listed.names.as_deref(),
            joined: &self.chosen.joined,
            options,
        })
    }

    pub(super) fn prizes(
        &self,
        people: usize,
        summary: &mut Vec<Summary>,
    ) -> Result<Option<Labels>> {
        if !self.has_prizes() {
            return Ok(None);
        }
        let list = self.list_of_prizes()?.read_and_tell(summary)?;
        let unlikely = list.entries().iter().find(|prize| prize.count > people.min(LIKELY_COUNT));
        if let Some((column, prize)) = list.guessed_counts.as_ref().zip(unlikely) {
            let (column, count) = (Quoted::new(column), prize.count);
            return Err(
                TableError::MayBeValue { column, prize: Quoted::new(&prize.name), count }.into()
            );
        }
        let prizes: Vec<String> = list.entries().iter().map(with_count).collect();
        summary.extend(
            (!prizes.is_empty())
                .then_some(Summary::PrizesRead { prizes, are_duties: self.has_duties() }),
        );
        let too_many =
            list.entries().iter().filter(|prize| prize.count > people).take(MOST_WARNINGS);
        let too_many = too_many.map(|prize| Notice::LargeCount {
            count: prize.count,
            prize: shown(&prize.name),
            people,
        });
        summary.extend(list.notices()?.into_iter().chain(too_many).map(Summary::of_list));
        labels_of(&list).map(Some)
    }

    pub(super) fn has_prizes(&self) -> bool {
        self.prizes.is_some()
            || self.files.prizes.is_some()
            || self.listed.prizes.is_some()
            || self.has_duties()
    }

    pub(super) fn has_duties(&self) -> bool {
        self.duties.is_some() || self.files.duties.is_some()
    }

    fn file_of_prizes(&self) -> Option<&File> {
        self.files.prizes.as_ref().or(self.files.duties.as_ref())
    }

    /// `sheet` is that of the names, unless only the prizes are in a workbook.
    pub(super) fn is_sheet_of_prizes(&self) -> bool {
        let is_in_workbook =
            |file: Option<&File>| file.is_some_and(|file| is_workbook(&file.bytes));
        !is_in_workbook(self.files.names.as_ref()) && is_in_workbook(self.file_of_prizes())
    }

    pub(super) fn teams(&self) -> Result<Option<Teams>> {
        let (None, Some(text)) = (&self.listed.teams, &self.teams) else {
            return Ok(self.listed.teams.clone());
        };
        match typed_teams(text, self.answers()?.stakes)? {
            Teams::Names(names) if names.count() < 2 => {
                Err(DrawError::NotAWholeNumber { name: "--teams", found: Quoted::new(text) }.into())
            }
            teams => Ok(Some(teams)),
        }
    }
}

pub(super) fn tell_of(people: &Roster, summary: &mut Vec<Summary>) -> Result<()> {
    if let Some((first, last)) = people.entries().first().zip(people.entries().last()) {
        let (count, first, last) = (people.entries().len(), shown(&first.name), shown(&last.name));
        summary.push(match people.columns.join(" + ") {
            column if column.is_empty() => Summary::NamesRead { count, first, last },
            column => Summary::NamesInColumn { count, column, first, last },
        });
        summary.extend(people.notices()?.into_iter().map(Summary::of_list));
    }
    Ok(())
}

fn sheet_read(sheets: &[SheetName]) -> Option<Summary> {
    let names = |fits: fn(&SheetName) -> bool| {
        sheets.iter().filter(move |sheet| fits(sheet)).map(|sheet| Quoted::new(&sheet.name))
    };
    let (others, hidden) =
        (names(|sheet| !sheet.is_read).collect(), names(|sheet| sheet.is_hidden).collect());
    Some(Summary::SheetRead { sheet: names(|sheet| sheet.is_read).next()?, others, hidden })
}

/// Each entry as often as it counts.
pub(super) fn labels_of(list: &Roster) -> Result<Labels> {
    let entries = list.entries().iter().flat_map(|entry| repeat_n(&entry.name, entry.count));
    Labels::new(Field::draw(list.content().name()), entries)
}

pub(super) fn is_name_of_file(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    ["csv", "tsv", "txt", "xlsx", "xls", "ods"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(ending))
}

/// `Mug*2`, as it would be typed. A name that could pass for that is in quotes.
fn with_count(prize: &Entry) -> String {
    let name = shown(&prize.name);
    let name = if may_have_count(&name) { format!("\"{name}\"") } else { name };
    if prize.count == 1 { name } else { format!("{name}*{}", prize.count) }
}

fn shown(text: &str) -> String {
    text.chars().take(200).collect()
}
