//! Files and standard input into inputs.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::job::Input;
use crate::table::{MAX_BYTES, file_name, too_large};

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads each file whole, and once only. `-` is standard input.
pub fn all(paths: &[PathBuf]) -> Result<Vec<Input>> {
    let mut seen = HashSet::new();
    paths.iter().filter(|&path| seen.insert(path)).map(|path| one(path)).collect()
}

fn one(path: &Path) -> Result<Input> {
    let name = path.to_string_lossy();
    let bytes = bytes(path).with_context(|| file_name(&name))?;
    Ok(Input::bytes(name, bytes))
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin().lock())
    } else {
        ensure!(!path.is_dir(), "this is a folder; name the files in it");
        let file =
            File::open(path).map_err(|error| anyhow!("{error}; check the name and the folder"))?;
        let size = file.metadata()?.len();
        ensure!(size <= MAX_BYTES, too_large("the file"));
        bytes.reserve_exact(size as usize);
        Box::new(file)
    };
    // One byte past the limit is enough for the reader to refuse it.
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
