//! The rules come before the layout. What can be met is found here by trying every way.

use amidakuji_core::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::common::rounds::*;
use crate::common::*;

const PLANS: [&str; 7] = [
    "ooo\nooo\nooo",
    "oo oo\noo oo",
    "oooooooo",
    "o.o\no.o\nooo",
    "11 22\n11 22",
    "111.222",
    "11.22.33",
];

#[derive(Clone, Debug)]
enum Places {
    Plan(&'static str),
    Sizes(Vec<usize>),
    Even(usize),
    AtMost(usize),
}

#[derive(Clone, Debug)]
struct Case {
    places: Places,
    people: usize,
    apart: Vec<Vec<usize>>,
    together: Vec<usize>,
    /// Each is someone, and the number of a desk or a team.
    never: Vec<(usize, usize)>,
    sides: Option<Vec<bool>>,
}

fn cases() -> impl Strategy<Value = Case> {
    let places = prop_oneof![
        3 => select(&PLANS[..]).prop_map(Places::Plan),
        1 => prop::collection::vec(3..6usize, 2..4).prop_map(Places::Sizes),
        1 => (2..4usize).prop_map(Places::Even),
        1 => (2..5usize).prop_map(Places::AtMost),
    ];
    (places, 3..7usize).prop_flat_map(|(places, people)| {
        let group = |sizes| subsequence(Vec::from_iter(0..people), sizes);
        let rules = (
            prop::collection::vec(group(2..3), 0..5),
            group(0..4),
            prop::collection::vec((0..people, 0..6usize), 0..4),
            prop::option::weighted(0.3, prop::collection::vec(any::<bool>(), people)),
        );
        rules.prop_map(move |(apart, together, never, sides)| Case {
            places: places.clone(),
            people,
            apart,
            together,
            never,
            sides,
        })
    })
}

/// Its row, its column, its place in the line of text, and its sign.
type Desk = (usize, usize, usize, char);

impl Case {
    fn desks(&self) -> Vec<Desk> {
        let Places::Plan(picture) = self.places else { return Vec::new() };
        let row = |(row, text): (usize, &'static str)| {
            let cells = text.chars().enumerate().filter(|&(_, sign)| sign != ' ').enumerate();
            cells.map(move |(column, (at, sign))| (row, column, at, sign))
        };
        picture.lines().enumerate().flat_map(row).filter(|desk| desk.3 != '.').collect()
    }

    fn results(&self) -> Vec<String> {
        let teams = match &self.places {
            Places::Plan(_) => 0,
            Places::Sizes(sizes) => sizes.len(),
            Places::Even(teams) => *teams,
            Places::AtMost(_) => self.people,
        };
        let seat =
            |(row, column, ..): Desk| format!("{}{}", (b'A' + column as u8) as char, row + 1);
        self.desks()
            .into_iter()
            .map(seat)
            .chain((1..=teams).map(|team| format!("Team {team}")))
            .collect()
    }

    fn limits(&self) -> Vec<(usize, usize)> {
        let count = self.results().len();
        let limits = self.never.iter().filter(|_| !matches!(self.places, Places::AtMost(_)));
        limits.map(|&(person, result)| (person, result % count)).collect()
    }

    fn request(&self) -> Request {
        let results = self.results();
        let group = |people: &Vec<usize>| people.iter().map(|&one| Person::at(one)).collect();
        let mut stakes = GivenStakes::default();
        match &self.places {
            Places::Plan(picture) => {
                stakes.seats = Some(labels(&Vec::from_iter(picture.lines())).unwrap().into())
            }
            Places::Sizes(sizes) => {
                stakes.teams = Some(Teams::Sized(
                    results.iter().cloned().zip(sizes.iter().map(|&size| size as i64)).collect(),
                ))
            }
            Places::Even(teams) => stakes.teams = Some(Teams::Count(*teams as i128)),
            Places::AtMost(size) => stakes.team_size = Some(*size as i128),
        }
        let never = |(person, result): (usize, usize)| Restriction {
            rule: Rule::Never,
            people: vec![Person::at(person)],
            results: vec![results[result].as_str().into()],
            stakes: None,
        };
        let sides = |all: &Vec<bool>| {
            labels(&Vec::from_iter(all.iter().map(bool::to_string))).unwrap().into()
        };
        Request {
            people: Some(labels(&["A", "B", "C", "D", "E", "F"][..self.people]).unwrap().into()),
            stakes: Some(stakes),
            apart: self.apart.iter().map(group).collect(),
            together: [&self.together].into_iter().filter(|all| all.len() > 1).map(group).collect(),
            restrictions: self.limits().into_iter().map(never).collect(),
            balance: self.sides.iter().map(sides).collect(),
            ..Request::default()
        }
    }

    /// Whether those who have `got` something keep `apart`, `together` and `never`.
    fn keeps_rules(&self, got: &[usize], desks: &[Desk]) -> bool {
        let at_a_table = |a: Desk, b: Desk| a.3 != 'o' && a.3 == b.3;
        let are_near = |one: usize, other: usize| match (desks.get(one), desks.get(other)) {
            (Some(&a), Some(&b)) => {
                at_a_table(a, b) || a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
            }
            _ => one == other,
        };
        let is_a_u = matches!(self.places, Places::Plan(picture) if picture.starts_with("o.o"));
        let are_linked = |one: usize, other: usize| match (desks.get(one), desks.get(other)) {
            (Some(&a), Some(&b)) if a.3 != 'o' => at_a_table(a, b),
            (Some(&a), Some(&b)) => {
                (is_a_u || a.0 == b.0) && a.0.abs_diff(b.0) + a.2.abs_diff(b.2) == 1
            }
            _ => one == other,
        };
        let group = Vec::from_iter(self.together.iter().filter_map(|&one| got.get(one).copied()));
        let links = (0..group.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let links = links.filter(|&(one, other)| are_linked(group[one], group[other])).count();
        let needed = if group.len() == 3 && desks.first().is_none_or(|desk| desk.3 != 'o') {
            3
        } else {
            group.len().saturating_sub(1)
        };
        (group.len() < self.together.len() || links >= needed)
            && self
                .apart
                .iter()
                .all(|pair| pair[1] >= got.len() || !are_near(got[pair[0]], got[pair[1]]))
            && self.limits().iter().all(|&(person, result)| got.get(person) != Some(&result))
    }

    /// Whether the teams have sizes that were asked for, and each team or table has its share of each side.
    fn is_sound(&self, got: &[usize], desks: &[Desk]) -> bool {
        let block = |&got: &usize| desks.get(got).map_or(got, |desk| desk.3 as usize % 16);
        let count = |own: usize, side: Option<bool>| {
            let is_of_side =
                |&one: &usize| side.is_none_or(|side| self.sides.as_ref().unwrap()[one] == side);
            (0..got.len()).filter(is_of_side).filter(|&one| block(&got[one]) == own).count()
        };
        let blocks = Vec::from_iter((0..16).filter(|&own| count(own, None) > 0));
        let is_even = |side| {
            let counts = blocks.iter().map(|&own| count(own, side));
            counts.clone().max().unwrap() - counts.min().unwrap() <= 1
        };
        let has_shares = |side: bool| {
            let all: usize = blocks.iter().map(|&own| count(own, Some(side))).sum();
            blocks.iter().all(|&own| {
                (count(own, Some(side)) * got.len()).abs_diff(all * count(own, None)) < got.len()
            })
        };
        let (is_spread, is_shared) = match self.sides {
            Some(_) => (
                [None, Some(true), Some(false)].into_iter().all(is_even),
                has_shares(true) && has_shares(false),
            ),
            None => (true, true),
        };
        match &self.places {
            Places::Plan(_) => is_spread || desks[0].3 == 'o',
            Places::Sizes(sizes) => {
                is_shared
                    && (0..sizes.len()).all(|team| (1..=sizes[team]).contains(&count(team, None)))
            }
            Places::Even(teams) => is_spread && blocks.len() == *teams && is_even(None),
            Places::AtMost(size) => {
                is_shared && blocks.iter().all(|&team| count(team, None) <= *size)
            }
        }
    }

    fn has_a_way(&self, got: &mut Vec<usize>, results: usize, desks: &[Desk]) -> bool {
        if got.len() == self.people {
            return self.is_sound(got, desks);
        }
        (0..results).any(|result| {
            let is_free = desks.is_empty() || !got.contains(&result);
            got.push(result);
            let leads_on =
                is_free && self.keeps_rules(got, desks) && self.has_a_way(got, results, desks);
            got.pop();
            leads_on
        })
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_small_draw_that_has_a_way_is_refused_and_a_refusal_needs_no_search(case in cases()) {
        let (results, desks) = (case.results(), case.desks());
        match case.request().spec(&mut Vec::new()) {
            Err(refusal) => prop_assert!(!case.has_a_way(&mut Vec::new(), results.len(), &desks), "{refusal}"),
            Ok(spec) => {
                let draw = Draw::new(spec.into(), Seed::new("1").unwrap()).unwrap();
                let got = draw.results().map(|(_, own)| results.iter().position(|result| result == own).unwrap());
                prop_assert!(case.keeps_rules(&Vec::from_iter(got), &desks));
                prop_assert_eq!(draw.broken_rule().unwrap(), None);
            }
        }
    }
}

fn held(flags: &str) -> Draw {
    let draw = series(&[(flags, "")], 1).draw;
    assert!(read_record(&read_json(&record_of(&draw)).unwrap()).unwrap() == draw);
    draw
}

fn sizes_of(draw: &Draw) -> Vec<usize> {
    let mut sizes =
        Vec::from_iter(draw.outcome().by_prize().unwrap().iter().map(|team| team.names.len()));
    sizes.sort_unstable();
    sizes
}

fn seats_of(draw: &Draw) -> Vec<&str> {
    draw.outcome().by_prize().unwrap().iter().map(|seat| seat.prize).collect()
}

#[test]
fn other_desks_are_as_far_forward_as_may_be() {
    assert_eq!(
        seats_of(&held(r#""names": "Ann,Bo", "seats": "6x5", "apart": ["Ann,Bo"]"#)),
        ["A1", "C1"]
    );
    let class =
        held(r#""numbers": "1-24", "seats": "6x6", "only": ["1,2=back"], "apart": ["1,2"]"#);
    assert_eq!(seats_of(&class)[21..], ["D4", "A5", "C5"]);
    assert_eq!(
        held(r#""numbers": "1-24", "seats": "6x6", "apart": ["1,2"]"#).spec().terms().layout,
        None
    );
}

#[test]
fn given_sizes_give_way_as_little_as_they_must() {
    let apart = r#""numbers": "1-6", "apart": ["1,2", "1,3", "1,4", "1,5"]"#;
    assert_eq!(sizes_of(&held(&format!(r#"{apart}, "teams": "Van*5,Car*5""#))), [2, 4]);
    let rivals = Vec::from_iter((2..=14).map(|other| format!("1,{other}")));
    let five = format!(r#""numbers": "1-15", "apart": {rivals:?}, "teams": "A*9,B*9,C*9,D*9,E*9""#);
    assert_eq!(sizes_of(&held(&five)), [2, 3, 3, 3, 4]);
}

#[test]
fn a_size_of_team_gives_way_and_lasts_and_a_number_of_teams_says_what_would_do() {
    let couples =
        Vec::from_iter((1..=30).map(|couple| format!("{},{}", 2 * couple - 1, 2 * couple)));
    let draw = held(&format!(r#""numbers": "1-60", "team_size": 8, "together": {couples:?}"#));
    assert_eq!(sizes_of(&draw), [6, 6, 8, 8, 8, 8, 8, 8]);
    assert_eq!(draw.outcome().prize_in(Language::Japanese, "Team 2"), "チーム2");
    assert_eq!(sizes_of(&round_after(&draw, r#""absent": "1,2,3,4""#, "", 2)), [8; 7]);

    let four = r#""numbers": "1-6", "teams": "Red,Blue", "together": ["1,2,3,4"]"#;
    let refusal = try_round(None, four, "", 1).err().unwrap();
    assert!(refusal.to_string().ends_with("--teams 'Red*4,Blue*2'"), "{refusal}");
    assert_eq!(refusal.to_data().get("code"), Some(&Data::text("not_together")));
}

#[test]
fn a_stated_layout_must_fit_and_a_verifier_tells_of_it() {
    let record = record_of(&held(r#""names": "Ann,Bo", "seats": "4x1", "apart": ["Ann,Bo"]"#));
    let told = |text: &str| {
        let checked = verify(&read_json(text).unwrap(), &Witnessed::default(), false).unwrap();
        records::said(&[checked.terms, checked.differences].concat())
    };
    assert!(told(&record).contains("not the usual ones"), "{}", told(&record));
    let (before, layout) = record.split_once(r#""layout""#).unwrap();
    for other in ["A1", "E1", "c1"] {
        let changed = format!(r#"{before}"layout"{}"#, layout.replacen("C1", other, 1));
        assert!(told(&changed).contains("its layout does not fit"));
    }
}
