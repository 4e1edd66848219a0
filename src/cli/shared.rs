//! The command's own rules about files, for the Python package. None of this is promised.

pub use super::flags::{ends_as_table, named_file};
pub use super::open::all as open;
pub use super::output::in_words;
pub use super::save::{all_unless as save_unless, format, pages};
pub use crate::table::{named_fields, within_limit};
pub use crate::words::clipped;

use crate::job::Audit;

/// The file and the name of each worksheet that was read.
pub fn worksheets(audit: &Audit) -> impl Iterator<Item = [&str; 2]> {
    audit.cells.worksheets.iter().map(|read| [&*read.file, &*read.worksheet])
}
