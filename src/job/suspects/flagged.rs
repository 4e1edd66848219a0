//! The user's table again, with the suspects beside their rows.

mod xlsx;

use hashbrown::HashMap;

use super::Findings;
use crate::job::{Level, csv};
use crate::table::whole::{self, Table};
use crate::table::{Role, Value};
use crate::{Error, msg};

const ADDED: [&str; 3] = ["probably", "level", "reasons"];

/// What is added to a suspect's row.
struct Flag {
    probably: String,
    level: Level,
    reasons: String,
}

#[derive(PartialEq, Eq, Hash)]
struct RowKey<'a> {
    file: &'a str,
    worksheet: Option<&'a str>,
    line: u32,
}

/// One row of the copy.
struct CopiedRow<'a> {
    /// As a spreadsheet numbers it: blank rows count, but not the further lines of a cell.
    number: u32,
    is_header: bool,
    is_below_header: bool,
    cells: &'a [(&'a str, &'a Value)],
    added: [&'a str; 3],
    level: Option<Level>,
}

impl Findings {
    /// The table that was read, every row and column of it, with `probably`, `level` and
    /// `reasons` added. It is UTF-8, with the byte order mark by which Excel knows that.
    ///
    /// Several tables are joined, so it is an error if their columns differ.
    pub fn flagged_csv(&self) -> Result<Vec<u8>, Error> {
        let flags = self.flags();
        let mut text = String::from('\u{feff}');
        let mut first: Option<(Vec<String>, usize)> = None;
        let mut delimiter = ",";
        self.each_table(&mut |table| {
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
            each_row(table, &flags, |row| {
                // Blank rows are kept for the sake of the rows' numbers, as far as a spreadsheet shows those.
                if is_first && row.number <= xlsx::MAX_ROWS {
                    let last = previous.replace(row.number).unwrap_or(row.number - 1);
                    text += &"\r\n".repeat((row.number - last - 1) as usize);
                }
                if is_first || row.is_below_header {
                    let cells =
                        row.cells.iter().map(|cell| cell.0).chain(row.added).map(csv::table_cell);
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
        let flags = self.flags();
        let mut workbook = xlsx::Workbook::default();
        self.each_table(&mut |table| {
            let mut worksheet = workbook.begin(table)?;
            each_row(table, &flags, |row| worksheet.row(table, &row))?;
            workbook.end(worksheet)
        })?;
        workbook.finish()
    }

    fn each_table(&self, visit: &mut dyn FnMut(&Table) -> Result<(), Error>) -> Result<(), Error> {
        let source = &self.request.source;
        whole::each(&source.inputs, &source.wanted(Role::Audited, self.request.columns())?, visit)
    }

    fn flags(&self) -> HashMap<RowKey<'_>, Flag> {
        let has_several_columns = (0..self.cells.len()).any(|cell| self.cells.column(cell) > 0);
        let mut flags: HashMap<RowKey, Flag> = HashMap::new();
        for suspect in self.suspects() {
            let reasons = suspect.reasons_on_one_line();
            let probably = suspect.probably().unwrap_or_default();
            for place in suspect.at() {
                let reasons = match has_several_columns {
                    true => format!("{} {}: {reasons}", place.column(), suspect.label()),
                    false => reasons.clone(),
                };
                let key =
                    RowKey { file: place.file(), worksheet: place.worksheet(), line: place.line() };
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

fn each_row(
    table: &Table,
    flags: &HashMap<RowKey, Flag>,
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
        let flag = flags.get(&RowKey { file: table.file, worksheet: table.worksheet, line });
        let added = match flag {
            Some(flag) => [&flag.probably, flag.level.as_str(), &flag.reasons],
            None if is_header => names.each_ref().map(String::as_str),
            None => [""; 3],
        };
        let level = flag.map(|flag| flag.level);
        visit(CopiedRow { number, is_header, is_below_header, cells, added, level })
    })
}

/// `name`, or `name_2` and so on if that is `taken`, as it is in a copy that is searched again.
fn unused(name: &str, taken: &[String]) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
    let is_free =
        |name: &String| taken.iter().all(|other| other.to_lowercase() != name.to_lowercase());
    names.find(is_free).unwrap_or_default()
}
