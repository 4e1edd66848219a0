//! The cells that were not read as labels, but stand where a label might.

use std::ops::Range;

use super::limits::{MAX_BYTES, MAX_CELLS, too_large, too_many};
use super::place::Line;
use crate::{Error, msg};

/// How a cell may hold a label.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// In any of its pieces.
    InPieces,
    /// Only as a whole, as a heading or a title may.
    AsWhole,
    /// It is a further label within a label's cell, such as a second match of `extract`.
    AsPart,
    /// It is a label's own cell, in which no label could be made out.
    Hidden,
    /// It is a label that was read, but perhaps into the wrong group.
    InAnyGroup,
    /// The label is hidden by a formula that was never calculated.
    Formula,
    /// The label is hidden by a spreadsheet's error.
    Error,
    /// The label is hidden between two ditto marks that were read as quotes.
    Dittos,
}

#[derive(Clone, Copy)]
pub struct UnreadCell {
    pub at: Line,
    pub holds: Holds,
    /// The number of its row's group, if that can be trusted.
    pub group: Option<u32>,
    /// Whether its row has no label of its own, or only a word such as `lost`.
    pub is_alone: bool,
}

/// Such cells with their texts, which share one string. `T` is what else is known of each:
/// in the end, the name of its column, if that is not the labels'.
pub struct Unread<T = Option<String>> {
    text: String,
    cells: Vec<(Range<u32>, UnreadCell, T)>,
}

impl<T> Default for Unread<T> {
    fn default() -> Unread<T> {
        Unread { text: String::new(), cells: Vec::new() }
    }
}

impl<T> Unread<T> {
    pub(super) fn push(&mut self, text: &str, cell: UnreadCell, more: T) -> Result<(), Error> {
        if self.cells.len() == MAX_CELLS {
            return Err(too_many(MAX_CELLS, msg!("limit-unread")));
        }
        if (self.text.len() + text.len()) as u64 > MAX_BYTES {
            return Err(too_large(msg!("size-unread")));
        }
        let start = self.text.len() as u32;
        self.text.push_str(text);
        self.cells.push((start..self.text.len() as u32, cell, more));
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, UnreadCell, &T)> {
        let text = |range: &Range<u32>| &self.text[range.start as usize..range.end as usize];
        self.cells.iter().map(move |(range, cell, more)| (text(range), *cell, more))
    }
}
