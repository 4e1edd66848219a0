//! Files and standard input into inputs.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::front::{MAX_BYTES, file_name, too_large};
use crate::job::Input;
use crate::{Error, Message, msg};

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads each file whole, and once only. `-` is standard input.
pub fn all(paths: &[PathBuf]) -> Result<Vec<Input>, Error> {
    let mut seen = HashSet::new();
    paths.iter().filter(|&path| seen.insert(path)).map(|path| one(path)).collect()
}

fn one(path: &Path) -> Result<Input, Error> {
    let name = path.to_string_lossy();
    let bytes = bytes(path).map_err(|error| error.within(file_name(&name)))?;
    Ok(Input::bytes(name, bytes))
}

fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin().lock())
    } else {
        if path.is_dir() {
            return Err(Error::file(msg!("is-folder")));
        }
        let file = File::open(path)
            .map_err(|error| Error::file(msg!("not-opened", cause = cause(&error))))?;
        let size = file.metadata().map_err(failed)?.len();
        if size > MAX_BYTES {
            return Err(too_large(msg!("size-file")));
        }
        bytes.reserve_exact(size as usize);
        Box::new(file)
    };
    // One byte past the limit is enough for the reader to refuse it.
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

pub fn failed(error: io::Error) -> Error {
    Error::file(cause(&error))
}

/// What the system says, which for the usual causes is in the catalogue.
pub fn cause(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("not-found"),
        io::ErrorKind::PermissionDenied => msg!("denied"),
        _ => error.to_string().into(),
    }
}
