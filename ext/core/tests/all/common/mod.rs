//! Boards for the tests, and a runner that tries the same cases on every run.

pub mod lists;
pub mod records;
pub mod rounds;
pub mod zip_files;

use std::sync::Arc;

use amidakuji_core::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub width: u32,
    pub height: u32,
    pub rungs: Vec<[u32; 2]>,
}

impl Plan {
    pub fn build(&self) -> Result<Board> {
        let mut board = Board::bare(self.width.into(), self.height.into())?;
        let mut builder = BoardBuilder::new(&mut board, self.rungs.len())?;
        builder.extend(self.rungs.iter().map(|&[line, row]| (line.into(), row.into())))?;
        builder.finish()?;
        Ok(board)
    }
}

/// From no rungs to so many that most touch, in any order and with repeats.
pub fn plans(width: u32, height: u32) -> impl Strategy<Value = Plan> {
    (1..=width, 0..=height).prop_flat_map(|(width, height)| {
        let rung = (1..width.max(2), 1..=height.max(1)).prop_map(|(line, row)| [line, row]);
        let most = 3 * ((width - 1) * height) as usize;
        prop::collection::vec(rung, 0..=most).prop_map(move |rungs| Plan { width, height, rungs })
    })
}

pub fn labels(texts: &[impl AsRef<str>]) -> Result<Labels> {
    Labels::new(Field::board("labels"), texts)
}

/// The picture, which must be just as large as it was measured to be.
pub fn picture(board: &Board, format: Format) -> Result<String> {
    let picture = format.picture(Scene::of_board(board, None))?;
    let text = picture.to_text()?;
    assert_eq!(picture.size()?, text.len());
    Ok(text)
}

pub fn parse(text: &str) -> Result<Board> {
    Ok(Reading::of(text)?.board)
}

pub fn goals(board: &Board, repeat: i128) -> Result<Vec<u32>> {
    Ok(board.destinations(repeat)?.iter().map(|goal| goal.number()).collect())
}

/// A draw among `P1`, `P2` and so on.
pub fn try_spec(people: usize, options: Terms) -> Result<Arc<Spec>> {
    let names = Labels::new(Field::draw("names"), (1..=people).map(|number| format!("P{number}")))?;
    Spec::new(&Terms { names: names.into(), ..options }).map(Arc::new)
}

pub fn spec(people: usize, options: Terms) -> Arc<Spec> {
    try_spec(people, options).unwrap()
}

pub fn numbered(people: usize) -> String {
    format!("{:?}", (1..=people).map(|number| format!("P{number}")).collect::<Vec<_>>())
}

/// The options that these keys of JSON give, as in `"teams": 2`. Without `names`, they are `A` to `F`.
pub fn options(keys: &str) -> Terms {
    let names = if keys.starts_with(r#""names""#) {
        ""
    } else {
        r#""names": ["A", "B", "C", "D", "E", "F"], "#
    };
    let json = format!("{{{}}}", format!("{names}{keys}").trim_end_matches([',', ' ']));
    let options: Terms = from_data("options", &read_json(&json).unwrap()).unwrap();
    let sampling = if keys.contains("sampling") { options.sampling } else { Sampling::Auto };
    Terms { sampling, ..options }
}

/// The checker shares no code with the methods, and looks at every draw of these tests.
pub fn try_draw(options: &Terms, seed: impl ToString) -> Result<Draw> {
    let draw = Draw::new(Arc::new(Spec::new(options)?), Seed::new(&seed.to_string())?)?;
    assert_eq!(draw.broken_rule()?, None);
    Ok(draw)
}

pub fn draw(keys: &str, seed: impl ToString) -> Draw {
    try_draw(&options(keys), seed).unwrap()
}

/// The round after `last`.
pub fn next_round(keys: &str, last: Option<&Draw>, seed: impl ToString) -> Draw {
    let mut options = options(keys);
    last.into_iter().for_each(|last| options.add_round(last).unwrap());
    try_draw(&options, seed).unwrap()
}

pub fn refusal(keys: &str) -> String {
    try_draw(&options(keys), 1).err().unwrap().to_string()
}

pub fn prizes_of(draw: &Draw) -> Vec<String> {
    draw.results().map(|(_, prize)| prize.into()).collect()
}

pub fn record_of(draw: &Draw) -> String {
    JsonFile(&write_record(draw, RecordOptions::default()).unwrap()).to_text().unwrap()
}

/// Wilson and Hilferty's form of the chi-square that right chances pass 9,999 times in 10,000.
#[track_caller]
pub fn assert_chances(counts: &[usize], chances: &[f64]) {
    let (total, freedom) = (counts.iter().sum::<usize>() as f64, counts.len() as f64 - 1.0);
    let term = |(&count, chance): (&usize, &f64)| {
        (count as f64 - total * chance).powi(2) / (total * chance)
    };
    let (spread, found) =
        (2.0 / (9.0 * freedom), counts.iter().zip(chances).map(term).sum::<f64>());
    assert!(
        found < freedom * (1.0 - spread + 3.719 * spread.sqrt()).powi(3),
        "{found}: {counts:?}"
    );
}

/// The round after `last`, with only these keys given.
pub fn try_following(last: &Draw, keys: &str, seed: impl ToString) -> Result<Draw> {
    let (terms, is_given) = (options(keys), |key: &str| keys.contains(&format!("{key:?}:")));
    let Terms { prizes, teams, exchange, seats, .. } = terms.clone();
    let has_stakes = ["prizes", "teams", "exchange", "seats"].into_iter().any(is_given);
    let given_again = Rule::all(&terms).map(|(rule, _)| rule).filter(|rule| is_given(rule.key()));
    let request = Request {
        after: vec![Earlier::Draw(last.clone().into())],
        people: is_given("names").then(|| (*terms.names).clone().into()),
        stakes: has_stakes.then_some(GivenStakes {
            duties: None,
            prizes,
            teams,
            team_size: None,
            exchange,
            seats,
        }),
        dropped: given_again.map(Dropped::Kind).collect(),
        sampling: Some(terms.sampling),
        apart: terms.apart,
        absent: terms.absent,
        avoid: terms.avoid,
        ..Request::default()
    };
    Draw::new(request.spec(&mut Vec::new())?.into(), Seed::new(&seed.to_string())?)
}

pub fn following(last: &Draw, keys: &str, seed: impl ToString) -> Draw {
    try_following(last, keys, seed).unwrap()
}

pub fn result_of<'a>(draw: &'a Draw, name: &str) -> &'a str {
    draw.results().find(|&(own, _)| own == name).unwrap().1
}

pub fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, next| {
        let with_next = |order: &Vec<usize>, at| [&order[..at], &[next], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=next).map(move |at| with_next(order, at))).collect()
    })
}
