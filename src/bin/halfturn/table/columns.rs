//! The wanted columns of one grid into cells, with a word on whatever looks wrong.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};

use super::cell::{self, is_digits, unwrapped};
use super::cells::{Cells, Column};
use super::header::{self, Header};
use super::{Grid, Wanted, file_name};
use crate::output::{self, clipped, some};
use crate::pipe::within_limit;

/// How many odd cells a warning names.
const ODD_SHOWN: usize = 20;

/// Rows with some fault: how many, and the line of the first.
#[derive(Default)]
struct Tally {
    rows: usize,
    first: u32,
}

impl Tally {
    fn add(&mut self, line: u32) {
        self.first = if self.rows == 0 { line } else { self.first };
        self.rows += 1;
    }
}

pub fn collect(
    grid: &dyn Grid,
    header: Option<&Header>,
    wanted: &Wanted,
    width: usize,
    file: &str,
    cells: &mut Cells,
) -> Result<()> {
    let fields = label_fields(grid, header, wanted)?;
    let group = wanted.group.map(|group| group_field(header, wanted, group)).transpose()?;
    let (first_cell, first_column) = (cells.len(), cells.columns.len());
    let in_workbook = grid.is_worksheet();
    for (field, name) in fields.iter().cloned() {
        cells.columns.push(Column { file: file.to_owned(), name, field, in_workbook });
    }

    let (mut rows, mut too_wide, mut ungrouped) = (0, Tally::default(), Tally::default());
    grid.rows(&mut |line, row| {
        if header.is_some_and(|header| line <= header.line || header.is_repeated_by(row)) {
            return Ok(ControlFlow::Continue(()));
        }
        rows += 1;
        let named = header.filter(|_| !in_workbook).map_or(usize::MAX, |header| header.width);
        if (named..row.width()).any(|field| !row.get(field).trim().is_empty()) {
            too_wide.add(line);
        }
        let group = group
            .map(|field| unwrapped(row.get(field)))
            .map(|name| if cell::is_missing(name) { "" } else { name });
        let (before, group_number) =
            (cells.len(), group.map_or(0, |name| cells.group_number(name)));
        for (column, (field, _)) in fields.iter().enumerate() {
            let label = unwrapped(row.get(*field));
            if cell::is_missing(label) {
                cells.skipped += 1;
                continue;
            }
            within_limit(label).with_context(|| format!("line {line}"))?;
            let zeros =
                if label.len() < width && is_digits(label) { width - label.len() } else { 0 };
            cells.push(zeros, label, line, first_column + column, group_number);
        }
        if group == Some("") && cells.len() > before {
            ungrouped.add(line);
        }
        Ok(ControlFlow::Continue(()))
    })?;

    let file = file_name(file);
    if too_wide.rows > 0 {
        let fault = format!(
            "more cells than the header in {}, first on line {}",
            some(too_wide.rows, "row"),
            too_wide.first
        );
        let way_out = "name every column in the header, and quote a cell that holds the separator";
        // With a name short, as R leaves it, each name may stand over the wrong column.
        ensure!(too_wide.rows < rows, "there are {fault}\n  {way_out}");
        output::warn(format!("{file}: {fault}\n  {way_out}"));
    }
    if ungrouped.rows > 0 {
        let rows = some(ungrouped.rows, "row");
        output::warn(format!(
            "{file}: no group in {rows}, first on line {}; they make one group",
            ungrouped.first
        ));
    }
    (first_column..cells.columns.len())
        .try_for_each(|column| review(cells, first_cell, column, &file))
}

/// The fields that hold labels, each with its name.
fn label_fields(
    grid: &dyn Grid,
    header: Option<&Header>,
    wanted: &Wanted,
) -> Result<Vec<(usize, String)>> {
    let numbered = |field: usize| (field, (field + 1).to_string());
    let mut fields = match header {
        Some(header) => {
            wanted.names.iter().map(|name| header.column(name)).collect::<Result<_>>()?
        }
        None if wanted.fields.is_empty() => vec![numbered(only_field(grid, wanted)?)],
        None => wanted.fields.iter().map(|&number| numbered(number as usize - 1)).collect(),
    };
    fields.sort();
    fields.dedup();
    Ok(fields)
}

/// The one field of a plain list.
fn only_field(grid: &dyn Grid, wanted: &Wanted) -> Result<usize> {
    let (mut only, mut several) = (None, false);
    grid.rows(&mut |_, row| {
        several = match row.width() {
            1 => *only.get_or_insert(0) != 0,
            _ => row.filled().iter().any(|&(field, _)| *only.get_or_insert(field) != field),
        };
        Ok(if several { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    if several && let Some(header) = header::likeliest(grid, &[])? {
        bail!(
            "it has several columns; name the one with labels, with {} NAME\n  {}",
            wanted.flag,
            header.listing()
        );
    }
    Ok(only.unwrap_or(0))
}

fn group_field(header: Option<&Header>, wanted: &Wanted, group: &str) -> Result<usize> {
    match (header, group.parse::<usize>()) {
        (Some(header), _) => Ok(header.column(group)?.0),
        (None, Ok(number @ 1..)) if !wanted.fields.is_empty() => Ok(number - 1),
        _ => bail!(
            "--group-by '{}' needs the labels' column too\n  \
             with a header:  -c NAME --group-by NAME\n  \
             with none:      --field 1 --group-by 2",
            clipped(group)
        ),
    }
}

/// Refuses a column with no label, and names the odd cells of one.
fn review(cells: &Cells, first_cell: usize, column: usize, file: &str) -> Result<()> {
    let name = clipped(&cells.columns[column].name);
    let (mut all, mut others) = (0, Vec::new());
    for cell in (first_cell..cells.len()).filter(|&cell| cells.column(cell) == column) {
        all += 1;
        if !is_digits(cells.label(cell)) {
            others.push(cell);
        }
    }
    ensure!(all > 0, "column '{name}' holds no label; name the column or file that does");
    let words = others.iter().filter(|&&cell| !cell::is_numeric(cells.label(cell))).count();
    if 2 * words >= all {
        others.retain(|&cell| cell::is_run_together(cells.label(cell)));
    }
    if !others.is_empty() {
        let mut message = format!(
            "{file}: column '{name}' has {}, read unchanged",
            some(others.len(), "odd cell")
        );
        for &cell in others.iter().take(ODD_SHOWN) {
            message += &format!("\n  {}:  {}", cells.describe(&[cell]), clipped(cells.label(cell)));
        }
        if others.len() > ODD_SHOWN {
            message += &format!("\n  and {} more", others.len() - ODD_SHOWN);
        }
        output::warn(message);
    }
    Ok(())
}
