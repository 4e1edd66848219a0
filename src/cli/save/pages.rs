//! SVG pages as numbered files.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use crate::front::is_digits;
use crate::{Message, msg};

/// The file of each page.
pub fn paths(path: &Path, pages: usize) -> Vec<PathBuf> {
    (0..pages).map(|page| page_path(path, page, pages)).collect()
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
pub fn warning_of_older(path: &Path, written: &[PathBuf]) -> Option<Message> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let ours = HashSet::<String>::from_iter(written.iter().map(|file| stem(file)));
    let is_older = |other: &PathBuf| {
        let name = stem(other);
        let number = name
            .strip_prefix(&stem(path))
            .map(|rest| rest.is_empty() || rest.strip_prefix('-').is_some_and(is_digits));
        number == Some(true) && other.extension() == path.extension() && !ours.contains(&name)
    };
    let beside = super::folder_of(path).read_dir().into_iter().flatten().flatten();
    let older =
        BTreeSet::from_iter(beside.map(|entry| PathBuf::from(entry.file_name())).filter(is_older));
    (!older.is_empty()).then(|| {
        let names = Message::quoted(older.iter().map(|path| path.to_string_lossy()));
        msg!("older-pages", names)
    })
}
