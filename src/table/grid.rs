//! Rows of cells, whatever they were read from.

use std::ops::ControlFlow;

use super::cell::unwrapped;
use crate::Error;

/// The rows in which a layout is judged.
pub const SAMPLE_ROWS: usize = 1000;

pub type Visit<'a> = &'a mut dyn FnMut(u32, &dyn Row) -> Result<ControlFlow<()>, Error>;

/// How people know the rows of a grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    /// Text, by line from 1.
    Lines,
    /// A worksheet, by row from 1 and by letter: `B4`.
    Cells,
    /// Strings from a program, by position from 0. That is the line less one; a header is line 0.
    Positions,
}

/// Delimited text, one worksheet, or rows of strings.
pub trait Grid {
    /// Calls `visit` with each row that is not blank, and the line where it starts.
    fn rows(&self, visit: Visit) -> Result<(), Error>;

    fn numbering(&self) -> Numbering;

    /// Calls `visit` with the first `most` rows, or until it returns true.
    fn scan(
        &self,
        mut most: usize,
        visit: &mut dyn FnMut(u32, &dyn Row) -> bool,
    ) -> Result<(), Error> {
        self.rows(&mut |line, row| {
            most -= 1;
            let done = visit(line, row) || most == 0;
            Ok(if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }
}

pub trait Row {
    /// The text of a cell, counted from 0; empty past the row's end.
    fn get(&self, field: usize) -> &str;

    /// The same, or the text of the merged cell that covers it.
    fn get_merged(&self, field: usize) -> &str {
        self.get(field)
    }

    /// How many cells the row has, with the empty ones.
    fn width(&self) -> usize;

    /// The cells that are not blank, unwrapped, each with its field.
    fn filled(&self) -> Vec<(usize, &str)> {
        let cells = (0..self.width()).map(|field| (field, unwrapped(self.get(field))));
        cells.filter(|(_, cell)| !cell.is_empty()).collect()
    }

    /// Whether a cell runs over lines that look like rows of their own.
    fn swallows_rows(&self) -> bool {
        false
    }
}
