//! The user's table again, corrected, and with the suspects beside their rows.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::{Change, Findings};
use crate::Error;
use crate::job::copy::{self, Additions, Cell, Highlight, Row, Write};
use crate::job::{Level, Warning};
use crate::table::{Line, Value};

/// The first two are added only with corrections.
const ADDED: [&str; 5] = ["was", "why", "probably", "level", "reasons"];

/// What is added to a suspect's row.
struct Flag {
    probably: String,
    level: Level,
    reasons: String,
}

struct Flagged<'a> {
    findings: &'a Findings,
    flags: HashMap<Line, Flag>,
    changes: HashMap<Line, Vec<Change<'a>>>,
    /// How many of `ADDED` are left out.
    left_out: usize,
}

impl Findings {
    /// The table that was read, every row and column of it, with `probably`, `level` and
    /// `reasons` added. With corrections it has the right labels, and `was` and `why`
    /// too. It is UTF-8, with the byte order mark by which Excel knows that.
    ///
    /// Several tables are joined by the names of their columns.
    pub fn flagged_csv(&self, warnings: &mut Vec<Warning>) -> Result<Vec<u8>, Error> {
        copy::csv(&self.request.records(), &self.cells.tables(), &mut self.flagged()?, warnings)
    }

    /// The same as a workbook, with a worksheet for each table. Each cell keeps its value and
    /// number format, and the suspects' rows are coloured.
    pub fn flagged_xlsx(&self) -> Result<Vec<u8>, Error> {
        copy::xlsx(&self.request.records(), &self.cells.tables(), &mut self.flagged()?)
    }

    fn flagged(&self) -> Result<Flagged<'_>, Error> {
        Ok(Flagged {
            findings: self,
            flags: self.flags(),
            changes: self.changes_by_line()?,
            left_out: if self.request.decisions.is_empty() { 2 } else { 0 },
        })
    }

    pub(super) fn has_several_columns(&self) -> bool {
        self.request.source.label_names().len() > 1
    }

    fn flags(&self) -> HashMap<Line, Flag> {
        let mut flags: HashMap<Line, Flag> = HashMap::new();
        for suspect in self.suspects() {
            let reasons = suspect.reasons_on_one_line();
            let probably = suspect.probably().unwrap_or_default();
            for (&cell, place) in suspect.found.cells.iter().zip(suspect.at()) {
                let reasons = match self.has_several_columns() {
                    true => format!("{} {}: {reasons}", place.column(), suspect.label()),
                    false => reasons.clone(),
                };
                let key = self.cells.line(cell);
                // Both of a row's tags may be suspects. The first to come is the likelier.
                if let Some(flag) = flags.get_mut(&key) {
                    if !(flag.probably.is_empty() && probably.is_empty()) {
                        flag.probably += &format!(" | {probably}");
                    }
                    flag.reasons += &format!(" | {reasons}");
                } else {
                    flags.insert(
                        key,
                        Flag { probably: probably.to_owned(), level: suspect.level(), reasons },
                    );
                }
            }
        }
        flags
    }
}

impl Additions for Flagged<'_> {
    fn names(&self) -> Vec<&str> {
        ADDED[self.left_out..].to_vec()
    }

    fn needs_header(&self) -> bool {
        false
    }

    fn complete(&mut self, line: Line, own: &[Cell], write: Write) -> Result<(), Error> {
        let changes = self.changes.get(&line).map_or(&[][..], Vec::as_slice);
        let mut own = Cow::Borrowed(own);
        changes.iter().for_each(|it| own.to_mut()[it.field] = (&it.text, &it.value));
        let [was, why] = self.findings.notes(changes);
        let flag = self.flags.get(&line);
        let added = match flag {
            Some(flag) => [&*was, &why, &flag.probably, flag.level.as_str(), &flag.reasons],
            None => [&*was, &why, "", "", ""],
        };
        let highlight = flag.map(|flag| match flag.level {
            Level::Possible => Highlight::Weak,
            _ => Highlight::Strong,
        });
        let added = &added.map(|text| (text, &Value::Text))[self.left_out..];
        write(Row { own: &own, added, highlight })
    }
}
