//! Users' tables into cells: one reader for delimited text, plain lists, workbooks and rows of strings.

mod cell;
mod cells;
mod choose;
mod columns;
mod format;
mod grid;
mod header;
mod input;
mod limits;
mod place;
mod review;
mod text;
mod workbook;

use encoding_rs::Encoding;

pub use cell::{is_digits, unwrapped};
pub use cells::Cells;
pub use input::Input;
pub use limits::within_limit;
#[cfg(feature = "cli")]
pub use limits::{MAX_BYTES, too_large};
pub use place::{Place, file_name};

use crate::Error;
use crate::warning::Warning;
use crate::words::escaped;
use format::Format;
use grid::Grid;
use input::Content;

/// What the labels are read as, which decides the settings that messages name.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Labels,
    Issued,
}

impl Role {
    fn files(self) -> &'static str {
        match self {
            Role::Labels => "files",
            Role::Issued => "issued",
        }
    }

    fn column(self) -> &'static str {
        match self {
            Role::Labels => "column",
            Role::Issued => "issued_column",
        }
    }
}

/// Which cells hold labels, and how they are read. With no name and no field, a table is a plain list.
pub struct Wanted<'a> {
    pub role: Role,
    pub names: &'a [String],
    /// Fields of a table with no header, counted from 1.
    pub fields: &'a [usize],
    /// Names, or numbers beside `fields`.
    pub groups: &'a [String],
    pub worksheets: &'a [String],
    pub encoding: Option<&'static Encoding>,
    /// The digits to which labels that are all digits are padded.
    pub width: usize,
}

impl Wanted<'_> {
    /// The names that the header must hold.
    fn headings(&self) -> Vec<&str> {
        let groups = self.groups.iter().filter(|_| !self.names.is_empty());
        self.names.iter().chain(groups).map(String::as_str).collect()
    }
}

pub fn read(
    inputs: &[Input],
    wanted: &Wanted,
    warnings: &mut Vec<Warning>,
) -> Result<Cells, Error> {
    let mut cells = Cells::default();
    for input in inputs {
        let mut collect =
            |grid: &dyn Grid| columns::collect(grid, &input.name, wanted, &mut cells, warnings);
        each_grid(input, wanted, &mut collect).map_err(|error| {
            error.within(file_name(&input.name)).concerning(wanted.role.files())
        })?;
    }
    Ok(cells)
}

/// Calls `visit` with each grid of `input` that holds what is wanted.
fn each_grid(
    input: &Input,
    wanted: &Wanted,
    visit: &mut dyn FnMut(&dyn Grid) -> Result<(), Error>,
) -> Result<(), Error> {
    let bytes = match &*input.content {
        Content::Rows(rows) => return visit(rows),
        Content::Bytes(bytes) => bytes,
    };
    match format::identify(bytes, wanted.encoding)? {
        Format::Text(text) => {
            let text = text::tighten_quotes(text);
            visit(&text::Delimited::new(&text, &wanted.headings()))
        }
        Format::Workbook(packing) => {
            let worksheets = workbook::read(bytes, packing)?;
            let worksheet = choose::worksheet(&worksheets, wanted)?;
            visit(worksheet)
                .map_err(|error| error.within(format!("worksheet '{}'", escaped(&worksheet.name))))
        }
    }
}
