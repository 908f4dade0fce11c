//! What an organiser should know of a draw besides its results.

use std::collections::HashSet;

use crate::draw::finished::Draw;
use crate::draw::terms::Sampling;
use crate::error::{Finding, Message, Notice, Result, Summary};
use crate::support::by_key::ByKey;

/// With `is_secret`, they name no pair.
pub fn remarks(draw: &Draw, is_secret: bool) -> Result<Vec<Summary>> {
    let terms = draw.spec().terms();
    let has_tickets = draw.spec().constraints.tickets.is_some();
    let method = if has_tickets { Summary::DrawnInTurn } else { Summary::Searched };
    let mut remarks = Vec::from_iter((terms.sampling == Sampling::Search).then_some(method));
    let told = |finding: Finding| Summary::Told { finding: finding.to_data() };
    remarks.extend(draw.spec().layout_told().map(told));
    if let Some(share) = draw.share_told(is_secret)? {
        remarks.push(told(share));
    } else if !terms.after.is_empty() && !terms.once {
        remarks.push(repeats(draw, is_secret)?);
    }
    let spare = terms.prizes.as_ref().is_some_and(|all| all.count() > draw.names().count());
    if spare && draw.is_rota() {
        remarks.push(Summary::warning(Notice::RotaWithSparePrizes));
    }
    let duties = short_handed(draw)?;
    remarks.extend((!duties.is_empty()).then_some(Summary::ShortHanded { duties }));
    Ok(remarks)
}

fn repeats(draw: &Draw, is_secret: bool) -> Result<Summary> {
    let (terms, repeated) = (draw.spec().terms(), draw.repeated()?);
    let results: HashSet<_> = draw.results().filter(|_| terms.teams.is_none()).collect();
    let between = |pair| if results.contains(pair) { "->" } else { "&" };
    let shown = repeated.iter().filter(|_| !is_secret);
    let which = shown.map(|pair| format!("{} {} {}", pair.0, between(pair), pair.1)).collect();
    Ok(Summary::Repeats { repeats: repeated.len(), rounds: terms.after.len(), which })
}

/// The duties for several that too few could do: in this round, or in an earlier one that someone missed.
fn short_handed(draw: &Draw) -> Result<Vec<String>> {
    let Some(duties) = &draw.spec().terms().duties else { return Ok(Vec::new()) };
    let (places, rounds) = (ByKey::new(duties.iter())?, draw.rounds()?);
    let mut short = Vec::new();
    for (number, round) in (1..).zip(&rounds) {
        for (duty, holders) in round.holders()? {
            let counts = number == rounds.len() || !round.absent.is_empty();
            if counts && holders.len() < places.of_text(duty).len() && !short.contains(duty) {
                short.push(duty.clone());
            }
        }
    }
    Ok(short)
}
