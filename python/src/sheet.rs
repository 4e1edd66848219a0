//! The job `sheet`, and its pages.

use std::path::PathBuf;
use std::sync::Arc;

use halfturn::cli::shared::pages;
use halfturn::{front, job};
use pyo3::prelude::*;

use crate::keywords::Keywords;
use crate::{messages, saving, work};

#[pyclass(frozen, module = "halfturn._native")]
pub struct Pages(Arc<job::Pages>);

#[pymethods]
impl Pages {
    #[new]
    fn new(py: Python, keywords: Keywords) -> PyResult<Pages> {
        // This request is too large to be made on the caller's stack, which may be small.
        let (settings, files) = keywords.parts()?;
        let pages = |warnings: &mut _| job::sheet(front::request(settings, files)?, warnings);
        work::job(py, |warnings| pages(warnings).map(Arc::new)).map(Pages)
    }

    fn labels(&self) -> usize {
        self.0.labels()
    }

    fn pages(&self) -> usize {
        self.0.pages()
    }

    fn pdf(&self, py: Python) -> PyResult<Vec<u8>> {
        let sheet = self.0.clone();
        work::job(py, move |_| sheet.pdf())
    }

    fn svg(&self, py: Python, page: usize) -> PyResult<String> {
        let sheet = self.0.clone();
        work::run(py, move || sheet.svg(page).unwrap_or_default())
    }

    /// Writes a numbered file for each page, and returns their paths.
    fn save_svgs(&self, py: Python, path: PathBuf, inputs: Vec<PathBuf>) -> PyResult<Vec<PathBuf>> {
        let paths = pages::paths(&path, self.0.pages());
        let sheet = self.0.clone();
        let svgs = (0..).map_while(move |page| sheet.svg(page).map(String::into_bytes));
        saving::all(py, paths.clone().into_iter().zip(svgs), inputs)?;
        if let Some(warning) = pages::warning_of_older(&path, &paths) {
            messages::warn(py, &warning)?;
        }
        Ok(paths)
    }
}

/// The name and the description of each stock.
#[pyfunction]
pub fn stocks(py: Python) -> PyResult<Vec<(&'static str, String)>> {
    job::stocks()
        .iter()
        .map(|it| Ok((it.name(), messages::words(py, &it.description())?)))
        .collect()
}
