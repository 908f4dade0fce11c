//! Pages, files and links.

use amidakuji_core::{
    self as core, Draw, Format, Html, Language, LinkCode, LinkKind, MainOfPage, Paths, Picture,
    RecordOptions, Scene, Slip, SlipPage, ToldResults, ToldSlip, VectorOptions, write_link,
};
use serde::Deserialize;
use serde_json::json;

use crate::draws::{draw_of, hold};
use crate::{Result, file_of, read};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    /// The `main` element of the page.
    Main,
    Page,
    PageWithRecord,
    Card,
    Csv,
    Record,
    /// That of the person at this position.
    Slip(u32),
}

pub fn render((basis, form): (String, Form), language: Language) -> Result {
    let draw = draw_of(&basis)?;
    let options = VectorOptions { language: Some(language), ..VectorOptions::default() };
    let page = Format::Html(options);
    let text = match form {
        Form::Main => MainOfPage(Html::new(
            Scene::of_draw(&draw, page.board_of(&draw, false)?.as_deref()),
            options,
        )?)
        .to_text()?,
        Form::Page => picture(&draw, page, None, false)?,
        Form::PageWithRecord => picture(&draw, page, page.record_of(&draw)?.as_deref(), false)?,
        Form::Card => {
            picture(&draw, Format::Svg(VectorOptions { paths: Paths::All, ..options }), None, true)?
        }
        Form::Csv => String::from_utf8_lossy(&core::results_as_csv(&draw, false)?).into_owned(),
        Form::Record => file_of(&core::write_record(&draw, RecordOptions::default())?)?,
        Form::Slip(position) => {
            let slip = Slip::new(&draw, draw.person("person", position.into())?)?;
            SlipPage { slip, draw: &draw, language: Some(language) }.to_text()?
        }
    };
    Ok(text.into())
}

fn picture(draw: &Draw, format: Format, record: Option<&str>, is_card: bool) -> Result<String> {
    let board = format.board_of(draw, is_card)?;
    Ok(format
        .picture(Scene { record, is_card, ..Scene::of_draw(draw, board.as_deref()) })?
        .to_text()?)
}

/// One that can be checked, or one with the results alone.
pub fn draw_link((basis, is_whole): (String, bool)) -> Result {
    let link = match is_whole {
        true => write_link(LinkKind::Draw, &basis)?,
        false => write_link(
            LinkKind::Results,
            &serde_json::to_string(&ToldResults::of(&*draw_of(&basis)?)?)?,
        )?,
    };
    Ok(link.into())
}

/// The key and the link of each of the first `count` people.
pub fn slip_links((basis, count): (String, usize), language: Language) -> Result {
    let draw = draw_of(&basis)?;
    let keys = core::keys_of(&draw.names().iter().collect::<Vec<_>>())?;
    let link = |(person, key): (usize, String)| -> Result {
        let slip = serde_json::to_string(&ToldSlip::of(&draw, person, language))?;
        Ok(json!([key, write_link(LinkKind::Slip, &slip)?]))
    };
    keys.into_iter().enumerate().take(count).map(link).collect()
}

pub fn open_link(fragment: String, language: Language) -> Result {
    let (kind, json) = core::read_link(&fragment)?;
    let content = match kind {
        LinkKind::Draw => hold(core::read_basis(&core::read_json(&json)?)?)?,
        LinkKind::Results => core::from_data::<ToldResults>("a link", &core::read_json(&json)?)?
            .page(language)?
            .into(),
        LinkKind::Slip => serde_json::to_value(read::<ToldSlip>(&json)?)?,
        LinkKind::Board => json.into(),
        LinkKind::Cards => read::<String>(&json)?.into(),
    };
    Ok(json!({ "kind": kind.name(), "content": content }))
}

pub fn qr_code(link: String) -> Result {
    Ok(LinkCode::new(&link)?.to_text()?.into())
}

/// The build takes the style and the script of the draw's page from here.
pub fn page_part(name: String) -> Result {
    Ok(core::choose("part", &name, &core::PagePart::OF_A_ROOM)?.to_text()?.into())
}
