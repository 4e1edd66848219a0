//! Files written as the command writes them: whole or not at all, and never over an input.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use halfturn::cli::shared;
use pyo3::prelude::*;

use crate::messages::OrRaise;
use crate::work::Worker;

/// The one of `formats` that a file's name ends in.
#[pyfunction]
pub fn format(py: Python, path: PathBuf, formats: Vec<String>) -> PyResult<String> {
    let formats = Vec::from_iter(formats.iter().map(String::as_str));
    shared::format(&path, &formats).map(str::to_owned).or_raise(py)
}

#[pyfunction]
pub fn save(py: Python, path: PathBuf, contents: &[u8], inputs: Vec<PathBuf>) -> PyResult<()> {
    all(py, [(path, contents.to_vec())], inputs)
}

pub fn all(
    py: Python,
    files: impl IntoIterator<Item = (PathBuf, Vec<u8>)> + Send + 'static,
    inputs: Vec<PathBuf>,
) -> PyResult<()> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let seen = interrupted.clone();
    let is_interrupted = move || seen.load(Ordering::Relaxed);
    let worker = Worker::start(move || shared::save_unless(files, &inputs, is_interrupted))?;
    match worker.wait(py) {
        Ok(saved) => saved.or_raise(py),
        Err(interrupt) => {
            // The interpreter may be about to exit, so the drafts must go first.
            interrupted.store(true, Ordering::Relaxed);
            drop(worker.wait(py));
            Err(interrupt)
        }
    }
}
