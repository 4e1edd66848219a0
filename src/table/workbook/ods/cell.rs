//! One cell of an `.ods`. Its attributes hold its value, and its paragraphs what it shows.

use super::table::count;
use crate::table::workbook::xml::{Xml, is_true};
use crate::table::workbook::{dates, label};
use crate::{Error, MAX_LABEL_LEN};

pub struct Cell {
    pub label: String,
    /// How many columns its formula fills.
    pub array_width: u32,
}

enum Value {
    Absent,
    Number(f64),
    Text(String),
    /// A date, a time or a truth, whose spelling is ours.
    Spelled(String),
    Error,
}

/// Reads the cell that has just opened.
pub fn read(xml: &mut Xml) -> Result<Cell, Error> {
    let [kind, number, text, date, time, truth, formula, array_width] = xml.attributes([
        "value-type",
        "value",
        "string-value",
        "date-value",
        "time-value",
        "boolean-value",
        "formula",
        "number-matrix-columns-spanned",
    ])?;
    let spelled = (date.map(|date| dates::from_iso(&date)))
        .or_else(|| dates::from_duration(&time?))
        .or_else(|| Some(label::boolean(is_true(Some(&truth?))).to_owned()));
    let number = number.and_then(|number| number.trim().parse().ok());
    let value = match (kind.as_deref(), spelled, number) {
        (Some("error"), ..) => Value::Error,
        (Some("string"), ..) | (_, None, None) => {
            text.map_or(Value::Absent, |text| Value::Text(text.into_owned()))
        }
        (_, Some(spelled), _) => Value::Spelled(spelled),
        (_, None, Some(number)) => Value::Number(number),
    };
    let has_formula = formula.is_some();
    let array_width = count(array_width.as_deref())?;

    let label = match (value, paragraphs(xml)?) {
        // A formula that gave an empty text has an empty paragraph.
        (Value::Absent | Value::Number(0.0), None) if has_formula => label::UNCALCULATED.to_owned(),
        (Value::Error, shown) => label::error(&shown.unwrap_or_default()),
        // Older writers store an error as the number 0.
        (Value::Number(0.0), Some(shown)) if is_error(&shown, has_formula) => label::error(&shown),
        (Value::Number(number), shown) => label::formatted(number, &shown.unwrap_or_default()),
        (Value::Spelled(text), _) => text,
        (_, Some(shown)) if !shown.trim().is_empty() => shown,
        (Value::Text(text), _) => text,
        (Value::Absent, _) => String::new(),
    };
    Ok(Cell { label, array_width })
}

fn is_error(shown: &str, has_formula: bool) -> bool {
    let is_code = shown.starts_with('#') && shown.contains(char::is_alphabetic);
    is_code || shown.starts_with("Err:") || (has_formula && shown.contains(":5"))
}

/// The cell's paragraphs, one to a line. `None` if it has none.
fn paragraphs(xml: &mut Xml) -> Result<Option<String>, Error> {
    let cell = xml.element();
    let mut shown: Option<String> = None;
    while xml.next_in(cell)? {
        match xml.name() {
            "p" | "h" => {
                shown.iter_mut().for_each(|text| text.push('\n'));
                paragraph(xml, shown.get_or_insert_default())?;
            }
            "list" | "list-item" => {}
            // Comments and drawings have paragraphs of their own, which are not the cell's.
            _ => xml.skip()?,
        }
    }
    Ok(shown)
}

fn paragraph(xml: &mut Xml, text: &mut String) -> Result<(), Error> {
    let paragraph = xml.element();
    while xml.next_after_text(paragraph, text)? {
        match xml.name() {
            "s" => {
                // Past the length of a label, more spaces would only take room.
                let spaces = count(xml.attributes(["c"])?[0].as_deref())? as usize;
                let room = (4 * MAX_LABEL_LEN).saturating_sub(text.len()).max(1);
                text.extend(std::iter::repeat_n(' ', spaces.min(room)));
            }
            "tab" => text.push('\t'),
            "line-break" => text.push('\n'),
            "annotation" | "note" | "frame" | "ruby-text" => xml.skip()?,
            _ => {}
        }
    }
    Ok(())
}
