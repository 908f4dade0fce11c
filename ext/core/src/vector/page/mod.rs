//! A page that works offline, on which people play a board or a draw.

mod data;
pub mod parts;
mod playable;
pub mod slip;

use super::geometry::{Geometry, Medium};
use super::markup;
use super::paper::{Paper, prints_board};
use super::scene::{Pair, Scene, VectorOptions};
use crate::board::Board;
use crate::board::trace::Paths;
use crate::draw::outcome::chart::Viewpoint;
use crate::draw::outcome::proof::{Proof, Row};
use crate::error::Result;
use crate::format::Format;
use crate::support::by_key::ByKey;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::{Escaped, LimitedWriter};
use crate::vector::chart::ChartPicture;
use data::{JsonText, write_list};
use parts::PagePart;
use playable::PlayableBoard;

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">"#;

/// The picture that "Save as PNG" gives has the board up to this many lines, and is then a card.
const SAVED_LINES: u32 = 60;

pub struct Html<'a> {
    scene: Scene<'a>,
    options: VectorOptions,
    board: Option<PlayableBoard<'a>>,
    /// Each name and its prize.
    people: Vec<Pair<'a>>,
    /// What "Save as PNG" gives once everyone has played.
    finished: Box<dyn Picture + 'a>,
    /// What is printed until then.
    worksheet: Option<Paper<'a>>,
}

impl<'a> Html<'a> {
    pub fn new(scene: Scene<'a>, options: VectorOptions) -> Result<Self> {
        let playable = |board| -> Result<_> {
            Ok(PlayableBoard {
                geometry: Geometry::new(board, Medium::Page, scene.rows(false))?,
                // The first prize is under the first line, so anyone could trace it up.
                is_covered: options.hide || scene.outcome.is_some(),
                plays_nameless_lines: scene.outcome.is_none(),
            })
        };
        let is_saved = |board: &&Board| {
            board.width <= SAVED_LINES && scene.chart().is_none() || scene.outcome.is_none()
        };
        let saved =
            Scene { board: scene.board.filter(is_saved), hides_seed: options.hide, ..scene };
        let finished = Format::Svg(VectorOptions { paths: Paths::All, hide: false, ..options })
            .picture(saved)?;
        // A room has been played already, so it is printed as it stands.
        let is_room = scene.fold.is_some() && !options.hide;
        let worksheet = (!is_room && prints_board(&scene))
            .then(|| Paper::new(scene, VectorOptions { paths: Paths::None, ..options }));
        Ok(Html {
            scene,
            options,
            board: scene.board.map(playable).transpose()?,
            people: scene.pairs()?,
            finished,
            worksheet: worksheet.transpose()?,
        })
    }

    fn language(&self) -> Language {
        self.options.language.unwrap_or_default()
    }

    /// An element that holds one of the table's words, which the script may put in another language.
    fn write_worded(
        &self,
        out: &mut LimitedWriter,
        tag: &str,
        attributes: &str,
        key: &'static str,
    ) -> Result<()> {
        writeln!(
            out,
            r#"<{tag} {attributes} data-word="{key}">{}</{tag}>"#,
            self.language().word(key)
        )
    }

    fn write_title(&self, out: &mut LimitedWriter, tag: &str) -> Result<()> {
        match self.scene.title {
            Some(title) => writeln!(out, r#"<{tag} dir="auto">{}</{tag}>"#, Escaped(title)),
            None => self.write_worded(out, tag, r#"dir="auto""#, "amidakuji"),
        }
    }

    fn write_main(&self, out: &mut LimitedWriter) -> Result<()> {
        let class = match self.scene.board {
            _ if self.worksheet.is_some() => r#" class="worksheet""#,
            Some(_) if !prints_board(&self.scene) => r#" class="too-wide-to-print""#,
            _ => "",
        };
        writeln!(out, "<main{class}>\n<header>")?;
        self.write_title(out, "h1")?;
        // Nobody is to take a changed draw for the one that chance gave.
        self.write_rows(out, "amended", self.scene.proof.map(Proof::rows_of_changes))?;
        self.write_worded(out, "p", r#"class="hint""#, "hint")?;
        out.append("</header>\n<noscript>")?;
        PagePart::NeedsScripts(self.options.language).write(out)?;
        out.append(include_str!("controls.html"))?;
        if let Some(board) = &self.board {
            board.write(out, self.language().word("board"))?;
        }
        out.append("</div>\n")?;
        self.write_chart(out)?;
        out.append(include_str!("results.html"))?;
        self.write_proof(out)?;
        // As a block of data, it costs a browser next to nothing until it is wanted.
        out.append(r#"<script type="image/svg+xml" id="finished">"#)?;
        self.finished.write(out)?;
        out.append("</script>\n")?;
        if let Some(worksheet) = &self.worksheet {
            out.append("<div id=\"worksheet\">\n")?;
            worksheet.write(out)?;
            out.append("</div>\n")?;
        }
        self.write_data(out)?;
        out.append("</main>\n")
    }

    /// Its names are shown as people play.
    fn write_chart(&self, out: &mut LimitedWriter) -> Result<()> {
        let Some(chart) = self.scene.chart() else { return Ok(()) };
        let (chart, label) =
            (ChartPicture::new(chart, self.language()), self.language().word("chart"));
        out.append("<div id=\"chart\">\n")?;
        markup::open(
            out,
            &format!(
                r#" class="amidakuji" role="group" aria-label="{label}" data-word-label="chart""#
            ),
            chart.size,
        )?;
        markup::sheet(out, chart.size)?;
        chart.write(out, true)?;
        out.append("</svg>\n</div>\n")
    }

    fn write_rows(
        &self,
        out: &mut LimitedWriter,
        class: &str,
        rows: Option<Vec<Row>>,
    ) -> Result<()> {
        for (key, value) in rows.unwrap_or_default() {
            let word = self.language().word(key);
            let value = Escaped(&value);
            writeln!(
                out,
                r#"<p class="{class}"><span data-word="{key}">{word}</span>: {value}</p>"#
            )?;
        }
        Ok(())
    }

    fn write_proof(&self, out: &mut LimitedWriter) -> Result<()> {
        out.append("<footer>\n")?;
        let rows = self.scene.proof.map(|proof| proof.rows_of_the_draw(self.options.hide));
        self.write_rows(out, "proof", rows)?;
        if self.record().is_some() {
            self.write_worded(out, "p", r#"class="proof""#, "howToCheck")?;
        }
        out.append("</footer>\n")
    }

    fn record(&self) -> Option<&str> {
        self.scene.record.filter(|_| !self.options.hide)
    }

    /// `PageData` in page.js describes this.
    fn write_data(&self, out: &mut LimitedWriter) -> Result<()> {
        let outcome = self.scene.outcome;
        let kind = outcome.map_or("board", |outcome| outcome.kind.key());
        let chosen = match self.options.paths {
            Paths::From(start) if !self.options.hide => start.number(),
            _ => 0,
        };
        write!(
            out,
            r#"<script type="application/json" id="data">{{"kind":"{kind}","chosen":{chosen},"#
        )?;
        write!(
            out,
            r#""isCard":{},"isTurned":{},"numbered":{},"record":{},"people":"#,
            self.scene.is_card,
            self.scene.viewpoint == Viewpoint::Teacher,
            JsonText(outcome.and_then(|outcome| outcome.own_word.0).unwrap_or_default()),
            JsonText(self.record().unwrap_or_default())
        )?;
        write_list(out, &self.people, |out, (name, prize)| {
            let is_loss = outcome.is_some_and(|outcome| outcome.is_blank(prize));
            let is_wordless = outcome.is_some_and(|outcome| outcome.is_loss_without_words(prize));
            write!(
                out,
                "[{},{},{is_loss}]",
                JsonText(name),
                JsonText(if is_wordless { "" } else { prize })
            )
        })?;
        out.append(r#","owners":"#)?;
        let owners = outcome.and_then(|outcome| outcome.standing.owners.as_ref());
        write_list(out, owners.into_iter().flatten(), |out, owner| write!(out, "{owner}"))?;
        out.append(r#","prizes":"#)?;
        let groups = outcome.map(|outcome| outcome.by_prize()).transpose()?;
        write_list(out, groups.unwrap_or_default(), |out, winners| {
            write!(out, "{}", JsonText(winners.prize))
        })?;
        out.append(r#","tables":"#)?;
        let tables = self.scene.chart().map(|chart| chart.tables()).unwrap_or_default();
        write_list(out, &tables, |out, (table, _)| write!(out, "{}", JsonText(table)))?;
        out.append(r#","tableOfEach":"#)?;
        write_list(out, self.people.iter().filter(|_| !tables.is_empty()), |out, (_, seat)| {
            let table = outcome.and_then(|outcome| outcome.table_of(seat));
            write!(out, "{}", JsonText(&table.unwrap_or_default()))
        })?;
        out.append(r#","leftOver":"#)?;
        let spare: Vec<_> = outcome.into_iter().flat_map(|outcome| outcome.left_over()).collect();
        write_list(out, ByKey::new(&spare)?.members, |out, equal| {
            write!(out, "[{},{}]", JsonText(spare[equal[0]]), equal.len())
        })?;
        out.append("}</script>\n")
    }
}

/// The `main` element alone, which the page of a room puts in place of its own.
pub struct MainOfPage<'a>(pub Html<'a>);

impl Picture for MainOfPage<'_> {
    fn estimate(&self) -> Size {
        self.0.estimate()
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        self.0.write_main(out)
    }
}

impl Picture for Html<'_> {
    fn estimate(&self) -> Size {
        let drawn = |board: &Board| u64::from(board.width) * 60 + board.rung_count() as u64 * 20;
        Size::AtLeast(self.scene.board.map_or(0, drawn) + self.people.len() as u64 * 12)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let follows_browser =
            if self.options.language.is_none() { " data-follows-browser" } else { "" };
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=\"{}\"{follows_browser}>\n<head>\n{HEAD}",
            self.language().code()
        )?;
        self.write_title(out, "title")?;
        out.append("<style>\n")?;
        PagePart::Style.write(out)?;
        out.append("</style>\n</head>\n<body>\n")?;
        self.write_main(out)?;
        out.append("<script>\n")?;
        PagePart::Script { is_for_room: false }.write(out)?;
        out.append("startPage();\n</script>\n</body>\n</html>\n")
    }
}
