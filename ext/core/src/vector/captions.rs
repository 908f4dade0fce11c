//! The title above a picture, and the proof below it.

use super::geometry::MARGIN;
use super::lettering::{FONT_SIZE, wrap};
use super::markup::{FAINT_INK, TextRow};
use super::scene::{Scene, VectorOptions};
use crate::error::Result;
use crate::support::language::Language;
use crate::support::writer::{Escaped, LimitedWriter};

const TITLE_SIZE: i64 = 24;
const TITLE_LEADING: i64 = 32;
const PROOF_SIZE: i64 = 12;
const PROOF_LEADING: i64 = 16;
/// A picture with a caption is at least this wide.
const LEAST_WIDTH: i64 = 380;

pub struct Captions<'a> {
    title: Option<&'a str>,
    proof: Vec<(&'static str, String)>,
    language: Language,
    /// That of the whole picture.
    pub width: i64,
}

impl<'a> Captions<'a> {
    /// `width` is that of what stands between them.
    pub fn new(scene: &Scene<'a>, options: VectorOptions, width: i64) -> Self {
        let (title, proof) = (scene.title, scene.proof_rows(options.hide));
        let width =
            if title.is_some() || !proof.is_empty() { width.max(LEAST_WIDTH) } else { width };
        Captions { title, proof, language: options.language.unwrap_or_default(), width }
    }

    fn title_rows(&self) -> Vec<&str> {
        // Bold letters are a tenth wider.
        let room = (self.width - 2 * MARGIN) * FONT_SIZE * 10 / (TITLE_SIZE * 11);
        self.title.map_or(Vec::new(), |title| wrap(title, room))
    }

    /// The rows of each value. The first leaves room for the word before it.
    fn proof_rows(&self) -> impl Iterator<Item = (Option<&'static str>, &str)> {
        let room = (self.width - 2 * MARGIN) * FONT_SIZE / PROOF_SIZE;
        self.proof.iter().flat_map(move |(key, value)| {
            let is_short =
                wrap(value, room - if matches!(*key, "seed" | "words") { 70 } else { 220 }).len()
                    == 1;
            let rows = if is_short {
                vec![value.as_str()]
            } else {
                [vec![""], wrap(value, room)].concat()
            };
            rows.into_iter()
                .enumerate()
                .map(|(position, row)| ((position == 0).then_some(*key), row))
        })
    }

    pub fn title_height(&self) -> i64 {
        self.title.map_or(0, |_| MARGIN + self.title_rows().len() as i64 * TITLE_LEADING)
    }

    pub fn proof_height(&self) -> i64 {
        match self.proof_rows().count() as i64 {
            0 => 0,
            rows => rows * PROOF_LEADING + MARGIN,
        }
    }

    pub fn write_title(&self, out: &mut LimitedWriter) -> Result<()> {
        let x = self.width / 2;
        for (y, text) in
            (MARGIN + TITLE_SIZE..).step_by(TITLE_LEADING as usize).zip(self.title_rows())
        {
            let row = TextRow { text, of: self.title.unwrap_or_default() };
            writeln!(
                out,
                r#"<text class="title" x="{x}" y="{y}" font-size="{TITLE_SIZE}" font-weight="bold">{row}</text>"#
            )?;
        }
        Ok(())
    }

    pub fn write_proof(&self, out: &mut LimitedWriter, top: i64) -> Result<()> {
        let x = self.width / 2;
        for (y, (key, row)) in
            (top + PROOF_SIZE..).step_by(PROOF_LEADING as usize).zip(self.proof_rows())
        {
            write!(
                out,
                r#"<text class="proof" x="{x}" y="{y}" font-size="{PROOF_SIZE}" fill="{FAINT_INK}">"#
            )?;
            if let Some(key) = key {
                write!(out, r#"<tspan data-word="{key}">{}</tspan>: "#, self.language.word(key))?;
            }
            writeln!(out, "{}</text>", Escaped(row))?;
        }
        Ok(())
    }
}
