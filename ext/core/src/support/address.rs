//! The names of cells.

/// A row and a column, from 0.
pub type CellPosition = (u64, u64);

/// `(6, 27)` is `AB7`.
pub fn address((row, column): CellPosition) -> String {
    let rests = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = rests.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), row.saturating_add(1))
}

/// `AB7` is `(6, 27)`.
pub fn cell_at(address: &str) -> Option<CellPosition> {
    let (letters, digits) =
        address.split_at(address.find(|c: char| !c.is_ascii_alphabetic()).filter(|&at| at <= 6)?);
    let column = letters
        .bytes()
        .fold(0, |column, letter| column * 26 + u64::from(letter.to_ascii_uppercase() - b'A' + 1));
    Some((digits.parse::<u64>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
