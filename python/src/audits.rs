//! The jobs on labels in use: `check`, `suspects` and `resolve`.

use halfturn::job::{self, Check, Resolve, Suspects};
use pyo3::prelude::*;

use crate::keywords::Keywords;
use crate::messages::{self, OrRaise};
use crate::reports::{self, Object, Reports};
use crate::work;

#[pyfunction]
pub fn check<'py>(py: Python<'py>, keywords: Keywords) -> Object<'py> {
    let request: Check = keywords.request()?;
    let audit = work::job(py, |warnings| job::check(request, warnings))?;
    reports::in_bulk(py, |reports| reports.audit(&audit))
}

/// The suspects, and the flagged copy in `format`. With no format, that is empty.
#[pyfunction]
pub fn suspects<'py>(
    py: Python<'py>,
    keywords: Keywords,
    format: Option<String>,
) -> PyResult<(Vec<Bound<'py, PyAny>>, Vec<u8>)> {
    let request: Suspects = keywords.request()?;
    let (findings, copy) = work::job(py, move |warnings| {
        let findings = job::suspects(request, warnings)?;
        let copy = match format.as_deref() {
            None => Vec::new(),
            Some("csv") => findings.flagged_csv()?,
            Some(_) => findings.flagged_xlsx()?,
        };
        Ok((findings, copy))
    })?;
    let language = messages::language(py)?;
    let suspects = reports::in_bulk(py, |reports| {
        reports::all(findings.suspects().map(|suspect| reports.suspect(suspect, language)))
    })?;
    Ok((suspects, copy))
}

#[pyclass(frozen, module = "halfturn._native")]
pub struct Resolver(Box<job::Resolver>);

#[pymethods]
impl Resolver {
    #[new]
    fn new(py: Python, keywords: Keywords) -> PyResult<Resolver> {
        let request: Resolve = keywords.request()?;
        work::job(py, |warnings| job::resolve(request, warnings).map(Box::new)).map(Resolver)
    }

    /// An answer takes less time than it would to hand it to another thread.
    fn answer<'py>(&self, py: Python<'py>, reading: String) -> Object<'py> {
        let answer = self.0.answer(&reading).or_raise(py)?;
        Reports::new(py).answer(&answer)
    }

    fn answers<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        reports::in_bulk(py, |reports| {
            reports::all(self.0.answers().map(|answer| reports.answer(&answer)))
        })
    }

    fn glyphs(&self) -> String {
        self.0.turn().to_string()
    }
}
