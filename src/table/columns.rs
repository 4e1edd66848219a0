//! The wanted columns of one grid into cells.

use std::ops::ControlFlow;

use super::cell::{self, is_digits, unwrapped};
use super::cells::Cells;
use super::grid::{Grid, Numbering, Row, SAMPLE_ROWS};
use super::header::{self, Header};
use super::place::Column;
use super::review::{self, Found, Review};
use super::{Role, Wanted, file_name, within_limit};
use crate::Error;
use crate::message::set_to;
use crate::warning::Warning;
use crate::words::clipped;

/// Takes in the rows of one grid.
struct Collector<'a> {
    cells: &'a mut Cells,
    label_fields: Vec<usize>,
    group_field: Option<usize>,
    /// The number in `cells` of the first label column.
    first_column: usize,
    /// How many fields have a name; a cell past them has none.
    named_fields: usize,
    is_list: bool,
    width: usize,
    review: Review,
    found: Vec<Found>,
}

pub fn collect(
    grid: &dyn Grid,
    file: &str,
    wanted: &Wanted,
    cells: &mut Cells,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    let header = header::require(grid, wanted)?;
    let header = header.as_ref();
    let fields = label_fields(grid, header, wanted)?;
    let numbering = grid.numbering();
    let mut collector = Collector {
        label_fields: fields.iter().map(|(field, _)| *field).collect(),
        group_field: wanted
            .groups
            .first()
            .map(|group| group_field(header, wanted, group))
            .transpose()?,
        first_column: cells.columns.len(),
        named_fields: header
            .filter(|_| numbering != Numbering::Cells)
            .map_or(usize::MAX, |header| header.width),
        is_list: header.is_none() && wanted.fields.is_empty(),
        width: wanted.width,
        review: Review::default(),
        found: vec![Found::default(); fields.len()],
        cells,
    };
    let column = |(field, name)| Column { file: file.to_owned(), name, field, numbering };
    collector.cells.columns.extend(fields.into_iter().map(column));

    grid.rows(&mut |line, row| {
        if !header.is_some_and(|header| line <= header.line || header.is_repeated_by(row)) {
            collector.add_row(line, row)?;
        }
        Ok(ControlFlow::Continue(()))
    })?;

    let file = file_name(file);
    collector.review.report(&file, warnings)?;
    review::columns(collector.cells, collector.found, &file, warnings)
}

impl Collector<'_> {
    fn add_row(&mut self, line: u32, row: &dyn Row) -> Result<(), Error> {
        self.review_layout(line, row);
        let group = self.group_field.map(|field| unwrapped(row.get_merged(field)));
        let group = group.map(|name| if cell::is_missing(name) { "" } else { name });
        let group_number = group.map_or(0, |name| self.cells.add_group(name));
        let before = self.cells.len();
        for column in 0..self.label_fields.len() {
            self.add_label(
                unwrapped(row.get(self.label_fields[column])),
                line,
                column,
                group_number,
            )?;
        }
        let has_label = self.cells.len() > before;
        self.review.totals.note(line, has_label && cell::is_total(row.get(0)));
        self.review.ungrouped.note(line, has_label && group == Some(""));
        Ok(())
    }

    fn review_layout(&mut self, line: u32, row: &dyn Row) {
        let holds = |field: usize| !row.get(field).trim().is_empty();
        let is_beside = |&(field, _): &(usize, &str)| field != self.label_fields[0];
        let is_beside_list = self.is_list && row.width() > 1 && row.filled().iter().any(is_beside);
        self.review.rows += 1;
        self.review.too_wide.note(line, (self.named_fields..row.width()).any(holds));
        self.review.beside_list.note(line, is_beside_list);
        self.review.swallowing.note(line, row.swallows_rows());
    }

    fn add_label(
        &mut self,
        label: &str,
        line: u32,
        column: usize,
        group: u32,
    ) -> Result<(), Error> {
        let digits = is_digits(label);
        if !digits && cell::is_missing(label) {
            self.cells.skipped += 1;
            return Ok(());
        }
        within_limit(label).map_err(|error| error.within(format!("line {line}")))?;
        self.found[column].labels += 1;
        if !digits {
            self.found[column].not_digits.push(self.cells.len());
        }
        let zeros = if digits { self.width.saturating_sub(label.len()) } else { 0 };
        self.cells.push(zeros, label, line, self.first_column + column, group);
        Ok(())
    }
}

/// The fields that hold labels, each with its name.
fn label_fields(
    grid: &dyn Grid,
    header: Option<&Header>,
    wanted: &Wanted,
) -> Result<Vec<(usize, String)>, Error> {
    let numbered = |field: usize| (field, (field + 1).to_string());
    let mut fields = match header {
        Some(header) => {
            wanted.names.iter().map(|name| header.column(name)).collect::<Result<_, _>>()?
        }
        None if wanted.fields.is_empty() => vec![numbered(only_field(grid, wanted)?)],
        None => wanted.fields.iter().map(|&number| numbered(number - 1)).collect(),
    };
    fields.sort();
    fields.dedup();
    Ok(fields)
}

/// The field of a plain list: most rows have a cell there and no other, and no header stands above them.
fn only_field(grid: &dyn Grid, wanted: &Wanted) -> Result<usize, Error> {
    let mut alone = Vec::new();
    grid.scan(SAMPLE_ROWS, &mut |_, row| {
        alone.push(if let [(field, _)] = row.filled()[..] { Some(field) } else { None });
        false
    })?;
    let has_header = alone.first() == Some(&None);
    alone.sort_unstable();
    let most = alone
        .chunk_by(Option::eq)
        .find(|same| 2 * same.len() > alone.len())
        .and_then(|same| same[0]);
    if let Some(field) = most.filter(|_| !has_header) {
        return Ok(field);
    }
    let Some(header) = header::likeliest(grid, &[])? else { return Ok(0) };
    let way_out = match wanted.role {
        Role::Labels => format!("use {}", set_to("field", "N")),
        Role::Issued => "add one".to_owned(),
    };
    let column = set_to(wanted.role.column(), "NAME");
    Err(Error::file(format!("it has several columns; name the one with labels, with {column}"))
        .and(header.listing())
        .and(format!("if that is no header, {way_out}"))
        .concerning(wanted.role.column()))
}

fn group_field(header: Option<&Header>, wanted: &Wanted, group: &str) -> Result<usize, Error> {
    match (header, group.parse::<usize>()) {
        (Some(header), _) => Ok(header.column(group)?.0),
        (None, Ok(number @ 1..)) if !wanted.fields.is_empty() => Ok(number - 1),
        _ => {
            let name = crate::message::setting("group_by");
            Err(Error::new(format!("{name} '{}' needs the labels' column too", clipped(group)))
                .and(format!(
                    "with a header:  {} {}",
                    set_to("column", "NAME"),
                    set_to("group_by", "NAME")
                ))
                .and(format!("with none:      {} {}", set_to("field", 1), set_to("group_by", 2)))
                .concerning("group_by"))
        }
    }
}
