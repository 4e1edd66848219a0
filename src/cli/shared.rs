//! The command's own rules about files, for the Python package. None of this is promised.

pub use super::flags::{ends_as_table, named_file};
pub use super::open::all as open;
pub use super::save::{all_unless as save_unless, format, pages};
