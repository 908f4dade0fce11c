//! Results in a message. Those that a draw made up, such as `Team 2`, are messages themselves, and so
//! are translated. A user's text never is, however it reads.

use super::message::Message;
use super::shown::Quoted;
use crate::support::data::Data;

/// `Team` or `Reserve`, where the draw numbers such results itself.
#[derive(Clone, Copy)]
pub struct OwnWord(pub Option<&'static str>);

impl OwnWord {
    /// The word and the number of a result that the draw made up.
    pub fn split(self, result: &str) -> Option<(&'static str, &str)> {
        let word = self.0?;
        let number = result.strip_prefix(word)?.strip_prefix(' ')?;
        (number == "?" || number.parse::<u32>().is_ok()).then_some((word, number))
    }

    pub fn plain(self, result: &str) -> Data<'static> {
        self.made_up(result).unwrap_or_else(|| result.to_data())
    }

    pub fn quoted(self, result: &str) -> Data<'static> {
        match self.made_up(result) {
            Some(result) => message("own_result_quoted").with("result", result),
            None => Quoted::new(result).to_data(),
        }
    }

    /// `Ann -> Team 2`
    pub fn after_name(self, name: &str, result: &str) -> Data<'static> {
        match self.made_up(result) {
            Some(result) => {
                message("own_result_of").with("name", name.to_data()).with("result", result)
            }
            None => Data::Text(format!("{name} -> {result}").into()),
        }
    }

    fn made_up(self, result: &str) -> Option<Data<'static>> {
        let (word, number) = self.split(result)?;
        Some(message(&format!("page.{word}")).with("0", number.to_data()))
    }
}

fn message(code: &str) -> Data<'static> {
    Data::Map(vec![("code".into(), code.to_data())])
}
