//! Paths, bytes and columns of Python values into a job's inputs.

use std::fmt::Write;
use std::path::PathBuf;

use halfturn::cli::shared;
use halfturn::job::Input;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyList, PyString};

use crate::messages::OrRaise;
use crate::work;

/// A null in a list. An empty text would be a blank line, which is not counted as missing.
const MISSING: &str = "#N/A";

/// Stands for the columns that were left out, so that a row of nulls is not blank either.
const OTHER_COLUMNS: &str = "-";

/// From here on Python writes a float with an exponent, as it may have lost digits.
const LEAST_WITH_EXPONENT: f64 = 1e16;

#[derive(FromPyObject)]
pub struct Inputs<'py> {
    paths: Vec<PathBuf>,
    files: Vec<File<'py>>,
    tables: Vec<Table<'py>>,
}

#[derive(FromPyObject)]
struct File<'py> {
    name: String,
    contents: Bound<'py, PyBytes>,
}

#[derive(FromPyObject)]
struct Table<'py> {
    name: String,
    /// A plain list has none.
    header: Option<Vec<String>>,
    columns: Vec<Bound<'py, PyList>>,
    is_partial: bool,
}

impl Inputs<'_> {
    pub fn read(self, py: Python) -> PyResult<Vec<Input>> {
        let Inputs { paths, files, tables } = self;
        let mut inputs = work::run(py, move || shared::open(&paths))?.or_raise(py)?;
        for File { name, contents } in files {
            inputs.push(Input::bytes(name, contents.as_bytes()));
        }
        for table in tables {
            inputs.push(table.read(py)?);
        }
        Ok(inputs)
    }
}

impl Table<'_> {
    fn read(self, py: Python) -> PyResult<Input> {
        let Table { name, header, columns, is_partial } = self;
        let columns = columns.iter().map(Column::read).collect::<PyResult<Vec<_>>>()?;
        let height = columns.iter().map(|column| column.ends.len()).max().unwrap_or(0);
        let others = is_partial.then_some(OTHER_COLUMNS);
        let row = |row| columns.iter().map(move |column| column.get(row)).chain(others);
        let rows = (0..height).map(row);
        let or_missing = |cell| if str::is_empty(cell) { MISSING } else { cell };
        Ok(py.detach(|| match header {
            Some(header) if header.len() == 1 && !is_partial => {
                Input::table(name, header, rows.map(|row| row.map(or_missing)))
            }
            Some(header) => Input::table(name, header, rows),
            None => Input::list(name, rows.flatten().map(or_missing)),
        }))
    }
}

/// The text of each value, end to end.
#[derive(Default)]
struct Column {
    text: String,
    ends: Vec<usize>,
}

impl Column {
    fn read(values: &Bound<PyList>) -> PyResult<Column> {
        let py = values.py();
        let as_text = py.import("halfturn._values")?.getattr("cell")?;
        let mut column = Column::default();
        for value in values {
            if !column.push_if_plain(&value) {
                column.text += &as_text.call1((value,))?.cast::<PyString>()?.to_cow()?;
            }
            column.ends.push(column.text.len());
        }
        py.check_signals()?;
        Ok(column)
    }

    /// A short cut past `_values.cell`, for the values of which there are millions.
    fn push_if_plain(&mut self, value: &Bound<PyAny>) -> bool {
        let whole = if value.is_exact_instance_of::<PyInt>() {
            value.extract::<i64>().ok()
        } else if let Ok(text) = value.cast_exact::<PyString>() {
            return text.to_cow().map(|text| self.text += &text).is_ok();
        } else if let Ok(number) = value.cast_exact::<PyFloat>().map(PyFloatMethods::value) {
            if number.is_nan() {
                return true;
            }
            let whole = number as i64;
            (whole as f64 == number && number.abs() < LEAST_WITH_EXPONENT).then_some(whole)
        } else {
            return value.is_none();
        };
        whole.is_some_and(|whole| write!(self.text, "{whole}").is_ok())
    }

    fn get(&self, row: usize) -> &str {
        let Some(&end) = self.ends.get(row) else { return "" };
        &self.text[row.checked_sub(1).map_or(0, |above| self.ends[above])..end]
    }
}

/// The positions in `header` that are needed for these columns, or `None` if one is not there.
#[pyfunction]
pub fn named_fields(
    header: Vec<String>,
    labels: Vec<String>,
    others: Vec<String>,
    renames: Vec<String>,
) -> Option<Vec<usize>> {
    halfturn::front::named_fields(&header, &labels, &others, &renames)
}

/// Whether a name has the extension of a table's file.
#[pyfunction]
pub fn ends_as_table(name: String) -> bool {
    shared::ends_as_table(name.as_ref())
}

/// The first of `items` that names a table on the disk.
#[pyfunction]
pub fn named_file(items: Vec<String>) -> Option<String> {
    shared::named_file(&items).cloned()
}
