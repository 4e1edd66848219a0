//! The user's table again, corrected, and with the suspects beside their rows.

mod changes;
mod xlsx;

pub use changes::Change;

use std::borrow::Cow;

use hashbrown::HashMap;

use super::Findings;
use crate::job::{Level, csv};
use crate::table::whole::{self, Table};
use crate::table::{Line, Role, Value};
use crate::{Error, msg};

/// The first two are added only with corrections.
const ADDED: [&str; 5] = ["was", "why", "probably", "level", "reasons"];

/// What is added to a suspect's row.
struct Flag {
    probably: String,
    level: Level,
    reasons: String,
}

/// All that a copy has and its table has not.
struct Additions<'a> {
    findings: &'a Findings,
    flags: HashMap<Line, Flag>,
    changes: HashMap<Line, Vec<Change<'a>>>,
    /// How many of `ADDED` are left out.
    left_out: usize,
}

/// One row of the copy.
struct CopiedRow<'a> {
    /// As a spreadsheet numbers it: blank rows count, but not the further lines of a cell.
    number: u32,
    is_header: bool,
    is_below_header: bool,
    cells: &'a [(&'a str, &'a Value)],
    added: &'a [&'a str],
    level: Option<Level>,
}

impl Findings {
    /// The table that was read, every row and column of it, with `probably`, `level` and
    /// `reasons` added. With corrections it has the right labels, and `was` and `why`
    /// too. It is UTF-8, with the byte order mark by which Excel knows that.
    ///
    /// Several tables are joined, so it is an error if their columns differ.
    pub fn flagged_csv(&self) -> Result<Vec<u8>, Error> {
        let additions = self.additions()?;
        let mut text = String::from('\u{feff}');
        let mut first: Option<(Vec<String>, usize)> = None;
        let mut delimiter = ",";
        self.each_table(&mut |origin, table| {
            let columns =
                (Vec::from_iter(table.names.iter().map(|name| name.to_lowercase())), table.width);
            let is_first = first.is_none();
            if *first.get_or_insert_with(|| columns.clone()) != columns {
                return Err(Error::new(msg!("copy-columns-differ")));
            }
            // Where numbers have a decimal comma, a spreadsheet expects semicolons.
            if is_first && table.delimiter == Some(';') {
                delimiter = ";";
            }
            let mut previous = None;
            additions.each_row(origin, table, |row| {
                // Blank rows are kept for the sake of the rows' numbers, as far as a spreadsheet shows those.
                if is_first && row.number <= xlsx::MAX_ROWS {
                    let last = previous.replace(row.number).unwrap_or(row.number - 1);
                    text += &"\r\n".repeat((row.number - last - 1) as usize);
                }
                if is_first || row.is_below_header {
                    let cells = row
                        .cells
                        .iter()
                        .map(|cell| cell.0)
                        .chain(row.added.iter().copied())
                        .map(csv::table_cell);
                    text += &Vec::from_iter(cells).join(delimiter);
                    text += "\r\n";
                }
                Ok(())
            })
        })?;
        Ok(text.into_bytes())
    }

    /// The same as a workbook, with a worksheet for each table. Each cell keeps its value and
    /// number format, and the suspects' rows are coloured.
    pub fn flagged_xlsx(&self) -> Result<Vec<u8>, Error> {
        let additions = self.additions()?;
        let mut workbook = xlsx::Workbook::default();
        self.each_table(&mut |origin, table| {
            let mut worksheet = workbook.begin(table, ADDED.len() - additions.left_out)?;
            additions.each_row(origin, table, |row| worksheet.row(table, &row))?;
            workbook.end(worksheet)
        })?;
        workbook.finish()
    }

    /// Visits each table with the number of its origin.
    fn each_table(
        &self,
        visit: &mut dyn FnMut(u32, &Table) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let source = &self.request.source;
        let mut origins = self.cells.tables().into_iter();
        let wanted = source.wanted(Role::Audited, self.request.columns())?;
        whole::each(&source.inputs, &wanted, &mut |table| {
            visit(origins.next().unwrap_or(u32::MAX), table)
        })
    }

    fn additions(&self) -> Result<Additions<'_>, Error> {
        Ok(Additions {
            findings: self,
            flags: self.flags(),
            changes: self.changes_by_line()?,
            left_out: if self.request.corrections.is_empty() { 2 } else { 0 },
        })
    }

    fn has_several_columns(&self) -> bool {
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
                    flag.probably += &format!(" | {probably}");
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

impl Additions<'_> {
    fn each_row(
        &self,
        origin: u32,
        table: &Table,
        mut visit: impl FnMut(CopiedRow) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let names = ADDED.map(|name| unused(name, &table.names));
        let mut number = 0;
        let mut last_line = 0;
        table.rows(|line, cells| {
            number += line.saturating_sub(last_line).max(1);
            let breaks = cells.iter().flat_map(|cell| cell.0.matches('\n'));
            last_line = if table.is_worksheet() { line } else { line + breaks.count() as u32 };
            let is_header = Some(line) == table.header_line;
            let is_below_header = Some(line) > table.header_line;
            let key = Line { origin, number: line };
            let changes = self.changes.get(&key).map_or(&[][..], Vec::as_slice);
            let mut cells = Cow::Borrowed(cells);
            changes.iter().for_each(|it| cells.to_mut()[it.field] = (&it.text, &it.value));
            let [was, why] = self.findings.notes(changes);
            let flag = self.flags.get(&key);
            let added = match flag {
                Some(flag) => [&*was, &why, &flag.probably, flag.level.as_str(), &flag.reasons],
                None if is_header => names.each_ref().map(String::as_str),
                None => [&*was, &why, "", "", ""],
            };
            let (added, level) = (&added[self.left_out..], flag.map(|flag| flag.level));
            visit(CopiedRow { number, is_header, is_below_header, cells: &cells, added, level })
        })
    }
}

/// `name`, or `name_2` and so on if that is `taken`, as it is in a copy that is searched again.
fn unused(name: &str, taken: &[String]) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
    let is_free =
        |name: &String| taken.iter().all(|other| other.to_lowercase() != name.to_lowercase());
    names.find(is_free).unwrap_or_default()
}
