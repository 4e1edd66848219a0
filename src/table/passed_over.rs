//! The worksheets that lack the labels' column, but may hold labels under another name.

use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::cell::is_missing;
use super::cells::Cells;
use super::grid::Grid;
use super::place::{Line, Origin};
use super::profile::Numbers;
use super::unread::{Holds, UnreadCell};
use crate::Error;

/// Sets aside the cells of each column in which at least half are like labels, unless it holds row numbers.
pub fn keep_columns(
    grid: &dyn Grid,
    origin: Origin,
    is_like_label: impl Fn(&str) -> bool,
    cells: &mut Cells,
) -> Result<(), Error> {
    let mut columns: HashMap<usize, (i64, Numbers)> = HashMap::new();
    grid.scan(usize::MAX, &mut |_, row| {
        let filled = row.filled();
        for &(field, text) in filled.iter().filter(|(_, text)| !is_missing(text)) {
            let (lead, numbers) = columns.entry(field).or_default();
            *lead += if is_like_label(text) { 1 } else { -1 };
            // 1, 2, 3 are row numbers only if other cells stand beside them. Alone, they are a list of labels.
            if let (Ok(number), 2..) = (text.parse(), filled.len()) {
                numbers.add(number);
            }
        }
        false
    })?;
    columns.retain(|_, (lead, numbers)| *lead >= 0 && !numbers.are_row_numbers());
    if columns.is_empty() {
        return Ok(());
    }
    let origin = cells.add_origin(origin);
    grid.rows(&mut |number, row| {
        let at = Line { origin, number };
        let cell = UnreadCell { at, holds: Holds::InPieces, group: None, is_alone: true };
        for (field, text) in row.filled().into_iter().filter(|it| columns.contains_key(&it.0)) {
            cells.unread.push(text, cell, Some((field + 1).to_string()))?;
        }
        Ok(ControlFlow::Continue(()))
    })
}
