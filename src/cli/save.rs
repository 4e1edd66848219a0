//! Files that appear whole or not at all.

pub mod pages;
mod signals;

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::open::{cause, failed, is_stdin};
use crate::front::file_name;
use crate::{Error, Message, msg};
use signals::Signals;

/// Whether a file's name ends in `.extension`, in any case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The one of `formats` that a file's name ends in.
pub fn format<'a>(path: &Path, formats: &[&'a str]) -> Result<&'a str, Error> {
    formats.iter().copied().find(|format| has_extension(path, format)).ok_or_else(|| {
        let endings = formats.iter().map(|format| Message::from(format!(".{format}")));
        let endings = endings.reduce(|most, last| msg!("or", most, last)).unwrap_or("".into());
        Error::new(msg!("no-format", file = shown(path), endings))
    })
}

pub fn shown(path: &Path) -> Message {
    Message::whole(&path.to_string_lossy())
}

/// Writes each file beside its place, and moves them in only when all are written.
/// An interrupt takes effect between files, once the drafts are removed.
///
/// `inputs` are the files that the command read, none of which may be replaced.
pub fn all(
    files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>,
    inputs: &[PathBuf],
) -> Result<(), Error> {
    let signals = Signals::hold().map_err(failed)?;
    let saved = all_unless(files, inputs, || signals.caught().is_some());
    if let (Err(_), Some(signal)) = (&saved, signals.caught()) {
        signal_hook::low_level::emulate_default_handler(signal).map_err(failed)?;
    }
    saved
}

/// The same, for a caller that handles signals itself.
pub fn all_unless(
    files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>,
    inputs: &[PathBuf],
    mut is_interrupted: impl FnMut() -> bool,
) -> Result<(), Error> {
    let failure = |error: Error, path: &Path| error.within(msg!("not-written", file = shown(path)));
    let mut drafts = Vec::new();
    for (path, contents) in files {
        // A link to an older file keeps pointing at the new one.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let draft = write_beside(&target, contents.as_ref(), inputs);
        drafts.push((draft.map_err(|error| failure(error, &path))?, target));
        if is_interrupted() {
            return Err(Error::file(msg!("interrupted")));
        }
    }
    drafts.into_iter().try_for_each(|(draft, target)| {
        draft.persist(&target).map_err(|it| failure(failed(it.error), &target))
    })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn write_beside(target: &Path, contents: &[u8], inputs: &[PathBuf]) -> Result<TempPath, Error> {
    let folder = folder_of(target);
    if !folder.is_dir() {
        return Err(Error::file(msg!("no-folder", folder = shown(folder))));
    }
    let older = fs::metadata(target).ok();
    if let Some(older) = &older {
        may_replace(target, older, inputs)?;
    }
    // Made as any new file is, so that it gets the usual permissions, not private ones.
    let draft = tempfile::Builder::new()
        .prefix(".halfturn-")
        .make_in(folder, |path| File::create_new(path));
    let mut draft = draft
        .map_err(|error| Error::file(msg!("other-folder", cause = cause(&error.kind().into()))))?;
    draft.as_file_mut().write_all(contents).map_err(failed)?;
    if let Some(older) = older {
        draft.as_file().set_permissions(older.permissions()).map_err(failed)?;
    }
    Ok(draft.into_temp_path())
}

fn may_replace(target: &Path, older: &Metadata, inputs: &[PathBuf]) -> Result<(), Error> {
    if !older.is_file() {
        return Err(Error::file(msg!("not-plain-file")));
    }
    if let Ok(identity) = Handle::from_path(target) {
        let input = inputs.iter().find(|input| identify(input).as_ref() == Some(&identity));
        if let Some(input) = input {
            let input = file_name(&input.to_string_lossy());
            return Err(Error::file(msg!("replaces-input", input)));
        }
    }
    // A rename asks only the folder for leave, and root may write to any file.
    let refusal = File::options().write(true).open(target).err();
    let is_denied = refusal.as_ref().is_some_and(|it| it.kind() == io::ErrorKind::PermissionDenied);
    if older.permissions().readonly() || is_denied {
        return Err(Error::file(msg!("read-only")));
    }
    // Windows gives this error while another program, such as Excel, keeps the file to itself.
    // The rename would fail too, but would say only that access is denied.
    const ERROR_SHARING_VIOLATION: i32 = 32;
    if cfg!(windows) && refusal.and_then(|it| it.raw_os_error()) == Some(ERROR_SHARING_VIOLATION) {
        return Err(Error::file(msg!("open-elsewhere")));
    }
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
