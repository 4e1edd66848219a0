//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow, bail, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::TempPath;

use crate::words::escaped;

/// Whether a file's name ends in `.extension`, in any case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn shown(path: &Path) -> String {
    escaped(&path.to_string_lossy()).into_owned()
}

/// Writes each file beside its place, and moves them in only when all are written.
/// An interrupt takes effect between files, once the drafts are removed.
pub fn all(files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>) -> Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    let failure = |path: &Path| format!("can't write {}", shown(path));
    let mut drafts = Vec::new();
    for (path, contents) in files {
        // A link to an older file keeps pointing at the new one.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        drafts.push((
            write_beside(&target, contents.as_ref()).with_context(|| failure(&path))?,
            target,
        ));
        if let signal @ 1.. = caught.load(Ordering::Relaxed) {
            drop(drafts);
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
            bail!("interrupted; nothing was written");
        }
    }
    drafts
        .into_iter()
        .try_for_each(|(draft, target)| draft.persist(&target).with_context(|| failure(&target)))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn write_beside(target: &Path, contents: &[u8]) -> Result<TempPath> {
    let folder = folder_of(target);
    ensure!(folder.is_dir(), "there is no folder {}; make it first", shown(folder));
    let older = fs::metadata(target).ok();
    ensure!(
        older.as_ref().is_none_or(fs::Metadata::is_file),
        "that is not a plain file; choose another name"
    );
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
