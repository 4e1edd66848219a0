//! What kind of file some bytes are.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::limits::{MAX_BYTES, too_large};
use super::workbook::Packing;
use crate::Error;
use crate::message::set_to;

const WAY_OUT: &str = "save the labels as CSV, a plain list, .xlsx, .xls or .ods";

pub enum Format<'a> {
    Text(Cow<'a, str>),
    Workbook(Packing),
}

/// Tells a file's kind by its contents, since names such as `.xls` often lie.
pub fn identify<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<Format<'a>, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large("the input"));
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] => return Ok(Format::Workbook(Packing::Zip)),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Ok(Format::Workbook(Packing::Compound)),
        [b'%', b'P', b'D', b'F', ..] => return Err(no_table("a PDF")),
        _ => {}
    }
    let text = decode(bytes, encoding.unwrap_or_else(|| guess(bytes)))?;
    if let Some(format) = markup(&text) {
        return Err(no_table(format));
    }
    if text.trim().is_empty() {
        return Err(Error::file("it is empty; name a file that holds labels"));
    }
    Ok(Format::Text(text))
}

/// The name of the markup that `text` is written in. Exporters often call such a file `.xls`.
fn markup(text: &str) -> Option<&'static str> {
    let start = String::from_iter(text.trim_start().chars().take(4096)).to_lowercase();
    let has_tags =
        start.contains("</") || start.contains("/>") || start.matches(">\n<").count() > 1;
    let opens_a_line = |tag: &str| start.lines().any(|line| line.trim_start().starts_with(tag));
    if start.starts_with("{\\rtf") {
        Some("rich text")
    } else if ["<!doctype html", "<html", "<table>", "<table ", "<tr>"]
        .into_iter()
        .any(opens_a_line)
        || start.starts_with("mime-version:")
    {
        Some(if start.starts_with("<?xml") && !start.contains("<html") { "XML" } else { "HTML" })
    } else if start.starts_with("<?xml") {
        Some("XML")
    } else {
        (start.starts_with('<') && has_tags).then_some("HTML or XML")
    }
}

fn no_table(format: &str) -> Error {
    Error::file(format!("this is {format}, not a table; {WAY_OUT}"))
}

fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>, Error> {
    let (text, encoding, malformed) = encoding.decode(bytes);
    let line_of = |at: usize| 1 + super::text::line_breaks(&text.as_bytes()[..at]);
    if let Some(line) = text.find('\0').map(line_of) {
        return Err(Error::file(format!(
            "line {line} holds a zero byte, so this is binary, not a table; {WAY_OUT}"
        ))
        .and(format!("for UTF-16 with no byte order mark:  {}", set_to("encoding", "utf-16le"))));
    }
    if malformed {
        let line = line_of(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Error::file(format!(
            "line {line} is not valid {}; name the encoding, as in {}",
            encoding.name(),
            set_to("encoding", "windows-1252")
        )));
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow on all but ASCII, and this much is plenty for it.
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (64 << 10));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
