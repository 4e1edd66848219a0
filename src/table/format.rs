//! What kind of file some bytes are.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::limits::{MAX_BYTES, too_large};
use super::undecoded::Undecoded;
use super::workbook::Packing;
use crate::{Error, Message, msg};

pub enum Format<'a> {
    Text(Cow<'a, str>, Option<Undecoded<'a>>),
    Workbook(Packing),
}

/// Tells a file's kind by its contents, since names such as `.xls` often lie.
pub fn identify<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<Format<'a>, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large(msg!("size-input")));
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] => return Ok(Format::Workbook(Packing::Zip)),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Ok(Format::Workbook(Packing::Compound)),
        [b'%', b'P', b'D', b'F', ..] => return Err(no_table(msg!("format-pdf"))),
        // The first record of a workbook that has no compound file around it.
        [0x09, 0x00 | 0x02 | 0x04 | 0x08, 4..=16, 0, _, _, _, 0 | 1, ..] => {
            return Err(Error::file(msg!("excel-4")));
        }
        _ => {}
    }
    let (text, encoding, is_malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    if let Some(zero) = text.find('\0') {
        let line = 1 + super::text::line_breaks(&text.as_bytes()[..zero]);
        return Err(Error::file(msg!("binary", line)));
    }
    if let Some(format) = markup(&text) {
        return Err(no_table(format));
    }
    if text.trim().is_empty() {
        return Err(Error::file(msg!("file-empty")));
    }
    Ok(Format::Text(text, is_malformed.then_some(Undecoded { bytes, encoding })))
}

/// The name of the markup that `text` is written in. Exporters often call such a file `.xls`.
fn markup(text: &str) -> Option<Message> {
    let start = String::from_iter(text.trim_start().chars().take(4096)).to_lowercase();
    let has_tags =
        start.contains("</") || start.contains("/>") || start.matches(">\n<").count() > 1;
    let opens_a_line = |tag: &str| start.lines().any(|line| line.trim_start().starts_with(tag));
    if start.starts_with("{\\rtf") {
        Some(msg!("format-rtf"))
    } else if ["<!doctype html", "<html", "<table>", "<table ", "<tr>"]
        .into_iter()
        .any(opens_a_line)
        || start.starts_with("mime-version:")
    {
        Some(
            if start.starts_with("<?xml") && !start.contains("<html") { "XML" } else { "HTML" }
                .into(),
        )
    } else if start.starts_with("<?xml") {
        Some("XML".into())
    } else {
        (start.starts_with('<') && has_tags).then(|| msg!("or", most = "HTML", last = "XML"))
    }
}

fn no_table(format: Message) -> Error {
    Error::file(msg!("no-table", format))
}
