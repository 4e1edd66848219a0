//! The worksheets that lack the labels' column, but may hold labels under another name.

use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::cell::is_missing;
use super::cells::Cells;
use super::grid::Grid;
use super::place::{Line, Origin};
use super::unread::{Holds, UnreadCell};
use crate::Error;

/// Sets aside the cells of each column in which at least half are like labels.
pub fn keep_columns(
    grid: &dyn Grid,
    origin: Origin,
    is_like_label: impl Fn(&str) -> bool,
    cells: &mut Cells,
) -> Result<(), Error> {
    let mut lead: HashMap<usize, i64> = HashMap::new();
    grid.scan(usize::MAX, &mut |_, row| {
        for (field, text) in row.filled().into_iter().filter(|(_, text)| !is_missing(text)) {
            *lead.entry(field).or_default() += if is_like_label(text) { 1 } else { -1 };
        }
        false
    })?;
    lead.retain(|_, lead| *lead >= 0);
    if lead.is_empty() {
        return Ok(());
    }
    let origin = cells.add_origin(origin);
    grid.rows(&mut |number, row| {
        let at = Line { origin, number };
        let cell = UnreadCell { at, holds: Holds::InPieces, group: None, is_alone: true };
        for (_, text) in row.filled().into_iter().filter(|(field, _)| lead.contains_key(field)) {
            cells.unread.push(text, cell, ())?;
        }
        Ok(ControlFlow::Continue(()))
    })
}
