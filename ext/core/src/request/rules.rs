//! The rules of a request, which are typed or stand in columns.

use super::Request;
use crate::board::labels::Labels;
use crate::draw::options::DrawOptions;
use crate::error::{Field, Notice, Quoted, Result, Summary};
use crate::list::people::Links;
use crate::list::roster::Roster;
use crate::list::typed::typed_names;

impl Request {
    pub(super) fn rule_columns(&self) -> impl Iterator<Item = &String> {
        [&self.apart_column, &self.balance_column].into_iter().flatten()
    }

    pub(super) fn add_rules(
        &self,
        options: &mut DrawOptions,
        people: &Roster,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        for group in &self.apart {
            let names = typed_names(group)?;
            if let [name] = names.as_slice() {
                summary.push(Summary::warning(Notice::LoneRule {
                    rule: "apart",
                    name: Quoted::new(name),
                }));
            }
            options.apart.push(Labels::new(Field::draw("apart"), names)?);
        }
        if let Some(column) = &self.apart_column {
            for group in groups_in("apart", people, column, summary)? {
                let names = group.into_iter().map(|person| &people.entries()[person].name);
                options.apart.push(Labels::new(Field::draw("apart"), names)?);
            }
        }
        if let Some(column) = &self.balance_column {
            let numbers = people.categories(column)?.into_iter().map(|number| number.to_string());
            options.balance = Some(Labels::new(Field::draw("balance"), numbers)?.into());
        }
        Ok(())
    }
}

fn groups_in(
    rule: &'static str,
    people: &Roster,
    column: &str,
    summary: &mut Vec<Summary>,
) -> Result<Vec<Vec<usize>>> {
    let (Links { groups, notice }, column) = (people.links(column)?, column.to_owned());
    let sizes = groups.iter().map(Vec::len);
    summary.push(match sizes.clone().min().zip(sizes.max()) {
        Some((least, most)) => Summary::GroupsRead {
            rule,
            groups: groups.len(),
            column,
            sizes: Summary::range(least, most),
        },
        None => Summary::warning(Notice::NoGroups { rule, column }),
    });
    summary.extend(notice.map(Summary::warning));
    Ok(groups)
}
