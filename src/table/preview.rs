//! A look at a table before or after it is read.

use serde::Serialize;

use super::grid::Grid;
use super::header::{Field, Header};
use super::{Input, Tables, Wanted, layout, likeliest, open};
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
    file: String,
    worksheet: Option<String>,
    hidden: bool,
    is_list: bool,
    header_line: Option<u32>,
    columns: Vec<String>,
    rows: Vec<ExcerptRow>,
}

/// One row of an [`Excerpt`].
#[derive(Clone, Debug, Serialize)]
pub struct ExcerptRow {
    line: u32,
    cells: Vec<String>,
}

impl Excerpt {
    /// The name of its [`Input`].
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Its worksheet, in a workbook.
    pub fn worksheet(&self) -> Option<&str> {
        self.worksheet.as_deref()
    }

    /// Whether that worksheet is hidden.
    pub fn hidden(&self) -> bool {
        self.hidden
    }

    /// Whether it can be read as a plain list, with no column named.
    pub fn is_list(&self) -> bool {
        self.is_list
    }

    /// The line of the header that has the wanted columns, or else of the likeliest.
    pub fn header_line(&self) -> Option<u32> {
        self.header_line
    }

    /// The name that chooses each column, such as `tag` or `row#2`; empty where there is none.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The rows, all below the header unless this is a list or is read by `field`.
    pub fn rows(&self) -> &[ExcerptRow] {
        &self.rows
    }
}

impl ExcerptRow {
    /// Its [line](super::Place::line).
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Its cells, as they stand.
    pub fn cells(&self) -> &[String] {
        &self.cells
    }
}

/// An excerpt of each table that has content: its first rows, or those around the sorted `lines`.
pub fn excerpts(inputs: &[Input], wanted: &Wanted, lines: &[u32]) -> Result<Vec<Excerpt>, Error> {
    let mut excerpts = Vec::new();
    for input in inputs {
        let of = |grid: &dyn Grid| excerpt(&input.name, grid, wanted, lines);
        open(input, wanted, &mut |tables| {
            match tables {
                Tables::One(grid) => excerpts.push(of(grid)?),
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

fn excerpt(file: &str, grid: &dyn Grid, wanted: &Wanted, lines: &[u32]) -> Result<Excerpt, Error> {
    let header = likeliest::header(grid, &wanted.headings())?;
    let is_list = layout::list_field(grid)?.is_some();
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
    let columns = header.as_ref().map(names).unwrap_or_default();
    Ok(Excerpt {
        file: file.to_owned(),
        worksheet: None,
        hidden: false,
        is_list,
        header_line,
        columns,
        rows,
    })
}

fn names(header: &Header) -> Vec<String> {
    let mut names = vec![String::new(); header.width.min(MAX_COLUMNS)];
    for field @ Field { index, .. } in
        header.fields.iter().take_while(|field| field.index < MAX_COLUMNS)
    {
        names[*index] = header.unique_name(field);
    }
    names
}
