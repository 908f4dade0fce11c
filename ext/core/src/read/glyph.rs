//! What each character of a picture means, and which column it stands in.

use unicode_width::UnicodeWidthChar;

/// What a column of a row holds, as a set of these flags. The second column of a wide line is 0.
pub type Cell = u8;
pub const BLANK: Cell = 1;
pub const RUNG: Cell = 2;
/// An `X` of a path, which may lie on a line or on a rung.
pub const MARK: Cell = 4;
pub const LINE: Cell = 8;
pub const LEFT_ARM: Cell = 16;
pub const RIGHT_ARM: Cell = 32;
/// A line drawn with `+` or `X`, which could as well begin a label or a note.
pub const FAINT: Cell = 64;
pub const OTHER: Cell = 128;

pub const fn glyph(c: char) -> Cell {
    match c {
        '|' | '｜' | '│' | '┃' | '║' | '┼'..='╋' | '╪'..='╬' => LINE,
        '├'..='┣' | '╞'..='╠' => LINE | RIGHT_ARM,
        '┤'..='┫' | '╡'..='╣' => LINE | LEFT_ARM,
        '+' | '＋' => LINE | FAINT,
        '-' | '_' | '=' | '‐'..='―' | '−' | '─' | '━' | '═' | '－' | '＿' | '＝' | 'ー' => {
            RUNG
        }
        'X' | 'x' | 'Ｘ' | 'ｘ' => MARK,
        _ if c.is_whitespace() => BLANK,
        _ => OTHER,
    }
}

/// A line drawn with `|` or a box-drawing character.
pub fn is_bar(cell: Cell) -> bool {
    cell & (LINE | FAINT) == LINE
}

/// Whether `text` is surely a row of a board: it opens with a bar, a `+--+`, or marks that lead up
/// to one, or it is nothing but one run of marks.
#[inline]
pub fn is_row(text: &str) -> bool {
    if text.starts_with('|') {
        return true;
    }
    let text = text.trim();
    let mut previous = [BLANK; 2];
    for cell in text.chars().map(glyph).take_while(|&cell| cell != OTHER) {
        let joint = cell & LINE != 0 && previous[1] == RUNG && previous[0] != BLANK;
        if is_bar(cell) || joint {
            return true;
        }
        if cell != previous[1] {
            previous = [previous[1], cell];
        }
    }
    !text.is_empty() && text.chars().all(|c| glyph(c) == MARK)
}

/// How wide the typist's font made the characters that East Asian fonts draw double, such as `│`.
#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Western,
    EastAsian,
}

impl Font {
    /// The columns that `c` takes when it stands at `column`.
    pub fn advance(self, c: char, column: usize) -> usize {
        match (c, self) {
            ('\t', _) => 8 - column % 8,
            (_, Font::Western) => c.width().unwrap_or(1),
            (_, Font::EastAsian) => c.width_cjk().unwrap_or(1),
        }
    }
}
