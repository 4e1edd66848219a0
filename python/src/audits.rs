//! The jobs on labels in use: `check`, `suspects` and `resolve`.

use std::sync::Arc;

use halfturn::job::{self, Change, Check, Resolve, Suspects};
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

#[pyclass(frozen, module = "halfturn._native")]
pub struct Findings(Arc<job::Findings>);

/// A cell's row, column and text, and its row's `was` and `why`.
type ChangedCell = (u32, String, String, String, String);

#[pymethods]
impl Findings {
    #[new]
    fn new(py: Python, keywords: Keywords) -> PyResult<Findings> {
        let request: Suspects = keywords.request()?;
        work::job(py, |warnings| job::suspects(request, warnings).map(Arc::new)).map(Findings)
    }

    fn suspects<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let language = messages::language(py)?;
        reports::in_bulk(py, |reports| {
            reports::all(self.0.suspects().map(|suspect| reports.suspect(suspect, language)))
        })
    }

    fn settled(&self) -> (usize, usize) {
        (self.0.corrected(), self.0.confirmed())
    }

    fn copy(&self, py: Python, format: &str) -> PyResult<Vec<u8>> {
        let (findings, is_csv) = (self.0.clone(), format == "csv");
        work::job(
            py,
            move |warnings| {
                if is_csv { findings.flagged_csv(warnings) } else { findings.flagged_xlsx() }
            },
        )
    }

    fn corrections(&self, py: Python) -> PyResult<Vec<Vec<String>>> {
        let findings = self.0.clone();
        work::job(py, move |_| findings.corrections_rows())
    }

    fn changes(&self, py: Python) -> PyResult<Vec<ChangedCell>> {
        let findings = self.0.clone();
        work::job(py, move |_| {
            let mut cells = Vec::new();
            for row in findings.changes()?.chunk_by(|a, b| a.at().line() == b.at().line()) {
                let [was, why] = findings.notes(row);
                let cell = |it: &Change| {
                    let (at, text) = (it.at(), it.text().to_owned());
                    (at.row().unwrap_or(0), at.column().to_owned(), text, was.clone(), why.clone())
                };
                cells.extend(row.iter().map(cell));
            }
            Ok(cells)
        })
    }
}

#[pyclass(frozen, module = "halfturn._native")]
pub struct Resolver(Arc<job::Resolver>);

/// The positions of a reading and of its label, `label` to `share`, and the list's cells.
type JoinedRow =
    (Option<u32>, Option<u32>, String, &'static str, Option<String>, Option<f64>, Vec<String>);

#[pymethods]
impl Resolver {
    #[new]
    fn new(py: Python, keywords: Keywords) -> PyResult<Resolver> {
        let request: Resolve = keywords.request()?;
        work::job(py, |warnings| job::resolve(request, warnings).map(Arc::new)).map(Resolver)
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

    fn copy(&self, py: Python, format: &str) -> PyResult<Vec<u8>> {
        let (resolver, is_csv) = (self.0.clone(), format == "csv");
        work::job(
            py,
            move |warnings| {
                if is_csv { resolver.joined_csv(warnings) } else { resolver.joined_xlsx() }
            },
        )
    }

    fn corrections(&self, py: Python) -> PyResult<Vec<Vec<String>>> {
        let resolver = self.0.clone();
        work::job(py, move |_| resolver.corrections_rows())
    }

    fn joined_rows(&self, py: Python) -> PyResult<(Vec<String>, Vec<JoinedRow>)> {
        let resolver = self.0.clone();
        work::job(py, move |_| {
            let (names, rows) = resolver.joined_rows()?;
            let rows = rows.into_iter().map(|row| {
                let (probably, share) =
                    row.probably.map(|it| (it.label().to_owned(), it.share())).unzip();
                (
                    row.rows[0],
                    row.rows[1],
                    row.label.into_owned(),
                    row.status.as_str(),
                    probably,
                    share,
                    row.listed,
                )
            });
            Ok((names.to_vec(), rows.collect()))
        })
    }

    fn glyphs(&self) -> String {
        self.0.turn().to_string()
    }
}
