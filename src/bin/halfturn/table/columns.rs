//! The wanted columns of one grid into cells.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};

use super::cell::{self, is_digits, unwrapped};
use super::cells::{Cells, Column};
use super::header::{self, Header};
use super::review::{self, Found, Review};
use super::{Grid, SAMPLE_ROWS, Wanted, file_name};
use crate::output::clipped;
use crate::pipe::within_limit;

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
    let first_column = cells.columns.len();
    let in_workbook = grid.is_worksheet();
    for (field, name) in fields.iter().cloned() {
        cells.columns.push(Column { file: file.to_owned(), name, field, in_workbook });
    }

    let is_list = header.is_none() && wanted.fields.is_empty();
    let named = header.filter(|_| !in_workbook).map_or(usize::MAX, |header| header.width);
    let (mut review, mut found) = (Review::default(), vec![Found::default(); fields.len()]);
    grid.rows(&mut |line, row| {
        if header.is_some_and(|header| line <= header.line || header.is_repeated_by(row)) {
            return Ok(ControlFlow::Continue(()));
        }
        let holds = |field: usize| !row.get(field).trim().is_empty();
        review.rows += 1;
        review.too_wide.note(line, (named..row.width()).any(holds));
        review.beside_list.note(
            line,
            is_list && row.width() > 1 && row.filled().iter().any(|cell| cell.0 != fields[0].0),
        );
        review.swallowing.note(line, row.swallows_rows());
        let group = group
            .map(|field| unwrapped(row.get(field)))
            .map(|name| if cell::is_missing(name) { "" } else { name });
        let (before, group_number) =
            (cells.len(), group.map_or(0, |name| cells.group_number(name)));
        for (column, (field, _)) in fields.iter().enumerate() {
            let label = unwrapped(row.get(*field));
            let digits = is_digits(label);
            if !digits && cell::is_missing(label) {
                cells.skipped += 1;
                continue;
            }
            within_limit(label).with_context(|| format!("line {line}"))?;
            found[column].labels += 1;
            if !digits {
                found[column].not_digits.push(cells.len());
            }
            let zeros = if digits { width.saturating_sub(label.len()) } else { 0 };
            cells.push(zeros, label, line, first_column + column, group_number);
        }
        review.totals.note(line, cell::is_total(row.get(0)) && cells.len() > before);
        review.ungrouped.note(line, group == Some("") && cells.len() > before);
        Ok(ControlFlow::Continue(()))
    })?;

    let file = file_name(file);
    review.report(&file)?;
    review::columns(cells, found, &file)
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
        None => wanted.fields.iter().map(|&number| numbered(number - 1)).collect(),
    };
    fields.sort();
    fields.dedup();
    Ok(fields)
}

/// The field of a plain list: most rows have a cell there and no other, and no header stands above them.
fn only_field(grid: &dyn Grid, wanted: &Wanted) -> Result<usize> {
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
    bail!(
        "it has several columns; name the one with labels, with {} NAME\n  {}\n  if that is no header, {}",
        wanted.flag,
        header.listing(),
        if wanted.flag == "-c" { "use --field N" } else { "add one" }
    )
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
