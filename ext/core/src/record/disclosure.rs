//! What a checker has to read for themselves, since any of it could favour someone.

use crate::draw::finished::Draw;
use crate::draw::rules::Rule;
use crate::draw::rules::behaviour::Privacy;
use crate::draw::terms::Sampling;
use crate::error::{Finding, Quoted, Result};
use crate::support::look_alikes::look_alikes;

/// With `hides_results`, nothing that tells anyone's result, now or in an earlier round.
pub fn terms_told(draw: &Draw, hides_results: bool) -> Result<Vec<Finding>> {
    let given = draw.spec().terms();
    let mut terms = draw.changes_told(hides_results);
    for effect in &draw.effects {
        let name = effect.name.clone();
        terms.extend(effect.broken_rule.map(|rule| Finding::ChangeBrokeRule { name, rule }));
    }
    terms.extend(given.title.clone().map(|title| Finding::Title { title }));
    terms.extend(given.date.map(|date| Finding::HeldFor { date: date.to_string() }));
    for rule in Rule::given_in(given) {
        match rule.privacy() {
            Privacy::TellsResults if hides_results => {
                terms.push(Finding::Withheld { rule: rule.key() })
            }
            _ => terms.extend(rule.tell(given)?),
        }
    }
    for (rule, privacy) in &draw.additions.told {
        terms.push(match privacy {
            Privacy::TellsResults if hides_results => Finding::Withheld { rule: "only or never" },
            _ => rule.clone(),
        });
    }
    terms.extend(draw.spec().layout_told());
    if let Some(share) = draw.share_told(hides_results)? {
        terms.push(share);
    } else if !given.after.is_empty() {
        terms.push(Finding::RepeatCount { repeats: draw.repeated()?.len() });
    }
    if given.prizes_or_duties().is_some() && given.blank != "-" {
        terms.push(Finding::RuleBlank { blank: given.blank.clone() });
    }
    let has_tickets = draw.spec().constraints.tickets.is_some();
    let method = if has_tickets { Finding::TicketsInTurn } else { Finding::BySearch };
    terms.extend((given.sampling == Sampling::Search).then_some(method));
    terms.extend(repeated_names(draw)?);
    terms.extend(numbered_names(draw)?);
    Ok(terms)
}

/// A number decides whose past someone has, and so whether they have won before.
fn numbered_names(draw: &Draw) -> Result<Option<Finding>> {
    let namesakes = draw.additions.namesakes(draw.spec().terms());
    if namesakes.is_empty() {
        return Ok(None);
    }
    let everyone = draw.everyone()?;
    let ids = namesakes.0.iter().map(|&(id, _)| id as usize);
    Ok(Some(Finding::Numbered {
        names: ids.map(|id| namesakes.shown(id, &everyone[id])).collect(),
    }))
}

/// Among the first names, and among those after the changes.
fn repeated_names(draw: &Draw) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    let lists = [draw.spec().names(), draw.names()];
    for list in &lists[..if draw.changes().is_empty() { 1 } else { 2 }] {
        let alike = look_alikes(&list.iter().collect::<Vec<_>>())?;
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
