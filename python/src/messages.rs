//! Errors and warnings, in the language of the call, with their settings spelled as keywords.

use std::collections::BTreeMap;

use halfturn::front::Piece;
use halfturn::{Error, Language, Message};
use pyo3::prelude::*;

const MODULE: &str = "halfturn._messages";
const NUMBERS: [&str; 7] = ["copies", "field", "skip", "start_at", "steps", "take", "width"];
/// The settings whose keyword has another name.
const RENAMED: [(&str, &str); 3] = [("from", "from_"), ("except", "except_"), ("files", "data")];

fn keyword_of(setting: &str) -> &str {
    RENAMED.iter().find(|names| names.0 == setting).map_or(setting, |names| names.1)
}

pub fn setting_of(keyword: &str) -> &str {
    RENAMED.iter().find(|names| names.1 == keyword).map_or(keyword, |names| names.0)
}

/// A job's setting as it is typed in a call.
fn as_keyword(setting: &str, value: Option<&str>) -> String {
    let value = match value {
        None => String::new(),
        Some("true") => "True".to_owned(),
        Some(number) if NUMBERS.contains(&setting) => number.to_owned(),
        Some(regex) if regex.contains('\\') && !regex.contains('"') => format!("r\"{regex}\""),
        Some(text) => format!("{text:?}"),
    };
    format!("{}={value}", keyword_of(setting))
}

/// The language of the call under way. One that is not known is refused in English.
pub fn language(py: Python) -> PyResult<Language> {
    let tag = py.import(MODULE)?.getattr("language")?.call_method0("get")?;
    Ok(tag.extract::<String>()?.parse().unwrap_or_default())
}

pub fn words(py: Python, message: &Message) -> PyResult<String> {
    let spelled = |piece| match piece {
        Piece::Text(text) => text,
        Piece::Setting(name, value) => as_keyword(&name, value.as_deref()),
        Piece::Job(name) if name == "list" => "`halfturn.labels()`".to_owned(),
        Piece::Job(name) => format!("`halfturn.{name}()`"),
    };
    Ok(message.pieces(language(py)?).into_iter().map(spelled).collect())
}

/// The words for a key of the catalogue.
#[pyfunction]
#[pyo3(signature = (key, **arguments))]
pub fn message(
    py: Python,
    key: String,
    arguments: Option<Bound<pyo3::types::PyDict>>,
) -> PyResult<String> {
    let arguments: Option<BTreeMap<String, String>> =
        arguments.map(|it| it.extract()).transpose()?;
    let arguments = arguments.into_iter().flatten().map(|(name, text)| (name.into(), text.into()));
    words(py, &Message::entry(key, arguments.collect()))
}

pub fn warn(py: Python, warning: &Message) -> PyResult<()> {
    py.import(MODULE)?.call_method1("warn", (words(py, warning)?,)).map(drop)
}

pub trait OrRaise<T> {
    /// The value, or else a `halfturn.Error`.
    fn or_raise(self, py: Python) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self, py: Python) -> PyResult<T> {
        self.or_else(|error| {
            let setting = error.message().setting();
            let keyword = setting.as_deref().map(keyword_of);
            let arguments = (words(py, error.message())?, keyword, error.kind().as_str());
            Err(PyErr::from_value(py.import(MODULE)?.call_method1("Error", arguments)?))
        })
    }
}
