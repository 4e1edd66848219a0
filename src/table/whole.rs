//! Reads the tables a second time, with all their columns, to make a copy.

use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::further::Further;
use super::grid::{Grid, Numbering};
use super::layout::Layout;
use super::open::{Tables, open};
use super::{Input, Origin, Value, Wanted, choose, folded, undecoded};
use crate::{Error, msg};

/// The most cells, blank ones included, that a copy of one table may have.
const MAX_COPIED_CELLS: usize = 500_000_000;

pub struct Table<'a> {
    pub file: &'a str,
    pub worksheet: Option<&'a str>,
    pub header_line: Option<u32>,
    /// The name of each field, as it is read. One that has none is empty.
    pub names: Vec<String>,
    /// The names, folded, that its header has for the columns that are read under another.
    pub renamed: Vec<String>,
    pub label_fields: Vec<usize>,
    /// The groups, and the other columns that the job read.
    evidence_fields: Vec<usize>,
    /// The name or number that chooses each of the other columns.
    pub other_columns: Vec<String>,
    /// How many cells the widest row has.
    pub width: usize,
    /// The delimiter, if the table is text.
    pub delimiter: Option<char>,
    grid: &'a dyn Grid,
    /// Its last line, if each line is one cell as it stands.
    last_whole_line: Option<u32>,
}

/// The columns of several tables, which are pooled by name.
#[derive(Default)]
pub struct PooledColumns {
    pub names: Vec<String>,
    /// A column's key is its folded name, and a count that tells columns of the same name apart.
    keys: HashMap<(String, usize), usize>,
}

impl PooledColumns {
    /// Adds the columns of `table` that are new. Returns, for each pooled column, its field in `table`.
    pub fn add(&mut self, table: &Table) -> Vec<Option<usize>> {
        let mut namesakes = HashMap::<String, usize>::new();
        let mut fields = vec![None; self.names.len()];
        for (field, name) in table.names.iter().enumerate() {
            let nth = namesakes.entry(folded(name)).or_default();
            *nth += 1;
            let column = *self.keys.entry((folded(name), *nth)).or_insert_with(|| {
                self.names.push(name.clone());
                fields.push(None);
                fields.len() - 1
            });
            fields[column] = Some(field);
        }
        fields
    }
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
        let mut table = Table {
            file,
            worksheet,
            header_line: layout.header.as_ref().map(|header| header.line),
            names: Vec::new(),
            renamed: layout.header.iter().flat_map(|header| &header.renamed).cloned().collect(),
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
            last_whole_line: layout.last_whole_line(grid, wanted),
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
        if table.last_whole_line.is_some() {
            table.width = 1;
        }
        let name = |field| {
            let name =
                layout.header.as_ref().and_then(|header| header.at(field)).unwrap_or_default();
            wanted.renames.of(name).unwrap_or(name).to_owned()
        };
        table.names = (0..table.width).map(name).collect();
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

    pub fn is_text(&self) -> bool {
        self.grid.numbering() == Numbering::Lines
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

    /// The same, but bytes that are not valid in the encoding are no error.
    pub fn rows_as_decoded(
        &self,
        mut visit: impl FnMut(u32, &[(&str, &Value)]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some(last) = self.last_whole_line {
            let lines = self.header_line.unwrap_or(1)..=last;
            return self.grid.lines(lines, &mut |line, text| visit(line, &[(text, &Value::Text)]));
        }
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
