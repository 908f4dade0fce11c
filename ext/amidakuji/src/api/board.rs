//! `Native::Board`

use amidakuji_core::{
    Alphabet, Board, BoardFile, Field, Format, Language, Line, Reading, Scene, TextPicture,
    check_destinations, checked_title, read_board, read_json, unfence, write_board,
};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RHash, RModule, RString, Ruby, Value, function, method};

use crate::convert::args::{self, integer, option, optional};
use crate::convert::format::{format, text_options};
use crate::convert::rungs::add_rungs;
use crate::convert::{document, input, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeBoard(Board), "Amidakuji::Native::Board");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeBoard>(ruby, native, "Board")?;
    class.define_singleton_method("new", function!(NativeBoard::new, 5))?;
    class.define_singleton_method("read_picture", function!(NativeBoard::read_picture, 1))?;
    class.define_singleton_method("read", function!(NativeBoard::read, 1))?;
    class
        .define_singleton_method("read_with_fields", function!(NativeBoard::read_with_fields, 1))?;
    class.define_singleton_method("design", function!(NativeBoard::design, 1))?;
    class.define_singleton_method("fair", function!(NativeBoard::fair, 2))?;
    class.define_singleton_method("traditional", function!(NativeBoard::traditional, 3))?;
    class.define_singleton_method("formats", function!(NativeBoard::formats, 0))?;
    class.define_method("add_rung", method!(NativeBoard::add_rung, 2))?;
    class.define_method("width", method!(NativeBoard::width, 0))?;
    class.define_method("height", method!(NativeBoard::height, 0))?;
    class.define_method("rungs", method!(NativeBoard::rungs, 0))?;
    class.define_method("rung_count", method!(NativeBoard::rung_count, 0))?;
    class.define_method("top_labels", method!(NativeBoard::top_labels, 0))?;
    class.define_method("bottom_labels", method!(NativeBoard::bottom_labels, 0))?;
    class.define_method("==", method!(NativeBoard::equals, 1))?;
    class.define_method("hash", method!(NativeBoard::hash, 0))?;
    class.define_method("to_data", method!(NativeBoard::to_data, 0))?;
    class.define_method("solve", method!(NativeBoard::solve, 1))?;
    class.define_method("start_for", method!(NativeBoard::start_for, 1))?;
    class.define_method("destinations", method!(NativeBoard::destinations, 1))?;
    class.define_method("path", method!(NativeBoard::path, 1))?;
    class.define_method("render", method!(NativeBoard::render, 1))?;
    class.define_method("marks", method!(NativeBoard::marks, 1))?;
    class.define_method("text_extent", method!(NativeBoard::text_extent, 1))
}

impl NativeBoard {
    fn new(
        ruby: &Ruby,
        width: Value,
        height: Value,
        rungs: Value,
        top: Value,
        bottom: Value,
    ) -> Result<Obj<Self>> {
        guard(|| {
            let mut board = args::dimensions(width, height)?.bare_board();
            add_rungs(&mut board, rungs)?;
            let top = optional(top, |top| text::labels(Field::board("top_labels"), top))?;
            let bottom = optional(bottom, |end| text::labels(Field::board("bottom_labels"), end))?;
            Self::wrap(ruby, board.with_labels(top, bottom)?)
        })
    }

    /// The board, and a notice for each line of text that was ignored.
    fn read_picture(ruby: &Ruby, text: Value) -> Result<(Obj<Self>, Value)> {
        guard(|| {
            let text = text::string(Field::FILE_TEXT, text)?;
            let Reading { board, notices } = compute(|| Reading::of(&text))?;
            Ok((Self::wrap(ruby, board)?, output::messages(ruby, &notices, Language::English)?))
        })
    }

    fn read(ruby: &Ruby, file: Value) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, document::read(file, &|data| Ok(read_board(data)?.board))?))
    }

    /// The board, and the value of each of the file's keys by its name in Ruby.
    fn read_with_fields(ruby: &Ruby, file: Value) -> Result<(Obj<Self>, Value)> {
        guard(|| {
            let json = RString::from_value(file)
                .map(|_| text::string(Field::FILE_TEXT, file))
                .transpose()?;
            let json = compute(|| json.as_deref().map(unfence).transpose())?;
            let data = match &json {
                Some(json) => compute(|| read_json(json))?,
                None => input::data(file)?,
            };
            let BoardFile { board, fields } = compute(|| read_board(&data))?;
            Ok((Self::wrap(ruby, board)?, output::hash(ruby, fields.into_iter())?))
        })
    }

    fn to_data(ruby: &Ruby, Self(board): &Self) -> Result<Value> {
        guard(|| output::computed(ruby, || write_board(board)))
    }

    fn design(ruby: &Ruby, destinations: Value) -> Result<Obj<Self>> {
        guard(|| {
            let field = Field::board("destinations");
            check_destinations(args::array(field, destinations)?.len())?;
            let goals = args::list(field, destinations, args::any_integer)?;
            Self::wrap(ruby, compute(|| Board::for_destinations(&goals))?)
        })
    }

    fn fair(ruby: &Ruby, width: Value, seed: Value) -> Result<Obj<Self>> {
        guard(|| {
            let (width, seed) = (integer("width", width)?, text::seed(seed)?);
            Self::wrap(ruby, compute(|| Board::fair(width, &seed))?)
        })
    }

    fn traditional(ruby: &Ruby, width: Value, rungs: Value, seed: Value) -> Result<Obj<Self>> {
        guard(|| {
            let (width, rungs) = (integer("width", width)?, integer("rungs", rungs)?);
            let seed = text::seed(seed)?;
            Self::wrap(ruby, compute(|| Board::traditional(width, rungs, &seed))?)
        })
    }

    fn formats(ruby: &Ruby) -> Result<Value> {
        let formats = Format::all(Default::default(), Default::default());
        output::labels(ruby, formats.iter().map(|&(name, _)| name))
    }

    fn add_rung(ruby: &Ruby, Self(board): &Self, line: Value, row: Value) -> Result<Obj<Self>> {
        guard(|| {
            let (line, row) = (integer("line", line)?, integer("row", row)?);
            Self::wrap(ruby, compute(|| board.add_rung(line, row))?)
        })
    }

    fn width(&self) -> u32 {
        self.0.width()
    }

    fn height(&self) -> u32 {
        self.0.height()
    }

    fn rungs(ruby: &Ruby, Self(board): &Self) -> Result<Value> {
        guard(|| output::array(ruby, board.rung_count(), board.rungs(), |[line, row]| (line, row)))
    }

    fn rung_count(&self) -> usize {
        self.0.rung_count()
    }

    fn top_labels(ruby: &Ruby, Self(board): &Self) -> Result<Option<Value>> {
        guard(|| board.top_labels().map(|labels| output::labels(ruby, labels.iter())).transpose())
    }

    fn bottom_labels(ruby: &Ruby, Self(board): &Self) -> Result<Option<Value>> {
        guard(|| {
            board.bottom_labels().map(|labels| output::labels(ruby, labels.iter())).transpose()
        })
    }

    fn equals(&self, other: &Self) -> Result<bool> {
        guard(|| compute(|| Ok(*self.0 == *other.0)))
    }

    fn hash(&self) -> Result<i64> {
        guard(|| output::hash_code(&*self.0))
    }

    fn solve(&self, start: Value) -> Result<u32> {
        guard(|| {
            let start = args::line("start", start, self.width())?;
            compute(|| self.0.solve(start)).map(Line::number)
        })
    }

    fn start_for(&self, goal: Value) -> Result<u32> {
        guard(|| {
            let goal = args::line("goal", goal, self.width())?;
            compute(|| self.0.start_for(goal)).map(Line::number)
        })
    }

    fn destinations(ruby: &Ruby, Self(board): &Self, repeat: Value) -> Result<Value> {
        guard(|| {
            let repeat = integer("repeat", repeat)?;
            let goals = compute(|| board.destinations(repeat))?;
            output::array(ruby, goals.len(), goals.into_iter(), Line::number)
        })
    }

    fn path(ruby: &Ruby, Self(board): &Self, start: Value) -> Result<Value> {
        guard(|| {
            let lines = board.path(args::line("start", start, board.width())?)?;
            output::array(ruby, board.height() as usize + 1, lines, Line::number)
        })
    }

    fn render(&self, options: RHash) -> Result<Value> {
        guard(|| {
            let title = optional(option(options, "title")?, |title| {
                text::string(Field::board("title"), title)
            })?;
            let title = checked_title(title.as_deref())?;
            render(Scene::of_board(&self.0, title.as_deref()), format(options, self.width())?)
        })
    }

    fn marks(&self, options: RHash) -> Result<u64> {
        guard(|| self.with_text_picture(options, |picture| picture.marks()))
    }

    /// The columns and the rows of a text picture, without its legend.
    fn text_extent(&self, options: RHash) -> Result<(usize, u32, bool)> {
        guard(|| {
            let extent = self.with_text_picture(options, |picture| Ok(picture.extent()))?;
            Ok((extent.columns, extent.rows, extent.has_legend))
        })
    }

    fn with_text_picture<T: Send>(
        &self,
        options: RHash,
        ask: impl Fn(&TextPicture) -> amidakuji_core::Result<T> + Sync,
    ) -> Result<T> {
        let (board, options) = (&*self.0, text_options(options, self.width())?);
        compute(|| ask(&TextPicture::new(board, Alphabet::Ascii, options)?))
    }
}

pub fn render(scene: Scene, format: Format) -> Result<Value> {
    output::picture(&*compute(|| format.picture(scene))?)
}
