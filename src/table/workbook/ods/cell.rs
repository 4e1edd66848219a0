//! One cell of an `.ods`. Its attributes hold its value, and its paragraphs what it shows.

use super::label;
use super::table::count;
use crate::number_format::{dates, plain};
use crate::table::Value;
use crate::table::workbook::row::{Content, UNCALCULATED};
use crate::table::workbook::xml::{Xml, is_true};
use crate::{Error, MAX_LABEL_LEN};

pub struct Cell {
    pub content: Content<'static>,
    /// How many columns its formula fills.
    pub array_width: u32,
}

enum Stored {
    Nothing,
    Number(f64),
    Text(String),
    /// A date or a time, as XML spells it.
    Moment(String),
    Boolean(bool),
    Error,
}

/// Reads the cell that has just opened.
pub fn read(xml: &mut Xml, literals: &str) -> Result<Cell, Error> {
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
    let typed = (date.or(time).map(|moment| Stored::Moment(moment.into_owned())))
        .or_else(|| Some(Stored::Boolean(is_true(Some(&truth?)))))
        .or_else(|| number?.trim().parse().ok().map(Stored::Number));
    let stored = match (kind.as_deref(), typed) {
        (Some("error"), _) => Stored::Error,
        (Some("string"), _) | (_, None) => {
            text.map_or(Stored::Nothing, |text| Stored::Text(text.into_owned()))
        }
        (_, Some(typed)) => typed,
    };
    let has_formula = formula.is_some();
    let array_width = count(array_width.as_deref())?;

    let shown = paragraphs(xml)?;
    // A formula that gave an empty text has an empty paragraph.
    let is_uncalculated = has_formula && shown.is_none();
    let content = match (stored, shown.filter(|shown| !shown.trim().is_empty())) {
        (Stored::Nothing | Stored::Number(0.0), _) if is_uncalculated => UNCALCULATED.into(),
        (Stored::Error, shown) => Content::error(&shown.unwrap_or_default()),
        // Older writers store an error as the number 0.
        (Stored::Number(0.0), Some(shown)) if is_error(&shown, has_formula) => {
            Content::error(&shown)
        }
        (Stored::Number(number), Some(shown))
            if shown != plain(number) && !shown.starts_with("##") =>
        {
            Content {
                text: label::formatted(number, &shown, literals).into(),
                value: Value::Shown(number, shown.into(), None),
            }
        }
        (Stored::Number(number), _) => Content::plain(number),
        (Stored::Moment(text), shown) => moment(&text, shown),
        (Stored::Boolean(value), _) => Content::boolean(value),
        (_, Some(text)) | (Stored::Text(text), _) => text.into(),
        (Stored::Nothing, _) => Content::default(),
    };
    Ok(Cell { content, array_width })
}

fn moment(stored: &str, shown: Option<String>) -> Content<'static> {
    let label = if stored.starts_with('P') { dates::time_label } else { dates::date_label };
    let content = dates::from_iso(stored).and_then(|(days, code)| {
        let text = label(days)?;
        let value = Value::Shown(days, shown.as_deref().unwrap_or(&text).into(), Some(code));
        Some(Content { text: text.into(), value })
    });
    content.unwrap_or_else(|| Content::early_date(stored))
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
