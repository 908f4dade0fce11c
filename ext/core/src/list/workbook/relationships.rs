//! How the parts of an .xlsx workbook lead to each other (ECMA-376, part 2). Their names are only a custom.

use super::archive::{Archive, Step};
use crate::error::Result;
use crate::support::memory::try_push;
use crate::support::sorting::Sorting;

/// Those of one part.
pub struct Relationships(Vec<Relationship>);

struct Relationship {
    id: String,
    /// The last word of its type, such as `styles`.
    kind: String,
    /// Its whole name in the zip file.
    part: String,
}

impl Relationships {
    /// Those of `xl/workbook.xml` are in `xl/_rels/workbook.xml.rels`. The file's own have no `source`.
    pub fn of(archive: &mut Archive, source: &str) -> Result<Self> {
        let (folder, name) = source.rsplit_once('/').unwrap_or(("", source));
        let mut all = Vec::new();
        archive.walk(&resolved(folder, &format!("_rels/{name}.rels")), &mut |step| {
            let Step::Open("Relationship", element) = step else { return Ok(()) };
            let [id, kind, target] =
                ["Id", "Type", "Target"].map(|name| element.get(name).unwrap_or_default());
            let kind = kind.rsplit('/').next().unwrap_or_default().into();
            try_push(
                &mut all,
                Relationship { id: id.into(), kind, part: resolved(folder, &target) },
            )
        })?;
        all.put_in_order_by(|one, other| one.id.cmp(&other.id));
        Ok(Relationships(all))
    }

    pub fn part_with_id(&self, id: &str) -> Option<&str> {
        let position = self.0.binary_search_by(|one| one.id.as_str().cmp(id)).ok()?;
        Some(&self.0[position].part)
    }

    pub fn part_of_kind(&self, kind: &str) -> Option<&str> {
        self.0.iter().find(|one| one.kind == kind).map(|one| one.part.as_str())
    }
}

/// From the folder `xl`, both `../data/a.xml` and `/data/a.xml` are `data/a.xml`.
fn resolved(folder: &str, target: &str) -> String {
    const SLASHES: [char; 2] = ['/', '\\'];
    let start = if target.starts_with(SLASHES) { "" } else { folder };
    let mut steps = Vec::new();
    for step in start.split(SLASHES).chain(target.split(SLASHES)) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
