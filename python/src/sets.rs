//! The jobs on sets: `count`, `list` and `explain`; and the turn of one label.

use std::sync::{Mutex, MutexGuard, PoisonError};

use halfturn::front::{Glyphs, within_limit};
use halfturn::job::{self, Listing};
use halfturn::{Labels as Stream, Selection};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::keywords::Keywords;
use crate::messages::OrRaise;
use crate::work;

/// How many labels are made between two chances for other threads and for Ctrl-C.
const BATCH: usize = 4096;

/// The set's size and then that of each selection, in digits.
#[pyfunction]
pub fn count(py: Python, keywords: Keywords, selections: Vec<String>) -> PyResult<Vec<String>> {
    let set = keywords.request()?;
    work::job(py, move |warnings| {
        let selections = selections.iter().map(|words| words.parse::<Selection>());
        let selections = selections.collect::<Result<Vec<_>, _>>()?;
        let counts = job::count(set, warnings)?;
        let all = [Selection::ALL].into_iter().chain(selections);
        Ok(all.map(|only| counts.of(only).to_string()).collect())
    })
}

#[pyfunction]
pub fn turn(py: Python, label: String, keywords: Keywords) -> PyResult<Option<String>> {
    let Glyphs { glyphs: turn } = keywords.request()?;
    Ok(turn.label(within_limit(label.trim()).or_raise(py)?))
}

/// The explanation as text, and as SVG.
#[pyfunction]
pub fn explain(py: Python, keywords: Keywords) -> PyResult<(String, String)> {
    let request = keywords.request()?;
    work::job(py, |warnings| job::explain(request, warnings).map(|told| (told.text(), told.svg())))
}

#[pyfunction]
pub fn labels(py: Python, keywords: Keywords) -> PyResult<Labels> {
    let request = keywords.request()?;
    let cursor = work::job(py, |warnings| {
        let listing = job::list(request, warnings)?;
        warnings.extend(listing.shortfall());
        Ok(Cursor::new(listing, |listing| listing.labels()))
    })?;
    Ok(Labels(Mutex::new(Batches { cursor, batch: Vec::new().into_iter() })))
}

self_cell::self_cell! {
    /// A listing, and a place in it.
    struct Cursor {
        owner: Listing,
        #[not_covariant]
        dependent: Stream,
    }
}

/// An iterator over labels, in order. Each is made only when it is nearly due.
///
/// Threads may share one.
#[pyclass(frozen, module = "halfturn")]
pub struct Labels(Mutex<Batches>);

struct Batches {
    cursor: Cursor,
    batch: std::vec::IntoIter<String>,
}

impl Batches {
    fn refill(&mut self) {
        let batch = self.cursor.with_dependent_mut(|_, stream| Vec::from_iter(stream.take(BATCH)));
        self.batch = batch.into_iter();
    }
}

impl Labels {
    fn lock(&self, py: Python) -> MutexGuard<'_, Batches> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Labels {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<String>> {
        if let Some(label) = self.lock(py).batch.next() {
            return Ok(Some(label));
        }
        // `list(labels)` runs no Python code that would notice a signal. A handler may
        // use this iterator, so it runs with no lock held.
        py.check_signals()?;
        Ok(py.detach(|| {
            let mut batches = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            // Another thread may have been quicker.
            if batches.batch.len() == 0 {
                batches.refill();
            }
            batches.batch.next()
        }))
    }

    fn __repr__(&self, py: Python) -> String {
        let batches = self.lock(py);
        let listing = batches.cursor.borrow_owner();
        format!("<halfturn.Labels: {} in all, glyphs {}>", listing.count(), listing.turn())
    }
}
