//! The text of an `.xlsx`, shared or within a cell.

use std::borrow::Cow;

use crate::Error;
use crate::table::workbook::held::SharedStrings;
use crate::table::workbook::xml::{DOCUMENT, Xml};

pub fn shared(xml: &mut Xml) -> Result<SharedStrings, Error> {
    let mut strings = SharedStrings::default();
    let mut text = String::new();
    while xml.next_in(DOCUMENT)? {
        if xml.name() == "si" {
            text.clear();
            rich(xml, &mut text)?;
            strings.push(&unescaped(&text))?;
        }
    }
    Ok(strings)
}

/// Adds to `text` the runs of the string that has just opened, but not how they are pronounced.
pub fn rich(xml: &mut Xml, text: &mut String) -> Result<(), Error> {
    let string = xml.element();
    while xml.next_in(string)? {
        match xml.name() {
            "t" => xml.text(text)?,
            "rPh" => xml.skip()?,
            _ => {}
        }
    }
    Ok(())
}

/// Excel writes a character that XML can't hold by its UTF-16 code, as in `_x000D_`.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let escape = |rest: &str| {
        let code = rest.get(..7)?.strip_prefix("_x")?.strip_suffix('_')?;
        u16::from_str_radix(code, 16).ok().filter(|_| !code.starts_with('+'))
    };
    let mut units = Vec::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some(unit) = escape(rest) {
            units.push(unit);
            rest = &rest[7..];
        } else {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
            rest = &rest[c.len_utf8()..];
        }
    }
    String::from_utf16_lossy(&units).into()
}
