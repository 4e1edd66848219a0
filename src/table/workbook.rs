//! Opening a workbook.
//!
//! The three formats are read here, from their specifications, since a general reader such as `calamine` does not suit.
//! It gives a cell's value, but a label is what the cell shows. It also allocates the whole rectangle of an `.xls` or
//! `.ods`, and it can panic, which can't be caught in a browser.

mod faults;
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

use crate::{Error, msg};
use faults::{damaged, unreadable};
use package::Package;

/// What a workbook is packed in.
pub enum Packing {
    /// `.xlsx` or `.ods`.
    Zip,
    /// `.xls`, or an `.xlsx` with a password.
    Compound,
}

/// Other kinds of zip archive, each with a part that identifies it.
const OTHER_FORMATS: [(&str, &str); 4] = [
    ("xl/workbook.bin", "xlsb"),
    ("word/document.xml", "word"),
    ("ppt/presentation.xml", "powerpoint"),
    ("Index/Document.iwa", "iwork"),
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
    if worksheets.is_empty() { Err(damaged(msg!("damage-no-sheets"))) } else { Ok(worksheets) }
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
        Err(unreadable("zip"))
    }
}
