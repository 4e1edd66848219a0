//! The types of a workbook's cells.

use std::borrow::Cow;
use std::sync::Arc;

use crate::number_format::{NumberFormat, general, plain};

/// What a cell holds, beside the text that it gives as a label.
#[derive(Clone, Default)]
pub enum Value {
    /// That text, as in every cell of a text file.
    #[default]
    Text,
    /// The number that the text spells, with no format.
    Plain,
    Boolean(bool),
    /// The spreadsheet's error that the text names.
    Error,
    /// A number or a date, which is a count of days.
    Formatted(f64, Arc<NumberFormat>),
    /// The same in an `.ods`, which stores what the cell shows. A date has a format that shows all of it.
    Shown(f64, Box<str>, Option<&'static str>),
}

impl Value {
    /// What the cell shows, as a caption.
    pub fn shown<'a>(&'a self, text: &'a str) -> Cow<'a, str> {
        match self {
            Value::Plain => text.parse().map_or(text.into(), |number| general(number).into()),
            Value::Formatted(number, format) => format.shown(*number).into(),
            Value::Shown(_, shown, _) => (&**shown).into(),
            _ => text.into(),
        }
    }

    /// The cell as evidence: a number without its unit, or a date.
    pub fn bare<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self {
            Value::Formatted(number, format) if !format.is_moment() => plain(*number).into(),
            Value::Shown(number, _, None) => plain(*number).into(),
            _ => text.into(),
        }
    }

    /// All of the cell's value, whatever its format hides or adds. A time keeps its fractions of a second.
    pub fn in_full<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.formatted().map_or(text.into(), |(number, format)| format.in_full(number).into())
    }

    /// A value of the same type and format that gives the label `text`, if there is one.
    pub fn like(&self, text: &str) -> Value {
        match (self, self.formatted(), text.parse::<f64>()) {
            (Value::Plain, _, Ok(number)) if plain(number) == text => Value::Plain,
            (_, Some((_, format)), Ok(number)) => Value::Formatted(number, format),
            _ => Value::Text,
        }
    }

    /// The number with its format, for a copy.
    pub fn formatted(&self) -> Option<(f64, Arc<NumberFormat>)> {
        Some(match self {
            Value::Formatted(number, format) => (*number, format.clone()),
            Value::Shown(days, _, Some(code)) => (*days, NumberFormat::new(code).into()),
            Value::Shown(number, shown, None) => {
                (*number, NumberFormat::showing(*number, shown).into())
            }
            _ => return None,
        })
    }
}
