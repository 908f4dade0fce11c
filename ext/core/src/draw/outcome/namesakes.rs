//! Telling namesakes apart in an exchange, where `Ann -> Ann` would leave a giver in doubt.

use std::borrow::Cow;

use super::Outcome;
use crate::error::Result;
use crate::support::by_key::ByKey;

impl Outcome {
    /// That person's name and result. In an exchange, the second Ann of the list is `Ann #2`.
    pub fn told_apart(&self, person: usize) -> Result<(Cow<'_, str>, Cow<'_, str>)> {
        let Some(receivers) = self.receivers() else {
            return Ok((self.names()[person].into(), self.prize_of(person).into()));
        };
        let numbers = self.namesake_numbers()?;
        let known_as = |person: usize| match numbers.get(person) {
            Some(&number @ 1..) => format!("{} #{number}", &self.names()[person]).into(),
            _ => Cow::from(&self.standing.goal_labels[person]),
        };
        Ok((known_as(person), known_as(receivers[person] as usize)))
    }

    /// The same of everyone, in the order of the names.
    pub fn all_told_apart(&self) -> Result<Vec<(Cow<'_, str>, Cow<'_, str>)>> {
        (0..self.names().count()).map(|person| self.told_apart(person)).collect()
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
