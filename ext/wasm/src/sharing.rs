//! Pages, files and links.

use amidakuji_core::{
    self as core, Draw, Format, Html, Language, LinkCode, LinkKind, MainOfPage, Paths, Picture,
    RecordOptions, Slip, SlipPage, ToldResults, ToldSlip, VectorOptions, View, ViewOptions,
    Viewpoint, write_link,
};
use serde::Deserialize;
use serde_json::json;

use crate::draws::{draw_of, hold, keys};
use crate::{Result, file_of, read};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    /// The `main` element of the page.
    Main,
    Page,
    PageWithRecord,
    Card,
    Record,
    /// That of the person at this position, and whether it is new, if it is sent again.
    Slip(u32, Option<bool>),
}

/// A basis, what to make of it, and whether a chart is in the teacher's view.
#[derive(Deserialize)]
pub struct Rendering(String, Form, #[serde(default)] bool);

pub fn viewpoint(is_turned: bool) -> Viewpoint {
    if is_turned { Viewpoint::Teacher } else { Viewpoint::Pupils }
}

pub fn render(Rendering(basis, form, is_turned): Rendering, language: Language) -> Result {
    let draw = draw_of(&basis)?;
    let options = VectorOptions { language: Some(language), ..VectorOptions::default() };
    let page = Format::Html(options);
    let usual = ViewOptions {
        has_record: Some(false),
        viewpoint: viewpoint(is_turned),
        ..ViewOptions::default()
    };
    let text = match form {
        Form::Main => main_of(&View::of_draw(&draw, page, usual)?, language)?,
        Form::Page => picture(&draw, page, usual)?,
        Form::PageWithRecord => {
            picture(&draw, page, ViewOptions { has_record: Some(true), ..usual })?
        }
        Form::Card => {
            let card = Format::Svg(VectorOptions { paths: Paths::All, ..options });
            picture(&draw, card, ViewOptions { is_card: true, ..usual })?
        }
        Form::Record => file_of(&core::write_record(&draw, RecordOptions::default())?)?,
        Form::Slip(position, is_new) => {
            let slip = Slip::new(&draw, draw.outcome().person("person", position.into())?)?;
            let size = SlipPage::common_size(&draw, Some(language))?;
            SlipPage { slip, outcome: draw.outcome(), is_new, language: Some(language), size }
                .to_text()?
        }
    };
    Ok(text.into())
}

fn picture(draw: &Draw, format: Format, options: ViewOptions) -> Result<String> {
    Ok(format.picture(View::of_draw(draw, format, options)?.scene())?.to_text()?)
}

fn main_of(view: &View, language: Language) -> Result<String> {
    let options = VectorOptions { language: Some(language), ..VectorOptions::default() };
    Ok(MainOfPage(Html::new(view.scene(), options)?).to_text()?)
}

/// One that can be checked, or one with the results alone.
pub fn draw_link((basis, is_whole): (String, bool)) -> Result {
    let link = match is_whole {
        true => write_link(
            LinkKind::Draw,
            &file_of(&core::write_basis(&draw_of(&basis)?.anonymous())?)?,
        )?,
        false => write_link(
            LinkKind::Results,
            &serde_json::to_string(&ToldResults::of(draw_of(&basis)?.outcome())?)?,
        )?,
    };
    Ok(link.into())
}

/// The key and the link of each of the first `count` people.
pub fn slip_links(
    (basis, count, is_new): (String, usize, Vec<Option<bool>>),
    language: Language,
) -> Result {
    let draw = draw_of(&basis)?;
    let mut slips = Vec::new();
    for person in 0..draw.names().count() {
        let is_new = is_new.get(person).copied().flatten();
        slips.push(serde_json::to_string(&ToldSlip::of(
            draw.outcome(),
            person,
            is_new,
            language,
        )?)?);
    }
    let links = core::write_links_of_one_length(LinkKind::Slip, &slips)?;
    Ok(keys(&draw)?
        .into_iter()
        .zip(links)
        .take(count)
        .map(|(key, link)| json!([key, link]))
        .collect())
}

pub fn open_link(fragment: String, language: Language) -> Result {
    let (kind, json) = core::read_link(&fragment)?;
    let content = match kind {
        LinkKind::Draw => hold(core::read_basis(&core::read_json(&json)?)?)?,
        LinkKind::Results => {
            let told: ToldResults = core::from_data("a link", &core::read_json(&json)?)?;
            main_of(&View::of_outcome(&told.into_outcome()?, language)?, language)?.into()
        }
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
