//! Reads all the inputs of a request into one set of cells.

use std::collections::BTreeSet;

use super::cells::{Cells, Lacking};
use super::further::{TableName, file_names};
use super::grid::Grid;
use super::open::{Tables, open};
use super::place::{Origin, WorksheetRead, file_name};
use super::{Form, Input, Values, Wanted, choose, collect, passed_over};
use crate::{Error, Message, msg};

pub fn read(
    inputs: &[Input],
    wanted: &Wanted,
    warnings: &mut Vec<Message>,
) -> Result<Cells, Error> {
    let mut cells = Cells::default();
    let values = || Values::new(&wanted.columns.unknown);
    cells.groups = (!wanted.columns.groups.is_empty()).then(values);
    cells.beside.resize_with(wanted.columns.beside.len(), values);
    for (input, short_name) in inputs.iter().zip(file_names(inputs)) {
        let mut reader =
            Reader { file: &input.name, short_name, wanted, cells: &mut cells, warnings };
        open(input, wanted, &mut |tables| reader.read(tables))?;
    }
    name_lacking(&cells, wanted, warnings)?;
    Ok(cells)
}

/// Warns of each column that only some tables have. It is an error if none has it.
fn name_lacking(cells: &Cells, wanted: &Wanted, warnings: &mut Vec<Message>) -> Result<(), Error> {
    let is_nowhere = |lacking: &&Lacking| cells.beside[lacking.nth].name().is_empty();
    let name = |lacking: &Lacking| wanted.columns.beside[lacking.nth].name;
    let setting = |lacking: &Lacking| wanted.columns.beside[lacking.nth].setting;
    if let Some(first) = cells.lacking.iter().find(is_nowhere) {
        let names = BTreeSet::from_iter(cells.lacking.iter().filter(is_nowhere).map(name));
        let cause = msg!("no-column", names = Message::quoted(names)).and(first.listing.clone());
        let cause = cause.and_all((setting(first) == "corrections").then(|| msg!("notes-in-why")));
        return Err(Error::file(cause).within(first.origin.clone()).concerning(setting(first)));
    }
    // Corrections need no warning: they treat a column that a table lacks as blank.
    for lacking in cells.lacking.iter().filter(|lacking| setting(lacking) != "corrections") {
        let (name, listing) = (name(lacking), lacking.listing.clone());
        let warning = msg!("column-lacking", name, listing, rename = format!("OLD={name}"));
        warnings.push(warning.within(lacking.origin.clone()).concerning(setting(lacking)));
    }
    Ok(())
}

/// Reads one input.
struct Reader<'a> {
    file: &'a str,
    /// Its `@file`.
    short_name: &'a str,
    wanted: &'a Wanted<'a>,
    cells: &'a mut Cells,
    warnings: &'a mut Vec<Message>,
}

impl Reader<'_> {
    fn read(&mut self, tables: Tables) -> Result<(), Error> {
        let all = match tables {
            Tables::One(grid) => return self.read_grid(grid, None, false),
            Tables::Workbook(all) => all,
        };
        let choice = choose::worksheets(all, self.wanted)?;
        if !choice.passed_over.is_empty() {
            let [read, others] = [&choice.read, &choice.passed_over]
                .map(|sheets| Message::quoted(sheets.iter().map(|&sheet| &all[sheet].name)));
            let warning = msg!("worksheets-passed-over", read, others).within(file_name(self.file));
            self.warnings.push(warning.concerning("worksheet"));
        }
        let before = self.cells.len();
        for (done, &sheet) in (1..).zip(&choice.read) {
            // Next year's worksheet may have only its header, but some worksheet must have labels.
            let may_be_bare = done < choice.read.len() || self.cells.len() > before;
            let name = &all[sheet].name;
            self.read_grid(&all[sheet], Some(name), may_be_bare)
                .map_err(|error| error.within(msg!("worksheet", name)))?;
            self.cells
                .worksheets
                .push(WorksheetRead { file: self.file.to_owned(), worksheet: name.clone() });
        }
        if choice.passed_over.is_empty() || !self.wanted.role.minds_other_worksheets() {
            return Ok(());
        }
        let forms = Form::all_of(self.cells.labels());
        let known = self.wanted.columns.known;
        let is_like_label = |text: &str| {
            let text = self.wanted.parts(text).next().unwrap_or(text);
            forms.contains(&Form::of(text)) || known.is_some_and(|set| set.contains(text))
        };
        for sheet in choice.passed_over.iter().map(|&sheet| &all[sheet]) {
            let origin = self.origin(sheet, Some(&sheet.name));
            passed_over::keep_columns(sheet, origin, is_like_label, self.cells)?;
        }
        Ok(())
    }

    fn origin(&self, grid: &dyn Grid, worksheet: Option<&str>) -> Origin {
        let worksheet = worksheet.map(str::to_owned);
        Origin { file: self.file.to_owned(), worksheet, numbering: grid.numbering() }
    }

    fn read_grid(
        &mut self,
        grid: &dyn Grid,
        worksheet: Option<&str>,
        may_be_bare: bool,
    ) -> Result<(), Error> {
        let origin = self.origin(grid, worksheet);
        let table = TableName { file: self.short_name, worksheet };
        let review = collect::collect(grid, &origin, table, self.wanted, self.cells)?;
        if may_be_bare && review.faults.rows == 0 && !review.faults.has_unseen {
            return Ok(());
        }
        let role = self.wanted.role;
        review.report(self.cells, &mut |text| {
            self.warnings.push(text.within(origin.name()).concerning(role.files()));
        })
    }
}
