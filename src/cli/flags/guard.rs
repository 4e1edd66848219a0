//! A file's name where a label belongs.

use std::path::Path;

use crate::cli::save::has_extension;
use crate::{Error, Message, msg};

const TABLES: [&str; 9] = ["csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xlsb", "xls", "ods"];

/// `ids.csv` is a sound label, but if that file is here, its contents were meant.
pub fn named_file(items: &[String]) -> Option<&String> {
    let is_table = |path: &Path| ends_as_table(path) && path.is_file();
    items.iter().find(|item| is_table(Path::new(item)))
}

/// `ways` gives the lines of advice for a file.
pub fn refuse_files(items: &[String], ways: fn(&str) -> Vec<Message>) -> Result<(), Error> {
    let Some(file) = named_file(items) else { return Ok(()) };
    Err(ways(file).into_iter().fold(Error::new(msg!("file-as-label", file)), Error::and))
}

pub fn ends_as_table(path: &Path) -> bool {
    TABLES.iter().any(|extension| has_extension(path, extension))
}
