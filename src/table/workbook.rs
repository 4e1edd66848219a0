//! Opening a workbook.
//!
//! The three formats are read here, from their specifications, since a general reader such as
//! `calamine` answers another question. It gives values, where a label is what a cell shows. It also
//! fills the whole rectangle of an `.xls` or `.ods`, and can panic, which in a browser can't be caught.

mod held;
mod merges;
mod ods;
mod package;
mod row;
mod styles;
mod worksheet;
mod xls;
mod xlsx;
mod xml;

pub use worksheet::Worksheet;

use encoding_rs::Encoding;

use crate::Error;
use crate::words::escaped;
use package::Package;

/// What a workbook is packed in.
pub enum Packing {
    /// `.xlsx` or `.ods`.
    Zip,
    /// `.xls`, or an `.xlsx` with a password.
    Compound,
}

/// Other zip archives, each with a part that gives it away.
const OTHER_FORMATS: [(&str, &str); 4] = [
    ("xl/workbook.bin", "an Excel binary workbook (.xlsb)"),
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    ("Index/Document.iwa", "a file of Apple's Numbers, Pages or Keynote"),
];

/// The worksheets, in order. Their cells are read only when their rows are asked for.
/// `encoding` is for an old `.xls` that names none.
pub fn read<'a>(
    bytes: &'a [u8],
    packing: Packing,
    encoding: Option<&'static Encoding>,
) -> Result<Vec<Worksheet<'a>>, Error> {
    let worksheets = match packing {
        Packing::Compound => xls::read(bytes, encoding)?,
        Packing::Zip => read_zip(Package::open(bytes)?)?,
    };
    if worksheets.is_empty() { Err(broken("it has no worksheet")) } else { Ok(worksheets) }
}

fn read_zip(package: Package<'_>) -> Result<Vec<Worksheet<'_>>, Error> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(part, _)| package.has(part)) {
        return Err(unreadable(format));
    }
    if package.has(ods::MANIFEST) || package.has(ods::CONTENT) {
        ods::read(&package)
    } else if package.has(xlsx::ROOT_LINKS) || package.has(xlsx::USUAL_WORKBOOK) {
        xlsx::read(package)
    } else {
        Err(unreadable("a zip archive"))
    }
}

fn unreadable(format: &str) -> Error {
    Error::file(format!("this is {format}, which can't be read; save the labels as .xlsx or CSV"))
}

fn locked() -> Error {
    Error::file("the workbook is protected by a password; save a copy without one")
}

fn broken(cause: impl std::fmt::Display) -> Error {
    // A parser's complaint may quote any amount of the file.
    let cause = String::from_iter(cause.to_string().chars().take(120));
    Error::file(format!(
        "it is cut off, damaged or not a workbook ({}); save it again, as .xlsx or CSV",
        escaped(&cause)
    ))
}
