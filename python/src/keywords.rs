//! A call's keywords into the parts that requests share.

use halfturn::job::{Input, List, Set, Source};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::inputs::Inputs;

/// Keywords as `halfturn._keywords` leaves them. One that was not given is absent.
#[derive(FromPyObject)]
pub struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    fn get<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        self.0.get_item(name)?.map(|value| value.extract().map_err(Into::into)).transpose()
    }

    pub fn texts(&self, name: &str) -> PyResult<Vec<String>> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    pub fn text(&self, name: &str) -> PyResult<Option<String>> {
        self.get(name)
    }

    pub fn number(&self, name: &str) -> PyResult<Option<usize>> {
        self.get(name)
    }

    pub fn switch(&self, name: &str) -> PyResult<bool> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    pub fn inputs(&self, name: &str) -> PyResult<Vec<Input>> {
        self.get::<Inputs>(name)?.map_or(Ok(Vec::new()), |inputs| inputs.read(self.0.py()))
    }

    /// The labels that the keyword `name` gives.
    pub fn source(&self, name: &str) -> PyResult<Source> {
        let fields: Vec<usize> = self.get("field")?.unwrap_or_default();
        Ok(self.tables(name)?.column(self.texts("column")?).field(fields))
    }

    pub fn issued(&self) -> PyResult<Source> {
        Ok(self.tables("issued")?.column(self.texts("issued_column")?))
    }

    fn tables(&self, name: &str) -> PyResult<Source> {
        Ok(Source::new(self.inputs(name)?)
            .rename(self.texts("rename")?)
            .worksheet(self.texts("worksheet")?)
            .all_worksheets(self.switch("all_worksheets")?)
            .encoding(self.text("encoding")?.as_deref())
            .extract(self.text("extract")?.as_deref())
            .width(self.number("width")?))
    }

    pub fn set(&self) -> PyResult<Set> {
        Ok(Set::new(self.texts("items")?)
            .pattern(self.texts("pattern")?)
            .except(self.texts("except_")?)
            .issued(self.issued()?)
            .glyphs(self.texts("glyphs")?))
    }

    pub fn list(&self) -> PyResult<List> {
        Ok(List::new(self.set()?)
            .only(self.texts("only")?)
            .from(self.text("from_")?.as_deref())
            .skip(self.text("skip")?.as_deref())
            .take(self.text("take")?.as_deref()))
    }
}
