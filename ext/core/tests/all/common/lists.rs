//! Reading a list, for the tests of each kind of list.

use amidakuji_core::*;

pub fn table() -> RosterOptions {
    RosterOptions { is_table: true, ..RosterOptions::default() }
}

pub fn column(wanted: &str) -> RosterOptions {
    RosterOptions { columns: vec![wanted.into()], ..table() }
}

pub fn filtered(filters: &[&str]) -> RosterOptions {
    RosterOptions {
        filters: filters.iter().map(|text| Filter::typed(text).unwrap()).collect(),
        ..table()
    }
}

pub fn of_prizes(options: RosterOptions) -> RosterOptions {
    RosterOptions { content: Content::Prizes, ..options }
}

pub fn as_typed(options: RosterOptions) -> RosterOptions {
    RosterOptions { answer: Some(Answer::AsTyped), ..options }
}

pub fn tidy(options: RosterOptions) -> RosterOptions {
    RosterOptions { answer: Some(Answer::Tidy), ..options }
}

/// The entries as typed and the tidy ones, of a list that must be in doubt.
pub fn readings(text: &str, options: RosterOptions) -> [String; 2] {
    assert!(
        Roster::read(text, &options).is_err_and(|error| error.is_doubt()),
        "no doubt in {text}"
    );
    [entries(text, as_typed(options.clone())), entries(text, tidy(options))]
}

/// `Ann|Bo`, or `Mug*2|Pen`.
pub fn entries(text: &str, options: RosterOptions) -> String {
    let shown = |entry: &Entry| match entry.count {
        1 => entry.name.to_string(),
        count => format!("{}*{count}", entry.name),
    };
    Roster::read(text, &options)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .entries()
        .iter()
        .map(shown)
        .collect::<Vec<_>>()
        .join("|")
}

pub fn notices(text: &str, options: RosterOptions) -> String {
    let notices = Roster::read(text, &options).unwrap().notices().unwrap();
    notices.iter().map(|notice| format!("{notice}\n")).collect()
}

pub fn refusal(text: &str, options: RosterOptions) -> String {
    Roster::read(text, &options).err().unwrap().to_string()
}
