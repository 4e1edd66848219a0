//! A call's keywords into a job's request.

use halfturn::front::{self, Files, Request};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyList, PyString};
use serde_json::{Map, Value};

use crate::inputs::Inputs;
use crate::messages::{OrRaise, setting_of};

/// Keywords as `halfturn._keywords` leaves them. One that was not given is absent.
#[derive(FromPyObject)]
pub struct Keywords<'py>(Bound<'py, PyDict>);

impl Keywords<'_> {
    pub fn request<R: Request>(&self) -> PyResult<R> {
        let (settings, files) = self.parts()?;
        front::request(settings, files).or_raise(self.0.py())
    }

    pub fn parts(&self) -> PyResult<(Map<String, Value>, Files)> {
        let py = self.0.py();
        let (mut settings, mut files) = (Map::new(), Files::default());
        for (keyword, value) in &self.0 {
            let keyword: String = keyword.extract()?;
            let setting = setting_of(&keyword);
            match value.hasattr("tables")? {
                true => files.add(setting, value.extract::<Inputs>()?.read(py)?),
                false => _ = settings.insert(setting.to_owned(), plain(&value)?),
            }
        }
        Ok((settings, files))
    }
}

fn plain(value: &Bound<PyAny>) -> PyResult<Value> {
    if let Ok(items) = value.cast::<PyList>() {
        items.iter().map(|item| plain(&item)).collect()
    } else if value.is_instance_of::<PyString>() {
        value.extract::<String>().map(Value::from)
    } else if value.is_instance_of::<PyBool>() {
        value.extract::<bool>().map(Value::from)
    } else if value.is_instance_of::<PyFloat>() {
        value.extract::<f64>().map(Value::from)
    } else {
        value.extract::<u64>().map(Value::from)
    }
}
