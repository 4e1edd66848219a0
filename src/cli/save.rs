//! Files that appear whole or not at all.

pub mod pages;
mod signals;

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use same_file::Handle;
use tempfile::TempPath;

use super::open::is_stdin;
use crate::table::file_name;
use crate::words::escaped;
use signals::Signals;

/// Whether a file's name ends in `.extension`, in any case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The one of `formats` that a file's name ends in.
pub fn format<'a>(path: &Path, formats: &[&'a str]) -> Result<&'a str> {
    formats.iter().copied().find(|format| has_extension(path, format)).with_context(|| {
        format!("'{}' names no format; end it in .{}", shown(path), formats.join(" or ."))
    })
}

pub fn shown(path: &Path) -> String {
    escaped(&path.to_string_lossy()).into_owned()
}

/// Writes each file beside its place, and moves them in only when all are written.
/// An interrupt takes effect between files, once the drafts are removed.
///
/// `inputs` are the files that the command read, none of which may be replaced.
pub fn all(
    files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>,
    inputs: &[PathBuf],
) -> Result<()> {
    let signals = Signals::hold()?;
    let saved = all_unless(files, inputs, || signals.caught().is_some());
    if let (Err(_), Some(signal)) = (&saved, signals.caught()) {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    saved
}

/// The same, for a caller that handles signals itself.
pub fn all_unless(
    files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>,
    inputs: &[PathBuf],
    mut is_interrupted: impl FnMut() -> bool,
) -> Result<()> {
    let failure = |path: &Path| format!("can't write {}", shown(path));
    let mut drafts = Vec::new();
    for (path, contents) in files {
        // A link to an older file keeps pointing at the new one.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let draft = write_beside(&target, contents.as_ref(), inputs);
        drafts.push((draft.with_context(|| failure(&path))?, target));
        ensure!(!is_interrupted(), "interrupted; nothing was written");
    }
    drafts
        .into_iter()
        .try_for_each(|(draft, target)| draft.persist(&target).with_context(|| failure(&target)))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn write_beside(target: &Path, contents: &[u8], inputs: &[PathBuf]) -> Result<TempPath> {
    let folder = folder_of(target);
    ensure!(folder.is_dir(), "there is no folder {}; make it first", shown(folder));
    let older = fs::metadata(target).ok();
    if let Some(older) = &older {
        may_replace(target, older, inputs)?;
    }
    // Made as any new file is, so that it gets the usual permissions, not private ones.
    let draft = tempfile::Builder::new()
        .prefix(".halfturn-")
        .make_in(folder, |path| File::create_new(path));
    let mut draft = draft.map_err(|error| anyhow!("{}; choose another folder", error.kind()))?;
    draft.as_file_mut().write_all(contents)?;
    if let Some(older) = older {
        draft.as_file().set_permissions(older.permissions())?;
    }
    Ok(draft.into_temp_path())
}

fn may_replace(target: &Path, older: &Metadata, inputs: &[PathBuf]) -> Result<()> {
    ensure!(older.is_file(), "that is not a plain file; choose another name");
    if let Ok(identity) = Handle::from_path(target) {
        let input = inputs.iter().find(|input| identify(input).as_ref() == Some(&identity));
        if let Some(input) = input {
            let input = file_name(&input.to_string_lossy());
            bail!("that would replace an input ({input}); choose another name");
        }
    }
    // A rename asks only the folder for leave, and root may write to any file.
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    let is_read_only = older.permissions().readonly()
        || File::options().write(true).open(target).is_err_and(is_denied);
    ensure!(!is_read_only, "that file is read-only; choose another name, or make it writable");
    Ok(())
}

/// What all the names of one file share.
fn identify(input: &Path) -> Option<Handle> {
    if is_stdin(input) {
        return Handle::stdin().ok();
    }
    // To open a named pipe again would be to wait for another writer.
    input.is_file().then(|| Handle::from_path(input).ok())?
}
