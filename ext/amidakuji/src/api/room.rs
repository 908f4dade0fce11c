//! `Native::Room`

use amidakuji_core::{
    Draw, Field, Lobby, Picture, Room, RoomOptions, public_state, read_room, room_keywords,
    write_room,
};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RHash, RModule, Ruby, Value, function, method};

use super::board::NativeBoard;
use super::draw::NativeDraw;
use crate::convert::args::{integer, option, optional};
use crate::convert::keywords::optional_entries;
use crate::convert::shapes::teams;
use crate::convert::{document, output, text};
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeRoom(Room), "Amidakuji::Native::Room");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeRoom>(ruby, native, "Room")?;
    class.define_singleton_method("new", function!(NativeRoom::new, 1))?;
    class.define_singleton_method("read", function!(NativeRoom::read, 1))?;
    class.define_method("join", method!(NativeRoom::join, 2))?;
    class.define_method("add_rung", method!(NativeRoom::add_rung, 3))?;
    class.define_method("remove_rung", method!(NativeRoom::remove_rung, 3))?;
    class.define_method("rename", method!(NativeRoom::rename, 2))?;
    class.define_method("remove", method!(NativeRoom::remove, 1))?;
    class.define_method("unfold", method!(NativeRoom::unfold, 0))?;
    class.define_method("unfolded?", method!(NativeRoom::is_unfolded, 0))?;
    class.define_method("rows", method!(NativeRoom::rows, 0))?;
    class.define_method("fingerprint", method!(NativeRoom::fingerprint, 0))?;
    class.define_method("free_places", method!(NativeRoom::free_places, 0))?;
    class.define_method("to_data", method!(NativeRoom::to_data, 0))?;
    class.define_method("keywords", method!(NativeRoom::keywords, 0))?;
    class.define_method("public_state", method!(NativeRoom::public_state, 0))?;
    class.define_method("board", method!(NativeRoom::board, 0))?;
    class.define_method("lobby", method!(NativeRoom::lobby, 0))?;
    class.define_method("draw", method!(NativeRoom::draw, 0))
}

impl NativeRoom {
    fn new(ruby: &Ruby, options: RHash) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, Room::new(&read_options(options)?)?))
    }

    fn read(ruby: &Ruby, file: Value) -> Result<Obj<Self>> {
        guard(|| Self::wrap(ruby, document::read(file, &read_room)?))
    }

    /// A new room, in which the move has been made.
    fn after(
        &self,
        ruby: &Ruby,
        make_move: impl FnOnce(&mut Room) -> Result<()>,
    ) -> Result<Obj<Self>> {
        guard(|| {
            let mut room = Room::clone(&self.0);
            make_move(&mut room)?;
            Self::wrap(ruby, room)
        })
    }

    fn join(ruby: &Ruby, this: &Self, name: Value, line: Value) -> Result<Obj<Self>> {
        this.after(ruby, |room| {
            Ok(room.join(&text::string(Field::draw("name"), name)?, integer("line", line)?)?)
        })
    }

    fn add_rung(
        ruby: &Ruby,
        this: &Self,
        player: Value,
        line: Value,
        row: Value,
    ) -> Result<Obj<Self>> {
        this.after(ruby, |room| {
            Ok(room.add_rung(
                integer("player", player)?,
                integer("line", line)?,
                integer("row", row)?,
            )?)
        })
    }

    fn remove_rung(
        ruby: &Ruby,
        this: &Self,
        player: Value,
        line: Value,
        row: Value,
    ) -> Result<Obj<Self>> {
        this.after(ruby, |room| {
            Ok(room.remove_rung(
                integer("player", player)?,
                integer("line", line)?,
                integer("row", row)?,
            )?)
        })
    }

    fn rename(ruby: &Ruby, this: &Self, line: Value, name: Value) -> Result<Obj<Self>> {
        this.after(ruby, |room| {
            Ok(room.rename(integer("line", line)?, &text::string(Field::draw("name"), name)?)?)
        })
    }

    fn remove(ruby: &Ruby, this: &Self, line: Value) -> Result<Obj<Self>> {
        this.after(ruby, |room| Ok(room.remove(integer("line", line)?)?))
    }

    fn unfold(ruby: &Ruby, this: &Self) -> Result<Obj<Self>> {
        this.after(ruby, |room| Ok(room.unfold()?))
    }

    fn is_unfolded(&self) -> bool {
        self.0.is_unfolded()
    }

    fn rows(&self) -> u32 {
        self.0.rows()
    }

    fn fingerprint(ruby: &Ruby, Self(room): &Self) -> Result<Value> {
        output::frozen_string(ruby, room.fingerprint())
    }

    fn free_places(ruby: &Ruby, Self(room): &Self) -> Result<Value> {
        guard(|| {
            let places: Vec<_> = room.free_places().map(|rung| (rung.line, rung.row)).collect();
            output::array(ruby, places.len(), places.into_iter(), |place| place)
        })
    }

    fn to_data(ruby: &Ruby, Self(room): &Self) -> Result<Value> {
        guard(|| output::data(ruby, &write_room(room)?))
    }

    fn keywords(ruby: &Ruby, Self(room): &Self) -> Result<Value> {
        guard(|| output::data(ruby, &room_keywords(room)?))
    }

    fn public_state(ruby: &Ruby, Self(room): &Self) -> Result<Value> {
        guard(|| output::data(ruby, &public_state(room, Draw::of_room(room.share())?.as_ref())?))
    }

    fn board(ruby: &Ruby, Self(room): &Self) -> Result<Obj<NativeBoard>> {
        guard(|| NativeBoard::wrap(ruby, room.board()?))
    }

    /// It is small, and drawn after every move, so it is not measured first.
    fn lobby(ruby: &Ruby, Self(room): &Self) -> Result<Value> {
        guard(|| output::string(ruby, &Lobby::new(room)?.to_text()?))
    }

    fn draw(ruby: &Ruby, Self(room): &Self) -> Result<Option<Obj<NativeDraw>>> {
        guard(|| Draw::of_room(room.share())?.map(|draw| NativeDraw::wrap(ruby, draw)).transpose())
    }
}

fn read_options(options: RHash) -> Result<RoomOptions> {
    let get = |name| option(options, name);
    Ok(RoomOptions {
        title: text::optional_string("title", get("title")?)?,
        lines: integer("lines", get("lines")?)?,
        rungs: integer("rungs", get("rungs")?)?,
        prizes: optional_entries("prizes", get("prizes")?)?,
        teams: optional(get("teams")?, teams)?,
        secret: text::string(Field::draw("secret"), get("secret")?)?,
        blank: None,
    })
}
