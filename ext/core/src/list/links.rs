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

impl Roster {
    /// Each group has the positions of its people. A placeholder makes none, and in a column of ticks
    /// those who have one are the only group.
    pub fn links(&self, wanted: &str, answer: Option<Answer>) -> Result<Vec<Vec<usize>>> {
        let (cells, people) = (self.column(wanted)?, People::new(self)?);
        let mut values = Vec::new();
        for sharing in ByKey::new(cells.iter().map(|cell| spelling(cell)))?.members {
            let named = people.named_in(cells[sharing[0]], &sharing);
            if named.is_some() || !is_placeholder(cells[sharing[0]]) {
                values.push(Shared { sharing, named });
            }
        }
        if values.iter().all(|value| value.named.is_some()) {
            return pairs(&values);
        }
        if let Some(ticks) = ticks_in(&cells).into_iter().collect::<Option<Vec<bool>>>() {
            let ticked = Vec::from_iter((0..ticks.len()).filter(|&person| ticks[person]));
            return Ok(if ticked.len() > 1 { vec![ticked] } else { Vec::new() });
        }
        let equal: Vec<_> = values
            .iter()
            .map(|value| value.sharing.clone())
            .filter(|group| group.len() > 1)
            .collect();
        if !are_mostly_people(&values) {
            return Ok(equal);
        }

        // Either some partners are strangers, or these are labels such as `Ann & Bo's party`.
        let (known, strangers): (Vec<_>, Vec<_>) =
            values.into_iter().partition(|value| value.named.is_some());
        let strangers = Vec::from_iter(strangers.iter().map(|value| value.sharing[0]));
        let tidy = pairs(&known)?;
        match answer {
            _ if equal.is_empty() => {
                self.refuse_strangers(wanted, &cells, &strangers).map(|()| equal)
            }
            Some(Answer::AsTyped) => Ok(equal),
            Some(Answer::Tidy) => Ok(tidy),
            None if tidy == equal => Ok(equal),
            None => Err(self.question_about_groups(&cells, &strangers, [&equal, &tidy])?),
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

/// Those who name one person are a group with them.
fn pairs(values: &[Shared]) -> Result<Vec<Vec<usize>>> {
    let mut groups = Vec::new();
    for Shared { sharing, named } in values {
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

/// Everyone in the table. Those who were left out of the draw come after those who take part.
struct People {
    present: usize,
    by_name: ByKey<String>,
    /// The first and the last word of each name.
    by_ends: [ByKey<String>; 2],
}

impl People {
    fn new(roster: &Roster) -> Result<Self> {
        let (table, rows) = roster.table()?;
        let mut is_present = vec![false; table.cells.rows().len()];
        rows.iter()
            .chain(roster.merged_rows.values().flatten())
            .for_each(|&row| is_present[row] = true);
        let mut names = Vec::new();
        for row in
            rows.iter().copied().chain(table.body.iter().copied().filter(|&row| !is_present[row]))
        {
            let name = joined_cells(table.cells.row(row), &roster.entry_columns);
            names.push(name.trim_matches('~').to_owned());
        }
        let by_word = |word: fn(&str) -> Option<&str>| {
            ByKey::new(names.iter().map(|name| spelling(word(name).unwrap_or_default())))
        };
        Ok(People {
            present: rows.len(),
            by_name: by_word(|name| Some(name))?,
            by_ends: [
                by_word(|name| name.split_whitespace().next())?,
                by_word(|name| name.split_whitespace().next_back())?,
            ],
        })
    }

    /// Those in the draw whom `Bo` or `Bo, Cy` names, or nothing unless each part of it names someone.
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
        named.retain(|&person| person < self.present);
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
