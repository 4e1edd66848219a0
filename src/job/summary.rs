//! The end of a report on tables, which shows at a glance one that was split or named wrongly.

use crate::table::Cells;
use crate::{Message, Turn, msg};

/// `found` says what the cells held.
pub fn summary(found: Message, cells: &Cells, doubtful: usize, turn: &Turn) -> Message {
    let read = msg!("read", found, missing = cells.skipped, doubtful);
    let names = Message::quoted(cells.worksheets.iter().map(|read| &read.worksheet));
    let count = cells.worksheets.len();
    let worksheets = (count > 0).then(|| msg!("worksheets-read", count, names));
    Message::stacked([read].into_iter().chain(worksheets).chain([turn.describe()]))
}
