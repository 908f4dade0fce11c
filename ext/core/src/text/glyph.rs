//! What each character of a picture means, and which column it stands in.

use unicode_width::UnicodeWidthChar;

/// What a column of a row holds, as a set of these flags. The second column of a wide line is 0.
pub type Glyph = u8;
pub const BLANK: Glyph = 1;
pub const RUNG: Glyph = 2;
/// An `X` of a path, which may lie on a line or on a rung.
pub const MARK: Glyph = 4;
pub const LINE: Glyph = 8;
pub const LEFT_ARM: Glyph = 16;
pub const RIGHT_ARM: Glyph = 32;
/// A line drawn with `+` or `X`, which could as well begin a label or a note.
pub const FAINT: Glyph = 64;
pub const OTHER: Glyph = 128;

pub const fn glyph(c: char) -> Glyph {
    match c {
        '|' | '｜' | 'ㅣ' | '│' | '┃' | '║' | '┼'..='╋' | '╪'..='╬' => LINE,
        '├'..='┣' | '╞'..='╠' => LINE | RIGHT_ARM,
        '┤'..='┫' | '╡'..='╣' => LINE | LEFT_ARM,
        '+' | '＋' => LINE | FAINT,
        '-' | '_' | '=' | '‐'..='―' | '−' | '─' | '━' | '═' | '－' | '＿' | '＝' | 'ー' | 'ㅡ' => {
            RUNG
        }
        'X' | 'x' | 'Ｘ' | 'ｘ' => MARK,
        _ if c.is_whitespace() => BLANK,
        _ => OTHER,
    }
}

/// A line drawn with `|` or a box-drawing character.
pub fn is_bar(glyph: Glyph) -> bool {
    glyph & (LINE | FAINT) == LINE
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
    for glyph in text.chars().map(glyph).take_while(|&glyph| glyph != OTHER) {
        let joint = glyph & LINE != 0 && previous[1] == RUNG && previous[0] != BLANK;
        if is_bar(glyph) || joint {
            return true;
        }
        if glyph != previous[1] {
            previous = [previous[1], glyph];
        }
    }
    !text.is_empty() && text.chars().all(|c| glyph(c) == MARK)
}

/// How wide the typist's font made each character.
#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Western,
    /// Characters of ambiguous width, such as `│`, are double.
    EastAsian,
    /// As in a chat. The rows have as many characters as each other, but labels stand anywhere.
    Proportional,
}

impl Font {
    /// The columns that `c` takes when it stands at `column`.
    pub fn advance(self, c: char, column: usize) -> usize {
        match (c, self) {
            ('\t', _) => 8 - column % 8,
            // These fill a picture, and looking them up would take a quarter of its time.
            (' ', _) | ('─'..='╿', Font::Western) => 1,
            (_, Font::Western) => c.width().unwrap_or(1),
            (_, Font::EastAsian) => c.width_cjk().unwrap_or(1),
            (_, Font::Proportional) => c.width().unwrap_or(1).min(1),
        }
    }
}
