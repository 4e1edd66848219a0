//! SVG pages as numbered files.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::{output, save};
use crate::job::Pages;
use crate::table::is_digits;
use crate::words::quoted_list;

/// Writes a file a page, and names them for a message.
pub fn save(sheet: &Pages, path: &Path, inputs: &[PathBuf]) -> Result<String> {
    let pages = sheet.pages();
    let files = Vec::from_iter((0..pages).map(|page| page_path(path, page, pages)));
    save::all(files.iter().cloned().zip(sheet.svgs()), inputs)?;
    warn_of_older_pages(path, &files);
    let [first, last] = [0, pages - 1].map(|page| save::shown(&files[page]));
    Ok(if pages == 1 { first } else { format!("{first} to {last}") })
}

/// Several pages get numbers of one width, so that their files sort in order.
fn page_path(path: &Path, page: usize, pages: usize) -> PathBuf {
    if pages == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{:01$}.", page + 1, pages.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Pages of an earlier run, sent to a cutter along with these, would make labels twice.
fn warn_of_older_pages(path: &Path, written: &[PathBuf]) {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let ours = HashSet::<String>::from_iter(written.iter().map(|file| stem(file)));
    let is_older = |other: &PathBuf| {
        let name = stem(other);
        let number = name
            .strip_prefix(&stem(path))
            .map(|rest| rest.is_empty() || rest.strip_prefix('-').is_some_and(is_digits));
        number == Some(true) && other.extension() == path.extension() && !ours.contains(&name)
    };
    let beside = save::folder_of(path).read_dir().into_iter().flatten().flatten();
    let older =
        BTreeSet::from_iter(beside.map(|entry| PathBuf::from(entry.file_name())).filter(is_older));
    if !older.is_empty() {
        let names = quoted_list(older.iter().map(|path| path.to_string_lossy()));
        output::warn(format!("these files look like pages, but are not from this run: {names}"));
    }
}
