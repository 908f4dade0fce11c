//! The recipients of a mail, without their addresses.

use super::separators::COMMAS;

/// The people of `Lee, Ann <a@example.org>; Ray, Bo <b@example.org>`, or nothing for any other text.
pub fn recipients(line: &str) -> Option<Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || c == ';' || COMMAS.contains(&c);
    let line = ["To:", "Cc:"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line);
    let has_address = |part: &str| {
        part.split_once('<')
            .is_some_and(|(_, address)| address.contains('@') && address.ends_with('>'))
    };
    if !line.split_inclusive('>').next().is_some_and(has_address) {
        return None;
    }
    let mut people = Vec::new();
    for part in line.split_inclusive('>') {
        let (mut before, address) =
            part.split_once('<').filter(|_| has_address(part)).unwrap_or((part, ""));
        // An address may stand with no name.
        while let Some(bare) = before
            .trim_start_matches(is_gap)
            .split(is_gap)
            .next()
            .filter(|word| word.contains('@') && !word.contains('"'))
        {
            people.push(bare);
            before = &before.trim_start_matches(is_gap)[bare.len()..];
        }
        let name = before.trim_matches(is_gap).trim_matches(['"', '\'']);
        let name = if name.is_empty() { address.trim_end_matches('>') } else { name };
        // `a@example.org <a@example.org>` is one.
        let is_same_address = name.contains('@') && people.last() == Some(&name);
        if !name.is_empty() && !is_same_address {
            people.push(name);
        }
    }
    Some(people)
}
