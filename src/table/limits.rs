//! The limits on what is read.

use crate::{Error, MAX_LABEL_LEN, Message, msg};

/// The limit on a file, and on a workbook when unpacked.
pub const MAX_BYTES: u64 = 1 << 30;

/// The limit on the rows of a table, and on the labels of all. It keeps an audit within 4 GB.
pub const MAX_CELLS: usize = 20_000_000;

/// The limit on items that take several hundred bytes each: the records of `suspects`, loose labels, and the different
/// values of the other columns.
pub const MAX_COSTLY: usize = 4_000_000;

pub fn too_many(limit: usize, what: Message) -> Error {
    Error::limit(msg!("too-many", limit, what))
}

/// The error for `what`, which is larger than [`MAX_BYTES`].
pub fn too_large(what: Message) -> Error {
    Error::limit(msg!("too-large", what))
}

/// The label, unless it is longer than any may be.
pub fn within_limit(label: &str) -> Result<&str, Error> {
    if label.len() <= MAX_LABEL_LEN || label.chars().count() <= MAX_LABEL_LEN {
        return Ok(label);
    }
    let start = String::from_iter(label.chars().take(20));
    Err(Error::too_long(&format!("{start}…")))
}
