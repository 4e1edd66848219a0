//! Opens an input, and finds its tables.

use super::format::{self, Format};
use super::grid::Grid;
use super::input::{Content, Input};
use super::place::file_name;
use super::text;
use super::wanted::Wanted;
use super::workbook::{self, Worksheet};
use crate::Error;

/// What an input holds.
pub enum Tables<'a> {
    One(&'a dyn Grid),
    Workbook(&'a [Worksheet<'a>]),
}

/// Gives `visit` the tables of `input`, and names the file in any error.
pub fn open(
    input: &Input,
    wanted: &Wanted,
    visit: &mut dyn FnMut(Tables) -> Result<(), Error>,
) -> Result<(), Error> {
    let encoding = input.encoding.or(wanted.encoding);
    let mut open = || match &*input.content {
        Content::Rows(rows) => visit(Tables::One(rows)),
        Content::Bytes(bytes) => match format::identify(bytes, encoding)? {
            Format::Text(text, undecoded) => {
                let mut grid = text::Delimited::new(&text, &wanted.headings())?;
                grid.undecoded = undecoded;
                if wanted.columns.is_scanned {
                    grid.take_lines_whole();
                }
                visit(Tables::One(&grid))
            }
            Format::Workbook(packing) => {
                visit(Tables::Workbook(&workbook::read(bytes, packing, encoding)?))
            }
        },
    };
    open().map_err(|error| error.within(file_name(&input.name)).concerning(wanted.role.files()))
}
