//! Rows of cells, whatever they were read from.

use std::ops::{ControlFlow, RangeInclusive};

use super::cell::{is_name, unwrapped};
use super::value::Value;
use crate::{Error, Message, msg};

/// How many rows are sampled to find a layout.
pub const SAMPLE_ROWS: usize = 1000;

pub type Visit<'a> = &'a mut dyn FnMut(u32, &dyn Row) -> Result<ControlFlow<()>, Error>;

/// How the rows of a grid are numbered in messages.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    /// Text, by line from 1.
    Lines,
    /// A worksheet, by row from 1 and by letter: `B4`.
    Cells,
    /// Strings from a program, by position from 0. That is the line less one; a header is line 0.
    Positions,
}

impl Numbering {
    /// `line 4`, for a message.
    pub fn name(self, line: u32) -> Message {
        self.name_all(&[line])
    }

    /// `lines 4, 8`.
    pub fn name_all(self, lines: &[u32]) -> Message {
        let count = lines.len();
        let from = |first: u32| Message::list(lines.iter().map(|line| line - first));
        match (self, lines) {
            (Numbering::Positions, [0]) => msg!("the-header"),
            (Numbering::Positions, _) => msg!("rows", count, numbers = from(1)),
            _ => msg!("lines", count, numbers = from(0)),
        }
    }
}

/// Delimited text, one worksheet, or rows of strings.
pub trait Grid {
    /// Calls `visit` with each row that is not blank, and the line where it starts.
    fn rows(&self, visit: Visit) -> Result<(), Error>;

    fn numbering(&self) -> Numbering;

    /// The line of the last row, blank or not. It is known only if each row is one line, and the grid has a definite end.
    fn last_line(&self) -> Option<u32> {
        None
    }

    /// The delimiter, if this is delimited text.
    fn delimiter(&self) -> Option<char> {
        None
    }

    /// The error for a garbled cell on `line`, unless all the grid's bytes were decoded.
    fn undecoded(&self, _line: u32) -> Option<Error> {
        None
    }

    /// Calls `visit` with each of `lines` as it was typed, blank or not.
    fn lines(
        &self,
        mut lines: RangeInclusive<u32>,
        visit: &mut dyn FnMut(u32, &str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.rows(&mut |line, row| {
            while *lines.start() <= line
                && let Some(next) = lines.next()
            {
                visit(next, if next == line { row.raw().unwrap_or(row.get(0)) } else { "" })?;
            }
            Ok(ControlFlow::Continue(()))
        })?;
        lines.try_for_each(|blank| visit(blank, ""))
    }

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

    fn value(&self, _field: usize) -> &Value {
        &Value::Text
    }

    /// The text and the value of a cell, or of the merged cell that covers it.
    fn merged(&self, field: usize) -> (&str, &Value) {
        (self.get(field), self.value(field))
    }

    /// How many cells the row has, with the empty ones.
    fn width(&self) -> usize;

    /// The cells that are not blank, unwrapped, each with its field.
    fn filled(&self) -> Vec<(usize, &str)> {
        let cells = (0..self.width()).map(|field| (field, unwrapped(self.get(field))));
        cells.filter(|(_, cell)| !cell.is_empty()).collect()
    }

    /// The first field whose cell is the header `name`.
    fn field_named(&self, name: &str) -> Option<usize> {
        (0..self.width()).find(|&field| is_name(self.get(field), name))
    }

    /// Whether a filter or the user hides it.
    fn is_hidden(&self) -> bool {
        false
    }

    /// The row as it was typed, if it is text.
    fn raw(&self) -> Option<&str> {
        None
    }

    /// A cell whose quotes may really be two ditto marks.
    fn between_dittos(&self) -> Option<&str> {
        None
    }
}
