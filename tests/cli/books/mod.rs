//! Small workbooks, written by the tests: the same cells as `.xlsx`, `.ods` or `.xls`.

mod ods;
mod xls;
mod xlsx;

use std::io::{Cursor, Write};
use std::ops::RangeInclusive;

pub use ods::{ods, ods_of_rows};
pub use xls::{record, xls, xls_of_records, xls_of_stream};
pub use xlsx::{xlsx, xlsx_of_rows};

#[derive(Clone, Debug)]
pub enum Cell {
    Blank,
    Text(String),
    Number(f64),
    /// A text or a number, with a format. An `.ods` stores what that shows.
    Formatted {
        value: Box<Cell>,
        code: String,
        shown: String,
    },
    /// A formula, with the text, number or error that it gave.
    Formula(Box<Cell>),
    Uncalculated,
    /// `#DIV/0!`, `#REF!` or `#N/A`.
    Error(&'static str),
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub hidden: bool,
    pub rows: Vec<Vec<Cell>>,
    pub merges: Vec<Merge>,
}

/// Rows and columns count from 0.
#[derive(Clone, Debug)]
pub struct Merge {
    pub rows: RangeInclusive<u16>,
    pub columns: RangeInclusive<u16>,
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        if text.is_empty() { Cell::Blank } else { Cell::Text(text.to_owned()) }
    }
}

impl Cell {
    pub fn formatted(self, code: &str, shown: &str) -> Cell {
        Cell::Formatted { value: Box::new(self), code: code.to_owned(), shown: shown.to_owned() }
    }

    pub fn calculated(self) -> Cell {
        Cell::Formula(Box::new(self))
    }
}

impl Sheet {
    pub fn new<R: IntoIterator<Item: Into<Cell>>>(
        name: &str,
        rows: impl IntoIterator<Item = R>,
    ) -> Sheet {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect();
        Sheet { name: name.to_owned(), rows, ..Sheet::default() }
    }
}

pub fn in_every_format(sheets: &[Sheet]) -> [Vec<u8>; 3] {
    [xlsx(sheets), ods(sheets), xls(sheets)]
}

pub fn zip(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text).into_owned()
}

/// The number of `item` in `list`, to which it is added if it is new.
fn number_in(list: &mut Vec<String>, item: &str) -> usize {
    list.iter().position(|other| other == item).unwrap_or_else(|| {
        list.push(item.to_owned());
        list.len() - 1
    })
}
