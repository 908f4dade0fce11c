//! Reading a line of text that someone typed just above or below the rows.

use super::label_words::{Phrase, phrases, words};
use super::placement::{
    by_character, centre_line, left_aligned, one_each, only_line, starting_line,
};
use super::row::TextLine;
use crate::board::labels::Labels;
use crate::error::{Error, Field, PictureFault, Result};
use crate::support::cancel::CancelCheck;
use crate::text::glyph::{BLANK, Font, LINE, MARK, OTHER, RUNG, glyph, is_bar};
use crate::text::layout::count_numbering;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Above,
    Below,
}

pub enum Meaning {
    Labels(Labels),
    /// An empty line, a code fence or the lines' numbers, none of which the board lacks.
    Nothing,
    /// A title or a caption, or labels that fit no lines.
    Ignored,
}

pub fn as_typed(heading: TextLine, side: Side, lines: &[usize]) -> Result<Meaning> {
    let text = heading.text.trim_start();
    let numbers = count_numbering(text.split_whitespace());
    if text.is_empty() || text.starts_with("```") || numbers == lines.len() {
        return Ok(Meaning::Nothing);
    }
    let typed = TypedLine { heading, side, lines, words: words(heading)? };
    if typed.words.iter().any(|word| typed.looks_drawn(word)) {
        return Err(typed.error(PictureFault::LabelsOrRow));
    }
    if numbers > 2 && numbers == typed.words.len() {
        return Err(typed.error(PictureFault::WrongNumbers { numbers, lines: lines.len() }));
    }
    match typed.share_out()? {
        Some(phrases) => typed.labels(&phrases).map(Meaning::Labels),
        None => Ok(Meaning::Ignored),
    }
}

struct TypedLine<'a> {
    heading: TextLine<'a>,
    side: Side,
    /// The column of each line of the board.
    lines: &'a [usize],
    words: Vec<Phrase>,
}

impl TypedLine<'_> {
    /// A phrase for each line, by the first of these ways that fits.
    fn share_out(&self) -> Result<Option<Vec<Phrase>>> {
        if self.is_size_of_picture() {
            return Ok(None);
        }
        let phrases = phrases(&self.words)?;
        let aligned = self.aligned()?;
        let filled = aligned.iter().flatten().filter(|label| !label.bytes.is_empty()).count();
        // `the big prize` under the last line is one label, even on a board of three lines.
        let is_indented = self.words[0].columns.start != self.lines[0];
        let is_clear = filled > 1 && filled == phrases.len() || filled == 1 && is_indented;
        if filled == self.lines.len() || is_clear {
            return Ok(aligned);
        }
        let by_count =
            [&self.words, &phrases].into_iter().find(|all| all.len() == self.lines.len());
        if self.opens_with_time() && (by_count.is_some() || self.heading.text.contains('\t')) {
            return Err(self.error(PictureFault::ChatHeader));
        }
        if let Some(labels) = by_count {
            return Ok(Some(labels.clone()));
        }
        if filled > 1 {
            return Ok(aligned);
        }
        if let Some(labels) = self.packed()? {
            return Ok(Some(labels));
        }
        self.marks()
    }

    /// Puzzle sites put two numbers above the picture, such as `7 5`.
    fn is_size_of_picture(&self) -> bool {
        let is_number = |word: &Phrase| self.text_of(word).parse::<u64>().is_ok();
        let looks_like_size = self.words.len() == 2 && self.words.iter().all(is_number);
        looks_like_size && self.lines.len() != 2 && self.side == Side::Above
    }

    /// Labels that each begin at a line.
    fn aligned(&self) -> Result<Option<Vec<Phrase>>> {
        if self.heading.font == Font::Proportional {
            return Ok(None);
        }
        left_aligned(self.words_before_note(), self.lines)
    }

    /// Past the last line, an arrow begins a note. So do two spaces after that line's label.
    fn words_before_note(&self) -> &[Phrase] {
        let last_line = self.lines[self.lines.len() - 1];
        let is_before_note = |pair: &[Phrase]| {
            let (word, next) = (&pair[0], &pair[1]);
            let is_arrow = self.text_of(next).starts_with(['<', '←']);
            let is_set_apart = word.columns.end > last_line && word.spaces_before(next) > 1;
            next.columns.start > last_line && (is_arrow || is_set_apart)
        };
        let last = self.words.windows(2).position(is_before_note);
        last.map_or(&self.words, |last| &self.words[..=last])
    }

    /// As in `12:03 Tanaka A B C`, which is how a chat saves a message. Times alone are labels.
    fn opens_with_time(&self) -> bool {
        let is_time = |word: &Phrase| {
            let time = self.text_of(word).trim_matches(['[', ']']).split_once(':');
            let is_digits = |part: &str| part.parse::<u8>().is_ok();
            time.is_some_and(|(hours, minutes)| is_digits(hours) && is_digits(minutes))
        };
        let times = self.words.iter().filter(|word| is_time(word)).count();
        self.side == Side::Above && times == 1 && self.words.len() > 2 && is_time(&self.words[0])
    }

    /// One character to a line with no spaces: under lines that touch, or symbols such as `○××`.
    fn packed(&self) -> Result<Option<Vec<Phrase>>> {
        let [word] = self.words.as_slice() else { return Ok(None) };
        let text = self.text_of(word);
        let lines_touch = self.lines.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let is_one_symbol_repeated = text.chars().all(|c| text.starts_with(c));
        if lines_touch || is_symbols(text) && !is_one_symbol_repeated {
            return by_character(word, self.heading.text, self.lines);
        }
        Ok(None)
    }

    /// Labels at only some lines, such as one `*`, or labels that are centred on their lines.
    fn marks(&self) -> Result<Option<Vec<Phrase>>> {
        if self.heading.font == Font::Proportional {
            return Ok(None);
        }
        let marks = phrases(self.words_before_note())?;
        let is_indented = self.words[0].columns.start != self.lines[0];
        if is_indented && self.words.len() > marks.len() && self.side == Side::Below {
            // `win lose` can be two labels, though only one space parts them.
            if let Some(labels) = one_each(&self.words, self.lines, centre_line)? {
                return Ok(Some(labels));
            }
        }
        match marks.as_slice() {
            [mark] => match self.line_of_lone_mark(mark)? {
                Some(line) => one_each(&marks, self.lines, |_, _| Some(line)),
                None => Ok(None),
            },
            _ => one_each(&marks, self.lines, |mark, lines| {
                only_line(mark, lines).or_else(|| centre_line(mark, lines))
            }),
        }
    }

    fn line_of_lone_mark(&self, mark: &Phrase) -> Result<Option<usize>> {
        let text = self.text_of(mark);
        let starts_at = starting_line(mark, self.lines);
        // Words at the margin or in the middle, above the board, are how people write a title.
        let is_title = self.side == Side::Above && starts_at.is_none_or(|line| line == 0);
        let is_underline = text.chars().count() > 1 && text.chars().all(|c| glyph(c) == RUNG);
        if is_title && !is_symbols(text) || is_underline {
            return Ok(None);
        }
        if let Some(line) = only_line(mark, self.lines) {
            return Ok(Some(line));
        }
        // It is wider than a gap.
        match (starts_at, centre_line(mark, self.lines)) {
            _ if text.contains(' ') => Ok(None),
            (Some(0), _) => Ok(None),
            (Some(start), Some(centre)) if start != centre => {
                let fault =
                    PictureFault::MarkOnTwoLines { starts_at: start + 1, centred_on: centre + 1 };
                Err(self.error(fault))
            }
            (start, centre) => Ok(start.or(centre)),
        }
    }

    /// A row with a slip of the finger in it must not be dropped as a title.
    fn looks_drawn(&self, word: &Phrase) -> bool {
        let glyphs = self.text_of(word).chars().map(glyph);
        let placed = glyphs.clone().zip(word.columns.clone());
        let on_lines = placed.filter(|(_, column)| self.lines.binary_search(column).is_ok());
        let on_lines = on_lines.map(|(glyph, _)| glyph);

        let has_bar_on_line = on_lines.clone().any(is_bar);
        let is_all_board = glyphs.clone().all(|glyph| glyph & (BLANK | OTHER) == 0);
        let joins_lines = on_lines.filter(|glyph| glyph & (LINE | MARK) != 0).count() > 1;
        has_bar_on_line || is_all_board && joins_lines
    }

    fn labels(&self, phrases: &[Phrase]) -> Result<Labels> {
        let mut labels = Labels::default();
        let mut cancel = CancelCheck::new();
        for phrase in phrases {
            cancel.after(8)?;
            let fault = match labels.push(Field::board("labels"), self.text_of(phrase)) {
                Ok(()) => continue,
                Err(Error::Text(unfit)) => PictureFault::UnfitLabel { cause: *unfit },
                Err(Error::Limit(long)) => PictureFault::LongLabel { cause: *long },
                Err(other) => return Err(other),
            };
            return Err(self.heading.error(phrase.columns.start, fault));
        }
        Ok(labels)
    }

    fn text_of(&self, phrase: &Phrase) -> &str {
        phrase.of(self.heading.text)
    }

    fn error(&self, fault: PictureFault) -> Error {
        self.heading.error(self.words.first().map_or(0, |word| word.columns.start), fault)
    }
}

fn is_symbols(text: &str) -> bool {
    !text.chars().any(char::is_alphanumeric)
}
