//! Columns that are read under another name than their file gives them.

use super::Cells;
use super::cell::folded;
use crate::{Error, Message, msg};

/// Each old name, folded, with its new one.
#[derive(Default)]
pub struct Renames(Vec<(String, String)>);

impl Renames {
    /// Parses items such as `caught=date`.
    pub fn parse(items: &[String]) -> Result<Renames, Error> {
        let mut renames = Renames::default();
        for item in items {
            let is_filled =
                |(old, new): &(&str, &str)| !old.trim().is_empty() && !new.trim().is_empty();
            let Some((old, new)) = item.rsplit_once('=').filter(is_filled) else {
                return Err(Error::new(msg!("rename-form", item)));
            };
            if let Some(other) = renames.of(old).filter(|other| folded(other) != folded(new)) {
                return Err(Error::new(msg!("rename-twice", old, other, new)).concerning("rename"));
            }
            renames.0.push((folded(old), new.trim().to_owned()));
        }
        Ok(renames)
    }

    /// A warning for each of `items` whose old name heads no column in the tables of a run.
    pub fn unused(items: &[String], tables: &[&Cells]) -> Vec<Message> {
        let is_used = |old: &str| tables.iter().any(|cells| cells.renamed.contains(&folded(old)));
        let olds = items.iter().filter_map(|item| Some(item.rsplit_once('=')?.0.trim()));
        let warning = |name| msg!("rename-unused", name).concerning("rename");
        olds.filter(|old| !is_used(old)).map(warning).collect()
    }

    /// The new name of a column that a file calls `name`.
    pub fn of(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(old, _)| *old == folded(name)).map(|(_, new)| &**new)
    }
}
