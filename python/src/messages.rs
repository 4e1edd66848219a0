//! Errors and warnings, with their settings spelled as keywords.

use halfturn::cli::shared;
use pyo3::prelude::*;

const MODULE: &str = "halfturn._messages";

const NUMBERS: [&str; 7] = ["copies", "field", "skip", "start_at", "steps", "take", "width"];

fn keyword(setting: &str) -> &str {
    match setting {
        "from" => "from_",
        "except" => "except_",
        "files" => "data",
        _ => setting,
    }
}

/// A job's setting as it is typed in a call.
pub fn as_keyword(setting: &str, value: Option<&str>) -> String {
    let value = match value {
        None => String::new(),
        Some("true") => "True".to_owned(),
        Some(number) if NUMBERS.contains(&setting) => number.to_owned(),
        Some(regex) if regex.contains('\\') && !regex.contains('"') => format!("r\"{regex}\""),
        Some(text) => format!("{text:?}"),
    };
    format!("{}={value}", keyword(setting))
}

pub fn warn(py: Python, text: String) -> PyResult<()> {
    py.import(MODULE)?.call_method1("warn", (text,)).map(drop)
}

pub fn error(py: Python, text: String, setting: Option<&str>) -> PyErr {
    let arguments = (text, setting.map(keyword));
    let error = py.import(MODULE).and_then(|module| module.call_method1("error", arguments));
    error.map_or_else(|failure| failure, PyErr::from_value)
}

pub trait OrRaise<T> {
    /// The value, or else a `halfturn.Error`.
    fn or_raise(self, py: Python) -> PyResult<T>;
}

impl<T, E: Into<anyhow::Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self, py: Python) -> PyResult<T> {
        self.map_err(|cause| {
            let cause = cause.into();
            let setting = cause.downcast_ref().and_then(halfturn::Error::setting);
            error(py, shared::in_words(&cause, as_keyword), setting)
        })
    }
}
