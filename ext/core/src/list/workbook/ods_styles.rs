//! Which styles of an .ods workbook strike their text out, or hide their sheet.

use std::collections::{HashMap, HashSet};

use super::archive::Step;
use crate::error::Result;

#[derive(Default)]
pub struct OdsStyles {
    /// By its name. A style says it, or else has it from its parent, which comes before it.
    is_struck: HashMap<String, bool>,
    hiding: HashSet<String>,
    open: Option<String>,
}

impl OdsStyles {
    pub fn visit(&mut self, step: &Step) -> Result<()> {
        let said = match *step {
            Step::Open("style", style) => {
                self.open = style.get("name").map(String::from);
                self.strikes(style.get("parent-style-name").as_deref())
            }
            Step::Open("text-properties", text) => {
                text.get("text-line-through-style").map(|line| line != "none")
            }
            Step::Open("table-properties", table) if table.flag("display") == Some(false) => {
                self.hiding.extend(self.open.clone());
                None
            }
            Step::Close("style") => {
                self.open = None;
                None
            }
            _ => None,
        };
        if let Some((name, is_struck)) = self.open.as_ref().zip(said) {
            self.is_struck.try_reserve(1)?;
            self.is_struck.insert(name.clone(), is_struck);
        }
        Ok(())
    }

    /// Nothing, if the style does not say.
    pub fn strikes(&self, name: Option<&str>) -> Option<bool> {
        self.is_struck.get(name?).copied()
    }

    pub fn hides(&self, name: Option<&str>) -> bool {
        name.is_some_and(|name| self.hiding.contains(name))
    }
}
