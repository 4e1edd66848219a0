//! The tables that were read, again and whole, for making a copy.

use std::ops::ControlFlow;

use super::further::Further;
use super::grid::{Grid, Numbering};
use super::layout::Layout;
use super::open::{Tables, open};
use super::{Input, Origin, Value, Wanted, choose, undecoded};
use crate::{Error, msg};

/// The most cells, blank ones included, that a copy of one table may have.
const MAX_COPIED_CELLS: usize = 500_000_000;

pub struct Table<'a> {
    pub file: &'a str,
    pub worksheet: Option<&'a str>,
    pub header_line: Option<u32>,
    /// The names in the header, as they are read.
    pub names: Vec<String>,
    pub label_fields: Vec<usize>,
    /// The groups, and the other columns that the job read.
    evidence_fields: Vec<usize>,
    /// The name or number that chooses each of the other columns.
    pub other_columns: Vec<String>,
    /// How many cells the widest row has.
    pub width: usize,
    /// What parts the cells, if the table is text.
    pub delimiter: Option<char>,
    grid: &'a dyn Grid,
}

type Visit<'a> = &'a mut dyn FnMut(&Table) -> Result<(), Error>;

/// Calls `visit` with each table that `read` takes from `inputs`.
pub fn each(inputs: &[Input], wanted: &Wanted, visit: Visit) -> Result<(), Error> {
    for input in inputs {
        open(input, wanted, &mut |tables| match tables {
            Tables::One(grid) => visit(&Table::new(&input.name, None, grid, wanted)?),
            Tables::Workbook(all) => {
                choose::worksheets(all, wanted)?.read.into_iter().try_for_each(|sheet| {
                    visit(&Table::new(&input.name, Some(&all[sheet].name), &all[sheet], wanted)?)
                })
            }
        })?;
    }
    Ok(())
}

impl<'a> Table<'a> {
    fn new(
        file: &'a str,
        worksheet: Option<&'a str>,
        grid: &'a dyn Grid,
        wanted: &Wanted,
    ) -> Result<Table<'a>, Error> {
        let layout = Layout::of(grid, wanted)?;
        let fields = layout.header.iter().flat_map(|header| &header.fields);
        let name = |name| wanted.renames.of(name).unwrap_or(name).to_owned();
        let mut table = Table {
            file,
            worksheet,
            header_line: layout.header.as_ref().map(|header| header.line),
            names: fields.map(|field| name(&field.name)).collect(),
            label_fields: layout.labels.iter().map(|label| label.field.index).collect(),
            evidence_fields: layout
                .groups
                .iter()
                .chain(layout.beside.iter().flatten())
                .filter_map(Further::index)
                .collect(),
            other_columns: Vec::new(),
            width: 0,
            delimiter: grid.delimiter(),
            grid,
        };
        let mut rows = 0;
        grid.scan(usize::MAX, &mut |_, row| {
            rows += 1;
            table.width = table.width.max(row.width());
            false
        })?;
        if table.width.saturating_mul(rows) > MAX_COPIED_CELLS {
            return Err(Error::limit(msg!(
                "copy-too-large",
                rows,
                width = table.width,
                limit = MAX_COPIED_CELLS
            )));
        }
        let is_other = |field: &usize| !layout.holds_label(*field);
        table.other_columns = match &layout.header {
            None => (0..table.width).filter(is_other).map(|it| (it + 1).to_string()).collect(),
            Some(header) => {
                let others = header.fields.iter().filter(|field| is_other(&field.index));
                others.map(|field| header.unique_name(field, &wanted.renames)).collect()
            }
        };
        Ok(table)
    }

    pub fn is_worksheet(&self) -> bool {
        self.grid.numbering() == Numbering::Cells
    }

    pub fn origin(&self) -> Origin {
        let worksheet = self.worksheet.map(str::to_owned);
        Origin { file: self.file.to_owned(), worksheet, numbering: self.grid.numbering() }
    }

    /// Calls `visit` with the line and the cells of each row that is not blank. All are equally wide.
    pub fn rows(
        &self,
        mut visit: impl FnMut(u32, &[(&str, &Value)]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.rows_as_decoded(|line, cells| {
            self.refuse_garbled(line, cells.iter().map(|cell| cell.0))?;
            visit(line, cells)
        })
    }

    /// The same, though some bytes may have had no text in the encoding.
    pub fn rows_as_decoded(
        &self,
        mut visit: impl FnMut(u32, &[(&str, &Value)]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.grid.rows(&mut |line, row| {
            // A copy has no merged cells, so a site or date that spans rows stands in each.
            let cell = |field| match Some(line) > self.header_line
                && self.evidence_fields.contains(&field)
            {
                true => row.merged(field),
                false => (row.get(field), row.value(field)),
            };
            visit(line, &Vec::from_iter((0..self.width).map(cell))).map(ControlFlow::Continue)
        })
    }

    pub fn refuse_garbled<'t>(
        &self,
        line: u32,
        cells: impl Iterator<Item = &'t str>,
    ) -> Result<(), Error> {
        undecoded::refuse(self.grid, line, cells)
    }
}
