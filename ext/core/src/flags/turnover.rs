//! What a draw's changes mean for the list that it was drawn from.

use serde::Serialize;

use crate::draw::finished::Draw;
use crate::draw::terms::people::keys_of;
use crate::error::Result;

/// Each person is their key, as among what is chosen on a screen.
#[derive(Serialize)]
pub struct Turnover {
    /// Those who were absent, and did not come after all.
    pub absent: Vec<String>,
    pub left: Vec<String>,
    /// Those who are not on the list, and the rules that they brought.
    pub joined: Vec<String>,
    pub apart: Vec<[String; 2]>,
    pub notes: Vec<(String, String)>,
}

impl Turnover {
    pub fn of(draw: &Draw) -> Result<Self> {
        let (everyone, first) = (draw.everyone()?, draw.spec().names().count());
        let keys = keys_of(&everyone.iter().collect::<Vec<_>>())?;
        let (listed, present) = (draw.still_listed()?.0, draw.positions());
        let is_listed = |id: &usize| listed.binary_search(id).is_ok();
        let (key, additions) = (|id: usize| keys[id].clone(), &draw.additions);
        Ok(Turnover {
            absent: listed.iter().copied().filter(|&id| present[id].is_none()).map(key).collect(),
            left: (0..first).filter(|id| !is_listed(id)).map(key).collect(),
            joined: (first..keys.len()).filter(is_listed).map(key).collect(),
            apart: additions
                .rules
                .iter()
                .flat_map(|own| own.apart.iter().map(|&other| [own.id, other]))
                .filter(|pair| pair.iter().all(is_listed))
                .map(|pair| pair.map(key))
                .collect(),
            notes: additions.notes.iter().map(|(id, note)| (key(*id), note.clone())).collect(),
        })
    }
}
