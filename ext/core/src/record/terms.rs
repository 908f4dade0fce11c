//! What a checker has to read for themselves, since any of it could favour someone.

use crate::draw::finished::Draw;
use crate::error::{Finding, Quoted, Result};
use crate::support::groups::Groups;
use crate::support::look_alikes::look_alikes;

pub fn terms(draw: &Draw) -> Result<Vec<Finding>> {
    let mut terms =
        Vec::from_iter(draw.spec().title().map(|title| Finding::Title { title: title.into() }));
    terms.extend(rules(draw)?);
    terms.extend(repeated_names(draw)?);
    Ok(terms)
}

fn rules(draw: &Draw) -> Result<Vec<Finding>> {
    let options = draw.spec().options();
    let mut rules = Vec::new();
    for group in &options.apart {
        rules.push(Finding::RuleApart { people: group.iter().map(String::from).collect() });
    }
    for pairs in Groups::new(options.avoid.iter().map(|pair| &pair[0]))?.members {
        let prizes = pairs.iter().map(|&pair| options.avoid[pair][1].to_owned()).collect();
        rules.push(Finding::RuleAvoid { name: options.avoid[pairs[0]][0].to_owned(), prizes });
    }
    rules.extend(options.circle.then_some(Finding::RuleCircle));
    if let Some(balance) = &options.balance {
        let categories = Groups::new(balance.iter())?.members;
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
    Ok(rules)
}

fn repeated_names(draw: &Draw) -> Result<Vec<Finding>> {
    let names: Vec<&str> = draw.spec().names().iter().collect();
    let alike = look_alikes(&names)?;
    let repeated: Vec<String> = alike.repeated.iter().map(|&name| name.into()).collect();
    let mut findings =
        Vec::from_iter((!repeated.is_empty()).then_some(Finding::ListedTwice { names: repeated }));
    findings.extend(
        alike
            .disguised
            .iter()
            .map(|group| Finding::ListedAlike { names: Quoted::told_apart(group) }),
    );
    Ok(findings)
}
