//! Users' tables into cells: one reader for delimited text, plain lists, workbooks and rows of strings.
//!
//! `layout` finds the columns, and `collect` takes the labels from them. `surroundings` sets aside
//! the other cells in which a label might stand, and the job asks whether those matter.

mod cell;
mod cells;
mod choose;
mod collect;
mod format;
mod grid;
mod header;
mod input;
mod layout;
mod likeliest;
mod limits;
mod passed_over;
mod place;
mod preview;
mod renames;
mod review;
mod second_header;
mod shape;
mod surroundings;
mod text;
mod undecoded;
mod unknown;
mod unread;
mod value;
mod values;
mod votes;
mod wanted;
pub mod whole;
mod workbook;

use std::collections::BTreeSet;

use cell::unwrapped;
pub use cell::{cleaned, has_digit, is_digits, is_error, is_rewritten_number, is_year, visible};
pub use cells::Cells;
#[cfg(feature = "cli")]
pub use header::named_fields;
pub use input::Input;
#[cfg(feature = "cli")]
pub use limits::{MAX_BYTES, too_large};
pub use limits::{MAX_COSTLY, too_many, within_limit};
pub use place::{Line, Place, file_name};
pub use preview::{Excerpt, ExcerptRow, excerpts};
pub use renames::Renames;
pub use shape::{Form, Shape};
pub use text::DELIMITERS;
pub use unknown::{Unknown, as_number};
pub use unread::Holds;
pub use value::Value;
pub use values::Values;
pub use wanted::{Beside, Columns, Role, Wanted};

use crate::Error;
use crate::message::set_to;
use crate::warning::Warning;
use crate::words::{clipped, escaped, quoted_list};
use cells::Lacking;
use format::Format;
use grid::Grid;
use input::Content;
use place::Origin;
use workbook::Worksheet;

pub fn read(
    inputs: &[Input],
    wanted: &Wanted,
    warnings: &mut Vec<Warning>,
) -> Result<Cells, Error> {
    let mut cells = Cells::default();
    let values = || Values::new(&wanted.columns.unknown);
    cells.groups = (!wanted.columns.groups.is_empty()).then(values);
    cells.beside.resize_with(wanted.columns.beside.len(), values);
    for input in inputs {
        let mut reader = Reader { file: &input.name, wanted, cells: &mut cells, warnings };
        open(input, wanted, &mut |tables| reader.read(tables))?;
    }
    name_lacking(&cells, wanted, warnings)?;
    Ok(cells)
}

/// Warns of each column that only some tables have. It is an error if none has it.
fn name_lacking(cells: &Cells, wanted: &Wanted, warnings: &mut Vec<Warning>) -> Result<(), Error> {
    let is_nowhere = |lacking: &&Lacking| cells.beside[lacking.nth].name().is_empty();
    let name = |lacking: &Lacking| wanted.columns.beside[lacking.nth].name;
    let setting = |lacking: &Lacking| wanted.columns.beside[lacking.nth].setting;
    if let Some(first) = cells.lacking.iter().find(is_nowhere) {
        let names = BTreeSet::from_iter(cells.lacking.iter().filter(is_nowhere).map(name));
        let cause = format!("{}: no column is named {}", first.origin, quoted_list(names));
        return Err(Error::file(cause).and(&first.listing).concerning(setting(first)));
    }
    for lacking in &cells.lacking {
        let name = clipped(name(lacking));
        let text = format!(
            "{}: no column is named '{name}', so it is no evidence there\n  {}\n  if it has another name:  {}",
            lacking.origin,
            lacking.listing,
            set_to("rename", format!("OLD={name}"))
        );
        warnings.push(Warning::new(text).concerning(setting(lacking)));
    }
    Ok(())
}

/// What an input holds.
enum Tables<'a> {
    One(&'a dyn Grid),
    Workbook(&'a [Worksheet<'a>]),
}

/// Gives `visit` the tables of `input`, and names the file in any error.
fn open(
    input: &Input,
    wanted: &Wanted,
    visit: &mut dyn FnMut(Tables) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut open = || match &*input.content {
        Content::Rows(rows) => visit(Tables::One(rows)),
        Content::Bytes(bytes) => match format::identify(bytes, wanted.encoding)? {
            Format::Text(text, undecoded) => {
                let mut grid = text::Delimited::new(&text, &wanted.headings())?;
                grid.undecoded = undecoded;
                if wanted.columns.is_scanned {
                    grid.take_lines_whole();
                }
                visit(Tables::One(&grid))
            }
            Format::Workbook(packing) => {
                visit(Tables::Workbook(&workbook::read(bytes, packing, wanted.encoding)?))
            }
        },
    };
    open().map_err(|error| error.within(file_name(&input.name)).concerning(wanted.role.files()))
}

/// Reads one input.
struct Reader<'a> {
    file: &'a str,
    wanted: &'a Wanted<'a>,
    cells: &'a mut Cells,
    warnings: &'a mut Vec<Warning>,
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
                .map(|sheets| quoted_list(sheets.iter().map(|&sheet| &all[sheet].name)));
            let warning =
                format!("{}: worksheets read: {read}; passed over: {others}", file_name(self.file));
            self.warnings.push(Warning::new(warning).concerning("worksheet"));
        }
        let before = self.cells.len();
        for (done, &sheet) in (1..).zip(&choice.read) {
            // Next year's worksheet may have only its header, but some worksheet must have labels.
            let may_be_bare = done < choice.read.len() || self.cells.len() > before;
            let name = &all[sheet].name;
            self.read_grid(&all[sheet], Some(name), may_be_bare)
                .map_err(|error| error.within(format!("worksheet '{}'", escaped(name))))?;
            self.cells.worksheets.push(place::Worksheet::new(self.file, name));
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
        let review = collect::collect(grid, &origin, self.wanted, self.cells)?;
        if may_be_bare && review.faults.rows == 0 && !review.faults.has_unseen {
            return Ok(());
        }
        let role = self.wanted.role;
        review.report(self.cells, &mut |text| {
            self.warnings.push(Warning::new(format!("{origin}: {text}")).concerning(role.files()));
        })
    }
}
