//! What a checker has to read for themselves, since any of it could favour someone.

use crate::draw::changes::Change;
use crate::draw::finished::Draw;
use crate::draw::terms::{Person, Sampling, Terms};
use crate::error::{Finding, Quoted, Result};
use crate::support::by_key::ByKey;
use crate::support::look_alikes::look_alikes;
use crate::support::memory::try_collect;

pub fn terms(draw: &Draw) -> Result<Vec<Finding>> {
    let mut terms =
        Vec::from_iter(draw.spec().title().map(|title| Finding::Title { title: title.into() }));
    terms.extend(rules(draw.spec().options())?);
    terms.extend(tickets(draw)?);
    terms.extend(rounds(draw)?);
    terms.extend(draw.changes().iter().map(|change| match change {
        Change::Without(Person::Name(name)) => Finding::Left { name: name.clone() },
        Change::Without(Person::Position(position)) => {
            Finding::NamesakeLeft { number: position + 1 }
        }
        Change::With(name) => Finding::Joined { name: name.clone() },
    }));
    terms.extend(repeated_names(draw)?);
    Ok(terms)
}

fn rules(options: &Terms) -> Result<Vec<Finding>> {
    let shown = |person: &Person| match *person {
        Person::Name(ref name) => name.clone(),
        Person::Position(position) => {
            format!("{} (#{})", &options.names[position as usize], position + 1)
        }
    };
    let mut rules = Vec::new();
    rules.extend(
        options
            .apart
            .iter()
            .map(|group| Finding::RuleApart { people: group.iter().map(shown).collect() }),
    );
    rules.extend(
        options
            .together
            .iter()
            .map(|group| Finding::RuleTogether { people: group.iter().map(shown).collect() }),
    );
    for pairs in ByKey::new(options.avoid.iter().map(|pair| &pair[0]))?.members {
        let prizes = pairs.iter().map(|&pair| shown(&options.avoid[pair][1])).collect();
        rules.push(Finding::RuleAvoid { name: shown(&options.avoid[pairs[0]][0]), prizes });
    }
    rules.extend(options.circle.then_some(Finding::RuleCircle));
    if let Some(balance) = &options.balance {
        let categories = ByKey::new(balance.iter())?.members;
        rules.push(Finding::RuleBalance { categories: categories.len() });
        for members in categories {
            let people = members.iter().map(|&person| options.names[person].to_owned()).collect();
            rules.push(Finding::RuleCategory { people });
        }
    }
    rules.extend(
        (options.reserves > 0).then_some(Finding::RuleReserves { reserves: options.reserves }),
    );
    if options.prizes.is_some() && options.blank != "-" {
        rules.push(Finding::RuleBlank { blank: options.blank.clone() });
    }
    rules.extend(options.once.then_some(Finding::RuleOnce));
    rules.extend((options.sampling == Sampling::Search).then_some(Finding::BySearch));
    Ok(rules)
}

/// Who has how many. The largest set of people is only counted.
fn tickets(draw: &Draw) -> Result<Vec<Finding>> {
    let Some(tickets) = &draw.spec().rules.tickets else { return Ok(Vec::new()) };
    let mut holders = ByKey::new(tickets)?.members;
    holders.sort_by_key(Vec::len);
    let rest = holders
        .pop()
        .map(|rest| Finding::OthersTickets { tickets: tickets[rest[0]], people: rest.len() });
    let named = holders.into_iter().map(|people| Finding::Tickets {
        tickets: tickets[people[0]],
        people: people.iter().map(|&person| draw.spec().names()[person].to_owned()).collect(),
    });
    Ok(named.chain(rest).collect())
}

fn rounds(draw: &Draw) -> Result<Vec<Finding>> {
    let (after, mut findings) = (&draw.spec().options().after, Vec::new());
    for (number, round) in (1..).zip(after) {
        let got = |person: usize| match &round.receivers {
            Some(receivers) => &round.names[receivers[person] as usize],
            None => round.result(person),
        };
        let winners = (0..round.names.count()).filter(|&person| !got(person).is_empty());
        let results = try_collect(
            winners.map(|person| format!("{} -> {}", &round.names[person], got(person))),
        )?;
        findings.push(Finding::EarlierRound { number, results });
    }
    if !after.is_empty() {
        findings.push(Finding::RepeatCount { repeats: draw.repeated()?.len() });
    }
    Ok(findings)
}

/// Among the first names, and among those after the changes.
fn repeated_names(draw: &Draw) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    let lists = [draw.spec().names(), draw.names()];
    for list in &lists[..if draw.changes().is_empty() { 1 } else { 2 }] {
        let alike = look_alikes(&try_collect(list.iter())?)?;
        let repeated: Vec<String> = alike.repeated.iter().map(|&name| name.into()).collect();
        let twice = (!repeated.is_empty()).then_some(Finding::ListedTwice { names: repeated });
        let disguised = alike
            .disguised
            .iter()
            .map(|group| Finding::ListedAlike { names: Quoted::told_apart(group) });
        let new: Vec<Finding> = twice
            .into_iter()
            .chain(disguised)
            .filter(|finding| !findings.contains(finding))
            .collect();
        findings.extend(new);
    }
    Ok(findings)
}
