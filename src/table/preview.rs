//! A look at a table before or after it is read.

use encoding_rs::Encoding;
use serde::Serialize;

use super::grid::{Grid, Numbering};
use super::header::{Field, Header};
use super::open::{Tables, open};
use super::undecoded::{is_garbled, telling_words};
use super::{Input, Wanted, layout, likeliest};
use crate::Error;

/// How many rows are shown where no line is asked for.
const FIRST_ROWS: usize = 20;

/// How many lines are shown on each side of one that is asked for.
const NEIGHBOURS: u32 = 2;

/// The most columns that are shown.
const MAX_COLUMNS: usize = 1000;

/// Some rows of one table or worksheet.
#[derive(Clone, Debug, Serialize)]
pub struct Excerpt {
    pub(crate) file: String,
    pub(crate) worksheet: Option<String>,
    pub(crate) hidden: bool,
    pub(crate) is_list: bool,
    pub(crate) header_line: Option<u32>,
    pub(crate) columns: Vec<String>,
    pub(crate) rows: Vec<ExcerptRow>,
    /// If its file needs to be told its encoding: some words of it as bytes, from which a person
    /// can choose one. A workbook gives none.
    undecoded: Option<Vec<u8>>,
}

/// One row of an [`Excerpt`].
#[derive(Clone, Debug, Serialize)]
pub struct ExcerptRow {
    pub(crate) line: u32,
    pub(crate) cells: Vec<String>,
}

/// An excerpt of each table that has content: its first rows, or those around the sorted `lines`.
pub fn excerpts(inputs: &[Input], wanted: &Wanted, lines: &[u32]) -> Result<Vec<Excerpt>, Error> {
    let mut excerpts = Vec::new();
    for input in inputs {
        let of = |grid: &dyn Grid| excerpt(&input.name, grid, wanted, lines);
        open(input, wanted, &mut |tables| {
            match tables {
                Tables::One(grid) => {
                    excerpts
                        .push(Excerpt { undecoded: unless_utf8(input.as_bytes()), ..of(grid)? });
                }
                Tables::Workbook(all) => {
                    for sheet in all.iter().filter(|sheet| !sheet.is_empty()) {
                        let worksheet = Some(sheet.name.clone());
                        excerpts.push(Excerpt { worksheet, hidden: sheet.hidden, ..of(sheet)? });
                    }
                }
            }
            Ok(())
        })?;
    }
    Ok(excerpts)
}

fn unless_utf8(text: &[u8]) -> Option<Vec<u8>> {
    let is_known = Encoding::for_bom(text).is_some() || str::from_utf8(text).is_ok();
    (!is_known).then(|| telling_words(text, &[]))
}

/// Whether an old workbook that names no encoding has text that needs one.
fn lacks_encoding(grid: &dyn Grid) -> Result<bool, Error> {
    let mut is_needed = false;
    if grid.numbering() == Numbering::Cells && grid.undecoded(0).is_some() {
        grid.scan(usize::MAX, &mut |_, row| {
            is_needed = row.filled().iter().any(|(_, cell)| is_garbled(cell));
            is_needed
        })?;
    }
    Ok(is_needed)
}

fn excerpt(file: &str, grid: &dyn Grid, wanted: &Wanted, lines: &[u32]) -> Result<Excerpt, Error> {
    let header = likeliest::header(grid, &wanted.headings())?;
    // A sample sheet may have more lines of settings above its header than samples below it.
    let is_headed = wanted.header_line > 0 && header.as_ref().is_some_and(|it| it.fields.len() > 1);
    let is_list = !is_headed && layout::list_field(grid)?.is_some();
    let header_line = header.as_ref().map(|header| header.line);
    let has_no_header = !wanted.fields.is_empty() || (is_list && wanted.names.is_empty());
    let is_data = |line: u32| has_no_header || Some(line) > header_line;
    let is_near = |line: u32| {
        let next = lines.partition_point(|&asked| asked.saturating_add(NEIGHBOURS) < line);
        lines.get(next).is_some_and(|&asked| asked <= line.saturating_add(NEIGHBOURS))
    };
    let mut rows = Vec::new();
    grid.scan(usize::MAX, &mut |line, row| {
        if is_data(line) && (lines.is_empty() || is_near(line)) {
            let cells =
                (0..row.width().min(MAX_COLUMNS)).map(|field| row.merged(field).0.to_owned());
            rows.push(ExcerptRow { line, cells: cells.collect() });
        }
        lines
            .last()
            .map_or(rows.len() == FIRST_ROWS, |&last| line >= last.saturating_add(NEIGHBOURS))
    })?;
    let columns = header.as_ref().map(|header| names(header, wanted)).unwrap_or_default();
    Ok(Excerpt {
        file: file.to_owned(),
        worksheet: None,
        hidden: false,
        is_list,
        header_line,
        columns,
        rows,
        undecoded: lacks_encoding(grid)?.then(Vec::new),
    })
}

fn names(header: &Header, wanted: &Wanted) -> Vec<String> {
    let mut names = vec![String::new(); header.width.min(MAX_COLUMNS)];
    for field @ Field { index, .. } in
        header.fields.iter().take_while(|field| field.index < MAX_COLUMNS)
    {
        names[*index] = header.unique_name(field, &wanted.renames);
    }
    names
}
