//! The groups that a column makes. Its cells are either all people, such as partners, or values
//! that people share, such as households. So the city Milan is not taken for the club Milan.

use std::collections::HashSet;

use super::bad_cells::BadCells;
use super::doubt::{Answer, Doubts};
use super::headings::is_placeholder;
use super::roster::Roster;
use super::row_texts::joined_cells;
use super::separators::COMMAS;
use super::ticks::ticks_in;
use crate::error::{Error, Quoted, Result, TableError};
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;

/// Some people whom a column links. Each is an entry, or after those one of the rows that were left out,
/// or after those one of the others whom the caller knows.
pub struct Linked {
    pub people: Vec<usize>,
    /// What they share, unless they name each other.
    pub value: Option<String>,
}

/// What the cells of a column are.
#[derive(Clone, Copy)]
enum Kind {
    Partners,
    Ticks,
    Values,
}

impl Roster {
    /// Each group has the positions of its people. A placeholder makes none, and in a column of ticks
    /// those who have one are the only group.
    pub fn links(&self, wanted: &str, answer: Option<Answer>) -> Result<Vec<Vec<usize>>> {
        let (listed, mut seen) = (self.table()?.1.len(), HashSet::new());
        let mut groups = Vec::from_iter(
            self.all_links(wanted, answer, &[])?.into_iter().map(|group| group.people),
        );
        groups.iter_mut().for_each(|group| group.retain(|&person| person < listed));
        groups.retain(|group| group.len() > 1 && seen.insert(group.clone()));
        Ok(groups)
    }

    /// The same with the rows that were left out, and with anyone who is alone with their value. A cell
    /// may name one of the `others`, who have no row.
    pub fn all_links(
        &self,
        wanted: &str,
        answer: Option<Answer>,
        others: &[&str],
    ) -> Result<Vec<Linked>> {
        let ((table, _), left_out) = (self.table()?, self.left_out_rows());
        let (mut cells, column) = (self.column(wanted)?, table.column(wanted)?);
        let people = People::new(self, &left_out, others)?;
        let listed = cells.len();
        cells.extend(left_out.iter().map(|&(row, _)| table.cells.row(row).text(column)));

        // Those on the list decide, unless none of them has a value.
        let of_listed = people.values_in(&cells[..listed])?;
        let values = people.values_in(&cells)?;
        let kind = match of_listed.is_empty() {
            true => plain_kind(&values, &cells).unwrap_or(Kind::Values),
            false => self.kind_of(wanted, of_listed, &cells[..listed], answer)?,
        };
        Ok(match kind {
            Kind::Partners => {
                pairs(&values)?.into_iter().map(|people| Linked { people, value: None }).collect()
            }
            Kind::Ticks => {
                let ticks = ticks_in(&cells[..listed])
                    .into_iter()
                    .chain(ticks_in(&cells).split_off(listed));
                let people = ticks
                    .zip(0..)
                    .filter_map(|(tick, person)| (tick == Some(true)).then_some(person));
                vec![Linked { people: people.collect(), value: Some("✓".into()) }]
            }
            Kind::Values => {
                let linked = |value: Shared| Linked {
                    value: Some(cells[value.sharing[0]].into()),
                    people: value.sharing,
                };
                values.into_iter().map(linked).collect()
            }
        })
    }

    fn kind_of(
        &self,
        wanted: &str,
        mut values: Vec<Shared>,
        cells: &[&str],
        answer: Option<Answer>,
    ) -> Result<Kind> {
        if let Some(kind) = plain_kind(&values, cells) {
            return Ok(kind);
        }
        for named in values.iter_mut().filter_map(|value| value.named.as_mut()) {
            named.retain(|&person| person < cells.len());
        }
        if !are_mostly_people(&values) {
            return Ok(Kind::Values);
        }

        // Either some partners are strangers, or these are labels such as `Ann & Bo's party`.
        let equal = Vec::from_iter(
            values.iter().map(|value| value.sharing.clone()).filter(|group| group.len() > 1),
        );
        let strangers = values.iter().filter(|value| value.named.is_none());
        let (strangers, tidy) =
            (Vec::from_iter(strangers.map(|value| value.sharing[0])), pairs(&values)?);
        match answer {
            _ if equal.is_empty() => {
                self.refuse_strangers(wanted, cells, &strangers).map(|()| Kind::Values)
            }
            Some(Answer::AsTyped) => Ok(Kind::Values),
            Some(Answer::Tidy) => Ok(Kind::Partners),
            None if tidy == equal => Ok(Kind::Values),
            None => Err(self.question_about_groups(cells, &strangers, [&equal, &tidy])?),
        }
    }

    /// `strangers` are the people whose cell names one.
    fn refuse_strangers(&self, column: &str, cells: &[&str], strangers: &[usize]) -> Result<()> {
        let mut bad = BadCells::default();
        strangers
            .iter()
            .try_for_each(|&person| self.add_bad_cell(person, cells[person], &mut bad))?;
        let column = Quoted::new(column);
        bad.refuse(|line, name, found, others| TableError::UnknownPartner {
            line,
            name,
            column,
            found,
            others,
        })
    }

    /// `readings` are the groups as typed, and the tidy ones.
    fn question_about_groups(
        &self,
        cells: &[&str],
        strangers: &[usize],
        readings: [&[Vec<usize>]; 2],
    ) -> Result<Error> {
        let ((table, rows), names, mut doubts) = (self.table()?, self.names(), Doubts::default());
        strangers.iter().for_each(|&person| {
            doubts.left_out(table.cells.row(rows[person]).line(), cells[person])
        });
        let shown = |group: &Vec<usize>| {
            Vec::from_iter(group.iter().take(20).map(|&person| names[person])).join(" + ")
        };
        let [as_typed, tidy] = readings.map(|groups| Vec::from_iter(groups.iter().map(shown)));
        let [mut as_typed, mut tidy] =
            [&as_typed, &tidy].map(|groups| groups.iter().map(|group| (&**group, 1)));
        Ok(doubts.question("groups", &mut as_typed, &mut tidy))
    }
}

/// One value of the column: who has it, and whom it names, if it does.
struct Shared {
    sharing: Vec<usize>,
    named: Option<Vec<usize>>,
}

fn plain_kind(values: &[Shared], cells: &[&str]) -> Option<Kind> {
    if values.iter().all(|value| value.named.is_some()) {
        return Some(Kind::Partners);
    }
    ticks_in(cells).iter().all(Option::is_some).then_some(Kind::Ticks)
}

/// Those who name one person are a group with them. A value that names nobody makes none.
fn pairs(values: &[Shared]) -> Result<Vec<Vec<usize>>> {
    let mut groups = Vec::new();
    for Shared { sharing, named } in values.iter().filter(|value| value.named.is_some()) {
        let is_other = |person: &&usize| !sharing.contains(person);
        for &person in named.iter().flatten().filter(is_other) {
            let mut group: Vec<_> = sharing.iter().copied().chain([person]).collect();
            group.sort_unstable();
            groups.push(group);
        }
        if sharing.len() > 1 && named.iter().flatten().find(is_other).is_none() {
            groups.push(sharing.clone());
        }
    }
    // Ann names Bo, and Bo names Ann.
    let distinct = ByKey::new(&groups)?.members;
    Ok(distinct.iter().map(|equal| groups[equal[0]].clone()).collect())
}

/// More than half of the values name someone else or several people, or two people name each other.
fn are_mostly_people(values: &[Shared]) -> bool {
    let (mut links, mut naming) = (HashSet::new(), 0);
    for Shared { sharing, named } in values {
        let other = named.iter().flatten().find(|person| !sharing.contains(person));
        naming += usize::from(other.is_some() || named.as_ref().is_some_and(|all| all.len() > 1));
        links.extend(other.map(|&other| (sharing[0], other)));
    }
    2 * naming > values.len() || links.iter().any(|&(one, other)| links.contains(&(other, one)))
}

/// Everyone whom a cell can name, in the order of [`Linked`].
struct People {
    by_name: ByKey<String>,
    /// The first and the last word of each name.
    by_ends: [ByKey<String>; 2],
}

impl People {
    fn new(roster: &Roster, left_out: &[(usize, String)], others: &[&str]) -> Result<Self> {
        let (table, rows) = roster.table()?;
        let listed = Vec::from_iter(
            rows.iter().map(|&row| joined_cells(table.cells.row(row), &roster.entry_columns)),
        );
        let in_table = listed
            .iter()
            .map(|name| name.trim_matches('~'))
            .chain(left_out.iter().map(|(_, name)| &**name));
        let names = Vec::from_iter(in_table.chain(others.iter().copied()));
        let by_word = |word: fn(&str) -> Option<&str>| {
            ByKey::new(names.iter().map(|name| spelling(word(name).unwrap_or_default())))
        };
        Ok(People {
            by_name: by_word(|name| Some(name))?,
            by_ends: [
                by_word(|name| name.split_whitespace().next())?,
                by_word(|name| name.split_whitespace().next_back())?,
            ],
        })
    }

    /// Each different one, but for placeholders.
    fn values_in(&self, cells: &[&str]) -> Result<Vec<Shared>> {
        let mut values = Vec::new();
        for sharing in ByKey::new(cells.iter().map(|cell| spelling(cell)))?.members {
            let named = self.named_in(cells[sharing[0]], &sharing);
            if named.is_some() || !is_placeholder(cells[sharing[0]]) {
                values.push(Shared { sharing, named });
            }
        }
        Ok(values)
    }

    /// Those whom `Bo` or `Bo, Cy` names, or nothing unless each part of it names someone.
    fn named_in(&self, cell: &str, sharing: &[usize]) -> Option<Vec<usize>> {
        let mut named = self.named_by(cell, sharing);
        if named.is_empty() {
            for part in cell.split(|c| COMMAS.contains(&c) || ";&/".contains(c)) {
                match self.named_by(part, sharing) {
                    nobody if nobody.is_empty() => return None,
                    // Of two who are called Bo, the one in the label `Ann, Bo` has it too.
                    namesakes if namesakes.iter().any(|one| sharing.contains(one)) => {
                        named.extend(namesakes.into_iter().filter(|one| sharing.contains(one)))
                    }
                    more => named.extend(more),
                }
            }
        }
        Some(named)
    }

    /// One word of a name will do, if just one person has it. One's own surname is a household, and
    /// so is a number.
    fn named_by(&self, text: &str, sharing: &[usize]) -> Vec<usize> {
        let key = spelling(text);
        let by_word = self.by_ends.each_ref().map(|end| end.of(&key));
        match (self.by_name.of(&key), by_word) {
            _ if key.is_empty() => Vec::new(),
            ([], [[one], []] | [[], [one]])
                if !sharing.contains(one) && key.contains(char::is_alphabetic) =>
            {
                vec![*one]
            }
            (exact, _) => exact.to_vec(),
        }
    }
}
