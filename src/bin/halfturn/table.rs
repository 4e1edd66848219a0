//! Users' files into cells: one reader for delimited text, plain lists and workbooks.

mod cell;
mod cells;
mod columns;
mod header;
mod review;
mod source;
mod text;
mod workbook;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::Encoding;

pub use cell::{is_digits, unwrapped};
pub use cells::{Cells, Place};
use header::Header;
use source::Source;

use crate::output::escaped;

type Visit<'a> = &'a mut dyn FnMut(u32, &dyn Row) -> Result<ControlFlow<()>>;

/// Rows of cells: delimited text, or one worksheet.
trait Grid {
    /// Calls `visit` with each row that is not blank, and the line where it starts.
    fn rows(&self, visit: Visit) -> Result<()>;

    /// Calls `visit` with the first `most` rows, or until it returns true.
    fn scan(&self, mut most: usize, visit: &mut dyn FnMut(u32, &dyn Row) -> bool) -> Result<()> {
        self.rows(&mut |line, row| {
            most -= 1;
            let done = visit(line, row) || most == 0;
            Ok(if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    fn is_worksheet(&self) -> bool {
        false
    }
}

trait Row {
    /// The text of a cell, counted from 0; empty past the row's end.
    fn get(&self, field: usize) -> &str;

    /// How many cells the row has, with the empty ones.
    fn width(&self) -> usize;

    /// The cells that are not blank, unwrapped.
    fn filled(&self) -> Vec<(usize, &str)>;

    /// Whether a cell runs over lines that look like rows of their own.
    fn swallows_rows(&self) -> bool {
        false
    }
}

/// The rows in which a layout is judged.
const SAMPLE_ROWS: usize = 1000;

/// How every file is read.
pub struct Reader<'a> {
    pub worksheet: Option<&'a str>,
    pub encoding: Option<&'static Encoding>,
    /// The digits to which labels that are all digits are padded.
    pub width: usize,
}

/// Which cells of a file hold labels. With no name and no field, the file is a plain list.
#[derive(Default)]
pub struct Wanted<'a> {
    pub names: &'a [String],
    /// Fields of a file with no header, counted from 1.
    pub fields: &'a [usize],
    /// A name, or a number beside `fields`.
    pub group: Option<&'a str>,
    /// The flag that gives `names`, for messages.
    pub flag: &'a str,
}

impl Wanted<'_> {
    /// The names that the header must hold.
    fn headings(&self) -> Vec<&str> {
        let group = self.group.filter(|_| !self.names.is_empty());
        self.names.iter().map(String::as_str).chain(group).collect()
    }
}

impl Reader<'_> {
    pub fn read(&self, files: &[PathBuf], wanted: &Wanted) -> Result<Cells> {
        let mut cells = Cells::default();
        let mut seen = hashbrown::HashSet::new();
        for path in files.iter().filter(|&path| seen.insert(path)) {
            self.read_one(path, wanted, &mut cells)
                .with_context(|| file_name(&path.to_string_lossy()))?;
        }
        Ok(cells)
    }

    fn read_one(&self, path: &Path, wanted: &Wanted, cells: &mut Cells) -> Result<()> {
        let bytes = source::read(path)?;
        let mut collect = |grid: &dyn Grid, header: Option<Header>| {
            columns::collect(
                grid,
                header.as_ref(),
                wanted,
                self.width,
                &path.to_string_lossy(),
                cells,
            )
        };
        match source::identify(&bytes, self.encoding)? {
            Source::Text(text) => {
                let text = text::tighten_quotes(text);
                let grid = text::Delimited::new(&text, &wanted.headings());
                collect(&grid, header::require(&grid, wanted)?)
            }
            Source::Workbook(kind) => {
                let sheets = workbook::read(&bytes, kind)?;
                let sheet = workbook::choose(&sheets, self.worksheet, wanted)?;
                let read = header::require(sheet, wanted).and_then(|header| collect(sheet, header));
                read.with_context(|| format!("worksheet '{}'", escaped(&sheet.name)))
            }
        }
    }
}

/// A file's name in a message.
pub fn file_name(path: &str) -> String {
    if path == "-" { "standard input".to_owned() } else { escaped(path).into_owned() }
}
