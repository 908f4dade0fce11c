//! Telling namesakes apart in an exchange, where `Ann -> Ann` would leave a giver in doubt.

use std::borrow::Cow;

use super::Outcome;
use crate::error::Result;
use crate::support::by_key::ByKey;

impl Outcome {
    /// That person's name and result. In an exchange, the second Ann of the list is `Ann #2`.
    pub fn told_apart(&self, person: usize) -> Result<(Cow<'_, str>, Cow<'_, str>)> {
        let Some(receivers) = self.receivers() else {
            return Ok((self.names()[person].into(), self.all_of(person)));
        };
        let numbers = self.namesake_numbers()?;
        let known_as = |person: usize| match numbers.get(person) {
            Some(&number @ 1..) => format!("{} #{number}", &self.names()[person]).into(),
            _ => Cow::from(&self.standing.goal_labels[person]),
        };
        Ok((known_as(person), known_as(receivers[person] as usize)))
    }

    /// The same for one of their lines.
    pub fn told_apart_on(&self, line: usize) -> Result<(Cow<'_, str>, Cow<'_, str>)> {
        match self.standing.owners {
            Some(_) => Ok((self.names()[self.owner_of(line)].into(), self.prize_of(line).into())),
            None => self.told_apart(line),
        }
    }

    /// Those of every line that has a name.
    pub fn all_told_apart(&self) -> Result<Vec<(Cow<'_, str>, Cow<'_, str>)>> {
        self.named_lines().map(|line| self.told_apart_on(line)).collect()
    }

    fn namesake_numbers(&self) -> Result<&[u32]> {
        if let Some(numbers) = self.namesake_numbers.get() {
            return Ok(numbers);
        }
        let mut numbers = vec![0; self.names().count()];
        for namesakes in ByKey::new(self.names().iter())?.members.iter().filter(|all| all.len() > 1)
        {
            (1..).zip(namesakes).for_each(|(number, &person)| numbers[person] = number);
        }
        Ok(self.namesake_numbers.get_or_init(|| numbers))
    }
}
