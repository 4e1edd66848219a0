//! A file's name where a label belongs.

use std::path::Path;

use anyhow::{Result, bail};

use crate::cli::save::has_extension;
use crate::words::clipped;

const TABLES: [&str; 9] = ["csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xlsb", "xls", "ods"];

/// `ids.csv` is a sound label, but if that file is here, its contents were meant.
pub fn named_file(items: &[String]) -> Option<&String> {
    let is_table = |path: &Path| ends_as_table(path) && path.is_file();
    items.iter().find(|item| is_table(Path::new(item)))
}

/// Each of `ways` is a line of advice, which the file's name will end.
pub fn refuse_files(items: &[String], ways: &[&str]) -> Result<()> {
    let Some(file) = named_file(items) else { return Ok(()) };
    let file = clipped(file);
    let ways = String::from_iter(ways.iter().map(|way| format!("\n  {way} {file}")));
    bail!("'{file}' is a file, but would be read as one label{ways}")
}

pub fn ends_as_table(path: &Path) -> bool {
    TABLES.iter().any(|extension| has_extension(path, extension))
}
